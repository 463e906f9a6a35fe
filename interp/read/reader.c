#include "read/reader.h"

#include "data/list.h"
#include "data/number.h"
#include "read/language.h"

// A line or a list that is being read.
typedef struct {
  ListBuilder members;
  size_t opening;     // where its bracket is
  size_t parentheses; // how many are open
  size_t parenthesis; // where the outermost of them is
  size_t depth;
} OpenList;

static void read_members(Reader *reader, OpenList *open, char closing);

Reader reader_for(Store *store, const Source *source, size_t at) {
  return (Reader){store, {source->text, source->length}, at, source, .has_comments = true};
}

static size_t prefix_size(Span text, const char *const *choices, size_t count) {
  for (size_t i = 0; i < count; i++) {
    size_t size = strlen(choices[i]);
    if (text.length >= size && memcmp(text.bytes, choices[i], size) == 0) return size;
  }
  return 0;
}

size_t space_size(Span text) {
  static const char *const WIDE[] = {"\u00a0", "\u202f", "\ufeff"};
  if (text.length == 0) return 0;
  if (text.bytes[0] & 0x80) return prefix_size(text, WIDE, COUNT_OF(WIDE));
  return text.bytes[0] == ' ' || text.bytes[0] == '\t' || text.bytes[0] == '\f' ||
         text.bytes[0] == '\r';
}

size_t minus_size(Span text) {
  static const char *const DASHES[] = {"\u2013", "\u2014", "\u2212", "\u2011"};
  if (text.length == 0) return 0;
  return text.bytes[0] & 0x80 ? prefix_size(text, DASHES, COUNT_OF(DASHES)) : text.bytes[0] == '-';
}

static Span rest_of(const Reader *reader) { return span_from(reader->text, reader->at); }

// The end of the text reads as the end of a line.
static char peek(const Reader *reader) {
  return reader_is_done(reader) ? '\n' : reader->text.bytes[reader->at];
}

static Place place_of(const Reader *reader, size_t from, size_t to) {
  return reader->source ? source_place(reader->source, from, to) : (Place){0};
}

static bool is_closed_in_comment(const Reader *reader, size_t opening, char closing) {
  bool in_comment = false;
  for (size_t at = opening; at < reader->text.length && reader->text.bytes[at] != '\n'; at++) {
    in_comment |= reader->text.bytes[at] == ';';
    if (in_comment && reader->text.bytes[at] == closing) return true;
  }
  return false;
}

_Noreturn static void fail_unclosed(const Reader *reader, size_t opening, char closing) {
  Error *error = &reader->store->error;
  char opener = reader->text.bytes[opening];
  error_set(error, closing == ')' ? ERROR_UNCLOSED : ERROR_MISSING_END,
            "Missing %c: this %c is never closed", closing, opener);
  error->place = place_of(reader, opening, opening + 1);
  error->unfinished = reader_is_done(reader);
  if (closing == ']' && memchr(reader->text.bytes + opening + 1, '[', reader->at - opening - 1))
    error_advise(
        error,
        "It has another [ inside it, and each needs a ] of its own, where its list should end.");
  if (is_closed_in_comment(reader, opening, closing))
    error_advise(error,
                 "A ; starts a comment, which hides the %c. Did you mean a colon? For a real "
                 "semicolon, write \\;",
                 closing);
  else if (!error->unfinished && reader->source && !*reader->source->name)
    error_advise(error,
                 "So I have learnt none of it. Enter it again from its first line, with the %c.",
                 closing);
  else if (!error->unfinished)
    error_advise(error, "Close it with %c before the word %s.", closing,
                 word_translated(reader->store, "end"));
  error_throw(error);
}

static size_t line_end(const Reader *reader) {
  const char *end = memchr(rest_of(reader).bytes, '\n', rest_of(reader).length);
  return end ? (size_t)(end - reader->text.bytes) : reader->text.length;
}

