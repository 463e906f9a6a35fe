// A growable string. A zeroed one is empty. When it cannot grow, it stops and says so in `full`,
// so a writer checks once at the end.
#ifndef ELSIE_BASE_TEXT_H
#define ELSIE_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

typedef struct {
  char *bytes; // ends in a zero byte, unless it is NULL
  size_t length, capacity;
  size_t limit; // the most that it may hold; 0 is no limit
  bool full;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_byte(Text *text, char byte);
void text_add_character(Text *text, int32_t code_point);
void text_repeat(Text *text, char byte, size_t times);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vformat(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Adds a user's text as valid UTF-8 with no control characters, which could command a terminal or
// spoil an XML file: each becomes its picture (␛), and a broken sequence becomes U+FFFD.
void text_add_printable(Text *text, const char *bytes, size_t length);

// Breaks lines of over `width` characters at a space, and indents what is carried over.
void text_add_folded(Text *text, const char *string, int width, size_t indent);

// Never NULL.
const char *text_string(const Text *text);

// Hands the string to the caller, to free, and leaves the text empty.
char *text_take(Text *text);

// Cuts it to `length` bytes, no more than it has.
void text_truncate(Text *text, size_t length);
void text_free(Text *text);

#endif
