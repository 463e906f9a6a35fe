// Comparing values. Letter case counts only while `caseignoredp` is not true.
#ifndef ELSIE_DATA_COMPARE_H
#define ELSIE_DATA_COMPARE_H

#include "data/word.h"

// As `equalp`: numbers by value, lists by their members, and an array only to itself.
bool values_equal(Store *store, Value a, Value b);

// The same for any two values that are equal, whether or not letter case counts.
uint64_t value_hash(Value value);

// Like strcmp: negative if `a` comes first, 0 if they are equal, and positive if `b` comes first.
int spans_compare(const Store *store, Span a, Span b);

// Where `part` first stands in `whole`; false if nowhere.
bool span_find(Store *store, Span whole, Span part, size_t *at);

// Is `array` the value, or anywhere inside it?
bool value_contains(Store *store, Value value, const Array *array);

#endif
