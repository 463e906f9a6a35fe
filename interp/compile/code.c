#include "compile/code.h"

#include "data/compare.h"

static void trace_code(Heap *heap, Object *object) {
  const Code *code = (Code *)object;
  tree_mark(&code->tree, heap);
  heap_mark_object(heap, code->procedure);
}

static void release_code(Object *object) {
  Code *code = (Code *)object;
  array_free(&code->instructions);
  array_free(&code->inputs);
  array_free(&code->tags);
  tree_free(&code->tree);
  free(code->trampolines);
}

static const ObjectType CODE_TYPE = {trace_code, release_code};

Code *code_new(Store *store) {
  Code *code = heap_object(&store->heap, &CODE_TYPE, sizeof *code);
  code->tree.owner = &code->object;
  return code;
}

// Only the opcode and one operand change: a call that is under way from this instruction still
// reads its `want` and `node`. If nested statements start at one instruction, as in `while [test]
// [...]`, the outermost is visited last, and so is the one that is kept.
static void make_statement_stale(Node *node, void *code) {
  if (!node->is_emitted_statement) return;
  Instruction *start = &((Code *)code)->instructions.items[node->address];
  start->op = OP_STALE;
  start->statement = node;
}

void code_make_stale(Code *code) {
  tree_visit(&code->tree, make_statement_stale, code);
  if (code->procedure) code->procedure->code = NULL;
}

const Instruction *code_trampoline(Store *store, Code *code, const Instruction *stale) {
  if (!code->trampolines)
    code->trampolines = calloc(2 * code->instructions.count, sizeof(Instruction));
  if (!code->trampolines) heap_fail_exhausted(&store->heap);
  const Node *statement = stale->statement, *block = statement->parent;
  Instruction *trampoline = code->trampolines + 2 * (size_t)statement->address;
  trampoline[0] =
      (Instruction){OP_RUN_REST, block->context.want, block->context.tail, .node = statement};
  trampoline[1] = (Instruction){OP_JUMP, .target = code->instructions.items + block->address};
  return trampoline;
}

const Instruction *code_find_tag(Store *store, const Code *code, Value tag) {
  ARRAY_EACH (const Node *, statement, &code->tags)
    if (values_equal(store, (*statement)->first->value, tag))
      return code->instructions.items + (*statement)->address;
  return NULL;
}
