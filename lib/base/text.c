#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/unicode.h"

// Lengthens the text, and gives the place for the new bytes; NULL if it is full.
static char *extend(Text *text, size_t extra) {
  size_t length = text->length + extra;
  if (text->limit && length > text->limit) text->full = true;
  if (!text->full && length >= text->capacity)
    text->full = !array_grow(&text->bytes, &text->capacity, length + 32, 1);
  if (text->full) return NULL;
  text->length = length;
  text->bytes[length] = '\0';
  return text->bytes + length - extra;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
  char *place = extend(text, length);
  if (place && length) memcpy(place, bytes, length);
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, strlen(string)); }

void text_add_byte(Text *text, char byte) {
  char *place = extend(text, 1);
  if (place) *place = byte;
}

void text_add_character(Text *text, int32_t code_point) {
  char bytes[UTF8_BYTES_MOST];
  text_add_bytes(text, bytes, utf8_encode(code_point, bytes));
}

void text_repeat(Text *text, char byte, size_t times) {
  char *place = extend(text, times);
  if (place) memset(place, byte, times);
}

void text_vformat(Text *text, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  int length = vsnprintf(NULL, 0, format, again);
  va_end(again);
  char *place = length < 0 ? NULL : extend(text, (size_t)length);
  if (place) vsnprintf(place, (size_t)length + 1, format, arguments);
}

void text_format(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_vformat(text, format, arguments);
  va_end(arguments);
}

static int32_t printable(int32_t character) {
  enum { CONTROL_PICTURES = 0x2400, DELETE_PICTURE = 0x2421, REPLACEMENT = 0xfffd };
  if (character >= 0 && character < ' ') return CONTROL_PICTURES + character;
  if (character == 0x7f) return DELETE_PICTURE;
  bool unfit = character < 0 || (character >= 0x80 && character < 0xa0) || character == 0xfffe ||
               character == 0xffff;
  return unfit ? REPLACEMENT : character;
}

void text_add_printable(Text *text, const char *bytes, size_t length) {
  for (size_t at = 0; at < length && !text->full;) {
    int32_t character;
    size_t size = utf8_decode(bytes + at, length - at, &character);
    text_add_character(text, printable(size > 0 ? character : -1));
    at += size > 0 ? size : 1;
  }
}

// The last space at which the line can be broken, or else its end.
static const char *fold_point(const char *line, int width) {
  const char *space = NULL;
  for (; *line && *line != '\n'; line++) {
    if (*line == ' ') space = line;
    width -= (*line & 0xc0) != 0x80;
    if (width < 0 && space) return space;
  }
  return line;
}

void text_add_folded(Text *text, const char *string, int width, size_t indent) {
  for (const char *end;; string = end + 1) {
    end = fold_point(string, width);
    text_add_bytes(text, string, (size_t)(end - string));
    if (!*end) return;
    text_add_byte(text, '\n');
    if (*end == ' ') text_repeat(text, ' ', indent);
  }
}

const char *text_string(const Text *text) { return text->bytes ? text->bytes : ""; }

char *text_take(Text *text) {
  char *string = text->bytes ? text->bytes : memory_string("");
  *text = (Text){0};
  return string;
}

void text_truncate(Text *text, size_t length) {
  text->length = length;
  text->full = false;
  if (text->bytes) text->bytes[length] = '\0';
}

void text_free(Text *text) {
  free(text->bytes);
  *text = (Text){0};
}
