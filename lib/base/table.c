#include "base/table.h"

#include <assert.h>

static size_t after(const Table *table, size_t at) { return (at + 1) & (table->entries.count - 1); }

static void insert(Table *table, TableEntry entry) {
  size_t at = table_home(table, entry.key);
  while (table->entries.items[at].index != NO_INDEX) at = after(table, at);
  table->entries.items[at] = entry;
  table->used++;
}

static bool grow(Table *table) {
  Table larger = {0};
  size_t count = table->entries.count ? table->entries.count * 2 : 16;
  if (!array_reserve(&larger.entries, count)) return false;
  while (larger.entries.count < count) array_push(&larger.entries, (TableEntry){0, NO_INDEX});
  ARRAY_EACH (const TableEntry, entry, &table->entries)
    if (entry->index != NO_INDEX) insert(&larger, *entry);
  table_free(table);
  *table = larger;
  return true;
}

// It grows when it is half full. If it cannot, it goes on until it is seven eighths full.
bool table_put(Table *table, uint64_t key, uint32_t index) {
  assert(index != NO_INDEX);
  if (table->used >= table->entries.count / 2 && !grow(table) &&
      table->used >= table->entries.count / 8 * 7)
    return false;
  insert(table, (TableEntry){key, index});
  return true;
}

// Backward-shift deletion: later entries move into the gap, so that no search stops there too soon.
void table_remove_entry(Table *table, uint64_t key, uint32_t index) {
  TableEntry *entries = table->entries.items;
  size_t mask = table->entries.count - 1, gap = table_home(table, key);
  for (; entries[gap].key != key || entries[gap].index != index; gap = after(table, gap))
    assert(entries[gap].index != NO_INDEX);
  for (size_t at = after(table, gap); entries[at].index != NO_INDEX; at = after(table, at))
    if (((at - table_home(table, entries[at].key)) & mask) >= ((at - gap) & mask)) {
      entries[gap] = entries[at];
      gap = at;
    }
  entries[gap].index = NO_INDEX;
  table->used--;
}

void table_clear(Table *table) {
  ARRAY_EACH (TableEntry, entry, &table->entries) entry->index = NO_INDEX;
  table->used = 0;
}

bool table_copy(Table *to, const Table *from) {
  *to = (Table){.used = from->used};
  return array_copy(&to->entries, &from->entries);
}

void table_free(Table *table) {
  array_free(&table->entries);
  table->used = 0;
}
