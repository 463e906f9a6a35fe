// Text to lists: words, brackets, braces, bars, backslashes, comments and continued lines.
#ifndef ELSIE_READ_READER_H
#define ELSIE_READ_READER_H

#include "data/word.h"

enum { NESTING_MOST = 12000 };

typedef struct {
  Store *store;
  Span text;
  size_t at;
  const Source *source; // whose text it is; NULL for data, which gets no places
  bool has_comments;
  bool joins_lines; // a line's end is only a space
} Reader;

Reader reader_for(Store *store, const Source *source, size_t at);

static inline bool reader_is_done(const Reader *reader) {
  return reader->at >= reader->text.length;
}

// The next line as a list, with the lines that it runs on to. Fails, perhaps with `unfinished` set,
// if its brackets do not balance.
Value read_line(Reader *reader);

// Does the next line, after any that are blank or comments, start with a bracket?
bool reader_is_before_list(const Reader *reader);

// A whole word as a list, as `parse` has it or, with comments, as `run` does.
Value read_word_as_list(Store *store, Value word, bool has_comments);

// If the first line starts with "# ", as XLogo's programs do, each # that starts a word starts a
// comment. Turns those into semicolons, so that the text can be saved among any other.
void convert_hash_comments(Source *source);

// The size in bytes of the space or the minus sign, in any of its forms, that `text` starts with;
// or 0.
size_t space_size(Span text);
size_t minus_size(Span text);

#endif
