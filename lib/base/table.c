#include "base/table.h"

// Multiplying by the golden ratio spreads consecutive keys evenly.
static size_t home_of(const Table *table, uint64_t key) {
  return key * 0x9e3779b97f4a7c15u >> (64 - __builtin_ctzll(table->entries.count));
}

static size_t after(const Table *table, size_t at) { return (at + 1) & (table->entries.count - 1); }

// Where the key is, or would go.
static size_t place_of(const Table *table, uint64_t key) {
  const TableEntry *entries = table->entries.items;
  size_t at = home_of(table, key);
  while (entries[at].index != NO_INDEX && entries[at].key != key) at = after(table, at);
  return at;
}

uint32_t table_get(const Table *table, uint64_t key) {
  return table->used ? table->entries.items[place_of(table, key)].index : NO_INDEX;
}

static bool grow(Table *table) {
  Table larger = {.used = table->used};
  size_t count = table->entries.count ? table->entries.count * 2 : 16;
  if (!array_reserve(&larger.entries, count)) return false;
  while (larger.entries.count < count) array_push(&larger.entries, (TableEntry){0, NO_INDEX});
  ARRAY_EACH (const TableEntry, entry, &table->entries)
    if (entry->index != NO_INDEX) larger.entries.items[place_of(&larger, entry->key)] = *entry;
  table_free(table);
  *table = larger;
  return true;
}

bool table_put(Table *table, uint64_t key, uint32_t index) {
  if (table->used >= table->entries.count / 2 && !grow(table)) return false;
  table->entries.items[place_of(table, key)] = (TableEntry){key, index};
  table->used++;
  return true;
}

// Later entries move back into the gap, so that no search ends at it too soon.
void table_remove(Table *table, uint64_t key) {
  TableEntry *entries = table->entries.items;
  size_t mask = table->entries.count - 1, gap = place_of(table, key);
  for (size_t at = after(table, gap); entries[at].index != NO_INDEX; at = after(table, at))
    if (((at - home_of(table, entries[at].key)) & mask) >= ((at - gap) & mask)) {
      entries[gap] = entries[at];
      gap = at;
    }
  entries[gap].index = NO_INDEX;
  table->used--;
}

bool table_copy(Table *to, const Table *from) {
  *to = (Table){.used = from->used};
  return array_copy(&to->entries, &from->entries);
}

void table_free(Table *table) {
  array_free(&table->entries);
  table->used = 0;
}
