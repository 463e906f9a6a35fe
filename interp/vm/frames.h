// A process's three stacks: frames, values and bindings. Private to the machine.
#ifndef ELSIE_VM_FRAMES_H
#define ELSIE_VM_FRAMES_H

#include "vm/control.h"

// A variable's value from before it was bound.
typedef struct {
  Name *name;
  Value saved;
} Binding;

typedef enum {
  FRAME_BASE,
  FRAME_PROCEDURE, // or a list that `stop`, `output` and `local` treat as one
  FRAME_LIST,
  FRAME_NATIVE,  // a primitive that is waiting to be resumed
  FRAME_CATCHER, // the same, and errors stop here
  FRAME_PROMPT,  // the same, and they are reported
} FrameKind;

struct Frame {
  const Instruction *pc; // the one before it is the call that this frame is making
  union {
    Code *code;
    Resume *resume;
  };
  Value *values;
  Binding *bindings;
  union {
    const Instruction *tail_site; // its last call of itself, if `want` is not `asked`
    Abandon *abandon;
  };
  uint8_t kind;  // a FrameKind
  uint8_t asked; // the Want of its caller
  uint8_t want;  // with those of the tail calls since
  bool is_scanned;  // it was here at the last switch of process
  uint32_t kept; // how many values a primitive has
};

struct Process {
  Object object;
  Frame *frames, *frame, *frames_end; // `frame` is the top one
  Value *values, *top, *values_end;   // `top` and `bound` are the first free places
  Binding *bindings, *bound, *bindings_end;
  Process *resumer;          // the one to go back to, while this one runs
  ARRAY(uint32_t) first_bindings; // the index of the first binding of each name
  Value caught;              // what `error` will output
  uint32_t turns;            // how often it has given way
};

// Calls this shallow keep their callers' frames, so that an error can name the whole chain.
enum { TAIL_CALL_DEPTH = 32 };

// The base frame goes on at `end`, which must have an instruction before it.
Process *process_alloc(Store *store, const Instruction *end, size_t bindings);

// Frees the stacks of a process that has ended.
void process_release_stacks(Process *process);

void process_grow(Machine *machine, size_t values, size_t bindings);

static inline bool process_has_room(const Process *process, size_t values, size_t bindings) {
  return process->frame + 1 < process->frames_end &&
         values <= (size_t)(process->values_end - process->top) &&
         bindings <= (size_t)(process->bindings_end - process->bound);
}

// Makes room for one more frame, and that many values and bindings. The stacks may move.
static inline void process_reserve(Machine *machine, size_t values, size_t bindings) {
  if (!process_has_room(machine->process, values, bindings))
    process_grow(machine, values, bindings);
}

// There must be room.
static inline void bind(Process *process, Name *name, Value value) {
  *process->bound++ = (Binding){name, name->value};
  name->value = value;
}

static inline void unbind_to(Process *process, Binding *mark) {
  for (Binding *binding = process->bound; binding > mark;) {
    binding--;
    binding->name->value = binding->saved;
  }
  process->bound = mark;
}

static inline const Instruction *site_of(const Frame *frame) { return frame->pc - 1; }
static inline bool is_native(const Frame *frame) { return frame->kind >= FRAME_NATIVE; }
static inline bool has_code(const Frame *frame) {
  return frame->kind != FRAME_BASE && !is_native(frame);
}

static inline bool want_allows(unsigned want, Value result) {
  return !(want & (same(result, NOTHING) ? WANT_VALUE : WANT_NOTHING));
}

// Pushes a frame for the call that the top one is making. There must be room.
Frame *frame_push(Process *process, FrameKind kind, Value *values);

static inline void frame_pop(Process *process) {
  unbind_to(process, process->frame->bindings);
  process->top = process->frame->values;
  process->frame--;
}

// Ends the top frame with its result, which may be NOTHING.
void frame_return(Machine *machine, Value result);

// The frame of the procedure that a `stop` or `local` in the top one belongs to; or NULL. The
// user's lists pass through the library's procedures, such as `foreach`, that run them.
Frame *procedure_frame(const Process *process, bool allows_library);

// With no owner, the variable is global.
void bind_local(Machine *machine, Frame *owner, Name *name, Value value);

// Walks the frames from the top down, through a process and on to the one that resumed it.
typedef struct {
  Process *process;
  Frame *frame;
} FrameWalk;

static inline FrameWalk walk_start(const Machine *machine) {
  return (FrameWalk){machine->process, machine->process->frame};
}

// At the end, `frame` is NULL.
static inline void walk_down(FrameWalk *walk) {
  if (walk->frame > walk->process->frames) {
    walk->frame--;
  } else {
    walk->process = walk->process->resumer;
    walk->frame = walk->process ? walk->process->frame : NULL;
  }
}

// Abandons every frame above `frame`, and every process that they are in.
void unwind_to(Machine *machine, const Frame *frame);

// Unwinds to a waiting primitive, and has it resumed with `result`.
void resume_with(Machine *machine, Frame *frame, Value result);

// Goes back to the process that resumed the running one.
void process_leave(Machine *machine);

// Sets the machine's call to the top `count` values.
static inline Call *call_begin(Machine *machine, const Procedure *procedure, size_t count) {
  Call *call = &machine->call;
  call->inputs = machine->process->top - count;
  call->count = count;
  call->procedure = procedure;
  call->has_frame = false;
  return call;
}

// Hands on what a primitive output, unless that is PENDING.
void call_finish(Call *call, Value result);

// Where a primitive's frame goes on, when what it runs has ended.
const Instruction *resume_point(Want want);

// Runs a list that `stop`, `output` and `local` belong to.
Value run_as_procedure(Call *call, Value list);

// Calls a procedure with the call's inputs.
Value call_procedure(Call *call, Procedure *procedure);
Value call_named(Call *call, Name *name);

// Runs until the base frame of the first process is reached, or an error is thrown. False if
// it has paused before that.
bool interpret(Machine *machine);

// Does an instruction that `interpret` has no quick way for. False if the machine is to pause.
bool interpret_slowly(Machine *machine, const Instruction *instruction);

// Deals with the store's error. False if it has ended the run.
bool recover(Machine *machine);

// In trace.c.
Value call_traced(Call *call, Name *name);
void show_step(Machine *machine, Value line);
void show_shadowing(Machine *machine, const Name *name);

#endif
