// Words: UTF-8 text that never changes.
//
// A word of up to 48 bytes holds its own text. A longer one points into a Buffer, which it shares
// with the words that are cut from it or grown from it. So `butfirst`, and adding a letter at
// either end, take the same time at any length.
//
// A character typed between bars, such as the space in |a b|, is *barred*: it prints and compares
// as usual, but the reader never takes it for punctuation. It is stored in the two-byte "overlong"
// form that UTF-8 forbids (a barred space is C0 A0), so it cannot be confused with any real text.
#ifndef ELSIE_DATA_WORD_H
#define ELSIE_DATA_WORD_H

#include "data/store.h"

typedef struct {
  const char *bytes;
  size_t length;
} Span;

typedef struct Buffer Buffer;

// The most bytes that a cell of POOL_WORDS and of POOL_WIDE_WORDS can hold.
enum { WORD_HELD_NARROW = 16, WORD_HELD_MOST = 48 };

struct Word {
  Name *name; // the name that it spells; NULL until it is first used as one
  uint32_t length;
  bool is_ascii;       // so each byte is one character
  bool is_backslashed; // barred only by \, which a quoted word drops: "a\ b has a plain space
  bool is_private;     // read from the library, so it names the library's own variables and words
  union {
    char held[WORD_HELD_MOST]; // a narrow cell has room for only WORD_HELD_NARROW
    struct {
      const char *bytes;
      Buffer *owner;
    } shared;
  };
};

static inline Span word_span(const Word *word) {
  return (Span){word->length > WORD_HELD_MOST ? word->shared.bytes : word->held, word->length};
}

static inline Span span_of(const char *string) { return (Span){string, strlen(string)}; }

static inline Span span_from(Span span, size_t start) {
  return (Span){span.bytes + start, span.length - start};
}

// The span must be valid UTF-8, barred characters apart.
Value word_new(Store *store, Span span);
Value word_from_string(Store *store, const char *string);

// Fails if the text is full.
Value word_from_text(Store *store, const Text *text);
Value word_from_character(Store *store, int32_t character);
Value word_format(Store *store, const char *format, ...) PRINTF_LIKE(2, 3);

// Any number or word as a Word.
Word *word_of(Store *store, Value word);

// The bytes from `from` up to `to`, which fall between characters.
Value word_slice(Store *store, const Word *word, size_t from, size_t to);

// The words or numbers joined. It turns the numbers among `parts` into text.
Value word_join(Store *store, Value *parts, size_t count);

// How many characters it has.
size_t word_count(const Word *word);

// The byte at which a character starts, counting both from 0. `index` is less than the count.
size_t word_offset(const Word *word, size_t index);

// A C string of the span, with no barred characters. It lasts until the machine next runs.
const char *span_string(Store *store, Span span);

// Is the value this word, in any letter case? `lower` is ASCII.
bool word_is(Value value, const char *lower);

// Is the value `true` or `false`? If so, sets `*truth`.
bool to_truth(const Store *store, Value value, bool *truth);
bool is_true(const Store *store, Value value);

// Is this special variable, such as "redefp", true?
bool is_on(Store *store, const char *variable);

// Characters.

static inline size_t character_size(char lead) {
  unsigned char byte = (unsigned char)lead;
  return byte < 0xc0 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
}

static inline bool character_is_barred(char lead) { return ((unsigned char)lead & 0xfe) == 0xc0; }

// The character at `*at`, barred or not; moves `*at` past it.
static inline int32_t span_next(Span span, size_t *at) {
  size_t size = character_size(span.bytes[*at]);
  int32_t character = (unsigned char)span.bytes[(*at)++];
  if (size > 1) character &= 0x7f >> size;
  for (; size > 1; size--) character = character << 6 | (span.bytes[(*at)++] & 0x3f);
  return character;
}

// Where the character that ends at `end` starts.
size_t span_previous(Span span, size_t end);

// Is it punctuation to the reader, such as a space, a bracket or a +?
bool character_is_special(int32_t character);

// Adds the character, barred if it is special.
void text_add_barred(Text *text, int32_t character);
void text_add_unbarred(Text *text, Span span);

#endif
