// Intrinsics: the primitives that are compiled in line, as their own instructions or as jumps. Each
// also has a body in C, which does the same when its lists are not literal, when it is applied by
// name, and when inlining is switched off.
#include "compile/emit.h"
#include "compile/parse.h"

enum {
  INLINE_NESTING_MOST = 200
}; // deeper lists are compiled when they run, which bounds the recursion

static bool may_inline(const Emitter *emitter, const Node *list) {
  return emitter->compiler->inlining && emitter->nesting < INLINE_NESTING_MOST &&
         node_is_list(list);
}

// `goto` unwinds frames, and an inlined loop has none, so its variable would stay bound.
static bool may_inline_loop(const Emitter *emitter, const Node *list) {
  return emitter->code->tags.count == 0 && may_inline(emitter, list);
}

static Node *block_of(Emitter *emitter, Node *list, Value contents, Want want) {
  Node *block = parse_block(emitter->store, &emitter->code->tree, contents, want);
  block->parent = list;
  return block;
}

static void emit_inlined(Emitter *emitter, Node *list, Context context) {
  size_t depth = emitter->depth;
  emit_block(emitter, block_of(emitter, list, list->value, context.want), context);
  emitter->depth = depth + (context.want != WANT_NOTHING);
}

// Operators.

// A ref is read when the operator runs, after any other input has been worked out. So an input may
// come from a ref only if all those after it do: in `:x + f`, f might change :x.
static void emit_operands(Emitter *emitter, const Node *call, Opcode op, size_t refs_most,
                          Want want) {
  const Value *refs[2] = {NULL, NULL};
  size_t count = 0;
  while (count < refs_most && ref_of(emitter, node_input(call, call->count - 1 - count))) count++;
  for (size_t i = 0; i < call->count; i++) {
    Node *input = node_input(call, i);
    if (i + count < call->count)
      emit_node(emitter, input, FOR_VALUE);
    else
      refs[i + count - call->count] = ref_of(emitter, input);
  }
  Instruction *instruction =
      emit_call_op(emitter, (Opcode)(op + count), call, (Context){want, TAIL_NO});
  instruction->refs = (uint8_t)count;
  instruction->ref = refs[0];
  instruction->second_ref = refs[1];
}

static bool has_usual_inputs(const Node *call) {
  return call->count == call->procedure->arity.usual;
}

static bool emit_operator(Emitter *emitter, Node *call, Context context) {
  if (!has_usual_inputs(call)) return false;
  emit_operands(emitter, call, call->procedure->intrinsic->op, call->count, WANT_VALUE);
  emit_after_value(emitter, call, context.want);
  return true;
}

static bool emit_setitem(Emitter *emitter, Node *call, Context context) {
  emit_operands(emitter, call, OP_SETITEM, 1, WANT_NOTHING);
  emit_after_command(emitter, call, context.want);
  return true;
}

// `?` and ?1 are refs, and never get here.
static bool emit_slot(Emitter *emitter, Node *call, Context context) {
  emit_operands(emitter, call, OP_SLOT, 1, WANT_VALUE);
  emit_after_value(emitter, call, context.want);
  return true;
}

static bool emit_invoke(Emitter *emitter, Node *call, Context context) {
  if (call->count < 2) return false;
  for (Node *input = call->first; input; input = input->next) emit_node(emitter, input, FOR_VALUE);
  emit_call_op(emitter, OP_INVOKE, call, context)->primitive = call->procedure;
  return true;
}

// Choices.

static bool is_test(const Node *node) {
  return intrinsic_of(node) && opcode_is_test(intrinsic_of(node)->op);
}

static bool is_lazy(const Emitter *emitter, const Node *call) {
  return call->procedure->intrinsic->is_lazy && may_inline(emitter, call->first->next);
}