static bool at_comment(const Reader *reader) {
  if (!reader->has_comments) return false;
  bool starts_line = reader->at == 0 || reader->text.bytes[reader->at - 1] == '\n';
  return peek(reader) == ';' ||
         (starts_line && prefix_size(rest_of(reader), &(const char *){"#!"}, 1));
}

// continuation = [comment] "~" newline
static bool skip_continuation(Reader *reader) {
  Reader ahead = *reader;
  if (at_comment(reader)) ahead.at = line_end(reader) - 1;
  if (peek(&ahead) != '~') return false;
  ahead.at++;
  while (space_size(rest_of(&ahead))) ahead.at += space_size(rest_of(&ahead));
  if (peek(&ahead) != '\n' || reader_is_done(&ahead)) return false;
  reader->at = ahead.at + 1;
  return true;
}

static void skip_blanks(Reader *reader) {
  for (;;) {
    if (space_size(rest_of(reader))) {
      reader->at += space_size(rest_of(reader));
    } else if (!skip_continuation(reader)) {
      if (at_comment(reader)) reader->at = line_end(reader);
      return;
    }
  }
}

// barred = "|" {character | "\" character} "|"
static void read_barred(Reader *reader, Text *spelling) {
  size_t opening = reader->at++;
  while (peek(reader) != '|') {
    if (peek(reader) == '\\') reader->at++;
    if (reader_is_done(reader)) fail_unclosed(reader, opening, '|');
    text_add_barred(spelling, span_next(reader->text, &reader->at));
  }
  reader->at++;
}

static void count_parenthesis(const Reader *reader, OpenList *open) {
  if (peek(reader) == '(' && open->parentheses++ == 0) open->parenthesis = reader->at;
  if (peek(reader) == ')' && open->parentheses > 0) open->parentheses--;
}

static bool at_word_end(const Reader *reader) {
  char next = peek(reader);
  return next == '\n' || next == '[' || next == ']' || next == '{' || next == '}' ||
         space_size(rest_of(reader)) || (next == ';' && reader->has_comments);
}

// A numeral becomes a number unless that would lose its spelling, as with 007 or 2.50.
static Value word_or_number(Store *store, Text *spelling, bool is_escaped) {
  size_t dash = minus_size((Span){text_string(spelling), spelling->length});
  Span span = {text_string(spelling), spelling->length};
  if (dash > 1 && !is_escaped && span.length > dash &&
      numeral_length(span_from(span, dash)) == span.length - dash) {
    spelling->bytes[dash - 1] = '-';
    span = span_from(span, dash - 1);
  }
  double number;
  if (number_parse_plain(span, &number)) return number_value(number);
  if (spelling->full) heap_fail_limit(&store->heap);
  return word_new(store, span);
}

// word = {character | "\" character | barred | continuation}
static Value read_word(Reader *reader, OpenList *open) {
  Text *spelling = store_scratch(reader->store);
  bool backslashed = false, barred = false;
  for (;;) {
    if ((peek(reader) == '~' || peek(reader) == ';') && skip_continuation(reader)) continue;
    if (at_word_end(reader)) break;
    if (peek(reader) == '|') {
      barred = true;
      read_barred(reader, spelling);
    } else if (peek(reader) == '\\' && rest_of(reader).length > 1) {
      backslashed = true;
      reader->at++;
      text_add_barred(spelling, span_next(reader->text, &reader->at));
    } else {
      count_parenthesis(reader, open);
      text_add_byte(spelling, reader->text.bytes[reader->at++]);
    }
  }
  Value word = word_or_number(reader->store, spelling, backslashed || barred);
  if (is_text(word)) {
    as_text(word)->is_backslashed = backslashed && !barred;
    as_text(word)->is_private = reader->source && reader->source->is_library;
  }
  return word;
}

// origin = "@" ["-"] digits
static int64_t read_origin(Reader *reader) {
  if (peek(reader) != '@') return 1;
  Span after = span_from(rest_of(reader), 1);
  size_t sign = after.length > 0 && after.bytes[0] == '-';
  after.length = sign + numeral_length(span_from(after, sign));
  double origin;
  if (!number_parse(after, &origin) || origin < -WHOLE_MOST || origin > WHOLE_MOST) return 1;
  reader->at += 1 + after.length;
  return (int64_t)origin;
}

