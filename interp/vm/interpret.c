// The instruction loop. It holds only the fast, common case of each instruction. `goto slow` hands
// the instruction, with nothing changed, to slow_paths.c.
//
// It is *threaded code*: each instruction ends by jumping straight to the next one's label, through
// a table (GNU C's computed goto). That is quicker than going back round a `switch`.
#include "vm/frames.h"
#include "vm/operators.h"

// `pc` is the instruction that is being done. It, the top frame and the top of the values are kept
// in registers. Anything that may fail or move the stacks needs them saved first, and loaded after.
#define SAVE() (frame->pc = pc + 1, process->frame = frame, process->top = top)
#define LOAD() \
  (process = machine->process, frame = process->frame, pc = frame->pc, top = process->top)

#define DISPATCH() goto *LABELS[pc->op]
#define JUMP(destination) goto *LABELS[(pc = (destination))->op]
#define NEXT() JUMP(pc + 1)

// Every call and every jump back passes this test, so no program can keep the machine from pausing.
#define MUST_PAUSE() (UNLIKELY(store->heap.trap) || UNLIKELY(--machine->fuel < 0))

// An operator, in each of its forms. `fast` is one of the functions in operators.h.
#define OPERATE(succeeded, pushed)           \
  if (UNLIKELY(!(succeeded))) goto declined; \
  top += (pushed);                           \
  NEXT()

// clang-format off
#define UNARY(op, fast)                        \
  op:       OPERATE(fast(top[-1], top - 1), 0); \
  op##_REF: OPERATE(fast(*pc->ref, top), 1)

#define BINARY(op, fast)                                    \
  op:        OPERATE(fast(top[-2], top[-1], top - 2), -1);  \
  op##_REF:  OPERATE(fast(top[-1], *pc->ref, top - 1), 0);  \
  op##_REFS: OPERATE(fast(*pc->ref, *pc->second_ref, top), 1)

// A test also does the work of the OP_BRANCH after it, whose jump it takes on `jumps_on`.
#define DECIDE(test, popped, jumps_on)                 \
  outcome = (test);                                    \
  if (UNLIKELY(outcome == TEST_DECLINED)) goto declined; \
  top -= (popped);                                     \
  if (outcome == (jumps_on)) JUMP(pc[1].target);       \
  JUMP(pc + 2)

#define UNARY_TEST(op, fast)                        \
  op:       DECIDE(fast(top[-1]), 1, TEST_FALSE);   \
  op##_REF: DECIDE(fast(*pc->ref), 0, TEST_FALSE)

#define BINARY_TEST(op, fast, jumps_on)                     \
  op:        DECIDE(fast(top[-2], top[-1]), 2, jumps_on);   \
  op##_REF:  DECIDE(fast(top[-1], *pc->ref), 1, jumps_on);  \
  op##_REFS: DECIDE(fast(*pc->ref, *pc->second_ref), 0, jumps_on)

// A call, for each number of inputs. Knowing the number lets the C compiler unroll its loop.
#define CALLS(op, CALL) \
  op##_0: CALL(0);      \
  op##_1: CALL(1);      \
  op##_2: CALL(2);      \
  op##_3: CALL(3);      \
  op:     CALL(pc->count)

#define LABEL(op) [op] = &&op
#define UNARY_LABELS(op) LABEL(op), LABEL(op##_REF)
#define BINARY_LABELS(op) UNARY_LABELS(op), LABEL(op##_REFS)
#define CALL_LABELS(op) LABEL(op##_0), LABEL(op##_1), LABEL(op##_2), LABEL(op##_3), LABEL(op)
// clang-format on

#define FAST_FPUT(member, list, result) fast_fput(store, member, list, result)
#define FAST_SLOT(number, result) fast_slot(machine->compiler.other_slots->value, number, result)
#define FAST_AND(a, b) fast_connect(store, a, b, false)
#define FAST_OR(a, b) fast_connect(store, a, b, true)
#define BRANCH_SENSE (pc[1].sense ? TEST_TRUE : TEST_FALSE)

#define PUSH_CALL(n)                                                         \
  code = compiled_callee(pc);                                                \
  if (UNLIKELY(!code || code->fixed_inputs != (n) ||                         \
               !has_room(process, frame, top + code->stack_need, n)) ||      \
      MUST_PAUSE())                                                          \
    goto slow;                                                               \
  top -= (n);                                                                \
  frame->pc = pc + 1;                                                        \
  frame_init(++frame, FRAME_PROCEDURE, code, top, process->bound, pc->want); \
  bind_inputs(process, code->inputs.items, top, n);                          \
  JUMP(code->instructions.items)