// Emits a jump that is taken when the condition's truth is `sense`, and outputs its address.
static size_t emit_branch(Emitter *emitter, Node *condition, const Node *consumer, bool sense) {
  size_t depth = emitter->depth;
  for (; intrinsic_of(condition) && node_calls(condition, "not"); sense = !sense) {
    consumer = condition;
    condition = condition->first;
  }
  const Intrinsic *intrinsic = intrinsic_of(condition);
  if (may_inline(emitter, condition)) {
    Node *block = block_of(emitter, condition, condition->value, WANT_VALUE);
    if (block->count == 1 && !node_is_list(block->first)) {
      emitter->nesting++;
      size_t address = emit_branch(emitter, block->first, consumer, sense);
      emitter->nesting--;
      return address;
    }
  }
  if (is_test(condition) && has_usual_inputs(condition) && !is_lazy(emitter, condition))
    emit_operands(emitter, condition,
                  sense && intrinsic->opposite ? intrinsic->opposite : intrinsic->op,
                  condition->count, WANT_VALUE);
  else
    emit_node(emitter, condition, FOR_VALUE);
  emit(emitter, OP_BRANCH, consumer)->sense = sense;
  emitter->depth = depth;
  return next_address(emitter) - 1;
}

// Pushes `truth` if either of the jumps is taken, and its opposite if neither is.
static void emit_truth_value(Emitter *emitter, const Node *call, const size_t jumps[2],
                             bool truth) {
  const Value *truths[] = {&emitter->store->false_word, &emitter->store->true_word};
  emit(emitter, OP_PUSH, call)->ref = truths[!truth];
  size_t to_end = next_address(emitter);
  emit(emitter, OP_JUMP, call);
  patch_jump(emitter, jumps[0]);
  patch_jump(emitter, jumps[1]);
  emit(emitter, OP_PUSH, call)->ref = truths[truth];
  patch_jump(emitter, to_end);
}

// A test whose value is wanted, rather than a jump.
static bool emit_truth(Emitter *emitter, Node *call, Context context) {
  if (!has_usual_inputs(call)) return false;
  bool lazy = is_lazy(emitter, call), truth = lazy && call->procedure->intrinsic->sense;
  size_t jumps[2];
  jumps[0] = emit_branch(emitter, lazy ? call->first : call, call, truth);
  jumps[1] = lazy ? emit_branch(emitter, call->first->next, call, truth) : jumps[0];
  emit_truth_value(emitter, call, jumps, truth);
  emit_after_value(emitter, call, context.want);
  return true;
}

static bool emit_if(Emitter *emitter, Node *call, Context context) {
  Node *yes = call->first->next, *no = yes->next;
  if (!may_inline(emitter, yes) || (no && !may_inline(emitter, no))) return false;
  size_t depth = emitter->depth, to_no = emit_branch(emitter, call->first, call, false);
  emit_inlined(emitter, yes, context);
  if (!no && context.want == WANT_NOTHING) {
    patch_jump(emitter, to_no);
    return true;
  }
  size_t to_end = next_address(emitter);
  emit(emitter, OP_JUMP, call);
  patch_jump(emitter, to_no);
  emitter->depth = depth;
  if (no)
    emit_inlined(emitter, no, context);
  else
    emit_after_command(emitter, call, context.want);
  patch_jump(emitter, to_end);
  return true;
}

static size_t emit_clause_test(Emitter *emitter, Node *call, Value test) {
  Node *block = block_of(emitter, call->first, test, WANT_VALUE);
  if (block->count == 1 && is_test(block->first))
    return emit_branch(emitter, block->first, call, false);
  size_t depth = emitter->depth;
  emit_block(emitter, block, FOR_VALUE);
  emit(emitter, OP_BRANCH, call)->sense = false;
  emitter->depth = depth;
  return next_address(emitter) - 1;
}

static void emit_clauses(Emitter *emitter, Node *call, const Pair *clauses, Context context) {
  if (!clauses) {
    emit_after_command(emitter, call, context.want);
    return;
  }
  const Pair *clause = as_pair(clauses->first);
  Node *body = block_of(emitter, call->first, list_value(clause->rest), context.want);
  size_t depth = emitter->depth;
  if (!is_list(clause->first)) {
    emit_block(emitter, body, context);
    return;
  }
  size_t to_next = emit_clause_test(emitter, call, clause->first);
  emit_block(emitter, body, context);
  size_t to_end = next_address(emitter);
  emit(emitter, OP_JUMP, call);
  patch_jump(emitter, to_next);
  emitter->depth = depth;
  emitter->nesting++;
  emit_clauses(emitter, call, clauses->rest, context);
  emitter->nesting--;
  patch_jump(emitter, to_end);
}

