// The one place where bytes become text. They may be UTF-8, UTF-16 or Windows-1252, with any line
// ends; text is always UTF-8.
#ifndef ELSIE_READ_DECODE_H
#define ELSIE_READ_DECODE_H

#include "data/word.h"

// Adds a whole file's bytes to `text`. Outputs NULL, or why they are not text.
const char *decode_file(Span bytes, Text *text);

// Adds a line of data or an argument. False if some of it was not UTF-8, and so was taken as
// Windows-1252.
bool decode_bytes(Span bytes, Text *text);

// Must a file that starts with these bytes be decoded whole, rather than line by line?
bool decode_needs_whole_file(Span start);

// Would `decode_file` take any of it as Windows-1252? That is a guess, which the user should hear
// of.
bool decode_guesses(Span bytes);

#define NOT_UTF8_NOTE \
  "%s is not UTF-8, so I read it as Windows-1252; if its letters look wrong, save it as UTF-8"

#endif
