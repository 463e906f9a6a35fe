// The instruction loop. It holds only the quick, common case of each instruction: `continue` means
// done, and `break` hands the instruction, with nothing changed, to slow_paths.c.
#include "vm/frames.h"
#include "vm/operators.h"

// The loop keeps `pc` and `top` in registers. Anything that may fail or move the stacks needs them
// saved first, and loaded after.
#define SAVE() (frame->pc = pc, process->top = top)
#define LOAD() \
  (process = machine->process, frame = process->frame, pc = frame->pc, top = process->top)

// Every call and every jump back passes this test, so no program can keep the machine from pausing.
#define MUST_PAUSE() UNLIKELY(store->heap.trap || --machine->fuel < 0)

#define BINARY(op, work)                                           \
  case op:                                                         \
    if (!work(top[-2], top[-1], &top[-2])) goto primitive;         \
    top--;                                                         \
    continue;                                                      \
  case op##_REF:                                                  \
    if (!work(top[-1], *now->ref, &top[-1])) goto primitive;      \
    continue;                                                      \
  case op##_REFS:                                                 \
    if (!work(*now->ref, *now->second_ref, top)) goto primitive; \
    top++;                                                         \
    continue

#define UNARY(op, work)                           \
  case op:                                        \
    if (!work(top[-1], &top[-1])) goto primitive; \
    continue;                                     \
  case op##_REF:                                 \
    if (!work(*now->ref, top)) goto primitive;   \
    top++;                                        \
    continue

// Does the work of the OP_BRANCH at `pc`.
#define DECIDE(test, taken)                                        \
  switch (test) {                                                  \
  case VERDICT_UNSURE: goto primitive;                             \
  case VERDICT_TRUE: pc = pc->sense ? pc->target : pc + 1; break;  \
  case VERDICT_FALSE: pc = pc->sense ? pc + 1 : pc->target; break; \
  }                                                                \
  top -= (taken);                                                  \
  continue

#define COMPARISON(op, test)                            \
  case op: DECIDE(test(top[-2], top[-1]), 2);           \
  case op##_REF: DECIDE(test(top[-1], *now->ref), 1); \
  case op##_REFS:                                      \
    DECIDE(test(*now->ref, *now->second_ref), 0)

#define QUICK_FPUT(member, list, result) quick_fput(store, member, list, result)
#define QUICK_AND(a, b) quick_connect(store, a, b, false)
#define QUICK_OR(a, b) quick_connect(store, a, b, true)

// The code of the procedure that is called, if binding its inputs takes no thought; else NULL.
static inline Code *plain_callee(const Instruction *call) {
  Code *code = LIKELY(call->name->procedure) ? call->name->procedure->code : NULL;
  return LIKELY(code && code->fixed_inputs == call->count) ? code : NULL;
}

static inline bool has_room_for(const Process *process, const Frame *frame, const Value *top,
                                const Code *code) {
  return frame + 1 < process->frames_end && top + code->stack_need <= process->values_end &&
         process->bound + code->fixed_inputs <= process->bindings_end;
}

static inline Frame *enter_plainly(Process *process, Frame *frame, Code *code, Value *inputs,
                                   uint8_t want) {
  Binding *bindings = process->bound;
  frame->code = code;
  frame->values = inputs;
  frame->bindings = bindings;
  frame->kind = FRAME_PROCEDURE;
  frame->asked = frame->want = want;
  frame->is_scanned = false;
  Name *const *names = code->inputs.items;
  size_t count = code->fixed_inputs;
  for (size_t i = 0; i < count; i++) {
    bindings[i] = (Binding){names[i], names[i]->value};
    names[i]->value = inputs[i];
  }
  process->bound = bindings + count;
  return process->frame = frame;
}