static bool emit_cond(Emitter *emitter, Node *call, Context context) {
  enum { CLAUSES_MOST = 32 };
  if (!may_inline(emitter, call->first)) return false;
  size_t count = 0;
  for (const Pair *cell = as_pair(call->first->value); cell; cell = cell->rest) {
    const Pair *clause = is_pair(cell->first) ? as_pair(cell->first) : NULL;
    if (++count > CLAUSES_MOST || !clause) return false;
    if (!is_pair(clause->first) && !word_is(clause->first, "else")) return false;
    cell_watch(cell);
    cell_watch(clause);
  }
  emit_clauses(emitter, call, as_pair(call->first->value), context);
  return true;
}

// Loops.

// Emits `op`, the body, and the opcode after `op`, which jumps back to the body.
static bool emit_counted_loop(Emitter *emitter, Node *call, Opcode op, Name *variable, Want want) {
  size_t start = next_address(emitter);
  emit(emitter, op, call)->name = variable;
  emitter->loops++;
  emit_inlined(emitter, node_input(call, call->count - 1), FOR_EFFECT);
  Instruction *next = emit(emitter, (Opcode)(op + 1), call);
  next->name = variable;
  next->target_address = start + 1;
  emitter->loops--;
  patch_jump(emitter, start);
  emit_after_command(emitter, call, want);
  return true;
}

static bool emit_repeat(Emitter *emitter, Node *call, Context context) {
  if (!may_inline_loop(emitter, call->first->next)) return false;
  emit_node(emitter, call->first, FOR_VALUE);
  return emit_counted_loop(emitter, call, OP_REPEAT, emitter->compiler->repcount, context.want);
}

static bool emit_forever(Emitter *emitter, Node *call, Context context) {
  if (!may_inline_loop(emitter, call->first)) return false;
  emitter->depth++;
  return emit_counted_loop(emitter, call, OP_FOREVER, emitter->compiler->repcount, context.want);
}

static bool emit_for(Emitter *emitter, Node *call, Context context) {
  Node *control = call->first;
  if (!may_inline_loop(emitter, control) || !may_inline_loop(emitter, control->next)) return false;
  const Pair *variable = as_pair(control->value);
  if (!variable || !is_word(variable->first)) return false;
  cell_watch(variable);
  const Node *bounds = block_of(emitter, control, list_value(variable->rest), WANT_VALUE);
  if (bounds->count < 2 || bounds->count > 3) return false;
  for (Node *bound = bounds->first; bound; bound = bound->next)
    (node_is_list(bound) ? emit_inlined : emit_node)(emitter, bound, FOR_VALUE);
  if (bounds->count == 2) {
    emit(emitter, OP_PUSH_ABSENT, call)->absent = NOTHING;
    emitter->depth++;
  }
  return emit_counted_loop(emitter, call, OP_FOR, name_of(emitter->store, variable->first),
                           context.want);
}

static bool emit_conditional_loop(Emitter *emitter, Node *call, Want want, bool tests_first) {
  Node *test = tests_first ? call->first : call->first->next;
  Node *body = tests_first ? call->first->next : call->first;
  if (!may_inline(emitter, test) || !may_inline(emitter, body)) return false;
  size_t top = next_address(emitter);
  if (!tests_first) emit_inlined(emitter, body, FOR_EFFECT);
  size_t to_end = emit_branch(emitter, test, call, !call->procedure->intrinsic->sense);
  if (tests_first) emit_inlined(emitter, body, FOR_EFFECT);
  emit(emitter, OP_LOOP, call)->target_address = top;
  patch_jump(emitter, to_end);
  emit_after_command(emitter, call, want);
  return true;
}

static bool emit_while(Emitter *emitter, Node *call, Context context) {
  return emit_conditional_loop(emitter, call, context.want, true);
}

static bool emit_do_while(Emitter *emitter, Node *call, Context context) {
  return emit_conditional_loop(emitter, call, context.want, false);
}

// Variables.

static Name *untraced_variable(const Emitter *emitter, const Node *call) {
  if (!has_usual_inputs(call) || !node_is_word(call->first)) return NULL;
  Name *name = name_of(emitter->store, call->first->value);
  return name->flags[FLAG_TRACED][ASPECT_VARIABLE] || name->flags[FLAG_STEPPED][ASPECT_VARIABLE]
             ? NULL
             : name;
}

