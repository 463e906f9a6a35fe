// Taking words, lists and arrays apart.
#include "data/compare.h"
#include "words/declare.h"

#define TOPIC "lists"

static const char NEEDS_MEMBERS[] = "a word or a list that is not empty";

// Walking a list allocates nothing, so it would otherwise use no more fuel than an addition.
static void charge_for_walk(Call *call, size_t cells) {
  enum { CELLS_A_CALL = 8 };
  machine_charge(call->machine, cells / CELLS_A_CALL);
}

static const Word *full_word(Call *call, Value input) {
  const Word *word = is_word(input) ? word_of(call->store, input) : NULL;
  if (!word || word->length == 0) reject(call, input, NEEDS_MEMBERS);
  return word;
}

static size_t first_size(const Word *word) { return character_size(word_span(word).bytes[0]); }
static size_t last_start(const Word *word) { return span_previous(word_span(word), word->length); }

static Value first_of(Call *call, Value input) {
  if (is_pair(input)) return as_pair(input)->first;
  if (is_array(input)) return number_value((double)as_array(input)->origin);
  const Word *word = full_word(call, input);
  return word_slice(call->store, word, 0, first_size(word));
}

static Value butfirst_of(Call *call, Value input) {
  if (is_pair(input)) return list_value(as_pair(input)->rest);
  const Word *word = full_word(call, input);
  return word_slice(call->store, word, first_size(word), word->length);
}

static Value select_each(Call *call, Value (*select)(Call *, Value)) {
  ListBuilder parts = {0};
  LIST_EACH (cell, call->store, list_input(call, 0))
    list_add(call->store, &parts, select(call, cell->first));
  return list_finish(&parts);
}

REPORTER(first, "first", "thing",
         "Outputs the first member of a list, the first letter of a word, or the first index of an "
         "array.",
         "print first [red green] ; => red", RESERVED) {
  return first_of(call, call->inputs[0]);
}

REPORTER(butfirst, "butfirst bf", "thing", "Outputs all of a list or word but its first member.",
         "show butfirst [1 2 3] ; => [2 3]", RESERVED) {
  return butfirst_of(call, call->inputs[0]);
}

REPORTER(firsts, "firsts", "list", "Outputs the first of each member.",
         "show firsts [[a 1] [b 2]] ; => [a b]", RESERVED) {
  return select_each(call, first_of);
}

REPORTER(butfirsts, "butfirsts bfs", "list", "Outputs the butfirst of each member.",
         "show butfirsts [[a 1] [b 2]] ; => [[1] [2]]", RESERVED) {
  return select_each(call, butfirst_of);
}

REPORTER(last, "last", "thing", "Outputs the last member of a list, or the last letter of a word.",
         "print last \"turtle ; => e", RESERVED) {
  if (!is_pair(call->inputs[0])) {
    const Word *word = full_word(call, call->inputs[0]);
    return word_slice(call->store, word, last_start(word), word->length);
  }
  const Pair *cell = list_start(call->store, call->inputs[0]);
  size_t cells = 0;
  for (; cell->rest; cell = cell->rest) cells++;
  charge_for_walk(call, cells);
  return cell->first;
}

REPORTER(butlast, "butlast bl", "thing", "Outputs all of a list or word but its last member.",
         "show butlast [1 2 3] ; => [1 2]", RESERVED) {
  if (!is_pair(call->inputs[0])) {
    const Word *word = full_word(call, call->inputs[0]);
    return word_slice(call->store, word, 0, last_start(word));
  }
  ListBuilder front = {0};
  LIST_EACH (cell, call->store, call->inputs[0])
    if (cell->rest) list_add(call->store, &front, cell->first);
  return list_finish(&front);
}

static size_t count_of(Call *call, Value thing) {
  if (is_array(thing)) return as_array(thing)->count;
  if (!is_list(thing)) return word_count(word_of(call->store, thing));
  size_t cells = list_count(call->store, thing);
  charge_for_walk(call, cells);
  return cells;
}