bool interpret(Machine *machine) {
  Store *store = &machine->store;
  Process *process;
  Frame *frame;
  const Instruction *pc;
  Value *top, result;
  Code *code;
  LOAD();
  for (;;) {
    const Instruction *now = pc++;
    switch ((Opcode)now->op) {
    case OP_PUSH:
      if (UNLIKELY(is_absent(*now->ref))) break;
      *top++ = *now->ref;
      continue;
    case OP_PUSH_ABSENT: *top++ = now->absent; continue;
    case OP_STORE: now->name->value = *--top; continue;

    case OP_LOCAL:
      if (frame->kind != FRAME_PROCEDURE || process->bound == process->bindings_end) break;
      bind_local(machine, frame, now->name, *--top);
      continue;

    case OP_JUMP: pc = now->target; continue;
    case OP_LOOP:
      if (MUST_PAUSE()) break;
      pc = now->target;
      continue;
    case OP_BRANCH:
      if (same(top[-1], truth_value(store, now->sense)))
        pc = now->target;
      else if (UNLIKELY(!same(top[-1], truth_value(store, !now->sense))))
        break;
      top--;
      continue;
    case OP_REPEAT_NEXT:
      if (UNLIKELY(as_number(now->name->value) >= as_number(top[-1])) || MUST_PAUSE()) break;
      now->name->value = number_value(as_number(now->name->value) + 1);
      pc = now->target;
      continue;
    case OP_FOR_NEXT:
      result = number_value(as_number(top[-3]) + as_number(top[-1]));
      if (UNLIKELY(is_past(as_number(result), as_number(top[-2]), as_number(top[-1]))) ||
          MUST_PAUSE())
        break;
      now->name->value = top[-3] = result;
      pc = now->target;
      continue;

    case OP_TAIL_CALL:
      code = plain_callee(now);
      if (code == frame->code) {
        if (MUST_PAUSE()) break;
        top -= now->count;
        for (size_t i = 0, count = now->count; i < count; i++)
          code->inputs.items[i]->value = top[i];
        top = frame->values;
        frame->want |= now->want;
        frame->tail_site = now;
        pc = code->instructions.items;
        continue;
      }
      if (frame - process->frames > TAIL_CALL_DEPTH) break;
      // fall through
    case OP_CALL:
      code = plain_callee(now);
      if (UNLIKELY(!code || !has_room_for(process, frame, top, code)) || MUST_PAUSE()) break;
      frame->pc = pc;
      top -= now->count;
      frame = enter_plainly(process, frame + 1, code, top, now->want);
      pc = code->instructions.items;
      continue;

    case OP_RETURN_REF:
      result = *now->ref;
      if (UNLIKELY(is_absent(result))) break;
      goto leave;
    case OP_STOP: result = NOTHING; goto leave;
    case OP_RETURN:
      result = top[-1];
    leave:
      if (UNLIKELY(!want_allows(frame->want, result))) break;
      unbind_to(process, frame->bindings);
      top = frame->values;
      *top = result;
      top += frame->asked != WANT_NOTHING;
      process->frame = --frame;
      pc = frame->pc;
      continue;

      BINARY(OP_ADD, quick_add);
      BINARY(OP_SUBTRACT, quick_subtract);
      BINARY(OP_MULTIPLY, quick_multiply);
      BINARY(OP_DIVIDE, quick_divide);
      BINARY(OP_REMAINDER, quick_remainder);
      BINARY(OP_MODULO, quick_modulo);
      BINARY(OP_FPUT, QUICK_FPUT);
      BINARY(OP_ITEM, quick_item);
      UNARY(OP_ABS, quick_abs);
      UNARY(OP_SQRT, quick_sqrt);
      UNARY(OP_INT, quick_int);
      UNARY(OP_FIRST, quick_first);
      UNARY(OP_BUTFIRST, quick_butfirst);
      COMPARISON(OP_LESS, quick_less);
      COMPARISON(OP_GREATER, quick_greater);
      COMPARISON(OP_AT_MOST, quick_at_most);
      COMPARISON(OP_AT_LEAST, quick_at_least);
      COMPARISON(OP_EQUAL, quick_equal);
      COMPARISON(OP_UNEQUAL, quick_unequal);
      COMPARISON(OP_AND, QUICK_AND);
      COMPARISON(OP_OR, QUICK_OR);
    case OP_EMPTY: DECIDE(quick_empty(top[-1]), 1);
    case OP_EMPTY_REF: DECIDE(quick_empty(*now->ref), 0);
    case OP_SETITEM:
      if (!quick_setitem(top[-3], top[-2], top[-1])) goto primitive;
      top -= 3;
      continue;
    case OP_SETITEM_REF:
      if (!quick_setitem(top[-2], top[-1], *now->ref)) goto primitive;
      top -= 2;
      continue;

    primitive:
      if (now->refs > 0) top[0] = *now->ref;
      if (now->refs > 1) top[1] = *now->second_ref;
      if (UNLIKELY(now->refs > 0 && (is_absent(top[0]) || is_absent(top[now->refs - 1])))) break;
      top += now->refs;
      // fall through
    case OP_PRIMITIVE:
      SAVE();
      result = now->node->procedure->run(call_begin(machine, now->node->procedure, now->count));
      if (UNLIKELY(same(result, PENDING) || machine->call.has_frame ||
                   !want_allows(now->want, result))) {
        call_finish(&machine->call, result);
        if (MUST_PAUSE()) {
          machine_handle_trap(machine);
          return false;
        }
        LOAD();
        continue;
      }
      frame = process->frame;
      top = machine->call.inputs;
      *top = result;
      top += now->want != WANT_NOTHING;
      continue;

    case OP_HALT: SAVE(); return true;
    default: break;
    }
    SAVE();
    if (!interpret_slowly(machine, now)) return false;
    LOAD();
  }
}
