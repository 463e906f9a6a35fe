#include "data/number.h"

#include <math.h>
#include <stdio.h>

enum { NUMERAL_MOST = 400, EXACT_DIGITS = 15 };

static size_t format_whole(int64_t whole, char *text) {
  char digits[NUMBER_TEXT_SIZE], *start = digits + sizeof digits;
  *--start = '\0';
  int64_t left = whole < 0 ? -whole : whole;
  do *--start = (char)('0' + left % 10);
  while (left /= 10);
  if (whole < 0) *--start = '-';
  size_t size = (size_t)(digits + sizeof digits - start);
  memcpy(text, start, size);
  return size - 1;
}

size_t number_format(double number, char text[NUMBER_TEXT_SIZE]) {
  if (fabs(number) < 1e15 && number == (double)(int64_t)number)
    return format_whole((int64_t)number, text);
  return (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.15g", number);
}

size_t number_format_exactly(double number, char text[NUMBER_TEXT_SIZE]) {
  size_t length = number_format(number, text);
  return strtod(text, NULL) == number ? length
                                      : (size_t)snprintf(text, NUMBER_TEXT_SIZE, "%.16e", number);
}

static size_t skip_digits(Span span, size_t at) {
  while (at < span.length && span.bytes[at] >= '0' && span.bytes[at] <= '9') at++;
  return at;
}

static bool has_one_of(Span span, size_t at, char a, char b) {
  return at < span.length && (span.bytes[at] == a || span.bytes[at] == b);
}

// numeral = (digits ["." [digits]] | "." digits) [("e" | "E") ["+" | "-"] digits]
size_t numeral_length(Span span) {
  size_t whole = skip_digits(span, 0);
  size_t end = has_one_of(span, whole, '.', '.') ? skip_digits(span, whole + 1) : whole;
  if (whole == 0 && end <= 1) return 0;
  if (!has_one_of(span, end, 'e', 'E')) return end;
  size_t exponent = end + 1 + has_one_of(span, end + 1, '+', '-');
  return skip_digits(span, exponent) > exponent ? skip_digits(span, exponent) : end;
}

static double numeral_value(Span numeral) {
  if (numeral.length <= EXACT_DIGITS && skip_digits(numeral, 0) == numeral.length) {
    int64_t whole = 0;
    for (size_t i = 0; i < numeral.length; i++) whole = whole * 10 + numeral.bytes[i] - '0';
    return (double)whole;
  }
  char text[NUMERAL_MOST + 1];
  memcpy(text, numeral.bytes, numeral.length);
  text[numeral.length] = '\0';
  return strtod(text, NULL);
}

bool number_parse(Span span, double *number) {
  if (span.length == 0 || span.length > NUMERAL_MOST) return false;
  size_t sign_end = 0;
  int32_t sign = span_next(span, &sign_end);
  Span numeral = span_from(span, sign == '-' || sign == '+' ? sign_end : 0);
  if (numeral.length == 0 || numeral_length(numeral) != numeral.length) return false;
  *number = sign == '-' ? 0 - numeral_value(numeral) : numeral_value(numeral);
  return isfinite(*number);
}

static bool is_spelt(Span span, double number, size_t (*format)(double, char[NUMBER_TEXT_SIZE])) {
  char text[NUMBER_TEXT_SIZE];
  return format(number, text) == span.length && memcmp(text, span.bytes, span.length) == 0;
}

bool number_parse_plain(Span span, double *number) {
  return number_parse(span, number) &&
         (is_spelt(span, *number, number_format) || is_spelt(span, *number, number_format_exactly));
}
