// Leaving things early: `stop`, `output`, `goto` and `throw`.
#include "vm/backtrace.h"

static void abandon_top_frame(Machine *machine) {
  Process *process = machine->process;
  const Frame *frame = process->frame;
  if (frame->kind == FRAME_BASE) {
    process_leave(machine);
    process_kill(process);
    return;
  }
  if (is_native(frame) && frame->abandon)
    frame->abandon(&(Call){machine, &machine->store, frame->values, frame->kept, NULL, true});
  frame_pop(process);
}

void unwind_to(Machine *machine, const Frame *frame) {
  while (machine->process->frame != frame) abandon_top_frame(machine);
}

// A word that the library applies for the user acts for the user.
static Frame *enclosing_procedure(const Call *call) {
  const Process *process = call->machine->process;
  const Frame *frame = process->frame - call->has_frame;
  while (is_native(frame)) frame--;
  const Node *node = has_code(frame) ? site_of(frame)->node : NULL;
  return procedure_frame(process, node && node_is_library(call->store, node) &&
                                      node->procedure == call->procedure);
}

Value resume_runresult(Call *call, Value result) {
  return same(result, NOTHING) ? EMPTY_LIST : LIST(call->store, result);
}

static Frame *frame_to_leave(Call *call) {
  Frame *owner = enclosing_procedure(call);
  for (const Frame *frame = call->machine->process->frame;
       frame > (owner ? owner : call->machine->process->frames); frame--)
    if (is_native(frame) && frame->resume == resume_runresult)
      fail(call->store, ERROR_OUTPUT_IN_RUNRESULT, "Can't use %s inside runresult",
           call_name(call));
  if (!owner)
    fail(call->store, ERROR_OUTSIDE_PROCEDURE, "Can only use %s inside a procedure",
         call_name(call));
  return owner;
}

Value leave_procedure(Call *call, Value result) {
  unwind_to(call->machine, frame_to_leave(call));
  frame_return(call->machine, result);
  return PENDING;
}

Value go_to_tag(Call *call, Value tag) {
  Frame *owner = frame_to_leave(call);
  const Instruction *target = code_find_tag(call->store, owner->code, tag);
  if (!target) reject(call, tag, "the name of a tag in the same procedure");
  unwind_to(call->machine, owner);
  call->machine->process->top = owner->values;
  owner->pc = target;
  return PENDING;
}

void make_local(Call *call, Name *name, Value value) {
  show_shadowing(call->machine, name);
  bind_local(call->machine, enclosing_procedure(call), name, value);
}

Value running_procedure_name(const Call *call) {
  const Frame *owner = procedure_frame(call->machine->process, false);
  return owner && owner->code->procedure ? owner->code->procedure->name : NOTHING;
}

Frame *frame_find(Call *call, Resume *resume, FrameTest *test) {
  FrameWalk walk = walk_start(call->machine);
  if (call->has_frame) walk_down(&walk);
  for (; walk.frame; walk_down(&walk))
    if (is_native(walk.frame) && walk.frame->resume == resume &&
        (!test || test(call, walk.frame->values)))
      break;
  return walk.frame;
}

Value *frame_kept(const Frame *frame) { return frame->values; }

void resume_with(Machine *machine, Frame *frame, Value result) {
  unwind_to(machine, frame);
  frame->pc = resume_point(WANT_EITHER);
  machine->process->top = frame->values + frame->kept;
  *machine->process->top++ = result;
}

Value frame_resume(Call *call, Frame *frame, Value result) {
  resume_with(call->machine, frame, result);
  return PENDING;
}