static bool emit_assignment(Emitter *emitter, Node *call, Context context) {
  Name *name = untraced_variable(emitter, call);
  if (!name || name_hides_accessor(name)) return false; // the primitive has something to say
  if (call->first->next)
    emit_node(emitter, call->first->next, FOR_VALUE);
  else
    emit(emitter, OP_PUSH_ABSENT, call)->absent = UNSET;
  emit(emitter, call->procedure->intrinsic->op, call)->name = name;
  emit_after_command(emitter, call, context.want);
  return true;
}

// Leaving a procedure. A list that is compiled by itself does not know which procedure will run it,
// so there the primitive is called, and searches the frames.

static bool emit_output(Emitter *emitter, Node *call, Context context) {
  const Value *ref = emitter->code->procedure ? ref_of(emitter, call->first) : NULL;
  Want want = call->procedure->intrinsic->sense ? WANT_VALUE : WANT_EITHER;
  if (ref)
    emit(emitter, OP_RETURN_REF, call->first)->ref = ref;
  else
    emit_node(emitter, call->first, (Context){want, TAIL_OF_PROCEDURE});
  if (emitter->code->procedure)
    emit(emitter, OP_RETURN, call);
  else
    emit_primitive(emitter, call, context);
  return true;
}

static bool emit_stop(Emitter *emitter, Node *call, Context context) {
  (void)context; // nothing runs after it
  if (emitter->code->procedure) emit(emitter, OP_STOP, call);
  return emitter->code->procedure != NULL;
}

// `not` matters only to `emit_branch`, and `repcount` only to `ref_of`.
static const Intrinsic INTRINSICS[] = {
    {"sum", emit_operator, .op = OP_ADD},
    {"difference", emit_operator, .op = OP_SUBTRACT},
    {"product", emit_operator, .op = OP_MULTIPLY},
    {"quotient", emit_operator, .op = OP_DIVIDE},
    {"remainder", emit_operator, .op = OP_REMAINDER},
    {"modulo", emit_operator, .op = OP_MODULO},
    {"abs", emit_operator, .op = OP_ABS},
    {"sqrt", emit_operator, .op = OP_SQRT},
    {"int", emit_operator, .op = OP_INT},
    {"fput", emit_operator, .op = OP_FPUT},
    {"item", emit_operator, .op = OP_ITEM},
    {"first", emit_operator, .op = OP_FIRST},
    {"butfirst", emit_operator, .op = OP_BUTFIRST},
    {"setitem", .emit = emit_setitem},
    {"lessp", emit_truth, OP_LESS, .opposite = OP_AT_LEAST},
    {"greaterp", emit_truth, OP_GREATER, .opposite = OP_AT_MOST},
    {"lessequalp", emit_truth, OP_AT_MOST, .opposite = OP_GREATER},
    {"greaterequalp", emit_truth, OP_AT_LEAST, .opposite = OP_LESS},
    {"equalp", emit_truth, OP_EQUAL, .opposite = OP_UNEQUAL},
    {"notequalp", emit_truth, OP_UNEQUAL, .opposite = OP_EQUAL},
    {"emptyp", emit_truth, OP_EMPTY, .opposite = OP_NOT_EMPTY},
    {"and", emit_truth, OP_AND, .sense = false, .is_lazy = true},
    {"or", emit_truth, OP_OR, .sense = true, .is_lazy = true},
    {.name = "not"},
    {.name = "repcount"},
    {"?", .emit = emit_slot},
    {"invoke", .emit = emit_invoke},
    {"if", .emit = emit_if},
    {"ifelse", .emit = emit_if},
    {"cond", .emit = emit_cond},
    {"repeat", .emit = emit_repeat},
    {"forever", .emit = emit_forever},
    {"for", .emit = emit_for},
    {"while", emit_while, .sense = true},
    {"until", emit_while, .sense = false},
    {"do.while", emit_do_while, .sense = true},
    {"do.until", emit_do_while, .sense = false},
    {"make", emit_assignment, .op = OP_STORE},
    {"local", emit_assignment, .op = OP_LOCAL},
    {"localmake", emit_assignment, .op = OP_LOCAL},
    {"output", emit_output, .sense = true},
    {".maybeoutput", emit_output, .sense = false},
    {"stop", .emit = emit_stop},
};

void compiler_install_intrinsics(Compiler *compiler) {
  for (const Intrinsic *intrinsic = INTRINSICS; intrinsic < INTRINSICS + COUNT_OF(INTRINSICS);
       intrinsic++)
    name_private(compiler->store, intrinsic->name)->procedure->intrinsic = intrinsic;
}
