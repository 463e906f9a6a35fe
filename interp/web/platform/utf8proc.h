// Stands in for the part of utf8proc that Elsie uses. It asks the browser, which has Unicode's
// tables already.
#ifndef ELSIE_WEB_PLATFORM_UTF8PROC_H
#define ELSIE_WEB_PLATFORM_UTF8PROC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t utf8proc_uint8_t;
typedef int32_t utf8proc_int32_t;
typedef ptrdiff_t utf8proc_ssize_t;

// Letters, marks and digits all count as LU.
typedef enum {
  UTF8PROC_CATEGORY_CN,
  UTF8PROC_CATEGORY_LU,
  UTF8PROC_CATEGORY_ND,
  UTF8PROC_CATEGORY_ZS
} utf8proc_category_t;

enum { UTF8PROC_STABLE = 1, UTF8PROC_COMPOSE = 2, UTF8PROC_STRIPMARK = 4 };

bool utf8proc_codepoint_valid(int32_t character);
ptrdiff_t utf8proc_encode_char(int32_t character, uint8_t *bytes);
ptrdiff_t utf8proc_iterate(const uint8_t *bytes, ptrdiff_t length, int32_t *character);
ptrdiff_t utf8proc_map(const uint8_t *bytes, ptrdiff_t length, uint8_t **mapped, int options);
utf8proc_category_t utf8proc_category(int32_t character);
int utf8proc_charwidth(int32_t character);
int32_t utf8proc_tolower(int32_t character);
int32_t utf8proc_toupper(int32_t character);

#endif
