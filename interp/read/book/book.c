#include "read/book/book.h"

#include "read/book/parser.h"

static void add_flattened(Store *store, ListBuilder *flat, Value tokens);

// Blocks become plain lists. The parser has limited their depth.
static Value flattened(Store *store, Value token) {
  if (is_word(token)) return token;
  ListBuilder flat = {0};
  if (is_list(token)) add_flattened(store, &flat, token);
  for (size_t i = 0; is_array(token) && i < as_array(token)->count; i++)
    add_flattened(store, &flat, as_array(token)->items[i]);
  return list_finish(&flat);
}

static void add_flattened(Store *store, ListBuilder *flat, Value tokens) {
  LIST_EACH (cell, store, tokens)
    list_add_placed(store, flat, flattened(store, cell->first), pair_place(cell));
}

static Value definition_of(Store *store, const Entry *entry, Value lines) {
  Procedure *procedure =
      procedure_new(store, entry->title->first, list_value(entry->title->rest), lines);
  procedure->title = pair_place(entry->title);
  procedure->text = entry->place;
  return object_value(procedure);
}

Value book_read_entries(Reader *reader) {
  Store *store = reader->store;
  if (reader->at == 0) symbols_prescan(store, reader->source);
  Parser parser = {store, .next = token_first(reader->source, reader->at)};
  Entry entry = {.statements = EMPTY_LIST};
  if (parser.next.kind != TOKEN_END) entry = parse_entry(&parser);
  reader->at = token_line_start(&parser.next);
  ListBuilder lines = {0};
  LIST_EACH (statement, store, entry.statements)
    list_add(store, &lines, flattened(store, statement->first));
  if (!entry.title) return list_finish(&lines);
  return LIST(store, definition_of(store, &entry, list_finish(&lines)));
}

static void attempt_entry(void *parser) { parse_entry(parser); }

bool book_is_unfinished(Store *store, const Source *source) {
  const char *last_break = strrchr(source->text, '\n');
  if (last_break) return last_break[1 + strspn(last_break + 1, " \t")] != '\0';
  Parser parser = {store, .next = token_first(source, 0)};
  if (parser.next.kind != TOKEN_END) error_guard(&store->error, attempt_entry, &parser);
  return parser.wanted_more;
}
