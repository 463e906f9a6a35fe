// The user's procedures and variables, written as the text that would make them again. Whatever
// cannot be written, such as a list with no end, is left out. These may replace the store's error.
#ifndef ELSIE_SESSION_DEFINITIONS_H
#define ELSIE_SESSION_DEFINITIONS_H

#include "runtime/logo.h"

// Book notation can hold only the procedures that were written in it, and numbers.
void add_procedure_text(Text *text, Store *store, const Name *name, Notation notation);

// A value that takes more than `limit` bytes is left out.
void add_variable_text(Text *text, Store *store, const Name *name, Notation notation, size_t limit);

void add_properties_text(Text *text, Store *store, const Name *name, size_t limit);

static inline bool is_own_variable(const Name *name) {
  return !name->is_private && !is_absent(name->value) && !name->flags[FLAG_BURIED][ASPECT_VARIABLE];
}

#endif
