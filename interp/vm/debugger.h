// Watching a run statement by statement: where it is, and which calls and variables it has.
#ifndef ELSIE_VM_DEBUGGER_H
#define ELSIE_VM_DEBUGGER_H

#include "vm/machine.h"

// While this is on, the machine pauses before each of the user's statements. It may be switched
// during a run.
void machine_set_single_stepping(Machine *machine, bool is_on);

// The whole text of the statement that it has paused before; nowhere after any other pause.
Place machine_statement_place(const Machine *machine);

// Is shown a call, and then each variable that the call has made. The procedure is NULL for the top
// level, whose variables are those of its loops. A value may be UNSET.
typedef struct {
  void (*call)(void *data, const Procedure *procedure);
  void (*variable)(void *data, const Name *name, Value value);
  void *data;
} CallVisitor;

// Visits the innermost `most` calls of the user's procedures in the running process, innermost
// first.
void machine_visit_calls(const Machine *machine, size_t most, CallVisitor visitor);

// Where a name's global value is kept, even while a local variable of the running process hides it.
Value *machine_global_value(Machine *machine, Name *name);

#endif
