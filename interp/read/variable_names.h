// Noticing, as a program is read, which names it will use for variables. The parser needs this
// before any of them has a value: in `make "max 5 print max`, the whole line is parsed first.
#ifndef ELSIE_READ_VARIABLE_NAMES_H
#define ELSIE_READ_VARIABLE_NAMES_H

#include "data/list.h"

// Sets `names_variable` on each name that the line, or a list inside it, plainly gives a value to:
// after `make` and its kin, in a `for`, or as a template's input.
void note_variable_names(Store *store, Value line);

// Does the program have a variable of this name, now or somewhere in the text read so far?
static inline bool name_is_variable(const Name *name) {
  return name->names_variable || !same(name->value, NOTHING);
}

#endif
