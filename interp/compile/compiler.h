// The compiler as the machine sees it. A procedure is compiled when it is first called and a list
// when it is first run, and the code is cached for as long as that procedure or list lives.
//
// Stale code. Logo cannot be parsed without knowing how many inputs each procedure takes: `f 1 g 2`
// is two instructions if f takes one, and a single instruction if it takes two. So defining a
// procedure, or changing a list with `.setfirst`, can make compiled code wrong. That is rare, so
// the cure is blunt: `compiler_new_epoch` empties the cache and marks all the code in it stale.
// What happens to stale code that is still running is explained in code.h.
#ifndef ELSIE_COMPILE_COMPILER_H
#define ELSIE_COMPILE_COMPILER_H

#include "base/table.h"
#include "compile/code.h"

typedef struct {
  Store *store;
  ARRAY(Code *) codes;   // all that are not stale
  Table by_list;         // the index in `codes` for a list's address; a procedure points to its own
  bool inlining;         // false under ELSIE_NO_INLINING, for tests
  bool marks_statements; // each statement of the user's code starts with OP_STATEMENT

  // Hidden variables for `repcount`, `?` and ?2, ?3... They are bound like any other, so `stop`,
  // `throw` and errors restore them.
  Name *repcount, *slot, *other_slots;
} Compiler;

void compiler_init(Compiler *compiler, Store *store);
void compiler_free(Compiler *compiler);

// Tells it which of the primitives, once they are defined, to compile in line.
void compiler_install_intrinsics(Compiler *compiler);

// NULL if the list has no code yet.
static inline Code *compiler_find_list(const Compiler *compiler, Value list) {
  uint32_t index = table_get(&compiler->by_list, (uintptr_t)as_pair(list));
  return index == NO_INDEX ? NULL : compiler->codes.items[index];
}

Code *compile_list(Compiler *compiler, Value list, Want want);
Code *compile_procedure(Compiler *compiler, Procedure *procedure);

// The procedure that a template of the form [[inputs] [line] [line]] stands for.
Procedure *compile_template(Compiler *compiler, Value template);

// Gives the name a procedure, or with NULL erases it.
void compiler_define(Compiler *compiler, Name *name, Procedure *procedure);
void compiler_new_epoch(Compiler *compiler);

// Call before changing a list cell.
static inline void compiler_note_change(Compiler *compiler, const Pair *cell) {
  if (cell_is_watched(cell)) compiler_new_epoch(compiler);
}

// The cache is weak: it does not keep a list alive. The collector calls this once all else is
// marked, to mark the code of the lists that are alive and to forget the rest.
void compiler_mark_weakly(Compiler *compiler);

#endif
