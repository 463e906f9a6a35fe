// Lists of numbers as vectors, which book notation adds and scales with the usual signs. In Logo
// that is an error, as in Berkeley's, unless `allowvectors` is true.
#ifndef ELSIE_WORDS_LANGUAGE_VECTORS_H
#define ELSIE_WORDS_LANGUAGE_VECTORS_H

#include "vm/control.h"

// Is one of the inputs a list, in a place where it may be a vector?
bool has_vector_input(Call *call);

// The first input, plus `sign` times each of the others.
Value vector_sum(Call *call, double sign);

// Each takes one vector, and numbers.
Value vector_product(Call *call);
Value vector_quotient(Call *call, double divisor);

#endif
