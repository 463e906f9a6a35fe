// The compiler as the machine sees it: code for a procedure or a list, made at first use and kept
// while that lives. Whatever could change a parse, such as a procedure's number of inputs, starts a
// new epoch, in which all the code so far is stale.
#ifndef ELSIE_COMPILE_COMPILER_H
#define ELSIE_COMPILE_COMPILER_H

#include "compile/code.h"

typedef struct {
  Store *store;
  Code **buckets;
  size_t bucket_count, code_count;
  bool inlining;         // a test switch
  bool marks_statements; // each of the user's starts with OP_STATEMENT

  // Hidden variables, which leaving a frame restores like any others.
  Name *repcount, *slot, *other_slots;
} Compiler;

void compiler_init(Compiler *compiler, Store *store);
void compiler_free(Compiler *compiler);

// Tells it which of the primitives, once they are defined, to compile in line.
void compiler_learn_forms(Compiler *compiler);

Code *compile_list(Compiler *compiler, Value list);
Code *compile_procedure(Compiler *compiler, Procedure *procedure);

// The procedure that a template of the form [[inputs] [line] [line]] stands for.
Procedure *compile_template(Compiler *compiler, Value template);

// NULL erases.
void compiler_define(Compiler *compiler, Name *name, Procedure *procedure);
void compiler_new_epoch(Compiler *compiler);

// Call before changing a list cell.
static inline void compiler_note_change(Compiler *compiler, const Pair *cell) {
  if (cell_is_watched(cell)) compiler_new_epoch(compiler);
}

// For the collector, when all else is marked: keeps the code of living lists, and forgets the rest.
void compiler_mark_weakly(Compiler *compiler);

#endif
