#include "compile/compiler.h"

#include "compile/emit.h"

#define NO_LIST UINTPTR_MAX // the key of a named procedure's code

// One list may be compiled both as instructions and as a procedure's text. A cell's address is
// even, so the second is cached under the odd address that follows it.
static uintptr_t list_key(Value list) { return (uintptr_t)as_pair(list); }
static uintptr_t template_key(Value template) { return list_key(template) + 1; }

static Name *hidden_variable(Store *store, const char *key) {
  Name *name = name_private(store, key);
  name->is_inherited = true;
  return name;
}

void compiler_init(Compiler *compiler, Store *store) {
  *compiler = (Compiler){store, .inlining = true};
  compiler->repcount = hidden_variable(store, "repcount");
  compiler->repcount->value = number_value(-1);
  compiler->slot = hidden_variable(store, "?");
  compiler->other_slots = hidden_variable(store, "other.slots");
  compiler->other_slots->value = EMPTY_LIST;
}

void compiler_free(Compiler *compiler) {
  array_free(&compiler->codes);
  table_free(&compiler->by_list);
}

static Code *remember(Compiler *compiler, Code *code, uintptr_t key) {
  if (!array_reserve(&compiler->codes, 1) ||
      (key != NO_LIST && !table_put(&compiler->by_list, key, (uint32_t)compiler->codes.count)))
    heap_fail_exhausted(&compiler->store->heap);
  code->key = key;
  array_push(&compiler->codes, code);
  return code;
}

Code *compile_list(Compiler *compiler, Value list, Want want) {
  Code *code = compiler_find_list(compiler, list);
  return code ? code : remember(compiler, emit_list(compiler, list, want), list_key(list));
}

Code *compile_procedure(Compiler *compiler, Procedure *procedure) {
  procedure->was_called = true;
  if (!procedure->code)
    procedure->code = remember(compiler, emit_procedure(compiler, procedure), NO_LIST);
  return procedure->code;
}

Procedure *compile_template(Compiler *compiler, Value template) {
  uint32_t index = table_get(&compiler->by_list, template_key(template));
  if (index != NO_INDEX) return compiler->codes.items[index]->procedure;
  const Pair *text = as_pair(template);
  Procedure *procedure =
      procedure_new(compiler->store, template, text->first, list_value(text->rest));
  LIST_EACH (cell, compiler->store, template) cell_watch(cell);
  procedure->code = remember(compiler, emit_procedure(compiler, procedure), template_key(template));
  return procedure;
}

void compiler_new_epoch(Compiler *compiler) {
  ARRAY_EACH (Code *, code, &compiler->codes) code_make_stale(*code);
  compiler->codes.count = 0;
  table_free(&compiler->by_list);
}

// A call looks up a procedure written in Logo by its name each time. So code that calls one stays
// right when it is defined again, as long as its arity is the same.
static bool is_called_alike(const Procedure *a, const Procedure *b) {
  return a && b && !a->declaration && !b->declaration && !a->run && !b->run &&
         memcmp(&a->arity, &b->arity, sizeof a->arity) == 0;
}

void compiler_define(Compiler *compiler, Name *name, Procedure *procedure) {
  if (name->is_consulted && !is_called_alike(name->procedure, procedure)) {
    compiler_new_epoch(compiler);
    name->is_consulted = false;
  }
  name->procedure = procedure;
}

static bool has_living_list(const Code *code) {
  if (code->key == NO_LIST) return false; // its procedure marks it
  return code->key == list_key(EMPTY_LIST) ||
         cell_is_marked((const void *)(code->key & ~(uintptr_t)1));
}

void compiler_mark_weakly(Compiler *compiler) {
  Heap *heap = &compiler->store->heap;
  ARRAY_EACH (Code *, code, &compiler->codes)
    if (has_living_list(*code)) heap_mark_object(heap, *code);
  heap_trace(heap);
  size_t count = compiler->codes.count;
  compiler->codes.count = 0;
  table_clear(&compiler->by_list);
  for (size_t i = 0; i < count; i++) {
    Code *code = compiler->codes.items[i];
    if (code->object.marked) remember(compiler, code, code->key);
  }
}
