// What the machine does with an error that has been thrown. In order, it tries `erract`, the
// innermost `catch "error` or `pause`, and last of all ending the run.
#include "data/print.h"
#include "read/tokens.h"
#include "vm/backtrace.h"

void call_catch_errors(Call *call, bool report) {
  call->machine->process->frame->kind = report ? FRAME_PROMPT : FRAME_CATCHER;
}

Value take_caught_error(Call *call) {
  Process *process = call->machine->process;
  Value caught = process->caught;
  process->caught = EMPTY_LIST;
  return caught;
}

// An error that `erract` is dealing with. It is kept on the stack, after the inputs of the call
// that failed, so that it can be thrown again just as it was.
typedef struct {
  Object object;
  ErrorCode code;
  Place place;
  Value message, subject;
  ErrorSite error_site;
  Procedure *procedure; // the primitive to call again; NULL if only a value was missing
  ptrdiff_t input;      // the index of the input that a value from `erract` replaces; or -1
} SuspendedError;

static void trace_suspended_error(Heap *heap, Object *object) {
  const SuspendedError *suspended = (SuspendedError *)object;
  heap_mark(heap, suspended->message);
  heap_mark(heap, suspended->subject);
  heap_mark_object(heap, suspended->procedure);
}

static SuspendedError *suspend_error(const Call *call) {
  static const ObjectType TYPE = {.trace = trace_suspended_error};
  const Error *error = &call->store->error;
  ErrorSite error_site = call->machine->error_site;
  SuspendedError *suspended = heap_object(&call->store->heap, &TYPE, sizeof *suspended);
  *suspended = (SuspendedError){
      .object = suspended->object,
      .code = error->code,
      .place = error->place,
      .message = word_from_string(call->store, text_string(&error->message)),
      .subject = error->subject,
      .error_site = {.node = error_site.node, .is_in_caller = error_site.is_in_caller},
      .procedure = (Procedure *)call->procedure,
      .input = error_site.input ? error_site.input - call->inputs : -1,
  };
  return suspended;
}

_Noreturn static void throw_again(Machine *machine, const SuspendedError *suspended) {
  Error *error = &machine->store.error;
  error_set(error, suspended->code, "%s", value_string(&machine->store, suspended->message));
  error->place = suspended->place;
  error->subject = suspended->subject;
  machine->error_site = suspended->error_site;
  error_throw(error);
}

static Value after_erract(Call *call, Value replacement) {
  const SuspendedError *suspended = as_pointer(call->inputs[call->count - 1]);
  if (same(replacement, NOTHING) || suspended->input < 0) throw_again(call->machine, suspended);
  Procedure *procedure = suspended->procedure;
  if (!procedure) return replacement;
  call->inputs[suspended->input] = replacement;
  return call_procedure(call_restart(call), procedure);
}

// Runs `erract` on top of the frames that failed, so that it sees their variables. If it outputs a
// value, that replaces the bad input and the call is tried again. If not, the error goes on.
static void run_erract(Machine *machine, Value instructions) {
  Call *call = machine->error_site.input ? &machine->call : call_begin(machine, NULL, 0);
  Value suspended = object_value(suspend_error(call));
  machine->error_site.input = NULL; // the stack may move
  machine->process->caught = error_as_list(machine);
  call_keep(call, suspended);
  call_bind(call, machine->erract, NOTHING);
  if (list_mentions(&machine->store, instructions, "pause")) {
    explain_error(machine);
    machine->hooks->report(machine);
  }
  machine->error_site = (ErrorSite){0};
  run_then(call, instructions, WANT_EITHER, after_erract);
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
  Value caught = NOTHING;
  bool is_reported = !catcher || catcher->kind == FRAME_PROMPT;
  if (is_reported) {
    explain_error(machine);
  } else {
    catcher->kind = FRAME_NATIVE; // in case describing the error fails too
    caught = error_as_list(machine);
  }
  if (catcher)
    resume_with(machine, catcher, NOTHING);
  else
    unwind_all(machine);
  if (!is_reported) machine->process->caught = caught; // the process that holds the catcher
  if (catcher && is_reported) machine->hooks->report(machine);
  machine->error_site = (ErrorSite){0};
  return catcher != NULL;
}
