// Book notation written out as Logo, a statement to a line, with its comments and blank lines.
#include "data/print.h"
#include "read/book/book.h"
#include "read/book/parser.h"
#include "read/tokens.h"

enum { INDENT = 2 };

typedef struct {
  Store *store;
  const Source *source;
  Text *logo;
  Token unseen; // the comments before it are still to be written
  size_t gap;   // where those start
} Writer;

static bool ends_in(const Text *text, const char *ending) {
  size_t size = strlen(ending);
  return text->length >= size && strcmp(text_string(text) + text->length - size, ending) == 0;
}

static void write_blank_line(const Writer *writer) {
  if (writer->logo->length > 0 && !ends_in(writer->logo, "\n\n")) text_add_byte(writer->logo, '\n');
}

// A comment that followed an instruction goes at the end of the last line written.
static void write_comment(const Writer *writer, Span comment, bool is_trailing, size_t depth) {
  Text *logo = writer->logo;
  is_trailing &= ends_in(logo, "\n") && !ends_in(logo, "\n\n");
  if (is_trailing) text_truncate(logo, logo->length - 1);
  text_repeat(logo, ' ', is_trailing ? 1 : depth * INDENT);
  text_add_bytes(logo, comment.bytes, comment.length);
  Span last = comment;
  while (last.bytes[last.length - 1] == ' ' || last.bytes[last.length - 1] == '\t') last.length--;
  text_add(logo, last.bytes[last.length - 1] == '~' ? ";\n" : "\n"); // or it would join two lines
}

// Writes what lies between tokens, from `gap` as far as `end`.
static void write_gap(Writer *writer, size_t end, size_t depth) {
  const char *text = writer->source->text;
  while (writer->gap < end) {
    size_t start = writer->gap, size = 0;
    while (start + size <= end && text[start + size] && text[start + size] != '\n') size++;
    bool is_whole_line = start == 0 || text[start - 1] == '\n';
    writer->gap = start + size < end ? start + size + 1 : end;
    if (start + size > end) return;
    const char *comment = memchr(text + start, ';', size);
    if (comment)
      write_comment(writer, (Span){comment, (size_t)(text + start + size - comment)},
                    !is_whole_line, depth);
    else if (is_whole_line)
      write_blank_line(writer);
  }
}

// Writes the comments that come before an offset in the text.
static void write_comments_before(Writer *writer, size_t offset, size_t depth) {
  while (writer->unseen.from <= offset) {
    write_gap(writer, writer->unseen.from, depth);
    if (writer->unseen.kind == TOKEN_END) return;
    writer->gap = writer->unseen.to;
    writer->unseen = token_after(&writer->unseen);
  }
}

// Writes those as far as the end of the line that `offset` is on.
static void write_rest_of_line(Writer *writer, size_t offset) {
  const char *text = writer->source->text;
  size_t end = offset + strcspn(text + offset, "\n");
  write_comments_before(writer, end > 0 ? end - 1 : 0, 0);
  if (end <= writer->unseen.from) write_gap(writer, end, 0);
}

static size_t offset_of(const Writer *writer, Place place) {
  return place.offset - writer->source->start;
}

static void write_word(const Writer *writer, Value word) {
  const PrintStyle readable = {.readable = true};
  if (is_number(word)) {
    print_value(writer->store, writer->logo, word, readable);
  } else if (token_initial(word) == '"' && as_text(word)->length > 1) {
    text_add_byte(writer->logo, '"');
    print_value(writer->store, writer->logo, token_body(writer->store, word), readable);
  } else {
    text_add(writer->logo, name_of(writer->store, word)->key);
  }
}

static void write_tokens(Writer *writer, const Pair *cell, size_t depth);

static void write_statements(Writer *writer, const Value *statements, size_t count, size_t depth) {
  for (size_t i = 0; i < count; i++) {
    const Pair *statement = as_pair(statements[i]);
    write_comments_before(writer, offset_of(writer, pair_place(statement)), depth);
    text_repeat(writer->logo, ' ', depth * INDENT);
    write_tokens(writer, statement, depth);
    text_add_byte(writer->logo, '\n');
  }
}

static bool fits_on_a_line(const Array *block) {
  if (block->count != 1) return block->count == 0;
  for (const Pair *cell = as_pair(block->items[0]); cell; cell = cell->rest)
    if (is_array(cell->first)) return false;
  return true;
}

// A template's list of input names stays on the line of the opening bracket.
static void write_block(Writer *writer, const Array *block, size_t depth) {
  const Pair *first = block->count > 0 ? as_pair(block->items[0]) : NULL;
  bool is_short = fits_on_a_line(block);
  size_t beside = is_short ? block->count : is_list(first->first) && !first->rest;
  if (beside) write_tokens(writer, first, depth);
  if (is_short) return;
  text_add_byte(writer->logo, '\n');
  write_statements(writer, block->items + beside, block->count - beside, depth + 1);
  text_repeat(writer->logo, ' ', depth * INDENT);
}

static void write_tokens(Writer *writer, const Pair *cell, size_t depth) {
  for (; cell; cell = cell->rest) {
    if (is_word(cell->first)) {
      write_word(writer, cell->first);
    } else {
      text_add_byte(writer->logo, '[');
      if (is_list(cell->first))
        write_tokens(writer, as_pair(cell->first), depth);
      else
        write_block(writer, as_array(cell->first), depth);
      text_add_byte(writer->logo, ']');
    }
    if (cell->rest && !token_is(cell->first, "(") && !token_is(cell->rest->first, ")"))
      text_add_byte(writer->logo, ' ');
  }
}

static void write_title(const Writer *writer, const Pair *title) {
  text_add(writer->logo, "to ");
  for (const Pair *cell = title; cell; cell = cell->rest) {
    write_word(writer, cell->first);
    text_add(writer->logo, cell->rest ? " :" : "\n");
  }
}

static void write_entry(Writer *writer, const Entry *entry) {
  const Array *statements = array_from_list(writer->store, entry->statements, 1);
  size_t start = offset_of(writer, entry->place);
  write_comments_before(writer, start, 0);
  if (entry->title) write_title(writer, entry->title);
  write_statements(writer, statements->items, statements->count, entry->title != NULL);
  write_rest_of_line(writer, start + entry->place.width);
  if (entry->title) text_add(writer->logo, "end\n");
}

static void write_all(void *data) {
  Writer *writer = data;
  symbols_prescan(writer->store, writer->source);
  if (symbols_add_vectors(writer->store, writer->source)) {
    write_gap(writer, writer->unseen.from, 0);
    text_add(writer->logo, "make \"allowvectors \"true ; lists add and scale, as in the book\n\n");
  }
  for (Parser parser = {writer->store, .next = writer->unseen}; parser.next.kind != TOKEN_END;) {
    Entry entry = parse_entry(&parser);
    write_entry(writer, &entry);
  }
  write_comments_before(writer, writer->source->length, 0);
  if (writer->logo->full) heap_fail_limit(&writer->store->heap);
}

bool book_translate(Store *store, const Source *source, Text *logo) {
  Writer writer = {store, source, logo, token_first(source, 0), 0};
  return error_guard(&store->error, write_all, &writer);
}
