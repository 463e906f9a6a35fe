#include "data/word.h"

#include <assert.h>
#include <strings.h>

#include "base/unicode.h"
#include "data/number.h"

enum { BLOCK_BYTES = 64 };

// The bytes of long words, which lie from `start` up to `end`. Bytes are only ever added, just
// outside that range, so no word's text changes.
struct Buffer {
  Object object;
  size_t start, end, capacity;
  ARRAY(size_t) ranks; // how many characters start before each block; worked out as needed
  char bytes[];
};

static void release_buffer(Object *object) { free(((Buffer *)object)->ranks.items); }

static const ObjectType BUFFER_TYPE = {.release = release_buffer};

static Buffer *buffer_new(Store *store, size_t capacity) {
  Buffer *buffer = heap_object(&store->heap, &BUFFER_TYPE, sizeof(Buffer) + capacity);
  buffer->capacity = capacity;
  return buffer;
}

static Word *word_cell(Store *store, size_t length, bool is_ascii) {
  if (length >= UINT32_MAX) fail(store, ERROR_LIMIT, "A word is too long: the limit is 4 GB");
  bool wide = length > WORD_HELD_NARROW && length <= WORD_HELD_MOST;
  Word *word = heap_cell(&store->heap, wide ? POOL_WIDE_WORDS : POOL_WORDS);
  word->name = NULL;
  word->length = (uint32_t)length;
  word->is_ascii = is_ascii;
  word->is_backslashed = word->is_private = false;
  return word;
}

static Word *shared_word(Store *store, Buffer *owner, Span span, bool is_ascii) {
  Word *word = word_cell(store, span.length, is_ascii);
  word->shared.bytes = span.bytes;
  word->shared.owner = owner;
  return word;
}

// A word whose bytes are yet to be written. If it is long, it gets that much room on either side.
static Word *blank_word(Store *store, size_t length, size_t before, size_t after, bool is_ascii) {
  if (length <= WORD_HELD_MOST) return word_cell(store, length, is_ascii);
  Buffer *buffer = buffer_new(store, before + length + after);
  buffer->start = before;
  buffer->end = before + length;
  return shared_word(store, buffer, (Span){buffer->bytes + before, length}, is_ascii);
}

static char *writable(Word *word) { return (char *)word_span(word).bytes; }

static bool span_is_ascii(Span span) {
  for (size_t i = 0; i < span.length; i++)
    if (span.bytes[i] & 0x80) return false;
  return true;
}

static Value copied_word(Store *store, Span span, bool is_ascii) {
  Word *word = blank_word(store, span.length, 0, 0, is_ascii);
  memcpy(writable(word), span.bytes, span.length);
  return word_value(word);
}

Value word_new(Store *store, Span span) { return copied_word(store, span, span_is_ascii(span)); }

Value word_from_string(Store *store, const char *string) {
  return word_new(store, span_of(string));
}

Value word_from_text(Store *store, const Text *text) {
  if (text->full) heap_fail_limit(&store->heap);
  return word_new(store, (Span){text_string(text), text->length});
}

Value word_from_character(Store *store, int32_t character) {
  if (character < 0x80) return store->characters[character];
  char bytes[UTF8_BYTES_MOST];
  return word_new(store, (Span){bytes, utf8_encode(character, bytes)});
}

Value word_format(Store *store, const char *format, ...) {
  Text *text = store_scratch(store);
  va_list arguments;
  va_start(arguments, format);
  text_vformat(text, format, arguments);
  va_end(arguments);
  return word_from_text(store, text);
}

Word *word_of(Store *store, Value word) {
  if (!is_number(word)) return as_text(word);
  char digits[NUMBER_TEXT_SIZE];
  return as_text(copied_word(store, (Span){digits, number_format(as_number(word), digits)}, true));
}

Value word_slice(Store *store, const Word *word, size_t from, size_t to) {
  Span span = {word_span(word).bytes + from, to - from};
  if (span.length == 1) return store->characters[(unsigned char)span.bytes[0]];
  if (span.length > WORD_HELD_MOST)
    return word_value(shared_word(store, word->shared.owner, span, word->is_ascii));
  return copied_word(store, span, word->is_ascii || span_is_ascii(span));
}

// Extends a long word in place by that many bytes on each side, which are yet to be written. NULL
// if other words' bytes, or the ends of the buffer, are in the way.
static Word *extended_word(Store *store, const Word *word, size_t before, size_t after,
                           bool is_ascii) {
  Buffer *buffer = word->shared.owner;
  size_t start = (size_t)(word->shared.bytes - buffer->bytes), end = start + word->length;
  if (before && (start != buffer->start || before > start)) return NULL;
  if (after && (end != buffer->end || after > buffer->capacity - end)) return NULL;
  buffer->start -= before;
  buffer->end += after;
  if (before) buffer->ranks.count = 0;
  return shared_word(store, buffer,
                     (Span){word->shared.bytes - before, before + word->length + after}, is_ascii);
}

