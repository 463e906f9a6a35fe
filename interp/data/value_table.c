#include "data/value_table.h"

#include <assert.h>

#include "base/table.h"
#include "data/compare.h"

struct ValueTable {
  Object object;
  ARRAY(ValueEntry) entries;
  Table by_hash;
  bool has_list_keys;
  uint64_t list_changes; // the store's count when the keys were hashed
};

static void trace_table(Heap *heap, Object *object) {
  ARRAY_EACH (const ValueEntry, entry, &((ValueTable *)object)->entries) {
    heap_mark(heap, entry->key);
    heap_mark(heap, entry->value);
  }
}

static void release_table(Object *object) {
  ValueTable *table = (ValueTable *)object;
  array_free(&table->entries);
  table_free(&table->by_hash);
}

ValueTable *value_table_new(Store *store) {
  static const ObjectType TYPE = {trace_table, release_table};
  return heap_object(&store->heap, &TYPE, sizeof(ValueTable));
}

// `.setfirst` or `.setbf` may have changed a list that is a key, and so its hash.
static void refresh_hashes(const Store *store, ValueTable *table) {
  if (table->has_list_keys && table->list_changes != store->list_changes) {
    table_clear(&table->by_hash);
    for (uint32_t i = 0; i < table->entries.count; i++) {
      ValueEntry *entry = &table->entries.items[i];
      entry->hash = value_hash(entry->key);
      table_put(&table->by_hash, entry->hash, i);
    }
  }
  table->list_changes = store->list_changes;
}

static ValueEntry *find(Store *store, ValueTable *table, Value key, bool takes_equal) {
  refresh_hashes(store, table);
  uint64_t hash = value_hash(key);
  TABLE_EACH (index, &table->by_hash, hash) {
    ValueEntry *entry = &table->entries.items[index];
    if (takes_equal ? values_equal(store, entry->key, key) : same(entry->key, key)) return entry;
  }
  assert(takes_equal);
  return NULL;
}

ValueEntry *value_table_find(Store *store, ValueTable *table, Value key) {
  return find(store, table, key, true);
}

ValueEntry *value_table_find_same(Store *store, ValueTable *table, Value key) {
  return find(store, table, key, false);
}

void value_table_add(Store *store, ValueTable *table, Value key, Value value) {
  refresh_hashes(store, table);
  ValueEntry entry = {key, value, value_hash(key)};
  if (!array_reserve(&table->entries, 1) ||
      !table_put(&table->by_hash, entry.hash, (uint32_t)table->entries.count))
    heap_fail_exhausted(&store->heap);
  array_push(&table->entries, entry);
  table->has_list_keys |= is_pair(key);
  size_t size = sizeof *table + table->entries.capacity * sizeof(ValueEntry) +
                table->by_hash.entries.capacity * sizeof(TableEntry);
  heap_charge(&store->heap, &table->object, size - table->object.size);
}

// The last entry moves into the gap.
void value_table_remove(ValueTable *table, ValueEntry *entry) {
  uint32_t index = (uint32_t)(entry - table->entries.items);
  table_remove_entry(&table->by_hash, entry->hash, index);
  *entry = array_pop(&table->entries);
  if (index == table->entries.count) return;
  table_remove_entry(&table->by_hash, entry->hash, (uint32_t)table->entries.count);
  table_put(&table->by_hash, entry->hash, index);
}
