// A hash table from 64-bit keys to indices, with open addressing and linear probing. A zeroed one
// is empty.
//
// To look up something larger than 64 bits, keep the things in an array and use their hashes as the
// keys. Two things may share a hash, so a key may be put in more than once:
//
//   TABLE_EACH (index, &table, hash_of(name))
//     if (strcmp(names[index], name) == 0) return index;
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

// Where the search for a key starts. Multiplying by 2^64 divided by the golden ratio spreads
// consecutive keys evenly (Fibonacci hashing).
static inline size_t table_home(const Table *table, uint64_t key) {
  return key * 0x9e3779b97f4a7c15U >> (64 - __builtin_ctzll(table->entries.count));
}

// The next index that has this key, or NO_INDEX. `*probes` starts at 0.
static inline uint32_t table_next(const Table *table, uint64_t key, size_t *probes) {
  if (!table->used) return NO_INDEX;
  for (size_t home = table_home(table, key);;) {
    const TableEntry *entry =
        &table->entries.items[(home + (*probes)++) & (table->entries.count - 1)];
    if (entry->key == key || entry->index == NO_INDEX) return entry->index;
  }
}

#define TABLE_EACH(index, table, key)    \
  for (size_t index##_probes = 0, index; \
       (index = table_next(table, key, &index##_probes)) != NO_INDEX;)

static inline uint32_t table_get(const Table *table, uint64_t key) {
  return table_next(table, key, &(size_t){0});
}

// Adds an entry, even if the key is there already. False if memory is short.
bool table_put(Table *table, uint64_t key, uint32_t index);

// The entry must be there.
void table_remove_entry(Table *table, uint64_t key, uint32_t index);
static inline void table_remove(Table *table, uint64_t key) {
  table_remove_entry(table, key, table_get(table, key));
}

// Empties it but keeps its memory, so that putting back as many entries cannot fail.
void table_clear(Table *table);

bool table_copy(Table *to, const Table *from);
void table_free(Table *table);

#endif
