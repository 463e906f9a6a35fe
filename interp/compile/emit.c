// The code generator: one pass over the syntax tree, with forward jumps patched afterwards.
#include "compile/emit.h"

#include "compile/parse.h"

// Room for an operator's refs, or for the result of a call, above what the code counts on.
enum { STACK_SLACK = 4 };

Instruction *emit(Emitter *emitter, Opcode op, const Node *node) {
  Code *code = emitter->code;
  if (!array_reserve(&code->instructions, 8)) heap_fail_exhausted(&emitter->store->heap);
  Tail tail = emitter->loops ? TAIL_IN_LOOP : TAIL_NO;
  array_push(&code->instructions, (Instruction){op, WANT_VALUE, tail, .node = node});
  return &array_last(&code->instructions);
}

Instruction *emit_call_op(Emitter *emitter, Opcode op, const Node *call, Context context) {
  Instruction *instruction = emit(emitter, op, call);
  instruction->want = context.want;
  instruction->count = call->count;
  if (!emitter->loops) instruction->tail = context.tail;
  return instruction;
}

void patch_jump(Emitter *emitter, size_t address) {
  emitter->code->instructions.items[address].target_address = next_address(emitter);
}

void emit_after_value(Emitter *emitter, const Node *node, Want want) {
  if (want == WANT_NOTHING) emit(emitter, OP_UNUSED, node);
}

void emit_after_command(Emitter *emitter, const Node *node, Want want) {
  if (want == WANT_VALUE) emit(emitter, OP_NO_OUTPUT, node);
  if (want == WANT_EITHER) emit(emitter, OP_PUSH_ABSENT, node)->absent = NOTHING;
}

const Intrinsic *intrinsic_of(const Node *node) {
  if (node->kind != NODE_CALL || node->name->flags[FLAG_TRACED][ASPECT_PROCEDURE]) return NULL;
  return node->procedure->intrinsic;
}

const Value *ref_of(const Emitter *emitter, const Node *node) {
  if (node->kind == NODE_CONSTANT) return is_array(node->value) ? NULL : &node->value;
  if (node->kind == NODE_VARIABLE) return &node->name->value;
  if (!intrinsic_of(node)) return NULL;
  if (node_calls(node, "repcount")) return &emitter->compiler->repcount->value;
  bool is_first =
      !node->first || (node_is_word(node->first) && same(node->first->value, number_value(1)));
  return node_calls(node, "?") && is_first ? &emitter->compiler->slot->value : NULL;
}

void emit_primitive(Emitter *emitter, const Node *call, Context context) {
  static const Opcode OPCODES[] = {
      [WANT_EITHER] = OP_PRIMITIVE, [WANT_NOTHING] = OP_COMMAND, [WANT_VALUE] = OP_REPORTER};
  emit_call_op(emitter, OPCODES[context.want], call, context)->primitive = call->procedure;
}

static Opcode call_opcode(const Emitter *emitter, const Node *call, Context context) {
  size_t unrolled = call->count < CALL_INPUTS_UNROLLED ? call->count : CALL_INPUTS_UNROLLED;
  if (context.tail < TAIL_OF_CODE || emitter->loops) return (Opcode)(OP_CALL_0 + unrolled);
  const Code *code = emitter->code;
  bool is_self = call->procedure == code->procedure && call->count == code->fixed_inputs;
  return is_self ? (Opcode)(OP_SELF_CALL_0 + unrolled) : OP_TAIL_CALL;
}

static void emit_call(Emitter *emitter, Node *call, Context context) {
  for (Node *input = call->first; input; input = input->next) emit_node(emitter, input, FOR_VALUE);
  if (call->name->flags[FLAG_TRACED][ASPECT_PROCEDURE]) {
    emit_call_op(emitter, OP_CALL_TRACED, call, context)->name = call->name;
  } else if (call->procedure->run) {
    emit_primitive(emitter, call, context);
  } else {
    emit_call_op(emitter, call_opcode(emitter, call, context), call, context)->name = call->name;
  }
}

static void emit_array(Emitter *emitter, const Node *node, Want want) {
  emit(emitter, OP_PUSH, node)->ref = &node->value;
  if (as_array(node->value)->is_literal) emit(emitter, OP_COPY_ARRAY, node);
  emit_after_value(emitter, node, want);
}

