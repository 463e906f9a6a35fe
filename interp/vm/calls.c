// Starting things: a primitive's own frame, lists, procedures and templates.
#include "data/print.h"
#include "diagnose/messages.h"
#include "read/reader.h"
#include "vm/backtrace.h"

enum { NATIVE_SLACK = 4 };

// `site_of` finds what a frame wants in the instruction before its `pc`, so each comes as a pair.
const Instruction *resume_point(Want want) {
  static const Instruction POINTS[][2] = {
      [WANT_EITHER] = {{.want = WANT_EITHER}, {.op = OP_RESUME, .want = WANT_EITHER}},
      [WANT_NOTHING] = {{.want = WANT_NOTHING}, {.op = OP_RESUME, .want = WANT_NOTHING}},
      [WANT_VALUE] = {{.want = WANT_VALUE}, {.op = OP_RESUME, .want = WANT_VALUE}},
  };
  return &POINTS[want][1];
}

void call_finish(Call *call, Value result) {
  if (same(result, PENDING)) return;
  if (call->has_frame) {
    frame_return(call->machine, result);
    return;
  }
  Process *process = call->machine->process;
  Want want = site_of(process->frame)->want;
  if (!want_allows(want, result)) fail_result(call->machine, result, call->procedure);
  process->top = call->inputs;
  if (want != WANT_NOTHING) *process->top++ = result;
}

Want call_want(const Call *call) {
  const Frame *frame = call->machine->process->frame;
  return call->has_frame ? frame->asked : site_of(frame)->want;
}

static Frame *ensure_frame(Call *call) {
  Process *process = call->machine->process;
  if (!call->has_frame) {
    process_reserve(call->machine, NATIVE_SLACK, 0);
    frame_push(process, FRAME_NATIVE, call->inputs)->pc = resume_point(WANT_NOTHING);
    call->has_frame = true;
  }
  return process->frame;
}

void call_keep(Call *call, Value value) {
  process_reserve(call->machine, NATIVE_SLACK, 0);
  *call->machine->process->top++ = value;
  call->count++;
}

void call_drop_to(Call *call, size_t count) {
  call->count = count;
  call->machine->process->top = call->inputs + count;
}

void call_bind(Call *call, Name *name, Value value) {
  ensure_frame(call);
  process_reserve(call->machine, 0, 1);
  bind(call->machine->process, name, value);
}

void call_on_abandon(Call *call, Abandon *abandon) {
  Frame *frame = ensure_frame(call);
  frame->abandon = abandon;
  frame->kept = (uint32_t)call->count;
}

static void suspend(Frame *frame, size_t kept, Want want, Resume *resume) {
  frame->pc = resume_point(want);
  frame->resume = resume;
  frame->kept = (uint32_t)kept;
}

void call_then(Call *call, Want want, Resume *resume) {
  suspend(ensure_frame(call), call->count, want, resume);
  call_begin(call->machine, NULL, 0);
}

static Value pass_on(Call *call, Value result) {
  (void)call;
  return result;
}

Call *call_restart(Call *call) {
  size_t count = call->count - 1;
  frame_pop(call->machine->process);
  call->machine->process->top += count; // the inputs are still in place
  return call_begin(call->machine, NULL, count);
}

// Pausing.

Value pause_then(Call *call, Resume *resume) {
  call_then(call, WANT_NOTHING, resume);
  call->store->heap.trap = 1;
  return PENDING;
}

static Value call_again(Call *call, Value result) {
  (void)result;
  Procedure *procedure = as_pointer(call->inputs[call->count - 1]);
  return call_procedure(call_restart(call), procedure);
}

Value pause_and_retry(Call *call) {
  call_keep(call, object_value(call->procedure));
  return pause_then(call, call_again);
}

// Lists.

static bool is_deep(const Process *process) {
  return process->frame - process->frames > TAIL_CALL_DEPTH;
}

// A tail call for lists: if a list's last act is to run another, the two share a frame. So a macro
// that expands into a call of itself loops in constant space.
static void merge_tail_list(Process *process) {
  Frame *frame = process->frame, *caller = frame - 1;
  if (caller->kind != FRAME_LIST || caller->bindings != frame->bindings ||
      site_of(caller)->tail != TAIL_OF_CODE)
    return;
  caller->code = frame->code;
  caller->pc = frame->pc;
  process->top = caller->values;
  process->frame = caller;
}

