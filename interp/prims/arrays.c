// Arrays, and the words that change a list in place.
#include "data/compare.h"
#include "prims/declare.h"

#define TOPIC "arrays"

static int64_t origin_input(Call *call) { return call->count > 1 ? whole_input(call, 1) : 1; }

REPORTER(array, "array", "size (origin)",
         "Outputs a new array of empty lists. Its first index is the origin, or 1.",
         "show array 3 ; => {[] [] []}") {
  heap_expect(&call->store->heap, number_input(call, 0), sizeof(Value));
  return array_value(array_new(call->store, count_input(call, 0), origin_input(call)));
}

REPORTER(listtoarray, "listtoarray", "list (origin)",
         "Outputs a new array with the list's members.", "show listtoarray [a b] ; => {a b}") {
  return array_value(array_from_list(call->store, list_input(call, 0), origin_input(call)));
}

REPORTER(arraytolist, "arraytolist", "array", "Outputs a list of the array's members.",
         "show arraytolist {a b} ; => [a b]") {
  const Array *array = array_input(call, 0);
  return list_of(call->store, array->items, array->count);
}

static Value set_item(Call *call) {
  Array *array = array_input(call, 1);
  uint64_t offset = (uint64_t)(whole_input(call, 0) - array->origin);
  if (offset >= array->count)
    reject(call, call->inputs[0],
           value_string(call->store,
                        word_format(call->store, "an index from %lld to %lld",
                                    (long long)array->origin,
                                    (long long)array->origin + (long long)array->count - 1)));
  array->items[offset] = call->inputs[2];
  return NOTHING;
}

COMMAND(setitem, "setitem", "index array value",
        "Puts the value in the array at that place. The value may not contain the array.",
        "make \"a {1 2 3} setitem 2 :a \"two show :a ; => {1 two 3}") {
  if (value_contains(call->store, call->inputs[2], array_input(call, 1)))
    reject(call, call->inputs[2], "a value that does not contain the array itself");
  return set_item(call);
}

COMMAND(dot_setitem, ".setitem", "index array value",
        "Like setitem, but it does not look whether the array would contain itself.",
        "make \"a {1 2} .setitem 1 :a 0 show :a ; => {0 2}") {
  return set_item(call);
}

static Pair *cell_to_change(Call *call) {
  if (!is_pair(call->inputs[0])) reject(call, call->inputs[0], "a list that is not empty");
  compiler_note_change(&call->machine->compiler, as_pair(call->inputs[0]));
  return as_pair(call->inputs[0]);
}

COMMAND(dot_setfirst, ".setfirst", "list value",
        "Changes the list's first member, and so changes every list that shares it.",
        "make \"a list 1 2 .setfirst :a 9 show :a ; => [9 2]") {
  cell_to_change(call)->first = call->inputs[1];
  return NOTHING;
}

// A short tail that ends closes no ring. After any other, each walk of a list checks for one.
COMMAND(dot_setbf, ".setbf", "list rest",
        "Changes what follows the list's first member, and so changes every list that shares it.",
        "make \"a list 1 2 .setbf :a [8 9] show :a ; => [1 8 9]") {
  enum { SHORT = 256 };
  Pair *tail = as_pair(list_input(call, 1));
  cell_to_change(call)->rest = tail;
  for (size_t i = 0; tail && i < SHORT; i++) tail = tail->rest;
  if (tail) call->store->may_have_rings = true;
  return NOTHING;
}
