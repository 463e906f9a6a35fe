// What a name stands for, as the Logo that would make it again.
#ifndef ELSIE_WORDS_WORKSPACE_PRINTOUT_H
#define ELSIE_WORDS_WORKSPACE_PRINTOUT_H

#include "words/workspace/contents.h"

typedef struct {
  Store *store;
  Text *text;
  bool exact; // it is to be read back, so numbers keep all their digits
} Printout;

typedef void NameWriter(Printout out, const Name *name);

NameWriter write_title, write_procedure, write_variable, write_properties;

// `cell` holds the property, and the next its value.
void write_property(Printout out, const Name *name, const Pair *cell);

// Starts one in the scratch text, for showing; and prints it.
Printout printout_start(Store *store);
void printout_show(Logo *logo, Printout out);

// The definitions of all that a contents list names, to be read back. With `for_editing`, a
// procedure that does not exist gets an empty one; otherwise it is an error.
Text *write_contents(Call *call, Value contents, bool for_editing);

// The procedure's text as it was typed; empty if `define` made it, or if it is not Logo.
Span typed_text(const Store *store, const Procedure *procedure);

#endif
