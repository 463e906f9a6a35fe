// What Elsie needs to know about Unicode. A character is a code point.
#ifndef ELSIE_BASE_UNICODE_H
#define ELSIE_BASE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_BYTES_MOST = 4 };

// Outputs how many bytes it wrote.
size_t utf8_encode(int32_t character, char bytes[UTF8_BYTES_MOST]);

// Reads the first character, and outputs its size in bytes; 0 if the bytes are not valid UTF-8.
size_t utf8_decode(const char *bytes, size_t length, int32_t *character);

// Valid UTF-8 in Normalization Form C, where an e followed by an acute accent is the one character
// é. Outputs a string for the caller to free, and updates `*length`; NULL if memory is short.
char *utf8_compose(const char *bytes, size_t *length);

bool unicode_is_valid(int32_t character);
bool unicode_is_alphanumeric(int32_t character); // accents count
bool unicode_is_space(int32_t character);

// How many columns of a terminal it fills: 0, 1 or 2.
int unicode_width(int32_t character);

int32_t unicode_lower(int32_t character);
int32_t unicode_upper(int32_t character);

// Case folding: the same small letter for every case of it. So Σ, σ and the final ς all give σ.
int32_t unicode_fold(int32_t character);

#endif
