// Leaving things early: `stop`, `output`, `goto`, `throw` and errors.
#include "data/print.h"
#include "read/tokens.h"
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
static Frame *owner_of(const Call *call) {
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
  Frame *owner = owner_of(call);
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
  bind_local(call->machine, owner_of(call), name, value);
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

static void resume_with(Machine *machine, Frame *frame, Value result) {
  unwind_to(machine, frame);
  frame->pc = resume_point(WANT_EITHER);
  machine->process->top = frame->values + frame->kept;
  *machine->process->top++ = result;
}

Value frame_resume(Call *call, Frame *frame, Value result) {
  resume_with(call->machine, frame, result);
  return PENDING;
}

void call_catch_errors(Call *call, bool report) {
  Machine *machine = call->machine;
  machine->process->frame->kind = report ? FRAME_PROMPT : FRAME_CATCHER;
}

// Errors.

// What `erract` keeps after the inputs of the call that failed.
enum { KEPT_ERROR, KEPT_PROCEDURE, KEPT_INPUT, KEPT_COUNT };

static Value retry(Call *call, Value replacement) {
  size_t count = call->count - KEPT_COUNT;
  const Value *kept = call->inputs + count;
  if (same(replacement, NOTHING) || same(kept[KEPT_INPUT], NOTHING)) {
    const Pair *error = as_pair(kept[KEPT_ERROR]);
    fail(call->store, (ErrorCode)as_number(error->first), "%s",
         value_string(call->store, error->rest->first));
  }
  Procedure *procedure = as_pointer(kept[KEPT_PROCEDURE]);
  if (!procedure) return replacement;
  call->inputs[(size_t)as_number(kept[KEPT_INPUT])] = replacement;
  Process *process = call->machine->process;
  frame_pop(process);
  process->top += count;
  return call_procedure(call_begin(call->machine, procedure, count), procedure);
}

// Runs `erract` on top of the frames that failed, so that it sees their variables. A value from it
// takes the place of the input at fault.
static void run_erract(Machine *machine, Value instructions) {
  Value error = machine->caught = error_as_list(machine);
  const Value *input = machine->blame.input;
  Call *call = input ? &machine->call : call_begin(machine, NULL, 0);
  Value index = input ? number_value((double)(input - call->inputs)) : NOTHING;
  call_keep(call, error);
  call_keep(call, object_value(call->procedure));
  call_keep(call, index);
  call_bind(call, machine->erract, NOTHING);
  if (list_mentions(&machine->store, instructions, "pause")) {
    explain_error(machine);
    machine->hooks->report(machine);
  }
  machine->blame = (Blame){0};
  run_then(call, instructions, WANT_EITHER, retry);
}

static Frame *find_catcher(const Machine *machine) {
  FrameWalk walk = walk_start(machine);
  while (walk.frame && walk.frame->kind < FRAME_CATCHER) walk_down(&walk);
  return walk.frame;
}

static void unwind_all(Machine *machine) {
  const Process *first = machine->process;
  while (first->resumer) first = first->resumer;
  unwind_to(machine, first->frames);
  machine->process->top = machine->process->values;
}

bool recover(Machine *machine) {
  ErrorCode code = machine->store.error.code;
  bool is_ordinary = code < HALT_INTERRUPTED;
  if (is_ordinary && code > ERROR_TOO_DEEP && is_pair(machine->erract->value)) {
    run_erract(machine, machine->erract->value);
    return true;
  }
  Frame *catcher = is_ordinary ? find_catcher(machine) : NULL;
  bool is_reported = !catcher || catcher->kind == FRAME_PROMPT;
  if (is_reported) {
    explain_error(machine);
  } else {
    catcher->kind = FRAME_NATIVE; // in case describing the error fails too
    machine->caught = error_as_list(machine);
  }
  if (catcher)
    resume_with(machine, catcher, NOTHING);
  else
    unwind_all(machine);
  if (catcher && is_reported) machine->hooks->report(machine);
  machine->blame = (Blame){0};
  return catcher != NULL;
}
