// The indented notation of Turtle Geometry, read as the Logo that does the same.
#ifndef ELSIE_READ_BOOK_BOOK_H
#define ELSIE_READ_BOOK_BOOK_H

#include "read/reader.h"

// What is put before one of Elsie's own words when book notation defines it anew, so that Logo text
// still means the original.
#define BOOK_PREFIX "book."

// A procedure's name without that.
static inline const char *book_spelling(const char *name) {
  return name + (strncmp(name, BOOK_PREFIX, strlen(BOOK_PREFIX)) == 0 ? strlen(BOOK_PREFIX) : 0);
}

// As `read_entries`.
Value book_read_entries(Reader *reader);

// At a prompt: is a block or a bracket open, with no blank line to end it?
bool book_is_unfinished(Store *store, const Source *source);

// Adds the whole text as Logo, with its comments. False, with the store's error set, if it cannot
// be read.
bool book_translate(Store *store, const Source *source, Text *logo);

#endif