// The longest part is left where it is if the others fit round it. If not, the copy gets spare room
// on the sides where it grew, so that growing a word a letter at a time costs linear time in all.
Value word_join(Store *store, Value *parts, size_t count) {
  if (count == 0) return store->empty_word;
  uint64_t length = 0, before = 0;
  const Word *longest = as_text(store->empty_word);
  bool is_ascii = true;
  for (size_t i = 0; i < count; i++) {
    const Word *part = word_of(store, parts[i]);
    parts[i] = word_value(part);
    if (part->length > longest->length) longest = part, before = length;
    length += part->length;
    is_ascii &= part->is_ascii;
  }
  if (length >= UINT32_MAX) fail(store, ERROR_LIMIT, "A word is too long: the limit is 4 GB");
  size_t after = length - before - longest->length;
  bool is_long = longest->length > WORD_HELD_MOST;
  size_t spare = !is_long ? 0 : longest->length / (before && after ? 4 : 2);
  Word *word = is_long ? extended_word(store, longest, before, after, is_ascii) : NULL;
  if (!word) word = blank_word(store, length, before ? spare : 0, after ? spare : 0, is_ascii);
  char *end = writable(word);
  for (size_t i = 0; i < count; i++) {
    Span span = word_span(as_text(parts[i]));
    if (end != span.bytes) memcpy(end, span.bytes, span.length);
    end += span.length;
  }
  return word_value(word);
}

static bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

static size_t count_characters(const char *from, const char *to) {
  size_t count = 0;
  while (from < to) count += starts_character(*from++);
  return count;
}

// How many characters of the buffer start before `at`.
static size_t buffer_rank(Buffer *buffer, const char *at) {
  size_t block = (size_t)(at - buffer->bytes) / BLOCK_BYTES;
  if (buffer->ranks.count == 0) array_push(&buffer->ranks, 0);
  while (buffer->ranks.count <= block) {
    const char *end = buffer->bytes + buffer->ranks.count * BLOCK_BYTES;
    array_push(&buffer->ranks,
               array_last(&buffer->ranks) + count_characters(end - BLOCK_BYTES, end));
  }
  return buffer->ranks.items[block] + count_characters(buffer->bytes + block * BLOCK_BYTES, at);
}

size_t word_count(const Word *word) {
  if (word->is_ascii) return word->length;
  const char *start = word_span(word).bytes, *end = start + word->length;
  if (word->length <= WORD_HELD_MOST) return count_characters(start, end);
  return buffer_rank(word->shared.owner, end) - buffer_rank(word->shared.owner, start);
}

// Where the character starts that has `skipped` others between `at` and it.
static const char *skip_characters(const char *at, size_t skipped) {
  while (!starts_character(*at) || skipped-- > 0) at++;
  return at;
}

// A binary search finds the block that the character starts in.
size_t word_offset(const Word *word, size_t index) {
  assert(index < word_count(word));
  if (word->is_ascii) return index;
  const char *start = word_span(word).bytes;
  if (word->length <= WORD_HELD_MOST) return (size_t)(skip_characters(start, index) - start);
  Buffer *buffer = word->shared.owner;
  size_t rank = buffer_rank(buffer, start) + index, low = 0, high = buffer->ranks.count;
  while (high - low > 1) {
    size_t middle = (low + high) / 2;
    *(buffer->ranks.items[middle] <= rank ? &low : &high) = middle;
  }
  const char *block = buffer->bytes + low * BLOCK_BYTES;
  return (size_t)(skip_characters(block, rank - buffer->ranks.items[low]) - start);
}

const char *span_string(Store *store, Span span) {
  char *string = buffer_new(store, span.length + 1)->bytes, *end = string;
  for (size_t at = 0; at < span.length;)
    *end++ = (char)(character_is_barred(span.bytes[at]) ? span_next(span, &at) : span.bytes[at++]);
  return string;
}

bool word_is(Value value, const char *lower) {
  if (!is_text(value)) return false;
  Span span = word_span(as_text(value));
  return span.length == strlen(lower) && strncasecmp(span.bytes, lower, span.length) == 0;
}

// `own` is the word in the language that is installed: see read/language.h.
static bool spells(Value value, Value own, const char *english) {
  if (same(value, own) || word_is(value, english)) return true;
  Span span = word_span(as_text(own));
  return is_text(value) && as_text(value)->length == span.length &&
         strncasecmp(word_span(as_text(value)).bytes, span.bytes, span.length) == 0;
}

bool is_true(const Store *store, Value value) { return spells(value, store->true_word, "true"); }

bool is_on(Store *store, const char *variable) {
  return is_true(store, name_public(store, variable)->value);
}

bool to_truth(const Store *store, Value value, bool *truth) {
  *truth = !same(value, store->false_word) && is_true(store, value);
  return *truth || spells(value, store->false_word, "false");
}

size_t span_previous(Span span, size_t end) {
  do end--;
  while (!starts_character(span.bytes[end]));
  return end;
}

bool character_is_special(int32_t character) {
  return character > 0 && character < 0x80 && strchr(" \t\n()[]{}+-*/=<>\":;\\~?|", character);
}

void text_add_barred(Text *text, int32_t character) {
  if (character_is_special(character))
    text_add_bytes(text, (char[]){(char)(0xc0 | character >> 6), (char)(0x80 | (character & 0x3f))},
                   2);
  else
    text_add_character(text, character);
}

void text_add_unbarred(Text *text, Span span) {
  size_t start = 0;
  for (size_t at = 0; at < span.length;) {
    if (!character_is_barred(span.bytes[at])) {
      at++;
      continue;
    }
    text_add_bytes(text, span.bytes + start, at - start);
    text_add_byte(text, (char)span_next(span, &at));
    start = at;
  }
  text_add_bytes(text, span.bytes + start, span.length - start);
}
