#include "base/unicode.h"

#include <utf8proc.h>

size_t utf8_encode(int32_t character, char bytes[UTF8_BYTES_MOST]) {
  return (size_t)utf8proc_encode_char(character, (utf8proc_uint8_t *)bytes);
}

size_t utf8_decode(const char *bytes, size_t length, int32_t *character) {
  utf8proc_ssize_t size =
      utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)length, character);
  return size > 0 ? (size_t)size : 0;
}

char *utf8_compose(const char *bytes, size_t *length) {
  utf8proc_uint8_t *composed;
  utf8proc_ssize_t size = utf8proc_map((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)*length,
                                       &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  if (size < 0) return NULL;
  *length = (size_t)size;
  return (char *)composed;
}

bool unicode_is_valid(int32_t character) { return utf8proc_codepoint_valid(character); }

bool unicode_is_alphanumeric(int32_t character) {
  utf8proc_category_t category = utf8proc_category(character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
}

bool unicode_is_space(int32_t character) {
  return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

int unicode_width(int32_t character) { return utf8proc_charwidth(character); }
int32_t unicode_lower(int32_t character) { return utf8proc_tolower(character); }
int32_t unicode_upper(int32_t character) { return utf8proc_toupper(character); }

int32_t unicode_fold(int32_t character) {
  enum { DOTLESS_I = 0x131 }; // Turkish ı has I for its capital, but is not the letter i
  if (character < 0x80)
    return character >= 'A' && character <= 'Z' ? character + 'a' - 'A' : character;
  return character == DOTLESS_I ? character : unicode_lower(unicode_upper(character));
}