static void emit_setter(Emitter *emitter, const Node *node, Want want) {
  emit(emitter, OP_EXPECT_VARIABLE, node)->name = node->name;
  emit_node(emitter, node->first, FOR_VALUE);
  emit(emitter, OP_STORE, node)->name = node->name;
  emit_after_command(emitter, node, want);
}

// An unknown word among the inputs is the likelier cause, so it gets the first chance to fail.
static void emit_mistake(Emitter *emitter, const Node *node) {
  for (Node *input = node->first; input; input = input->next)
    if (input->kind == NODE_UNKNOWN || input->kind == NODE_MISTAKE)
      emit_node(emitter, input, FOR_VALUE);
  emit(emitter, OP_MISTAKE, node);
}

// No superinstruction may skip the start of a statement, where OP_STALE may be written.
static void emit_push(Emitter *emitter, const Node *node) {
  bool follows_push = next_address(emitter) > emitter->statement_start &&
                      array_last(&emitter->code->instructions).op == OP_PUSH;
  if (follows_push) array_last(&emitter->code->instructions).op = OP_PUSH_TWO;
  emit(emitter, OP_PUSH, node)->ref = ref_of(emitter, node);
}

static void emit_by_kind(Emitter *emitter, Node *node, Context context) {
  const Intrinsic *intrinsic = intrinsic_of(node);
  if (ref_of(emitter, node)) {
    emit_push(emitter, node);
    emit_after_value(emitter, node, context.want);
  } else if (node->kind == NODE_CALL) {
    if (!intrinsic || !intrinsic->emit || !intrinsic->emit(emitter, node, context))
      emit_call(emitter, node, context);
  } else if (node->kind == NODE_CONSTANT) {
    emit_array(emitter, node, context.want);
  } else if (node->kind == NODE_UNKNOWN) {
    emit(emitter, OP_GET, node)->name = node->name;
    emit_after_value(emitter, node, context.want);
  } else if (node->kind == NODE_SETTER) {
    emit_setter(emitter, node, context.want);
  } else {
    emit_mistake(emitter, node);
  }
}

void emit_node(Emitter *emitter, Node *node, Context context) {
  size_t depth = emitter->depth;
  if (depth + STACK_SLACK > emitter->code->stack_need)
    emitter->code->stack_need = (uint32_t)depth + STACK_SLACK;
  emitter->nesting++;
  store_descend(emitter->store, node_place(node));
  emit_by_kind(emitter, node, context);
  store_ascend(emitter->store);
  emitter->nesting--;
  emitter->depth = depth + (context.want != WANT_NOTHING);
}

static bool is_stop(const Node *statement) {
  return statement && intrinsic_of(statement) && node_calls(statement, "stop");
}

// A list that is run for its value, such as a loop's test, is not worth stopping in.
static bool is_marked(const Emitter *emitter, const Node *statement, Context context) {
  return emitter->compiler->marks_statements && context.want != WANT_VALUE &&
         node_place(statement).offset >= emitter->store->library_end;
}

void emit_block(Emitter *emitter, Node *block, Context context) {
  if (!block->first) emit_after_command(emitter, block, context.want);
  for (Node *statement = block->first; statement; statement = statement->next) {
    statement->is_emitted_statement = true;
    emitter->statement_start = statement->address = (uint32_t)next_address(emitter);
    if (is_marked(emitter, statement, context)) emit(emitter, OP_STATEMENT, statement);
    Context inner = {WANT_NOTHING, is_stop(statement->next) ? TAIL_OF_PROCEDURE : TAIL_NO};
    emit_node(emitter, statement, statement->next ? inner : context);
  }
  block->context = (Context){context.want, emitter->loops ? TAIL_IN_LOOP : context.tail};
  block->address = (uint32_t)next_address(emitter);
}

