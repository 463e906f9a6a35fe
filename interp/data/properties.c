#include "data/properties.h"

#include "data/compare.h"
#include "data/value_table.h"

// The index maps each key to the cell *before* the key's own, so that a property can be unlinked
// without a search. For the first key, that is the empty list.
enum { UNINDEXED_MOST = 8 };

static Pair *cell_after(const Name *name, const Pair *before) {
  return before ? before->rest : as_pair(name->properties);
}

static void build_index(Store *store, Name *name) {
  ValueTable *index = value_table_new(store);
  for (const Pair *before = NULL, *cell; (cell = cell_after(name, before)); before = cell->rest)
    value_table_add(store, index, cell->first, list_value(before));
  name->property_index = index;
}

// Gives the key's cell, and the one before it.
static Pair *find(Store *store, const Name *name, Value key, Pair **before) {
  if (name->property_index) {
    const ValueEntry *entry = value_table_find(store, name->property_index, key);
    return entry ? cell_after(name, *before = as_pair(entry->value)) : NULL;
  }
  *before = NULL;
  Pair *cell;
  while ((cell = cell_after(name, *before)) && !values_equal(store, cell->first, key))
    *before = cell->rest;
  return cell;
}

// Makes `cell`, a key's cell or NULL, follow `before`.
static void link_after(Store *store, Name *name, Pair *before, Pair *cell) {
  if (before)
    before->rest = cell;
  else
    name->properties = list_value(cell);
  if (cell && name->property_index)
    value_table_find_same(store, name->property_index, cell->first)->value = list_value(before);
}

Pair *properties_find(Store *store, const Name *name, Value key) {
  return find(store, name, key, &(Pair *){NULL});
}

Pair *properties_put(Store *store, Name *name, Value key, Value value) {
  Pair *cell = properties_find(store, name, key);
  if (cell) {
    cell->rest->first = value;
    return cell;
  }
  cell = pair_new(store, key, pair_new(store, value, NULL));
  if (name->property_index) value_table_add(store, name->property_index, key, EMPTY_LIST);
  link_after(store, name, cell->rest, as_pair(name->properties));
  name->properties = list_value(cell);
  if (!name->property_index && list_count(store, name->properties) / 2 > UNINDEXED_MOST)
    build_index(store, name);
  return cell;
}

void properties_remove(Store *store, Name *name, Value key) {
  Pair *before, *cell = find(store, name, key, &before);
  if (!cell) return;
  ValueTable *index = name->property_index;
  if (index) value_table_remove(index, value_table_find_same(store, index, cell->first));
  link_after(store, name, before, cell->rest->rest);
}

void properties_clear(Name *name) {
  name->properties = EMPTY_LIST;
  name->property_index = NULL;
}
