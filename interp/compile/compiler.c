#include "compile/compiler.h"

#include "base/memory.h"
#include "compile/emit.h"

enum { FIRST_BUCKET_COUNT = 256 };

// A cell's address is even, which leaves the odd one free to stand for its meaning as a template.
static const void *template_key(Value template) { return (const char *)as_pair(template) + 1; }

static Name *hidden_variable(Store *store, const char *key) {
  Name *name = name_private(store, key);
  name->is_inherited = true;
  return name;
}

void compiler_init(Compiler *compiler, Store *store) {
  *compiler = (Compiler){store, memory_zeroed(FIRST_BUCKET_COUNT * sizeof(Code *)),
                         FIRST_BUCKET_COUNT, .inlining = true};
  compiler->repcount = hidden_variable(store, "repcount");
  compiler->repcount->value = number_value(-1);
  compiler->slot = hidden_variable(store, "?");
  compiler->other_slots = hidden_variable(store, "other.slots");
  compiler->other_slots->value = EMPTY_LIST;
}

void compiler_free(Compiler *compiler) { free(compiler->buckets); }

static Code **bucket_for(const Compiler *compiler, const void *key) {
  return &compiler->buckets[((uintptr_t)key * 0x9e3779b97f4a7c15U >> 32) &
                            (compiler->bucket_count - 1)];
}

static Code *find_code(const Compiler *compiler, const void *key) {
  Code *code = *bucket_for(compiler, key);
  while (code && code->key != key) code = code->next_in_bucket;
  return code;
}

static void link_code(Compiler *compiler, Code *code) {
  Code **bucket = bucket_for(compiler, code->key);
  code->next_in_bucket = *bucket;
  *bucket = code;
  compiler->code_count++;
}

// Empties the table, and outputs all that was in it as one chain.
static Code *take_all(Compiler *compiler) {
  Code *all = NULL;
  for (Code **bucket = compiler->buckets; compiler->code_count > 0; bucket++) {
    for (Code *code; (code = *bucket); all = code, compiler->code_count--) {
      *bucket = code->next_in_bucket;
      code->next_in_bucket = all;
    }
  }
  return all;
}

static void grow_table(Compiler *compiler) {
  Code **buckets = calloc(compiler->bucket_count * 2, sizeof(Code *));
  if (!buckets) return; // longer chains will do
  Code *all = take_all(compiler);
  free(compiler->buckets);
  compiler->buckets = buckets;
  compiler->bucket_count *= 2;
  for (Code *next; all; all = next) {
    next = all->next_in_bucket;
    link_code(compiler, all);
  }
}

static Code *remember(Compiler *compiler, Code *code, const void *key) {
  if (compiler->code_count >= compiler->bucket_count) grow_table(compiler);
  code->key = key;
  link_code(compiler, code);
  return code;
}

Code *compile_list(Compiler *compiler, Value list) {
  Code *code = find_code(compiler, as_pair(list));
  return code ? code : remember(compiler, emit_list(compiler, list), as_pair(list));
}

Code *compile_procedure(Compiler *compiler, Procedure *procedure) {
  if (!procedure->code)
    procedure->code = remember(compiler, emit_procedure(compiler, procedure), procedure);
  return procedure->code;
}

Procedure *compile_template(Compiler *compiler, Value template) {
  const Code *code = find_code(compiler, template_key(template));
  if (code) return code->procedure;
  const Pair *text = as_pair(template);
  Procedure *procedure =
      procedure_new(compiler->store, template, text->first, list_value(text->rest));
  LIST_EACH (cell, compiler->store, template) cell_watch(cell);
  procedure->code = remember(compiler, emit_procedure(compiler, procedure), template_key(template));
  return procedure;
}

void compiler_new_epoch(Compiler *compiler) {
  for (Code *code = take_all(compiler); code; code = code->next_in_bucket) code_make_stale(code);
}

// A call of a procedure written in Logo finds it by name as it runs, so only its arity matters.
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

// A procedure marks its own code.
static bool has_living_list(const Code *code) {
  if (code->key == code->procedure) return false;
  return !code->key || cell_is_marked((const void *)((uintptr_t)code->key & ~(uintptr_t)1));
}

void compiler_mark_weakly(Compiler *compiler) {
  Heap *heap = &compiler->store->heap;
  Code **end = compiler->buckets + compiler->bucket_count;
  for (Code **bucket = compiler->buckets; bucket < end; bucket++)
    for (const Code *code = *bucket; code; code = code->next_in_bucket)
      if (has_living_list(code)) heap_mark_object(heap, code);
  heap_trace(heap);
  for (Code **bucket = compiler->buckets; bucket < end; bucket++)
    for (Code **link = bucket; *link;) {
      if ((*link)->object.marked) {
        link = &(*link)->next_in_bucket;
      } else {
        *link = (*link)->next_in_bucket;
        compiler->code_count--;
      }
    }
}
