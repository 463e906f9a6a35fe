#include "data/list.h"

// Floyd's tortoise and hare.
void list_refuse_cycle(Store *store, const Pair *cell) {
  for (const Pair *ahead = cell; ahead && ahead->rest;) {
    ahead = ahead->rest->rest;
    cell = cell->rest;
    if (cell == ahead) fail(store, ERROR_IMPOSSIBLE_INPUT, "This list is circular: it has no end");
  }
}

size_t list_count(Store *store, Value list) {
  size_t count = 0;
  LIST_EACH (cell, store, list) count++;
  return count;
}

Value list_of(Store *store, const Value *members, size_t count) {
  Pair *list = NULL;
  while (count > 0) list = pair_new(store, members[--count], list);
  return list_value(list);
}

Value list_reversed(Store *store, Value list) {
  Pair *reversed = NULL;
  LIST_EACH (cell, store, list) reversed = pair_new(store, cell->first, reversed);
  return list_value(reversed);
}

Value list_finish_with(ListBuilder *list, Pair *rest) {
  *(list->last ? &list->last->rest : &list->first) = rest;
  return list_finish(list);
}

static void append(ListBuilder *list, Pair *cell) {
  list_finish_with(list, cell);
  list->last = cell;
}

void list_add(Store *store, ListBuilder *list, Value member) {
  append(list, pair_new(store, member, NULL));
}

void list_add_placed(Store *store, ListBuilder *list, Value member, Place place) {
  if (place.offset == 0) {
    list_add(store, list, member);
    return;
  }
  PlacedPair *cell = heap_cell(&store->heap, POOL_PLACED_PAIRS);
  *cell = (PlacedPair){{member, NULL}, place};
  append(list, &cell->pair);
}

static void trace_array(Heap *heap, Object *object) {
  const Array *array = (Array *)object;
  for (size_t i = 0; i < array->count; i++)
    if (!is_number(array->items[i])) heap_mark(heap, array->items[i]);
}

static const ObjectType ARRAY_TYPE = {.trace = trace_array};

Array *array_new(Store *store, size_t count, int64_t origin) {
  heap_expect(&store->heap, (double)count, sizeof(Value));
  Array *array = heap_object(&store->heap, &ARRAY_TYPE, sizeof(Array) + count * sizeof(Value));
  array->count = count;
  array->origin = origin;
  for (size_t i = 0; i < count; i++) array->items[i] = EMPTY_LIST;
  return array;
}

Array *array_from_list(Store *store, Value list, int64_t origin) {
  Array *array = array_new(store, list_count(store, list), origin);
  Value *item = array->items;
  LIST_EACH (cell, store, list) *item++ = cell->first;
  return array;
}

// The Fisher-Yates shuffle.
Value list_shuffled(Store *store, Value list, Random *random) {
  Array *pool = array_from_list(store, list, 0);
  Value shuffled = EMPTY_LIST;
  for (size_t left = pool->count; left > 0; left--) {
    Value *drawn = &pool->items[random_below(random, left)];
    shuffled = list_prepend(store, *drawn, shuffled);
    *drawn = pool->items[left - 1];
  }
  return shuffled;
}