// The inputs are bound in this frame already, so they only get new values.
#define SELF_CALL(n)                                                           \
  if (UNLIKELY(compiled_callee(pc) != frame->code) || MUST_PAUSE()) goto slow; \
  assign_inputs(frame->code->inputs.items, top - (n), n);                      \
  top = frame->values;                                                         \
  frame->want |= pc->want;                                                     \
  frame->tail_site = pc;                                                       \
  JUMP(pc->target)

#define RETURN(value, forbidden)                      \
  if (UNLIKELY(frame->want & (forbidden))) goto slow; \
  unbind_to(process, frame->bindings);                \
  top = frame->values;                                \
  *top = (value);                                     \
  top += frame->asked != WANT_NOTHING;                \
  JUMP((--frame)->pc)

// Calls a primitive. If it only gave a result that passes `is_wanted`, nothing needs loading but
// the stacks, which may have moved.
#define CALL_PRIMITIVE(callee, is_wanted)                                       \
  SAVE();                                                                       \
  result = (callee)->run(call_begin_at(machine, callee, top, pc->count));       \
  if (UNLIKELY(!(is_wanted) || machine->call.has_frame)) goto finish_primitive; \
  frame = process->frame;                                                       \
  top = machine->call.inputs

// NULL unless it is written in Logo and has been compiled.
static inline Code *compiled_callee(const Instruction *call) {
  return LIKELY(call->name->procedure) ? call->name->procedure->code : NULL;
}

static inline bool has_room(const Process *process, const Frame *frame, const Value *values_end,
                            size_t bindings) {
  return frame + 1 < process->frames_end && values_end <= process->values_end &&
         process->bound + bindings <= process->bindings_end;
}

static inline void bind_inputs(Process *process, Name *const *names, const Value *inputs,
                               size_t count) {
  Binding *bindings = process->bound;
  process->bound += count;
#pragma GCC unroll 3
  for (size_t i = 0; i < count; i++) {
    Name *name = names[i];
    bindings[i] = (Binding){name, name->value};
    name->value = inputs[i];
  }
}

static inline void assign_inputs(Name *const *names, const Value *inputs, size_t count) {
#pragma GCC unroll 3
  for (size_t i = 0; i < count; i++) names[i]->value = inputs[i];
}

// The code of a template such as [? * 2], if it has been compiled; else NULL.
static inline Code *compiled_template(const Machine *machine, Value template) {
  if (!is_pair(template) || is_list(as_pair(template)->first)) return NULL;
  return compiler_find_list(&machine->compiler, template);
}

