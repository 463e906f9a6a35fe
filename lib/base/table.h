// A hash table from 64-bit keys to indices. A zeroed one is empty.
#ifndef ELSIE_BASE_TABLE_H
#define ELSIE_BASE_TABLE_H

#include <stdint.h>

#include "base/array.h"

// No index at all: the end of a chain, or a key that is missing.
#define NO_INDEX UINT32_MAX

typedef struct {
  uint64_t key;
  uint32_t index;
} TableEntry;

typedef struct {
  ARRAY(TableEntry) entries; // a power of two of them
  size_t used;
} Table;

uint32_t table_get(const Table *table, uint64_t key);

// The key must be new. False if memory is short.
bool table_put(Table *table, uint64_t key, uint32_t index);

// The key must be there.
void table_remove(Table *table, uint64_t key);

bool table_copy(Table *to, const Table *from);
void table_free(Table *table);

#endif
