// Closures, and processes, which are coroutines: each has its own stacks, and runs until it yields.
//
// The swap. A variable's current value is in its Name, which all processes share. So while a
// process is not running, its local values must be taken out of the names, and the outer values put
// back. The outer value of a name is in the process's *first* binding of it, and any later bindings
// hold only its own values. So a switch, in either direction, exchanges each name with its first
// binding. With a global :n of 7, in a process that has bound n to 3 and then, recursing, to 2:
//
//                 n's value    first binding    second binding
//   running           2              7                3
//   switched out      7              2                3
//
// The cost is one exchange for each name, however deeply the process has recursed.
#include "vm/frames.h"

// A closure is an array: the instructions, then a name and a value for each variable.
enum { FIRST_VARIABLE = 1 };

static bool is_copied(const Name *name) { return !name->is_private || name->is_inherited; }

// Counts the variables, and with `items` also lists them there.
static size_t gather_variables(Call *call, Value *items) {
  const Process *process = call->machine->process;
  uint64_t stamp = names_new_stamp(&call->store->names);
  size_t count = 0;
  for (const Binding *binding = process->bindings; binding < process->bound; binding++) {
    Name *name = binding->name;
    if (name->stamp == stamp || !is_copied(name)) continue;
    name->stamp = stamp;
    if (items) items[count] = name_value(name), items[count + 1] = name->value;
    count += 2;
  }
  return count;
}

Value closure_new(Call *call, Value instructions) {
  Array *closure = array_new(call->store, FIRST_VARIABLE + gather_variables(call, NULL), 0);
  closure->items[0] = instructions;
  gather_variables(call, closure->items + FIRST_VARIABLE);
  return array_value(closure);
}

Value closure_instructions(Value closure) { return as_array(closure)->items[0]; }

static Value save_variables(Call *call, Value result) {
  Array *closure = as_array(call->inputs[call->count - 1]);
  for (size_t i = FIRST_VARIABLE; i < closure->count; i += 2)
    closure->items[i + 1] = as_name(closure->items[i])->value;
  return result;
}

// Binds the closure's variables, and leaves `call` as an inner call with a copy of the same inputs.
static void bind_variables(Call *call, Value closure) {
  const Array *variables = as_array(closure);
  size_t count = call->count;
  for (size_t i = FIRST_VARIABLE; i < variables->count; i += 2)
    call_bind(call, as_name(variables->items[i]), variables->items[i + 1]);
  call_keep(call, closure);
  call_then(call, call_want(call), save_variables);
  for (size_t i = 0; i < count; i++) call_keep(call, call->machine->process->frame->values[i]);
}

Value run_closure(Call *call, Value closure) {
  if (as_array(closure)->count > FIRST_VARIABLE) bind_variables(call, closure);
  return (call->count > 0 ? run_template : run_as_procedure)(call, closure_instructions(closure));
}

static Value begin_process(Call *call, Value result) {
  (void)result;
  return run_as_procedure(call, call->inputs[0]);
}

// It starts out as if switched out: its bindings hold its own values.
Process *process_new(Call *call, Value closure, Name *name, Value value) {
  static const Instruction END[] = {{.want = WANT_NOTHING}, {.op = OP_END_PROCESS}};
  const Array *variables = as_array(closure);
  Process *process = process_alloc(call->store, &END[1], variables->count / 2 + 1);
  Frame *frame = frame_push(process, FRAME_NATIVE, process->top);
  frame->pc = resume_point(WANT_NOTHING);
  frame->resume = begin_process;
  *process->top++ = closure_instructions(closure);
  *process->bound++ = (Binding){name, value};
  for (size_t i = FIRST_VARIABLE; i < variables->count; i += 2)
    *process->bound++ = (Binding){as_name(variables->items[i]), variables->items[i + 1]};
  for (uint32_t i = 0; i <= variables->count / 2; i++) array_push(&process->first_bindings, i);
  return process;
}

bool process_is_over(const Process *process) { return !process->frames; }
void process_kill(Process *process) { process_release_stacks(process); }

void process_prefetch(const Process *process) {
  __builtin_prefetch(process->frame);
  __builtin_prefetch(process->top);
  __builtin_prefetch(process->bindings);
  __builtin_prefetch(process->first_bindings.items);
}

Process *running_process(const Call *call) {
  return call->machine->process->resumer ? call->machine->process : NULL;
}

// Brings `first_bindings` up to date. Frames that an earlier switch scanned cannot have changed,
// except for the topmost of them, so the scan starts there.
static void find_first_bindings(Process *process, NameTable *names) {
  Frame *frame = process->frame;
  for (; frame > process->frames && !frame->is_scanned; frame--) frame->is_scanned = true;
  uint32_t unchanged = (uint32_t)(frame->bindings - process->bindings);
  while (process->first_bindings.count > 0 && array_last(&process->first_bindings) >= unchanged)
    process->first_bindings.count--;
  uint64_t stamp = names_new_stamp(names);
  ARRAY_EACH (uint32_t, index, &process->first_bindings)
    process->bindings[*index].name->stamp = stamp;
  for (const Binding *binding = frame->bindings; binding < process->bound; binding++) {
    if (binding->name->stamp == stamp) continue;
    binding->name->stamp = stamp;
    array_push(&process->first_bindings, (uint32_t)(binding - process->bindings));
  }
}

static void swap_variables(const Process *process) {
  ARRAY_EACH (uint32_t, index, &process->first_bindings) {
    Binding *binding = &process->bindings[*index];
    Value other = binding->saved;
    binding->saved = binding->name->value;
    binding->name->value = other;
  }
}

void process_leave(Machine *machine) {
  Process *process = machine->process;
  find_first_bindings(process, &machine->store.names);
  swap_variables(process);
  machine->process = process->resumer;
  process->resumer = NULL;
  process->turns++;
}

Value run_process_then(Call *call, Process *process, Resume *resume) {
  call_then(call, WANT_NOTHING, resume);
  process->resumer = call->machine->process;
  call->machine->process = process;
  swap_variables(process);
  return PENDING;
}

Value end_running_process(Call *call) {
  unwind_to(call->machine, call->machine->process->resumer->frame);
  return PENDING;
}

bool may_yield_turn(const Machine *machine) {
  return machine->process->resumer &&
         !same(machine->atomic_process->value, object_value(machine->process));
}

void call_forbid_yielding(Call *call) {
  if (may_yield_turn(call->machine))
    call_bind(call, call->machine->atomic_process, object_value(call->machine->process));
}

Value yield_turn(Call *call) {
  if (!may_yield_turn(call->machine)) return NOTHING;
  call_finish(call, NOTHING);
  process_leave(call->machine);
  return PENDING;
}

Value turns_taken(const Machine *machine) { return number_value(machine->process->turns); }