// Turns the addresses of jumps into pointers, now that the instructions will not move. A jump to a
// return becomes that return.
static Code *finish(const Emitter *emitter) {
  Code *code = emitter->code;
  ARRAY_EACH (Instruction, instruction, &code->instructions) {
    if (!opcode_has_target(instruction->op)) continue;
    assert(instruction->target_address < code->instructions.count);
    instruction->target = code->instructions.items + instruction->target_address;
    if (instruction->op == OP_JUMP && instruction->target->op == OP_RETURN)
      *instruction = *instruction->target;
  }
  heap_charge(&emitter->store->heap, &code->object,
              code->instructions.capacity * sizeof(Instruction));
  return code;
}

static Emitter start(Compiler *compiler) {
  Code *code = code_new(compiler->store);
  code->stack_need = STACK_SLACK;
  code->fixed_inputs = ANY_NUMBER;
  return (Emitter){.compiler = compiler, .store = compiler->store, .code = code};
}

static void note_tags(Code *code, const Node *line) {
  for (const Node *statement = line->first; statement; statement = statement->next)
    if (statement->kind == NODE_CALL && node_calls(statement, "tag") &&
        node_is_word(statement->first))
      array_push(&code->tags, statement);
}

Code *emit_list(Compiler *compiler, Value list, Want want) {
  Emitter emitter = start(compiler);
  Node *block = parse_block(emitter.store, &emitter.code->tree, list, want);
  emitter.code->is_library = node_is_library(emitter.store, block);
  note_tags(emitter.code, block);
  emit_block(&emitter, block, (Context){WANT_EITHER, TAIL_OF_CODE});
  emit(&emitter, OP_RETURN, block->first ? node_input(block, block->count - 1) : block);
  return finish(&emitter);
}

// With optional inputs, the code starts with a table of jumps. A call that gives n of them starts
// at jump n, which leads past the code for those n defaults to the code for the others.
static void emit_inputs(Emitter *emitter, const Procedure *procedure) {
  Code *code = emitter->code;
  size_t optional = procedure->named - procedure->arity.least, entry = 0;
  for (size_t i = 0; optional > 0 && i <= optional; i++) emit(emitter, OP_JUMP, NULL);
  const Pair *cell = as_pair(procedure->inputs);
  for (size_t i = 0; i < procedure->named + (procedure->arity.most == ANY_NUMBER);
       i++, cell = cell->rest) {
    array_push(&code->inputs, input_name(emitter->store, cell->first));
    if (i < procedure->arity.least || i == procedure->named) continue;
    patch_jump(emitter, entry++);
    Node *block = parse_block(emitter->store, &code->tree, list_value(as_pair(cell->first)->rest),
                              WANT_VALUE);
    emit_block(emitter, block, FOR_VALUE);
    emit(emitter, OP_LOCAL, block)->name = array_last(&code->inputs);
    emitter->depth = 0;
  }
  if (optional > 0) patch_jump(emitter, entry);
  if (procedure->arity.most == procedure->arity.least && !procedure->is_macro)
    code->fixed_inputs = procedure->named;
}

// Outputs the first line. The others follow it by `next`.
static Node *parse_lines(Emitter *emitter, const Procedure *procedure) {
  Node *first = NULL, **link = &first;
  LIST_EACH (line, emitter->store, procedure->lines) {
    *link = parse_block(emitter->store, &emitter->code->tree, line->first, WANT_NOTHING);
    note_tags(emitter->code, *link);
    link = &(*link)->next;
  }
  return first;
}

static bool is_stepped(Store *store, const Procedure *procedure) {
  return is_word(procedure->name) &&
         name_of(store, procedure->name)->flags[FLAG_STEPPED][ASPECT_PROCEDURE];
}

Code *emit_procedure(Compiler *compiler, Procedure *procedure) {
  Emitter emitter = start(compiler);
  emitter.code->procedure = procedure;
  emitter.code->is_library = procedure->is_library;
  emit_inputs(&emitter, procedure);
  for (Node *line = parse_lines(&emitter, procedure); line; line = line->next) {
    if (is_stepped(emitter.store, procedure)) emit(&emitter, OP_STEP, line)->want = WANT_NOTHING;
    bool is_last = !line->next || is_stop(line->next->first);
    emit_block(&emitter, line, (Context){WANT_NOTHING, is_last ? TAIL_OF_PROCEDURE : TAIL_NO});
  }
  emit(&emitter, OP_STOP, NULL);
  return finish(&emitter);
}
