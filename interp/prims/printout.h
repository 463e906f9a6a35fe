// What a name stands for, as the Logo that would make it again.
#ifndef ELSIE_PRIMS_PRINTOUT_H
#define ELSIE_PRIMS_PRINTOUT_H

#include "prims/contents.h"

typedef void NameWriter(Store *store, Text *text, const Name *name);

NameWriter write_title, write_procedure, write_variable;

// `cell` holds the property, and the next its value.
void write_property(Store *store, Text *text, const Name *name, const Pair *cell);

// Prints what `write` writes.
void print_with(Logo *logo, NameWriter *write, const Name *name);

// The definitions of all that a contents list names. With `for_editing`, a procedure that does not
// exist gets an empty one; otherwise it is an error.
Text *write_contents(Call *call, Value contents, bool for_editing);

// The procedure's text as it was typed; empty if `define` made it, or if it is not Logo.
Span typed_text(const Store *store, const Procedure *procedure);

#endif
