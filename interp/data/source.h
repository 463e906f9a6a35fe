// The texts that programs were read from, and places in them. All the texts are numbered as if laid
// end to end, so one offset names both a text and a character in it.
#ifndef ELSIE_DATA_SOURCE_H
#define ELSIE_DATA_SOURCE_H

#include "base/array.h"
#include "base/text.h"

typedef struct {
  uint32_t offset; // 0 is nowhere
  uint32_t width;  // in bytes
} Place;

typedef enum { NOTATION_LOGO, NOTATION_BOOK } Notation;

typedef struct Source Source;

typedef struct {
  const Source *source;
  size_t line, column; // from 1; the column counts characters
  const char *line_start, *at, *line_end;
} Position;

struct Source {
  Position last_located; // where the next search may start, as places tend to be sought in order
  char *name;            // as messages give it
  char *text;            // valid UTF-8, with lines ended by \n
  size_t length;
  uint32_t start; // the offset of its first byte
  Notation notation;
  bool is_file;    // so `name` is its path
  bool is_xlogo;   // it has XLogo's comments, so XLogo's meaning of a word is the one intended
  bool is_library; // its words are private, and errors do not point into it
};

typedef ARRAY(Source *) Sources;

// Takes the text. NULL if there is no room for more.
Source *sources_add(Sources *sources, const char *name, Text *text, Notation notation);

// No Place may still point into the last source.
void sources_drop_last(Sources *sources);
void sources_free(Sources *sources);

// The source that holds an offset; NULL for offset 0.
const Source *sources_find(const Sources *sources, uint32_t offset);

// The line and column of a place, whose offset must not be 0.
Position sources_locate(const Sources *sources, Place place);

static inline Place source_place(const Source *source, size_t from, size_t to) {
  return (Place){source->start + (uint32_t)from, (uint32_t)(to - from)};
}

#endif
