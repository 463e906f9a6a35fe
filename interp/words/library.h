// The built-in words: the primitives, and those written in Logo in interp/prelude.
#ifndef ELSIE_WORDS_LIBRARY_H
#define ELSIE_WORDS_LIBRARY_H

#include "runtime/logo.h"

void library_install(Logo *logo);

// The built-in procedure that a name stands for unless the user has defined it anew; or NULL.
Procedure *library_procedure(const Name *name);

// Is this the first name of a built-in word that has help? Going through the names with this
// visits each word once, in the order of their declarations.
bool library_is_main_name(const Name *name);

#endif
