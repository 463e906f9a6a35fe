// Lists, which are chains of pairs as in Lisp, and arrays.
#ifndef ELSIE_DATA_LIST_H
#define ELSIE_DATA_LIST_H

#include "base/random.h"
#include "data/store.h"

struct Pair {
  Value first;
  Pair *rest;
};

// A cell that was read from a program remembers where its member stood.
typedef struct {
  Pair pair;
  Place place;
} PlacedPair;

static inline Pair *pair_new(Store *store, Value first, Pair *rest) {
  Pair *pair = heap_cell(&store->heap, POOL_PAIRS);
  *pair = (Pair){first, rest};
  return pair;
}

static inline Value list_prepend(Store *store, Value first, Value list) {
  return list_value(pair_new(store, first, as_pair(list)));
}

// Where the cell's member was typed. A cell that a running program made has no place (offset 0).
static inline Place pair_place(const Pair *pair) {
  return page_of(pair)->kind == POOL_PLACED_PAIRS ? ((const PlacedPair *)pair)->place : (Place){0};
}

void list_refuse_cycle(Store *store, const Pair *cell);

// The first cell of a list. Fails if the list is circular, so a walk from there is sure to end.
static inline Pair *list_start(Store *store, Value list) {
  cancel_allow_poll(&store->interrupt);
  if (store->may_have_cycles) list_refuse_cycle(store, as_pair(list));
  return as_pair(list);
}

#define LIST_EACH(cell, store, list) \
  for (Pair *cell = list_start(store, list); cell; cell = cell->rest)

size_t list_count(Store *store, Value list);
Value list_of(Store *store, const Value *members, size_t count);
Value list_reversed(Store *store, Value list);
Value list_shuffled(Store *store, Value list, Random *random);

#define LIST(store, ...) list_of(store, (Value[]){__VA_ARGS__}, COUNT_OF(((Value[]){__VA_ARGS__})))

// Builds a list from front to back. A zeroed one is empty.
typedef struct {
  Pair *first, *last;
} ListBuilder;

void list_add(Store *store, ListBuilder *list, Value member);
void list_add_placed(Store *store, ListBuilder *list, Value member, Place place);

// Ends the list with the cells of `rest`, which it shares.
Value list_finish_with(ListBuilder *list, Pair *rest);
static inline Value list_finish(const ListBuilder *list) { return list_value(list->first); }

struct Array {
  Object object;
  size_t count;
  int64_t origin;
  bool is_literal; // typed in braces, so each run of the instruction gets its own copy
  Value items[];
};

// Its members are empty lists.
Array *array_new(Store *store, size_t count, int64_t origin);
Array *array_from_list(Store *store, Value list, int64_t origin);

#endif
