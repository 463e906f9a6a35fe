// Arrays, and the words that change a list in place.
#include "data/compare.h"
#include "words/declare.h"

#define TOPIC "arrays"

static int64_t origin_input(Call *call) { return call->count > 1 ? whole_input(call, 1) : 1; }

REPORTER(array, "array", "size (origin)",
         "Outputs a new array of empty lists. Its first index is the origin, or 1.",
         "show array 3 ; => {[] [] []}", RESERVED) {
  heap_expect(&call->store->heap, number_input(call, 0), sizeof(Value));
  return array_value(array_new(call->store, count_input(call, 0), origin_input(call)));
}

REPORTER(listtoarray, "listtoarray", "list (origin)",
         "Outputs a new array with the list's members.", "show listtoarray [a b] ; => {a b}",
         RESERVED) {
  return array_value(array_from_list(call->store, list_input(call, 0), origin_input(call)));
}

REPORTER(arraytolist, "arraytolist", "array", "Outputs a list of the array's members.",
         "show arraytolist {a b} ; => [a b]", RESERVED) {
  const Array *array = array_input(call, 0);
  return list_of(call->store, array->items, array->count);
}

static Value *place_in(Call *call, Value array, Value index) {
  if (!is_array(array)) reject(call, array, "an array, such as {1 2 3}");
  Array *items = as_array(array);
  uint64_t offset = (uint64_t)(whole_from(call, index) - items->origin);
  if (offset >= items->count) reject(call, index, needs_index(call, items->origin, items->count));
  return &items->items[offset];
}

static Value set_item(Call *call, Value array, Value index) {
  Value *place = place_in(call, array, index);
  if (value_contains(call->store, call->inputs[2], as_array(array)))
    reject(call, call->inputs[2], "a value that does not contain the array itself");
  *place = call->inputs[2];
  return NOTHING;
}

COMMAND(setitem, "setitem", "index array value",
        "Puts the value in the array at that place. The value may not contain the array.",
        "make \"a {1 2 3} setitem 2 :a \"two show :a ; => {1 two 3}", RESERVED) {
  return set_item(call, call->inputs[1], call->inputs[0]);
}

COMMAND(dot_setitem, ".setitem", "index array value",
        "Like setitem, but it does not look whether the array would contain itself.",
        "make \"a {1 2} .setitem 1 :a 0 show :a ; => {0 2}", RESERVED) {
  *place_in(call, call->inputs[1], call->inputs[0]) = call->inputs[2];
  return NOTHING;
}

// Follows all the indexes but the last, which it leaves in `*index`.
static Value innermost_array(Call *call, Value *index) {
  const Pair *indexes = list_start(call->store, list_input(call, 0));
  if (!indexes) reject(call, EMPTY_LIST, "an index for each dimension, such as [2 3]");
  Value array = call->inputs[1];
  for (; indexes->rest; indexes = indexes->rest) array = *place_in(call, array, indexes->first);
  *index = indexes->first;
  return array;
}

REPORTER(mditem, "mditem", "indexes array",
         "Outputs a member of an array of arrays, with an index for each dimension.",
         "print mditem [2 1] {{a b} {c d}} ; => c") {
  Value index, array = innermost_array(call, &index);
  return *place_in(call, array, index);
}

COMMAND(mdsetitem, "mdsetitem", "indexes array value",
        "Puts the value in an array of arrays, with an index for each dimension.",
        "make \"grid mdarray [1 2] mdsetitem [1 2] :grid \"x show :grid ; => {{[] x}}") {
  Value index, array = innermost_array(call, &index);
  return set_item(call, array, index);
}

static Pair *cell_to_change(Call *call) {
  if (!is_pair(call->inputs[0])) reject(call, call->inputs[0], "a list that is not empty");
  call->store->list_changes++;
  compiler_note_change(&call->machine->compiler, as_pair(call->inputs[0]));
  return as_pair(call->inputs[0]);
}

COMMAND(dot_setfirst, ".setfirst", "list value",
        "Changes the list's first member, and so changes every list that shares it.",
        "make \"a list 1 2 .setfirst :a 9 show :a ; => [9 2]", RESERVED) {
  cell_to_change(call)->first = call->inputs[1];
  return NOTHING;
}

// If the new rest ends within a few cells, the list cannot have become circular. Otherwise it may
// have, and from then on every walk along a list checks for a cycle first.
COMMAND(dot_setbf, ".setbf", "list rest",
        "Changes what follows the list's first member, and so changes every list that shares it.",
        "make \"a list 1 2 .setbf :a [8 9] show :a ; => [1 8 9]", RESERVED) {
  enum { SHORT = 256 };
  Pair *tail = as_pair(list_input(call, 1));
  cell_to_change(call)->rest = tail;
  for (size_t i = 0; tail && i < SHORT; i++) tail = tail->rest;
  if (tail) call->store->may_have_cycles = true;
  return NOTHING;
}
