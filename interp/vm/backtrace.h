// Works out from the frames where an error happened, and which words to name in its message.
// Private to the machine.
#ifndef ELSIE_VM_BACKTRACE_H
#define ELSIE_VM_BACKTRACE_H

#include "vm/frames.h"

// The top frame's call gave a result that it cannot take. `producer` may be NULL.
_Noreturn void fail_result(Machine *machine, Value result, const Procedure *producer);

// The top frame is ending with a result that is not wanted of it.
_Noreturn void fail_return(Machine *machine, Value result);

// Gives the store's error its place, its hint and its chain of calls.
void explain_error(Machine *machine);

// The store's error as `error` outputs it: [number message procedure line].
Value error_as_list(Machine *machine);

#endif
