// A pupil's procedures as text: to copy into a trial, to see what a line has changed, and to store.
#ifndef ELSIE_LESSONS_PROCEDURE_LIST_H
#define ELSIE_LESSONS_PROCEDURE_LIST_H

#include "lessons/storage.h"
#include "runtime/logo.h"

typedef struct {
  char *name;     // in lower case
  char *text;     // from `to` to `end`
  uint32_t place; // where it was typed, which tells a definition from the same one typed again
  uint32_t inputs;
} Definition;

typedef ARRAY(Definition) Definitions;

// Of every procedure that is not built in.
Definitions definitions_of(Logo *logo);
void definitions_free(Definitions *definitions);

// NULL if there is none.
const Definition *definitions_find(const Definitions *definitions, Span name);

// Is it missing from `before`, or has it been defined anew since?
bool definition_is_new(const Definition *definition, const Definitions *before);

// Adds the Logo that makes each variable.
void write_variables(Logo *logo, Text *text);

Definitions definitions_read_stored(const Storage *storage);

// Stores those that are new in `after`, and drops those that it has lost. The other stored ones
// stay, whichever terminal or tab wrote them. Each is marked with the language of the Logo, unless
// that is English. False with errno set.
bool definitions_store_changes(const Storage *storage, Logo *logo, const Definitions *before,
                               const Definitions *after);

#endif
