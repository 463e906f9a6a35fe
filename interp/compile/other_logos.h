// What the parser must know to take the forms of other Logos. Each of those forms was an error in
// release 1, so none of this changes the meaning of a program that ran there.
#ifndef ELSIE_COMPILE_OTHER_LOGOS_H
#define ELSIE_COMPILE_OTHER_LOGOS_H

#include "compile/tree.h"

// The name to call for this token. In a program for XLogo, a built-in word that means something
// else there becomes the prelude's xlogo.WORD.
Name *name_in_dialect(Store *store, const Pair *token, Name *name);

// Do these tokens plainly start a value, rather than an instruction? `tokens` may be NULL.
bool tokens_start_value(Store *store, const Pair *tokens);

// Does it call a built-in word that can only output true or false?
bool node_is_predicate(const Node *node);

#endif
