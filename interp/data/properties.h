// A name's property list: [key value key value ...], newest first. A long one also has an index, so
// that it serves as a hash table.
#ifndef ELSIE_DATA_PROPERTIES_H
#define ELSIE_DATA_PROPERTIES_H

#include "data/list.h"

// These output the key's cell, whose next holds the value. The first gives NULL if there is none.
Pair *properties_find(Store *store, const Name *name, Value key);
Pair *properties_put(Store *store, Name *name, Value key, Value value);

void properties_remove(Store *store, Name *name, Value key);
void properties_clear(Name *name);

#endif