// list = "[" members "]";  array = "{" members "}" [origin]
static Value read_bracketed(Reader *reader, size_t depth) {
  if (depth > NESTING_MOST)
    fail_at(reader->store, place_of(reader, reader->at, reader->at + 1), ERROR_LIMIT,
            "Brackets are nested too deeply: the limit is 12,000");
  bool is_list = peek(reader) == '[';
  OpenList open = {.opening = reader->at++, .depth = depth};
  store_descend(reader->store, place_of(reader, open.opening, reader->at));
  read_members(reader, &open, is_list ? ']' : '}');
  store_ascend(reader->store);
  if (is_list) return list_finish(&open.members);
  Array *array = array_from_list(reader->store, list_finish(&open.members), read_origin(reader));
  array->is_literal = true;
  return array_value(array);
}

// A line that is just `end`, met inside brackets, means that one of them was never closed.
static bool at_end_line(const Reader *reader) {
  if (!reader->source) return false;
  Reader ahead = *reader;
  skip_blanks(&ahead);
  size_t start = ahead.at;
  while (!at_word_end(&ahead)) ahead.at++;
  Span word = {reader->text.bytes + start, ahead.at - start};
  skip_blanks(&ahead);
  return peek(&ahead) == '\n' && is_keyword(reader->store, word_new(reader->store, word), "end");
}

// Passes the end of a line; false if that also ends what is being read.
static bool pass_line_end(Reader *reader, const OpenList *open, char closing) {
  if (!reader_is_done(reader)) reader->at++;
  bool awaited = closing || (open->parentheses > 0 && reader->source);
  if (!awaited) return reader->joins_lines && !reader_is_done(reader);
  if (reader_is_done(reader) || at_end_line(reader))
    fail_unclosed(reader, closing ? open->opening : open->parenthesis, closing ? closing : ')');
  return true;
}

_Noreturn static void fail_stray(const Reader *reader) {
  char stray = peek(reader);
  fail_at(reader->store, place_of(reader, reader->at, reader->at + 1),
          stray == ']' ? ERROR_STRAY_BRACKET : ERROR_STRAY_BRACE,
          "Unexpected %c: no %c is open here", stray, stray == ']' ? '[' : '{');
}

// members = {word | list | array}
static void read_members(Reader *reader, OpenList *open, char closing) {
  for (;;) {
    skip_blanks(reader);
    size_t start = reader->at;
    char next = peek(reader);
    if (next == '\n') {
      if (!pass_line_end(reader, open, closing)) return;
    } else if (next == ']' || next == '}') {
      if (next != closing) fail_stray(reader);
      reader->at++;
      return;
    } else {
      Value member = next == '[' || next == '{' ? read_bracketed(reader, open->depth + 1)
                                                : read_word(reader, open);
      list_add_placed(reader->store, &open->members, member, place_of(reader, start, reader->at));
    }
  }
}

Value read_line(Reader *reader) {
  OpenList open = {0};
  read_members(reader, &open, '\0');
  return list_finish(&open.members);
}

bool reader_is_before_list(const Reader *reader) {
  Reader ahead = *reader;
  for (skip_blanks(&ahead); peek(&ahead) == '\n' && !reader_is_done(&ahead); skip_blanks(&ahead))
    ahead.at++;
  return peek(&ahead) == '[';
}

void convert_hash_comments(Source *source) {
  if (strncmp(source->text, "# ", 2) != 0) return;
  source->is_xlogo = true;
  for (char *at = source->text; (at = strchr(at, '#')); at++) {
    if (at > source->text && !strchr(" \t\n[]", at[-1])) continue;
    *at = ';';
    at += strcspn(at, "\n") - 1;
  }
}

Value read_word_as_list(Store *store, Value word, bool has_comments) {
  Reader reader = {store, word_span(word_of(store, word)), .has_comments = has_comments,
                   .joins_lines = true};
  return read_line(&reader);
}
