// The pair of words that `own` and `field` make for a name: energy and setenergy.
#ifndef ELSIE_WORDS_AGENTS_ACCESSORS_H
#define ELSIE_WORDS_AGENTS_ACCESSORS_H

#include "words/world_words.h"

// The getter and the setter. Each one's `names` is what goes before the name.
typedef Declaration Accessors[2];

// The first input, if it can name such a pair. A message gives the `example`, and says `what` the
// name is for.
Opaque accessor_name_input(Call *call, const char *example, const char *what);

void accessors_define(Call *call, Opaque name, const Accessors accessors);

// In a call of either word, the name that it was made for.
static inline Opaque accessor_name(const Call *call) { return call->procedure->datum.bits; }

// Is it the getter of a field? It may be NULL. In fields.c.
bool is_field_word(const Procedure *procedure);

#endif
