// The rules of `repeat`, `for` and `forever`, which their instructions and their primitives share.
#ifndef ELSIE_VM_LOOPS_H
#define ELSIE_VM_LOOPS_H

#include "vm/control.h"

#define NEEDS_TRUTH "true or false, such as a test like :x < 5 gives"

// Checks the call's first input, and makes it a number. False if the loop is not to run at all.
bool repeat_prepare(Call *call);

enum { FOR_NOW, FOR_LAST, FOR_STEP, FOR_VALUES };

// The same for a start, an end and a step that may be NOTHING.
bool for_prepare(Call *call, Value bounds[FOR_VALUES]);

// A process yields at least once in each pass of `forever`, so call this at the end of one. `*turn`
// is how often the process had yielded when the pass began, and is updated for the next.
bool forever_must_yield(const Machine *machine, Value *turn);

#endif
