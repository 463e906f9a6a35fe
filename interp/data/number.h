// Numbers as text: every number is also a word, and a word may spell a number.
#ifndef ELSIE_DATA_NUMBER_H
#define ELSIE_DATA_NUMBER_H

#include <math.h>

#include "data/word.h"

enum { NUMBER_TEXT_SIZE = 32 };

// Doubles hold every whole number up to this.
#define WHOLE_MOST 0x1p53

// As Logo prints it, to 15 digits. Outputs the length.
size_t number_format(double number, char text[NUMBER_TEXT_SIZE]);

// For saving: as above if that reads back as the same number, and otherwise with all 17 digits, so
// 0.1 + 0.2 is written 3.0000000000000004e-01. Nobody types that form, so the reader can safely
// turn it back into a number, even inside a list.
size_t number_format_exactly(double number, char text[NUMBER_TEXT_SIZE]);

// The length of the unsigned numeral that `span` starts with; 0 if there is none.
size_t numeral_length(Span span);
bool number_parse(Span span, double *number);

// Is it a number, spelt exactly as Logo would write it? 2.5 is, but 2.50 and 007 are not: they stay
// words, so that they print as they were typed.
bool number_parse_plain(Span span, double *number);

// A word that starts with a letter is ruled out at once. A barred sign's first byte is negative.
static inline bool text_to_number(Value value, double *number) {
  if (!is_text(value)) return false;
  Span span = word_span(as_text(value));
  return span.length > 0 && (signed char)span.bytes[0] <= '9' && number_parse(span, number);
}

// Is it a number, or a word that spells one? If so, sets `*number`.
static inline bool to_number(Value value, double *number) {
  *number = as_number(value);
  return is_number(value) || text_to_number(value, number);
}

// Is it a whole number, and not just a word that spells one? A non-number reads as NaN.
static inline bool to_small_whole(Value value, int64_t *whole) {
  if (!(fabs(as_number(value)) <= WHOLE_MOST)) return false;
  *whole = (int64_t)as_number(value);
  return (double)*whole == as_number(value);
}

#endif
