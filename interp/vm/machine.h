// The machine that runs bytecode. Its frames are on the heap and no primitive ever calls it, so
// deep recursion, errors and processes need no C stack. What primitives may ask of it is in
// control.h.
#ifndef ELSIE_VM_MACHINE_H
#define ELSIE_VM_MACHINE_H

#include "compile/compiler.h"

typedef struct Machine Machine;
typedef struct Process Process;

// A primitive's view of its call.
struct Call {
  Machine *machine;
  Store *store;
  Value *inputs; // on the top of the stack
  size_t count;
  const Procedure *procedure; // NULL once the primitive has been resumed
  bool has_frame;             // it has a frame of its own, on top
};

// What the machine needs of the program that it is part of.
typedef struct {
  void (*mark)(Machine *machine);                    // marks the values held outside the machine
  void (*attend)(Machine *machine);                  // whenever the trap has been raised
  void (*print)(Machine *machine, const Text *text); // shows a line of `trace` or `step`
  void (*await_step)(Machine *machine);              // waits for the user to go on
  void (*report)(Machine *machine);                  // shows the store's error, before a pause
} Host;

// What is known about the error in flight, beyond what the frames say.
typedef struct {
  const Node *node;   // the node at fault, if not that of the running instruction
  Value *input;       // the input that `erract` may replace, so that the call is tried again
  bool is_callers;    // it is placed at the call of the running procedure
  bool is_being_told; // its message is being worked out, so a further error must not try that again
} Blame;

struct Machine {
  Store store; // first, so that a pointer to it is a pointer to this
  Compiler compiler;
  Process *process; // the one that is running
  Call call;
  const Host *host;
  Blame blame;
  Value caught; // what `error` will output
  const char *c_stack_base;

  Name *allowgetset, *erract;
  Name *undivided, *trace_depth; // hidden variables
};

typedef enum {
  OUTCOME_DONE,
  OUTCOME_FAILED,      // the store's error says why, and where
  OUTCOME_INTERRUPTED, // it says where
  OUTCOME_STOPPED,     // early, but with no error
  OUTCOME_BYE,
} Outcome;

// May throw, if memory is short.
void machine_init(Machine *machine, const Host *host);
void machine_free(Machine *machine);

// Calls a primitive with one input, and runs until that is over. `*result` is what it output, or
// NOTHING; it lasts until the machine next runs.
Outcome machine_run(Machine *machine, Primitive *start, Value input, Value *result);

// Collects garbage, and deals with whatever else raised the trap.
void machine_handle_trap(Machine *machine);

// Asks for a collection at the next chance.
void machine_request_collection(Machine *machine);

#endif
