// Lists to trees. How a line parses depends on how many inputs its procedures take at the time.
#ifndef ELSIE_COMPILE_PARSE_H
#define ELSIE_COMPILE_PARSE_H

#include "compile/tree.h"

// A mistake in the list becomes a node, never an error.
// `want` matters only for a name that is both a variable and a word: see name_clashes.h.
Node *parse_block(Store *store, Tree *tree, Value list, Want want);

// The number in a slot such as ?2; or 0 if the token is not one.
double slot_number(Value token);

#endif
