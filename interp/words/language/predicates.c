// What sort of thing a value is, and how it compares with another.
#include "data/compare.h"
#include "words/declare.h"

#define TOPIC "tests"

REPORTER(wordp, "wordp word?", "thing", "Is it a word? A number is one.",
         "print wordp 12 ; => true", RESERVED) {
  return truth_result(call, is_word(call->inputs[0]));
}

REPORTER(listp, "listp list?", "thing", "Is it a list?", "print listp [] ; => true", RESERVED) {
  return truth_result(call, is_list(call->inputs[0]));
}

REPORTER(arrayp, "arrayp array?", "thing", "Is it an array?", "print arrayp [1 2] ; => false",
         RESERVED) {
  return truth_result(call, is_array(call->inputs[0]));
}

REPORTER(numberp, "numberp number?", "thing", "Is it a number, or a word that spells one?",
         "print numberp \"1e3 ; => true", RESERVED) {
  return truth_result(call, to_number(call->inputs[0], &(double){0}));
}

REPORTER(emptyp, "emptyp empty?", "thing", "Is it the empty list or the empty word?",
         "print emptyp butfirst [a] ; => true", RESERVED) {
  Value thing = call->inputs[0];
  return truth_result(call,
                      same(thing, EMPTY_LIST) || (is_text(thing) && as_text(thing)->length == 0));
}

REPORTER(equalp, "equalp equal? =", "a b",
         "Are they the same number, the same word in any letter case, or lists with equal members? "
         "An array equals only itself. "
         "Letter case counts if :caseignoredp is false.",
         "print [1 a] = [1.0 A] ; => true", RESERVED) {
  return truth_result(call, values_equal(call->store, call->inputs[0], call->inputs[1]));
}

REPORTER(notequalp, "notequalp notequal? <>", "a b", "Do they differ, as equalp sees it?",
         "print 1 <> 2 ; => true", RESERVED) {
  return truth_result(call, !values_equal(call->store, call->inputs[0], call->inputs[1]));
}

REPORTER(dot_eq, ".eq", "a b",
         "Are they one and the same list or array, so that changing one changes both? Words need "
         "only be spelt alike.",
         "print .eq list 1 2 list 1 2 ; => false", RESERVED) {
  Value a = call->inputs[0], b = call->inputs[1];
  return truth_result(call,
                      same(a, b) || (is_word(a) && is_word(b) &&
                                     strcmp(string_input(call, 0), string_input(call, 1)) == 0));
}

REPORTER(beforep, "beforep before?", "a b",
         "Does the first word come before the second, letter by letter?",
         "print beforep \"ant \"bee ; => true", RESERVED) {
  Span a = word_span(word_input(call, 0)), b = word_span(word_input(call, 1));
  return truth_result(call, spans_compare(call->store, a, b) < 0);
}

REPORTER(substringp, "substringp substring?", "part word",
         "Is the first word found within the second?", "print substringp \"urt \"turtle ; => true",
         RESERVED) {
  return truth_result(call, is_word(call->inputs[0]) && is_word(call->inputs[1]) &&
                                span_find(call->store, word_span(word_input(call, 1)),
                                          word_span(word_input(call, 0)), &(size_t){0}));
}

// Negative, 0 or positive, as the first input is less than, equal to or greater than the second.
static int order_of(Call *call) {
  double a = number_input(call, 0), b = number_input(call, 1);
  return (a > b) - (a < b);
}

REPORTER(lessp, "lessp less? <", "a b", "Is the first number less than the second?",
         "print 2 < 3 ; => true", RESERVED) {
  return truth_result(call, order_of(call) < 0);
}

REPORTER(greaterp, "greaterp greater? >", "a b", "Is the first number greater than the second?",
         "print 2 > 3 ; => false", RESERVED) {
  return truth_result(call, order_of(call) > 0);
}

REPORTER(lessequalp, "lessequalp lessequal? <=", "a b", "Is the first number at most the second?",
         "print 3 <= 3 ; => true", RESERVED) {
  return truth_result(call, order_of(call) <= 0);
}

REPORTER(greaterequalp, "greaterequalp greaterequal? >=", "a b",
         "Is the first number at least the second?", "print 2 >= 3 ; => false", RESERVED) {
  return truth_result(call, order_of(call) >= 0);
}
