// A process and its three stacks. Private to the machine.
//
// *Frames* say what is running: one for each procedure, list or waiting primitive. *Values* hold
// inputs and partial results. *Bindings* hold the values that variables had before they became
// local (see shallow binding in data/name.h). Each frame notes where its part of the other two
// begins. With a global :n of 7, here is `print 1 + half 10` while `to half :n` is running:
//
//   frames        values    bindings
//   the line      1
//   half                    n was 7       and n's own `value` is 10
//
// To return is to restore the frame's bindings, drop its values and push the result.
//
// Tail calls. When a call is the last thing that a procedure does, the callee can reuse its frame,
// so a procedure that loops by calling itself runs in constant space. But a Logo procedure sees its
// caller's variables, so the frame keeps its bindings. An input whose name is already bound there
// just gets its new value, and any other is added.
//
// Invariant: a frame binds each name at most once, apart from its inlined loops' variables, which
// lie on top. A frame's `pc` is just after the instruction that it is waiting on.
#ifndef ELSIE_VM_FRAMES_H
#define ELSIE_VM_FRAMES_H

#include "vm/control.h"

// A variable's value from before it was bound.
typedef struct {
  Name *name;
  Value saved;
} Binding;

typedef enum {
  FRAME_BASE,      // the bottom one of each process
  FRAME_PROCEDURE, // or a list that `stop`, `output` and `local` treat as one
  FRAME_LIST,
  FRAME_NATIVE,  // a primitive that is waiting to be resumed
  FRAME_CATCHER, // the same, and errors stop here
  FRAME_PROMPT,  // the same, and they are reported
} FrameKind;

struct Frame {
  const Instruction *pc; // where it goes on
  union {
    Code *code;
    Resume *resume;
  };
  Value *values;
  Binding *bindings;
  union {
    const Instruction *tail_site; // its last tail call of itself, to blame for a wrong result
    Abandon *abandon;
  };
  uint8_t kind;    // a FrameKind
  uint8_t asked;   // the Want of its caller
  uint8_t want;    // the same, combined with those of the tail calls that have reused it
  bool is_scanned; // the last process switch saw its bindings; see process.c
  uint32_t kept;   // how many values a waiting primitive has
};

struct Process {
  Object object;
  Frame *frames, *frame, *frames_end; // `frame` is the top one
  Value *values, *top, *values_end;   // `top` and `bound` are the first free places
  Binding *bindings, *bound, *bindings_end;
  Process *resumer;               // the one to go back to, while this one runs
  ARRAY(uint32_t) first_bindings; // for each name that it binds, the index of the lowest binding
  Value caught;                   // what `error` will output
  uint32_t turns;                 // how often it has yielded
};

// Up to this depth, a tail call of another procedure gets a new frame, so that an error can name
// the whole chain of calls.
enum { TAIL_CALL_DEPTH = 32 };

// The base frame goes on at `end`. The instruction before that says what result the process wants.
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
  assert(process->bound < process->bindings_end);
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

// The instruction that the frame is doing, such as a call that has not returned.
static inline const Instruction *site_of(const Frame *frame) { return frame->pc - 1; }
static inline bool is_native(const Frame *frame) { return frame->kind >= FRAME_NATIVE; }
static inline bool has_code(const Frame *frame) {
  return frame->kind != FRAME_BASE && !is_native(frame);
}

static inline bool want_allows(unsigned want, Value result) {
  return !(want & (same(result, NOTHING) ? WANT_VALUE : WANT_NOTHING));
}

// The caller sets `pc`.
static inline void frame_init(Frame *frame, FrameKind kind, Code *code, Value *values,
                              Binding *bindings, uint8_t want) {
  frame->code = code;
  frame->values = values;
  frame->bindings = bindings;
  frame->tail_site = NULL;
  frame->kind = kind;
  frame->asked = frame->want = want;
  frame->is_scanned = false;
}

// Pushes a frame for the call that the top one is making. There must be room.
static inline Frame *frame_push(Process *process, FrameKind kind, Value *values) {
  assert(process->frame + 1 < process->frames_end);
  uint8_t want = site_of(process->frame)->want;
  Frame *frame = ++process->frame;
  *frame = (Frame){
      .values = values, .bindings = process->bound, .kind = kind, .asked = want, .want = want};
  return frame;
}

// Is the name bound by this frame, or by one above it?
static inline bool frame_binds(const Process *process, const Frame *frame, const Name *name) {
  for (const Binding *binding = frame->bindings; binding < process->bound; binding++)
    if (binding->name == name) return true;
  return false;
}

static inline void frame_pop(Process *process) {
  unbind_to(process, process->frame->bindings);
  process->top = process->frame->values;
  process->frame--;
}

// Ends the top frame with its result, which may be NOTHING.
void frame_return(Machine *machine, Value result);

// The frame of the procedure that a `stop` or `local` in the top frame belongs to; or NULL. Unless
// `allows_library`, it skips the prelude's procedures: in `to f foreach :list [stop] end`, the
// `stop` ends f, not `foreach`.
Frame *procedure_frame(const Process *process, bool allows_library);

// Makes the variable local to `owner`, unless it is already, and sets it. With no owner it is
// global.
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

// Sets the machine's call to the `count` values below `top`.
static inline Call *call_begin_at(Machine *machine, const Procedure *procedure, Value *top,
                                  size_t count) {
  Call *call = &machine->call;
  call->inputs = top - count;
  call->count = count;
  call->procedure = procedure;
  call->has_frame = false;
  return call;
}

static inline Call *call_begin(Machine *machine, const Procedure *procedure, size_t count) {
  return call_begin_at(machine, procedure, machine->process->top, count);
}

// Drops a resumed primitive's frame and the one value that it kept, and leaves a fresh call with
// the same inputs.
Call *call_restart(Call *call);

// Delivers a primitive's result to its caller. Does nothing if that is PENDING.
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

// Does an instruction that `interpret` has no fast path for. False if the machine is to pause.
bool interpret_slowly(Machine *machine, const Instruction *instruction);

// Deals with the store's error. False if it has ended the run.
bool recover(Machine *machine);

// In trace.c.
Value call_traced(Call *call, Name *name);
void show_step(Machine *machine, Value line);
void show_shadowing(Machine *machine, const Name *name);

#endif
