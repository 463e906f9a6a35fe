#include "web/platform/utf8proc.h"

#include <ctype.h>
#include <stdlib.h>

#include "web/platform/browser.h"

IMPORT(int32_t, change_case, (int32_t character, bool is_upper));
IMPORT(int, category, (int32_t character));
IMPORT(int, columns, (int32_t character));
IMPORT(ptrdiff_t, compose, (const uint8_t *bytes, ptrdiff_t length, bool strips, uint8_t *out));

static const int32_t LEAST_OF_SIZE[] = {0, 0, 0x80, 0x800, 0x10000};

bool utf8proc_codepoint_valid(int32_t character) {
  return character >= 0 && character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
}

ptrdiff_t utf8proc_encode_char(int32_t character, uint8_t *bytes) {
  int size = 1;
  while (size < 4 && character >= LEAST_OF_SIZE[size + 1]) size++;
  for (int i = size - 1; i > 0; i--, character >>= 6) bytes[i] = 0x80 | (character & 0x3f);
  bytes[0] = (uint8_t)(size == 1 ? character : 0xff00 >> size | character);
  return size;
}

ptrdiff_t utf8proc_iterate(const uint8_t *bytes, ptrdiff_t length, int32_t *character) {
  *character = -1;
  if (length == 0) return 0;
  int size = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
  if ((bytes[0] & 0xc0) == 0x80 || bytes[0] > 0xf4 || (length > 0 && length < size)) return -1;
  int32_t decoded = size == 1 ? bytes[0] : bytes[0] & 0x7f >> size;
  for (int i = 1; i < size; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return -1;
    decoded = decoded << 6 | (bytes[i] & 0x3f);
  }
  if (decoded < LEAST_OF_SIZE[size] || !utf8proc_codepoint_valid(decoded)) return -1;
  *character = decoded;
  return size;
}

ptrdiff_t utf8proc_map(const uint8_t *bytes, ptrdiff_t length, uint8_t **mapped, int options) {
  enum { MOST_GROWTH = 3 }; // of UTF-8 in Normalization Form C: see Unicode Standard Annex 15
  *mapped = calloc((size_t)length + 1, MOST_GROWTH);
  return *mapped ? browser_compose(bytes, length, options & UTF8PROC_STRIPMARK, *mapped) : -1;
}

utf8proc_category_t utf8proc_category(int32_t character) {
  return utf8proc_codepoint_valid(character) ? browser_category(character) : UTF8PROC_CATEGORY_CN;
}

int utf8proc_charwidth(int32_t character) {
  return character < 0x80 ? character >= ' ' : browser_columns(character);
}

int32_t utf8proc_tolower(int32_t character) {
  return character < 0x80 ? tolower(character) : browser_change_case(character, false);
}

int32_t utf8proc_toupper(int32_t character) {
  return character < 0x80 ? toupper(character) : browser_change_case(character, true);
}