// Counting from 0; NOTHING if there is none.
static Value member_at(Call *call, Value thing, uint64_t offset) {
  Store *store = call->store;
  if (is_array(thing))
    return offset < as_array(thing)->count ? as_array(thing)->items[offset] : NOTHING;
  if (is_list(thing)) {
    const Pair *cell = offset > store->heap.bytes ? list_start(store, thing) : as_pair(thing);
    size_t cells = 0;
    for (; cell && cells < offset; cell = cell->rest) cells++;
    charge_for_walk(call, cells);
    return cell ? cell->first : NOTHING;
  }
  const Word *word = word_of(store, thing);
  if (offset >= word_count(word)) return NOTHING;
  size_t at = word_offset(word, (size_t)offset);
  return word_slice(store, word, at, at + character_size(word_span(word).bytes[at]));
}

REPORTER(item, "item", "index thing",
         "Outputs the member of a list, word or array at that place, counting from 1 or from the "
         "array's origin.",
         "print item 2 [red green blue] ; => green", RESERVED) {
  Value thing = call->inputs[1];
  int64_t origin = is_array(thing) ? as_array(thing)->origin : 1;
  Value member = member_at(call, thing, (uint64_t)(whole_input(call, 0) - origin));
  if (!same(member, NOTHING)) return member;
  const char *need = needs_index(call, origin, count_of(call, thing));
  if (same(thing, EMPTY_LIST)) reject(call, call->inputs[0], need); // Berkeley Logo's other number
  reject_impossible(call, call->inputs[0], need);
}

REPORTER(count, "count", "thing",
         "Outputs how many members a list or array has, or how many letters a word has.",
         "print count [a b [c d]] ; => 3", RESERVED) {
  return number_value((double)count_of(call, call->inputs[0]));
}

REPORTER(pick, "pick", "list", "Outputs a member of the list, word or array, chosen at random.",
         "print pick [heads tails]") {
  size_t count = count_of(call, call->inputs[0]);
  if (count == 0) reject(call, call->inputs[0], NEEDS_MEMBERS);
  return member_at(call, call->inputs[0], random_below(&logo_of(call)->random, count));
}

// The end of a list or word, from the first member that equals the first input.
static Value from_member(Call *call) {
  Value sought = call->inputs[0], whole = call->inputs[1];
  if (is_list(whole)) {
    Pair *cell = list_start(call->store, whole);
    size_t cells = 0;
    for (; cell && !values_equal(call->store, sought, cell->first); cell = cell->rest) cells++;
    charge_for_walk(call, cells);
    return list_value(cell);
  }
  if (!is_word(sought) || word_count(word_of(call->store, sought)) != 1)
    return call->store->empty_word;
  const Word *word = word_of(call->store, whole);
  size_t at;
  bool found =
      span_find(call->store, word_span(word), word_span(word_of(call->store, sought)), &at);
  return found ? word_slice(call->store, word, at, word->length) : call->store->empty_word;
}

REPORTER(member, "member", "thing list",
         "Outputs the list, or word, from the first member that equals the thing; it is empty if "
         "none does.",
         "show member \"b [a b c] ; => [b c]", RESERVED) {
  if (is_array(call->inputs[1])) reject_impossible(call, call->inputs[1], "a list or a word");
  return from_member(call);
}

REPORTER(memberp, "memberp member?", "thing list",
         "Does the thing equal a member of the list or array, or a letter of the word?",
         "print memberp \"e \"aeiou ; => true", RESERVED) {
  if (!is_array(call->inputs[1])) {
    Value rest = from_member(call);
    return truth_result(call, is_pair(rest) || (is_text(rest) && as_text(rest)->length > 0));
  }
  const Array *array = as_array(call->inputs[1]);
  for (size_t i = 0; i < array->count; i++)
    if (values_equal(call->store, call->inputs[0], array->items[i]))
      return truth_result(call, true);
  return truth_result(call, false);
}