// NOLINTNEXTLINE(readability-function-size): one function is what keeps `pc` and `top` in registers
bool interpret(Machine *machine) {
  // clang-format off
  static const void *const LABELS[OP_COUNT] = {
      LABEL(OP_PUSH), LABEL(OP_PUSH_TWO), LABEL(OP_PUSH_ABSENT), LABEL(OP_STORE), LABEL(OP_LOCAL),
      LABEL(OP_GET), LABEL(OP_JUMP), LABEL(OP_LOOP), LABEL(OP_BRANCH), LABEL(OP_REPEAT),
      LABEL(OP_REPEAT_NEXT), LABEL(OP_FOR_NEXT), CALL_LABELS(OP_CALL), CALL_LABELS(OP_SELF_CALL),
      LABEL(OP_TAIL_CALL), LABEL(OP_PRIMITIVE), LABEL(OP_REPORTER), LABEL(OP_COMMAND),
      LABEL(OP_INVOKE), LABEL(OP_RETURN), LABEL(OP_RETURN_REF), LABEL(OP_STOP), LABEL(OP_RESUME),
      BINARY_LABELS(OP_ADD), BINARY_LABELS(OP_SUBTRACT), BINARY_LABELS(OP_MULTIPLY),
      BINARY_LABELS(OP_DIVIDE), BINARY_LABELS(OP_REMAINDER), BINARY_LABELS(OP_MODULO),
      BINARY_LABELS(OP_FPUT), BINARY_LABELS(OP_ITEM), UNARY_LABELS(OP_ABS), UNARY_LABELS(OP_SQRT),
      UNARY_LABELS(OP_INT), UNARY_LABELS(OP_FIRST), UNARY_LABELS(OP_BUTFIRST), UNARY_LABELS(OP_SLOT),
      UNARY_LABELS(OP_SETITEM), BINARY_LABELS(OP_LESS), BINARY_LABELS(OP_GREATER),
      BINARY_LABELS(OP_AT_MOST), BINARY_LABELS(OP_AT_LEAST), BINARY_LABELS(OP_EQUAL),
      BINARY_LABELS(OP_UNEQUAL), UNARY_LABELS(OP_EMPTY), UNARY_LABELS(OP_NOT_EMPTY),
      BINARY_LABELS(OP_AND), BINARY_LABELS(OP_OR), LABEL(OP_HALT),
      [OP_COPY_ARRAY] = &&slow, [OP_EXPECT_VARIABLE] = &&slow, [OP_FOREVER] = &&slow,
      [OP_FOREVER_NEXT] = &&slow, [OP_FOR] = &&slow, [OP_CALL_TRACED] = &&slow,
      [OP_MISTAKE ... OP_RUN_REST] = &&slow, [OP_END_PROCESS] = &&slow,
  };
  // clang-format on
  for (size_t op = 0; op < OP_COUNT; op++) assert(LABELS[op]);
  Store *store = &machine->store;
  Process *process;
  Frame *frame;
  const Instruction *pc;
  Value *top, result;
  Code *code;
  TestResult outcome;
  int64_t times;
  LOAD();
  DISPATCH();

  // Values and variables.

OP_PUSH_TWO:
  if (LIKELY(!is_absent(*pc->ref) && !is_absent(*pc[1].ref))) {
    top[0] = *pc->ref;
    top[1] = *pc[1].ref;
    top += 2;
    JUMP(pc + 2);
  }
OP_PUSH:
  if (UNLIKELY(is_absent(*pc->ref))) goto slow;
  *top++ = *pc->ref;
  NEXT();
OP_PUSH_ABSENT:
  *top++ = pc->absent;
  NEXT();
OP_STORE:
  pc->name->value = *--top;
  NEXT();
OP_LOCAL:
  if (UNLIKELY(frame->kind != FRAME_PROCEDURE)) goto slow;
  if (frame_binds(process, frame, pc->name)) goto OP_STORE;
  if (UNLIKELY(pc->tail == TAIL_IN_LOOP || process->bound == process->bindings_end)) goto slow;
  bind(process, pc->name, *--top);
  NEXT();
OP_GET:
  if (pc->name->procedure || is_absent(pc->name->value) ||
      !same(machine->allowgetset->value, store->true_word))
    goto slow;
  *top++ = pc->name->value;
  NEXT();

  // Jumps and loops.

OP_LOOP:
  if (MUST_PAUSE()) goto slow;
OP_JUMP:
  JUMP(pc->target);
OP_BRANCH:
  result = top[-1];
  if (UNLIKELY(!same(result, store->true_word) && !same(result, store->false_word))) goto slow;
  top--;
  if (same(result, store->true_word) == pc->sense) JUMP(pc->target);
  NEXT();
OP_REPEAT:
  if (!fast_whole(top[-1], &times) || times <= 0 || process->bound == process->bindings_end)
    goto slow;
  bind(process, pc->name, number_value(1));
  NEXT();
OP_REPEAT_NEXT:
  if (UNLIKELY(as_number(pc->name->value) >= as_number(top[-1]))) {
    unbind_to(process, process->bound - 1);
    top--;
    NEXT();
  }
  if (MUST_PAUSE()) goto slow;
  pc->name->value = number_value(as_number(pc->name->value) + 1);
  JUMP(pc->target);
OP_FOR_NEXT:
  result = number_value(as_number(top[-3]) + as_number(top[-1]));
  if (UNLIKELY(is_past(as_number(result), as_number(top[-2]), as_number(top[-1]))) || MUST_PAUSE())
    goto slow;
  pc->name->value = top[-3] = result;
  JUMP(pc->target);

  // Procedures and templates.

  CALLS(OP_CALL, PUSH_CALL);
  CALLS(OP_SELF_CALL, SELF_CALL);
OP_TAIL_CALL:
  if (frame - process->frames <= TAIL_CALL_DEPTH) goto OP_CALL;
  code = compiled_callee(pc);
  if (!code || code->fixed_inputs != pc->count || frame->kind != FRAME_PROCEDURE ||
      code->is_library != frame->code->is_library ||
      !has_room(process, frame, top + code->stack_need, pc->count) || MUST_PAUSE())
    goto slow;
  top -= pc->count;
  for (size_t i = 0; i < pc->count; i++) {
    Name *name = code->inputs.items[i];
    if (frame_binds(process, frame, name))
      name->value = top[i];
    else
      bind(process, name, top[i]);
  }
  top = frame->values;
  frame->code = code;
  frame->want |= pc->want;
  frame->tail_site = NULL;
  JUMP(code->instructions.items);
OP_INVOKE:
  code = compiled_template(machine, top[-(ptrdiff_t)pc->count]);
  result = EMPTY_LIST; // the inputs after the first
  if (!code || pc->count > 3 || !has_room(process, frame, top + code->stack_need, 2) ||
      (pc->count == 3 && !fast_fput(store, top[-1], result, &result)) || MUST_PAUSE())
    goto OP_PRIMITIVE;
  top -= pc->count;
  frame->pc = pc + 1;
  frame_init(++frame, FRAME_LIST, code, top, process->bound, pc->want);
  bind(process, machine->compiler.slot, top[1]);
  bind(process, machine->compiler.other_slots, result);
  JUMP(code->instructions.items);
OP_RETURN_REF:
  result = *pc->ref;
  if (UNLIKELY(is_absent(result))) goto slow;
  RETURN(result, WANT_NOTHING);
OP_RETURN:
  result = top[-1];
  if (!same(result, NOTHING)) {
    RETURN(result, WANT_NOTHING);
  }
OP_STOP:
  RETURN(NOTHING, WANT_VALUE);

  // Operators.

  BINARY(OP_ADD, fast_add);
  BINARY(OP_SUBTRACT, fast_subtract);
  BINARY(OP_MULTIPLY, fast_multiply);
  BINARY(OP_DIVIDE, fast_divide);
  BINARY(OP_REMAINDER, fast_remainder);
  BINARY(OP_MODULO, fast_modulo);
  BINARY(OP_FPUT, FAST_FPUT);
  BINARY(OP_ITEM, fast_item);
  UNARY(OP_ABS, fast_abs);
  UNARY(OP_SQRT, fast_sqrt);
  UNARY(OP_INT, fast_int);
  UNARY(OP_FIRST, fast_first);
  UNARY(OP_BUTFIRST, fast_butfirst);
  UNARY(OP_SLOT, FAST_SLOT);
  BINARY_TEST(OP_LESS, fast_less, TEST_FALSE);
  BINARY_TEST(OP_GREATER, fast_greater, TEST_FALSE);
  BINARY_TEST(OP_AT_MOST, fast_at_most, TEST_FALSE);
  BINARY_TEST(OP_AT_LEAST, fast_at_least, TEST_FALSE);
  BINARY_TEST(OP_EQUAL, fast_equal, TEST_FALSE);
  BINARY_TEST(OP_UNEQUAL, fast_unequal, TEST_FALSE);
  BINARY_TEST(OP_AND, FAST_AND, BRANCH_SENSE);
  BINARY_TEST(OP_OR, FAST_OR, BRANCH_SENSE);
  UNARY_TEST(OP_EMPTY, fast_empty);
  UNARY_TEST(OP_NOT_EMPTY, fast_not_empty);
OP_SETITEM:
  OPERATE(fast_setitem(top[-3], top[-2], top[-1]), -3);
OP_SETITEM_REF:
  OPERATE(fast_setitem(top[-2], top[-1], *pc->ref), -2);

  // Primitives.

declined: // an operator pushes its refs, and calls the primitive that it stands for
  if (pc->refs > 0) top[0] = *pc->ref;
  if (pc->refs > 1) top[1] = *pc->second_ref;
  if (UNLIKELY(pc->refs > 0 && (is_absent(top[0]) || is_absent(top[pc->refs - 1])))) goto slow;
  top += pc->refs;
OP_PRIMITIVE:
  CALL_PRIMITIVE(pc->node->procedure, !same(result, PENDING) && want_allows(pc->want, result));
  *top = result;
  top += pc->want != WANT_NOTHING;
  NEXT();
OP_REPORTER:
  CALL_PRIMITIVE(pc->primitive, !is_absent(result));
  *top++ = result;
  NEXT();
OP_COMMAND:
  CALL_PRIMITIVE(pc->primitive, same(result, NOTHING));
  NEXT();
OP_RESUME:
  if (UNLIKELY(machine_must_pause(machine))) goto slow;
  result = pc->want == WANT_NOTHING ? NOTHING : *--top;
  frame->kind = FRAME_NATIVE; // it no longer catches errors
  SAVE();
  call_begin_at(machine, NULL, top, (size_t)(top - frame->values))->has_frame = true;
  result = frame->resume(&machine->call, result);
finish_primitive:
  if (!same(result, PENDING)) call_finish(&machine->call, result);
  if (MUST_PAUSE()) {
    machine_handle_trap(machine);
    return false;
  }
  LOAD();
  DISPATCH();

OP_HALT:
  SAVE();
  return true;
slow:
  SAVE();
  if (!interpret_slowly(machine, pc)) return false;
  LOAD();
  DISPATCH();
}
