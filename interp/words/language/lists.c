// Putting words and lists together.
#include <math.h>

#include "data/compare.h"
#include "data/value_table.h"
#include "read/reader.h"
#include "read/tokens.h"
#include "words/declare.h"

#define TOPIC "lists"

REPORTER(word, "word", "a? b? ...", "Joins words into one.",
         "print word \"sun \"flower ; => sunflower", RESERVED) {
  for (size_t i = 0; i < call->count; i++)
    if (!is_word(call->inputs[i])) reject(call, call->inputs[i], "words; sentence joins lists");
  return word_join(call->store, call->inputs, call->count);
}

REPORTER(list, "list", "a? b? ...", "Outputs a list with its inputs as members.",
         "show list 1 + 2 [a b] ; => [3 [a b]]", RESERVED) {
  return list_of(call->store, call->inputs, call->count);
}

REPORTER(sentence, "sentence se", "a? b? ...",
         "Outputs one list of its inputs: each word, and the members of each list.",
         "show sentence \"the [green turtle] ; => [the green turtle]", RESERVED) {
  ListBuilder sentence = {0};
  for (size_t i = 0; i < call->count; i++) {
    if (is_array(call->inputs[i])) reject(call, call->inputs[i], "words and lists");
    if (is_word(call->inputs[i])) {
      list_add(call->store, &sentence, call->inputs[i]);
    } else {
      LIST_EACH (cell, call->store, call->inputs[i]) list_add(call->store, &sentence, cell->first);
    }
  }
  return list_finish(&sentence);
}

static Value join_letter(Call *call, bool at_front) {
  Value letter = call->inputs[0], word = call->inputs[1];
  if (is_array(word)) reject(call, word, "a list");
  if (!is_word(letter) || word_count(word_of(call->store, letter)) != 1)
    reject(call, word, "a list, unless it is adding one letter to a word");
  return word_join(call->store, at_front ? (Value[]){letter, word} : (Value[]){word, letter}, 2);
}

REPORTER(fput, "fput", "thing list", "Outputs the list with the thing put first.",
         "show fput 1 [2 3] ; => [1 2 3]", RESERVED) {
  if (!is_list(call->inputs[1])) return join_letter(call, true);
  return list_prepend(call->store, call->inputs[0], call->inputs[1]);
}

REPORTER(lput, "lput", "thing list",
         "Outputs the list with the thing put last. It copies the list, so fput is quicker.",
         "show lput 3 [1 2] ; => [1 2 3]", RESERVED) {
  if (!is_list(call->inputs[1])) return join_letter(call, false);
  ListBuilder longer = {0};
  LIST_EACH (cell, call->store, call->inputs[1]) list_add(call->store, &longer, cell->first);
  list_add(call->store, &longer, call->inputs[0]);
  return list_finish(&longer);
}

// A word is taken as the list of its letters.
static Value members_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  if (is_array(input)) reject(call, input, "a list or a word");
  if (is_list(input)) return input;
  const Word *word = word_of(call->store, input);
  ListBuilder letters = {0};
  for (size_t at = 0, size; at < word->length; at += size) {
    size = character_size(word_span(word).bytes[at]);
    list_add(call->store, &letters, word_slice(call->store, word, at, at + size));
  }
  return list_finish(&letters);
}

// Makes the result the same type as `model`: for a word, it joins the members into one.
static Value shaped_like(Call *call, Value model, Value members) {
  if (is_list(model)) return members;
  LIST_EACH (cell, call->store, members)
    if (!is_word(cell->first)) reject(call, cell->first, "words, to make a word of");
  Array *parts = array_from_list(call->store, members, 1);
  return word_join(call->store, parts->items, parts->count);
}

REPORTER(shaped_like, "shaped.like", "model members", NULL, NULL) {
  return shaped_like(call, call->inputs[0], call->inputs[1]);
}

REPORTER(reverse, "reverse", "list (rest)",
         "Outputs the list, or word, back to front, and then any rest as it is.",
         "show reverse [1 2 3] ; => [3 2 1]") {
  Value reversed = call->count > 1 ? members_input(call, 1) : EMPTY_LIST;
  LIST_EACH (cell, call->store, members_input(call, 0))
    reversed = list_prepend(call->store, cell->first, reversed);
  return shaped_like(call, call->inputs[call->count - 1], reversed);
}

REPORTER(remove, "remove", "thing list",
         "Outputs the list, or word, without any member that equals the thing.",
         "show remove 2 [1 2 3 2] ; => [1 3]") {
  ListBuilder kept = {0};
  LIST_EACH (cell, call->store, members_input(call, 1))
    if (!values_equal(call->store, call->inputs[0], cell->first))
      list_add(call->store, &kept, cell->first);
  return shaped_like(call, call->inputs[1], list_finish(&kept));
}

REPORTER(remdup, "remdup", "list",
         "Outputs the list, or word, with only the last of any members that are equal.",
         "show remdup [a b a c] ; => [b a c]") {
  Pair *kept = NULL;
  ValueTable *seen = value_table_new(call->store);
  LIST_EACH (cell, call->store, list_reversed(call->store, members_input(call, 0))) {
    store_poll(call->store);
    if (value_table_find(call->store, seen, cell->first)) continue;
    value_table_add(call->store, seen, cell->first, NOTHING);
    kept = pair_new(call->store, cell->first, kept);
  }
  return shaped_like(call, call->inputs[0], list_value(kept));
}

REPORTER(iseq, "iseq", "from to",
         "Outputs the numbers from one to the other, counting up or down by 1.",
         "show iseq 3 6 ; => [3 4 5 6]") {
  double from = number_input(call, 0), to = number_input(call, 1), steps = floor(fabs(to - from));
  heap_expect(&call->store->heap, steps, sizeof(Pair));
  Pair *numbers = NULL;
  for (size_t i = (size_t)steps + 1; i-- > 0; store_poll(call->store))
    numbers = pair_new(call->store, number_value(from + (double)i * (to < from ? -1 : 1)), numbers);
  return list_value(numbers);
}

REPORTER(rseq, "rseq", "from to count",
         "Outputs that many numbers, evenly spaced from one to the other.",
         "show rseq 0 1 5 ; => [0 0.25 0.5 0.75 1]") {
  double from = number_input(call, 0), to = number_input(call, 1);
  size_t count = count_input(call, 2);
  heap_expect(&call->store->heap, (double)count, sizeof(Pair));
  Pair *numbers = NULL;
  for (size_t i = count; i-- > 0; store_poll(call->store)) {
    double number = i == 0           ? from
                    : i + 1 == count ? to
                                     : from + (double)i * (to - from) / (double)(count - 1);
    numbers = pair_new(call->store, number_result(call, number), numbers);
  }
  return list_value(numbers);
}

REPORTER(parse, "parse", "word",
         "Outputs the list that the word's text would be if it were typed in brackets.",
         "show parse (word \"a char 32 \"b) ; => [a b]", RESERVED) {
  return read_word_as_list(call->store, word_value(word_input(call, 0)), false);
}

REPORTER(runparse, "runparse", "list",
         "Outputs the list, or word, split as it is for running: each operator and parenthesis by "
         "itself.",
         "show runparse [fd (2+3)] ; => [fd ( 2 + 3 )]", RESERVED) {
  Value input = call->inputs[0];
  if (is_array(input)) reject(call, input, "a list or a word");
  return tokenize(call->store,
                  is_list(input) ? input : read_word_as_list(call->store, input, true));
}
