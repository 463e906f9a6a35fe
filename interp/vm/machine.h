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
  void (*print)(Machine *machine, const Text *text); // shows a line of `trace` or `step`
  Primitive *await_step;                             // waits for the user to go on
  void (*report)(Machine *machine);                  // shows the store's error, before a pause
} MachineHooks;

// What is known about the error in flight, beyond what the frames say.
typedef struct {
  const Node *node;        // the node at fault, if not that of the running instruction
  Value *input;            // the input that `erract` may replace, so that the call is tried again
  bool is_in_caller;       // it is placed at the call of the running procedure
  bool is_being_explained; // its message is being worked out, so a further error must not try that
                           // again
} ErrorSite;

struct Machine {
  Store store; // first, so that a pointer to it is a pointer to this
  Compiler compiler;
  Process *process; // the one that is running
  Call call;
  const MachineHooks *hooks;
  int64_t fuel;        // the work that may still be done before it pauses; below 0, it pauses
  uint64_t fuel_given; // over its whole life
  Primitive *start;    // of a run that has not yet been resumed; else NULL
  Value start_input;
  const Node *statement; // the one that it has paused before; else NULL
  ErrorSite error_site;

  Name *allowgetset, *erract;
  Name *atomic_process; // a hidden variable: the process that may not yield, as inside `ask`
  Name *trace_depth;    // another: how far `trace` indents
};

typedef enum {
  OUTCOME_DONE,
  OUTCOME_FAILED,      // the store's error says why, and where
  OUTCOME_INTERRUPTED, // it says where
  OUTCOME_STOPPED,     // early, but with no error
  OUTCOME_BYE,
  OUTCOME_PAUSED, // not over: resume it
} Outcome;

// May throw, if memory is short.
void machine_init(Machine *machine, const MachineHooks *hooks);
void machine_free(Machine *machine);

// Begins a run, which calls a primitive with one input. The last run must be over.
void machine_start(Machine *machine, Primitive *start, Value input);

// Goes on with the run until it is over, or pauses. It pauses when it has used `fuel` (1 or more),
// when a primitive asks it to, and after the trap has been raised. A unit of fuel is about one call
// or one pass of a loop. `*result` is what the run output, or NOTHING; it lasts until the machine
// next runs.
Outcome machine_resume(Machine *machine, int64_t fuel, Value *result);

// All the fuel that it has ever used.
static inline uint64_t machine_work(const Machine *machine) {
  return machine->fuel_given - (uint64_t)machine->fuel;
}

// For a primitive that loops: is it time to call `pause_then`?
static inline bool machine_must_pause(const Machine *machine) {
  return machine->store.heap.trap || machine->fuel < 0;
}

// Counts the work of a primitive that costs much more than a call does.
static inline void machine_charge(Machine *machine, size_t work) { machine->fuel -= (int64_t)work; }

// Collects garbage, and deals with whatever else raised the trap.
void machine_handle_trap(Machine *machine);

// Asks for a collection at the next chance.
void machine_request_collection(Machine *machine);

// Code that is handed only the store, such as `discover`, casts it back to its machine.
_Static_assert(offsetof(Machine, store) == 0, "a Store * is also a Machine *");

#endif