static Code *code_for(Call *call, Value list) {
  if (is_array(list)) reject(call, list, "a list of instructions");
  if (!is_list(list)) list = read_word_as_list(call->store, list, true);
  return compile_list(&call->machine->compiler, list, call_want(call));
}

// The call's own frame, if it has one, becomes the code's, and keeps its bindings.
static void start_code(Call *call, Code *code, FrameKind kind, size_t bindings) {
  Process *process = call->machine->process;
  process_reserve(call->machine, code->stack_need, bindings);
  Frame *frame = call->has_frame ? process->frame : frame_push(process, kind, call->inputs);
  frame->kind = kind;
  frame->code = code;
  frame->pc = code->instructions.items;
  frame->tail_site = NULL;
  process->top = call->inputs;
}

Value run_list(Call *call, Value list) {
  start_code(call, code_for(call, list), FRAME_LIST, 0);
  if (is_deep(call->machine->process)) merge_tail_list(call->machine->process);
  return PENDING;
}

// A primitive that loops, such as `ask`, comes here for each pass. After the first, it has its
// frame and the list has its code.
Value run_then(Call *call, Value list, Want want, Resume *resume) {
  Process *process = call->machine->process;
  Code *code =
      call->has_frame && is_list(list) ? compiler_find_list(&call->machine->compiler, list) : NULL;
  if (!code || !process_has_room(process, code->stack_need, 0)) {
    call_then(call, want, resume);
    return run_list(call, list);
  }
  suspend(process->frame++, call->count, want, resume);
  frame_init(process->frame, FRAME_LIST, code, process->top, process->bound, want);
  process->frame->pc = code->instructions.items;
  return PENDING;
}

Value run_as_procedure(Call *call, Value list) {
  start_code(call, code_for(call, list), FRAME_PROCEDURE, 0);
  return PENDING;
}

// Procedures.

// If this is a tail call, the frame of the procedure that makes it; else NULL. The call may be
// inside lists, as in `output run [f]`. Adds to `*want` what they and the procedure need of the
// result.
static Frame *frame_to_reuse(const Process *process, const Code *callee, unsigned *want) {
  bool is_leaving = false;
  for (Frame *frame = process->frame; has_code(frame); frame--) {
    const Instruction *site = site_of(frame);
    if (site->tail == TAIL_IN_LOOP || (site->tail == TAIL_NO && !is_leaving)) return NULL;
    if (frame->code->is_library != callee->is_library) return NULL;
    if (!is_leaving) *want |= site->want;
    is_leaving |= site->tail == TAIL_OF_PROCEDURE;
    if (frame->kind == FRAME_PROCEDURE) return frame;
    if (frame->bindings != process->bound) return NULL;
  }
  return NULL;
}

// In a frame that is reused, the caller's variables stay bound unless the callee has the same
// names.
static void bind_inputs(Call *call, const Code *code, Value rest) {
  Machine *machine = call->machine;
  size_t named = code->procedure->named;
  for (size_t i = 0; i < code->inputs.count; i++) {
    if (i < named && i >= call->count) continue; // the code works out its default
    show_shadowing(machine, code->inputs.items[i]);
    bind_local(machine, machine->process->frame, code->inputs.items[i],
               i < named ? call->inputs[i] : rest);
  }
}

static Value enter(Call *call, Procedure *procedure) {
  Machine *machine = call->machine;
  Process *process = machine->process;
  Code *code = compile_procedure(&machine->compiler, procedure);
  size_t named = call->count < procedure->named ? call->count : procedure->named;
  Value rest = list_of(call->store, call->inputs + named, call->count - named);
  process_reserve(machine, code->stack_need, code->inputs.count);
  unsigned want = WANT_EITHER;
  Frame *frame = is_deep(process) ? frame_to_reuse(process, code, &want) : NULL;
  if (frame) {
    process->frame = frame;
    frame->want |= want;
    frame->tail_site = NULL;
  } else {
    frame = frame_push(process, FRAME_PROCEDURE, call->inputs);
  }
  frame->code = code;
  frame->pc = code->instructions.items + (named - procedure->arity.least);
  bind_inputs(call, code, rest);
  process->top = frame->values;
  return PENDING;
}

static Value run_expansion(Call *call, Value expansion) {
  if (!is_list(expansion))
    fail(call->store, ERROR_BAD_MACRO, "The macro output %s, but it must output a list",
         same(expansion, NOTHING) ? "nothing" : describe(call->store, expansion));
  return run_list(call, expansion);
}

