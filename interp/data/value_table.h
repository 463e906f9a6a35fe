// A hash table whose keys are Logo values, compared as `equalp` does. It lives in the collected
// heap.
#ifndef ELSIE_DATA_VALUE_TABLE_H
#define ELSIE_DATA_VALUE_TABLE_H

#include "data/store.h"

typedef struct {
  Value key, value;
  uint64_t hash;
} ValueEntry;

ValueTable *value_table_new(Store *store);

// NULL if there is none. An entry is good until the table next changes.
ValueEntry *value_table_find(Store *store, ValueTable *table, Value key);

// The entry whose key is this very value, and not just an equal one. There must be one.
ValueEntry *value_table_find_same(Store *store, ValueTable *table, Value key);

// No equal key may be there.
void value_table_add(Store *store, ValueTable *table, Value key, Value value);
void value_table_remove(ValueTable *table, ValueEntry *entry);

#endif
