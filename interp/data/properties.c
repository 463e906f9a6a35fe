#include "data/properties.h"

#include "data/compare.h"

// The index is an array of lists of the keys' cells. Its origin counts the keys.
enum { UNINDEXED_MOST = 8 };

static Value *bucket_for(Array *index, Value key) {
  return &index->items[value_hash(key) % index->count];
}

static void add_to_index(Store *store, Array *index, const Pair *cell) {
  Value *bucket = bucket_for(index, cell->first);
  *bucket = list_prepend(store, list_value(cell), *bucket);
  index->origin++;
}

static void build_index(Store *store, Name *name, size_t keys) {
  Array *index = array_new(store, 4 * keys + 1, 0);
  for (const Pair *cell = as_pair(name->properties); cell; cell = cell->rest->rest)
    add_to_index(store, index, cell);
  name->property_index = index;
}

Pair *properties_find(Store *store, const Name *name, Value key) {
  if (!name->property_index) {
    Pair *cell = as_pair(name->properties);
    while (cell && !values_equal(store, cell->first, key)) cell = cell->rest->rest;
    return cell;
  }
  for (const Pair *entry = as_pair(*bucket_for(name->property_index, key)); entry;
       entry = entry->rest)
    if (values_equal(store, as_pair(entry->first)->first, key)) return as_pair(entry->first);
  return NULL;
}

Pair *properties_put(Store *store, Name *name, Value key, Value value) {
  Pair *cell = properties_find(store, name, key);
  if (cell) {
    cell->rest->first = value;
    return cell;
  }
  cell = pair_new(store, key, pair_new(store, value, as_pair(name->properties)));
  Array *index = name->property_index;
  if (index) add_to_index(store, index, cell);
  name->properties = list_value(cell);
  size_t keys = index ? (size_t)index->origin : list_count(store, name->properties) / 2;
  if (keys > (index ? index->count : UNINDEXED_MOST)) build_index(store, name, keys);
  return cell;
}

static void remove_from_index(Array *index, const Pair *cell) {
  Value *bucket = bucket_for(index, cell->first);
  Pair *entries = as_pair(*bucket), **link = &entries;
  while (as_pair((*link)->first) != cell) link = &(*link)->rest;
  *link = (*link)->rest;
  *bucket = list_value(entries);
  index->origin--;
}

void properties_remove(Store *store, Name *name, Value key) {
  const Pair *cell = properties_find(store, name, key);
  if (!cell) return;
  if (name->property_index) remove_from_index(name->property_index, cell);
  Pair *properties = as_pair(name->properties), **link = &properties;
  while (*link != cell) link = &(*link)->rest->rest;
  *link = cell->rest->rest;
  name->properties = list_value(properties);
}

void properties_clear(Name *name) {
  name->properties = EMPTY_LIST;
  name->property_index = NULL;
}