// The call keeps none of its inputs: they stay on the stack, and become the macro's.
static Value call_macro(Call *call, Procedure *macro) {
  size_t count = call->count;
  ensure_frame(call);
  call->count = 0;
  call_then(call, WANT_EITHER, run_expansion);
  return enter(call_begin(call->machine, macro, count), macro);
}

Value call_procedure(Call *call, Procedure *procedure) {
  call->procedure = procedure;
  if (!arity_allows(procedure->arity, call->count)) {
    mistake_input_count(call->store, describe(call->store, procedure->name),
                        call->count < procedure->arity.least);
    error_throw(&call->store->error);
  }
  if (procedure->run) return procedure->run(call);
  return procedure->is_macro ? call_macro(call, procedure) : enter(call, procedure);
}

Value call_named(Call *call, Name *name) {
  if (!name->procedure) {
    mistake_unknown_by_name(call->store, name);
    error_throw(&call->store->error);
  }
  if (name->flags[FLAG_TRACED][ASPECT_PROCEDURE]) return call_traced(call, name);
  return call_procedure(call, name->procedure);
}

// Templates.

// [? * ?]
static Value run_with_slots(Call *call, Value template) {
  Compiler *compiler = &call->machine->compiler;
  Value first = call->count > 0 ? call->inputs[0] : NOTHING;
  Value others =
      call->count > 1 ? list_of(call->store, call->inputs + 1, call->count - 1) : EMPTY_LIST;
  start_code(call, compile_list(compiler, template, call_want(call)), FRAME_LIST, 2);
  bind(call->machine->process, compiler->slot, first);
  bind(call->machine->process, compiler->other_slots, others);
  return PENDING;
}

// [[a b] :a * :b]
static Value run_with_names(Call *call, const Pair *template) {
  size_t count = 0;
  LIST_EACH (name, call->store, template->first) {
    if (!is_word(name->first))
      reject(call, list_value(template), "a template whose inputs are plain names");
    count++;
  }
  if (count != call->count) {
    mistake_input_count(call->store, describe(call->store, list_value(template)),
                        call->count < count);
    error_throw(&call->store->error);
  }
  start_code(call,
             compile_list(&call->machine->compiler, list_value(template->rest), call_want(call)),
             FRAME_LIST, count);
  const Value *input = call->inputs;
  for (const Pair *name = as_pair(template->first); name; name = name->rest)
    bind(call->machine->process, name_of(call->store, name->first), *input++);
  return PENDING;
}

static bool is_procedure_text(Store *store, Value template) {
  LIST_EACH (line, store, template)
    if (!is_list(line->first)) return false;
  return true;
}

static Value call_kept_name(Call *call, Value result) {
  (void)result;
  Name *name = as_name(call->inputs[call->count - 1]);
  return call_named(call_restart(call), name);
}

// Of the primitives, only `apply` and `invoke` take a template first.
static bool runs_templates(const Procedure *procedure) {
  return procedure && procedure->run && procedure->declaration->inputs[0] == '{';
}

// `apply "apply [apply [...]]` would recurse in C, so the inner call is left for the machine to
// make.
static Value run_by_name(Call *call, Value template) {
  Name *name = name_of(call->store, template);
  if (!runs_templates(name->procedure)) return call_named(call, name);
  call_keep(call, name_value(name));
  call_then(call, WANT_NOTHING, call_kept_name);
  return PENDING;
}

// Makes the inputs those of an inner call, which has no frame yet, as calling a procedure requires.
static void detach_inputs(Call *call) {
  size_t count = call->count;
  call->count = 0;
  call_then(call, WANT_EITHER, pass_on);
  call_begin(call->machine, NULL, count);
}

Value run_template(Call *call, Value template) {
  if (is_array(template))
    reject(call, template, "a template, such as [? * 2], or a procedure's name");
  const Pair *cell = is_list(template) ? as_pair(template) : NULL;
  if (is_list(template) && !(cell && cell->rest && is_list(cell->first)))
    return run_with_slots(call, template);
  if (cell && !is_procedure_text(call->store, template)) return run_with_names(call, cell);
  if (call->has_frame) detach_inputs(call);
  if (!cell) return run_by_name(call, template);
  return call_procedure(call, compile_template(&call->machine->compiler, template));
}
