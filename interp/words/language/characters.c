// The characters of words.
#include "base/unicode.h"
#include "words/declare.h"

#define TOPIC "words"

static Span character_input(Call *call) {
  Span span = word_span(word_input(call, 0));
  if (span.length == 0 || span.length != character_size(span.bytes[0]))
    reject(call, call->inputs[0], "one character");
  return span;
}

REPORTER(ascii, "ascii rawascii", "character",
         "Outputs the character's number in Unicode, which starts with ASCII.",
         "print ascii \"A ; => 65", RESERVED) {
  return number_value(span_next(character_input(call), &(size_t){0}));
}

REPORTER(char, "char", "number",
         "Outputs the character with that number in Unicode. 32 is a space, and 10 a new line.",
         "print char 960 ; => π", RESERVED) {
  int64_t code = whole_input(call, 0);
  if (code < 0 || code > INT32_MAX || !unicode_is_valid((int32_t)code))
    reject(call, call->inputs[0], "the number of a character, such as 65 for A");
  return word_from_character(call->store, (int32_t)code);
}

REPORTER(vbarredp, "vbarredp vbarred? backslashedp backslashed?", "character",
         "Is it punctuation that was typed between bars, and so acts as a letter?",
         "print vbarredp \"|(| ; => true", RESERVED_FIRST(2)) {
  return truth_result(call, character_is_barred(character_input(call).bytes[0]));
}

static Value change_case(Call *call, int32_t (*change)(int32_t)) {
  Span span = word_span(word_input(call, 0));
  Text *changed = store_scratch(call->store);
  for (size_t at = 0; at < span.length;) {
    bool is_barred = character_is_barred(span.bytes[at]);
    (is_barred ? text_add_barred : text_add_character)(changed, change(span_next(span, &at)));
  }
  return word_from_text(call->store, changed);
}

REPORTER(lowercase, "lowercase", "word", "Outputs the word in small letters.",
         "print lowercase \"ÉLSIE ; => élsie", RESERVED) {
  return change_case(call, unicode_lower);
}

REPORTER(uppercase, "uppercase", "word", "Outputs the word in capitals.",
         "print uppercase \"élsie ; => ÉLSIE", RESERVED) {
  return change_case(call, unicode_upper);
}

REPORTER(
    form, "form", "number width places",
    "Outputs the number with that many decimal places, and spaces in front to make up the width.",
    "print form 3.14159 1 2 ; => 3.14", RESERVED) {
  enum { WIDTH_MOST = 10000 };
  double number = number_input(call, 0);
  size_t width = count_input(call, 1), places = count_input(call, 2);
  if (width > WIDTH_MOST || places > WIDTH_MOST)
    reject(call, call->inputs[width > WIDTH_MOST ? 1 : 2], "a number up to 10,000");
  return word_format(call->store, "%*.*f", (int)width, (int)places, number + 0.0);
}
