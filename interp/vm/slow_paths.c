// The instructions that are rare, and the rare cases of those that are not: errors, words that
// stand for numbers or truths, full stacks, and the trap.
#include "data/print.h"
#include "diagnose/messages.h"
#include "vm/backtrace.h"
#include "vm/loops.h"
#include "vm/operators.h"

static void push(Machine *machine, Value value) { *machine->process->top++ = value; }
static Value pop(Machine *machine) { return *--machine->process->top; }
static void jump(Machine *machine, const Instruction *target) {
  machine->process->frame->pc = target;
}

// Fails with the error that has been set, in such a way that `erract` can supply the missing value.
_Noreturn static void fail_wanting_value(Machine *machine) {
  push(machine, NOTHING);
  machine->error_site.input = call_begin(machine, NULL, 1)->inputs;
  error_throw(&machine->store.error);
}

static void set_no_value(Machine *machine, const Node *node) {
  Store *store = &machine->store;
  machine->error_site.node = node;
  if (node->kind == NODE_VARIABLE)
    mistake_no_value(store, node->value);
  else
    error_set(&store->error, ERROR_IMPOSSIBLE_INPUT,
              "%s has no value here\nIt stands for an input inside a template, as in: map [? * 2] "
              "[1 2 3]",
              node_text(store, node));
}

// One of an operator's refs is a variable with no value.
_Noreturn static void fail_operand(Machine *machine, const Instruction *now) {
  machine->process->top += now->refs;
  Call *call = call_begin(machine, now->node->procedure, now->count);
  size_t index = 0;
  while (!is_absent(call->inputs[index])) index++;
  set_no_value(machine, node_input(now->node, index));
  bool is_only_one = index + 1 == call->count || !is_absent(call->inputs[index + 1]);
  if (is_only_one) machine->error_site.input = &call->inputs[index];
  error_throw(&machine->store.error);
}

static bool may_get_and_set(const Machine *machine, const Name *name) {
  return !same(name->value, NOTHING) && is_true(&machine->store, machine->allowgetset->value);
}

// The name may have become a procedure's since this statement began.
static void get_variable(Machine *machine, const Instruction *now) {
  if (now->name->procedure) {
    call_finish(&machine->call, call_named(call_begin(machine, NULL, 0), now->name));
    return;
  }
  bool is_known = may_get_and_set(machine, now->name);
  if (is_known && !is_absent(now->name->value)) {
    push(machine, now->name->value);
    return;
  }
  (is_known ? mistake_no_value : mistake_unknown)(&machine->store, now->node->token->first);
  fail_wanting_value(machine);
}

static void expect_variable(Machine *machine, const Instruction *now) {
  if (may_get_and_set(machine, now->name)) return;
  mistake_unknown(&machine->store, now->node->token->first);
  error_throw(&machine->store.error);
}

static void copy_array(Machine *machine) {
  const Array *literal = as_array(pop(machine));
  Array *copy = array_new(&machine->store, literal->count, literal->origin);
  memcpy(copy->items, literal->items, literal->count * sizeof(Value));
  push(machine, array_value(copy));
}

static Value take_truth(Call *call, Value result) {
  if (is_list(result)) reject(call, result, NEEDS_TRUTH);
  Process *process = call->machine->process;
  frame_pop(process);
  process->frame->pc--;
  *process->top++ = result;
  return PENDING;
}

// If the condition is a list, as in `if :test [...]`, it is run, and the branch is tried again.
static void branch(Machine *machine, const Instruction *now) {
  Call *call = call_begin(machine, NULL, 1);
  Value condition = call->inputs[0];
  bool truth;
  if (is_list(condition)) {
    run_then(call, condition, WANT_VALUE, take_truth);
    return;
  }
  if (!to_truth(&machine->store, condition, &truth)) reject(call, condition, NEEDS_TRUTH);
  pop(machine);
  if (truth == now->sense) jump(machine, now->target);
}

static void begin_loop(Machine *machine, Name *variable, Value value) {
  process_reserve(machine, 0, 1);
  bind(machine->process, variable, value);
}

static void end_for(Machine *machine) {
  unbind_to(machine->process, machine->process->bound - 1);
  machine->process->top -= FOR_VALUES;
}

static void begin_repeat(Machine *machine, const Instruction *now) {
  if (repeat_prepare(call_begin(machine, NULL, 1))) {
    begin_loop(machine, now->name, number_value(1));
  } else {
    pop(machine);
    jump(machine, now->target);
  }
}

static void begin_for(Machine *machine, const Instruction *now) {
  Call *call = call_begin(machine, NULL, FOR_VALUES);
  if (for_prepare(call, call->inputs)) {
    begin_loop(machine, now->name, call->inputs[FOR_NOW]);
  } else {
    call_drop_to(call, 0);
    jump(machine, now->target);
  }
}

static void next_forever(Machine *machine, const Instruction *now) {
  Value *turn = machine->process->top - 1;
  now->name->value = number_value(as_number(now->name->value) + 1);
  jump(machine, now->target);
  if (forever_must_yield(machine, turn)) process_leave(machine);
}

bool interpret_slowly(Machine *machine, const Instruction *now) {
  Store *store = &machine->store;
  Frame *frame = machine->process->frame;
  Opcode op = now->op;
  if (op != OP_STALE && (store->heap.trap || machine->fuel < 0)) {
    machine_handle_trap(machine);
    frame->pc--; // the instruction is tried again after the pause
    return false;
  }
  machine->fuel--;
  switch (op) {
  case OP_RETURN_REF:
    if (!is_absent(*now->ref)) fail_return(machine, *now->ref);
    // fall through
  case OP_PUSH_TWO:
  case OP_PUSH: set_no_value(machine, now->node); fail_wanting_value(machine);
  case OP_COPY_ARRAY: copy_array(machine); break;
  case OP_LOCAL:
    bind_local(machine, procedure_frame(machine->process, node_is_library(store, now->node)),
               now->name, pop(machine));
    break;
  case OP_GET: get_variable(machine, now); break;
  case OP_EXPECT_VARIABLE: expect_variable(machine, now); break;

  case OP_BRANCH: branch(machine, now); break;
  case OP_REPEAT: begin_repeat(machine, now); break;
  case OP_FOREVER:
    push(machine, turns_taken(machine));
    begin_loop(machine, now->name, number_value(1));
    break;
  case OP_FOREVER_NEXT: next_forever(machine, now); break;
  case OP_FOR: begin_for(machine, now); break;
  case OP_FOR_NEXT: end_for(machine); break;

  case OP_RETURN: fail_return(machine, pop(machine));
  case OP_STOP: fail_return(machine, NOTHING);

  case OP_MISTAKE: mistake_in_parse(store, now->node); error_throw(&store->error);
  case OP_UNUSED: fail_result(machine, pop(machine), NULL);
  case OP_NO_OUTPUT: fail_result(machine, NOTHING, NULL);
  case OP_STEP: show_step(machine, now->node->value); break;
  case OP_STATEMENT: machine->statement = now->node; return false;
  case OP_STALE: jump(machine, code_trampoline(store, frame->code, now)); break;
  case OP_RUN_REST: run_list(call_begin(machine, NULL, 0), list_value(now->node->start)); break;
  case OP_END_PROCESS: end_running_process(&machine->call); break;
  default:
    assert(opcode_calls_by_name(op) || opcode_is_operator(op));
    if (opcode_is_operator(op)) fail_operand(machine, now);
    call_finish(&machine->call, call_named(call_begin(machine, NULL, now->count), now->name));
  }
  return true;
}
