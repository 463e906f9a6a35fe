#include "read/entries.h"

#include "data/list.h"
#include "data/print.h"
#include "read/book/book.h"
#include "read/language.h"
#include "read/tokens.h"
#include "read/variable_names.h"

// A definition that is being read.
typedef struct {
  Reader *reader;
  const Pair *to, *name;
  Value inputs;
  ListBuilder lines;
  const Pair *last; // its `end`, or the list that is its body
} OpenDefinition;

typedef bool CellTest(Store *store, const Pair *cell);

static bool is_to(Store *store, const Pair *cell) {
  return is_keyword(store, cell->first, "to") || word_is(cell->first, ".macro");
}

static bool is_end(Store *store, const Pair *cell) { return is_keyword(store, cell->first, "end"); }

static Pair *find(Store *store, Pair *cell, CellTest *matches) {
  while (cell && !matches(store, cell)) cell = cell->rest;
  return cell;
}

// A line of instructions, with each following line that starts with a bracket. Such a line can only
// be an input, as other Logos write the lists of an `ifelse`. A title takes no more lines.
static Pair *read_instructions(Reader *reader) {
  Store *store = reader->store;
  Pair *line = as_pair(read_line(reader)), *last = line;
  while (line && reader_is_before_list(reader)) {
    while (last->rest) last = last->rest;
    if (is_end(store, last) || (is_to(store, line) && !is_list(last->first))) break;
    while (!last->rest) last->rest = as_pair(read_line(reader));
  }
  return line;
}

static Value cells_between(Store *store, Pair *from, const Pair *to) {
  if (!to) return list_value(from);
  ListBuilder part = {0};
  for (; from != to; from = from->rest)
    list_add_placed(store, &part, from->first, pair_place(from));
  return list_finish(&part);
}

// Berkeley Logo takes a quote in its place, as in: to twice "n
static bool has_colon(Value input) {
  if (token_initial(input) == '"') return true;
  return token_initial(is_pair(input) ? as_pair(input)->first : input) == ':';
}

static Value without_colon(Store *store, Value input) {
  if (!has_colon(input)) return input;
  if (!is_list(input)) return token_body(store, input);
  return list_value(
      pair_new(store, token_body(store, as_pair(input)->first), as_pair(input)->rest));
}

static Value inputs_between(Store *store, const Pair *from, const Pair *to) {
  ListBuilder inputs = {0};
  for (; from != to; from = from->rest)
    list_add_placed(store, &inputs, without_colon(store, from->first), pair_place(from));
  return list_finish(&inputs);
}

static bool is_bare(Store *store, const Pair *cell) {
  (void)store;
  return !has_colon(cell->first);
}

static bool is_quoted(Store *store, const Pair *cell) {
  (void)store;
  return token_initial(cell->first) == '"';
}

typedef struct {
  Reader reader;
  bool found;
} QuoteSearch;

static void seek_end(void *data) {
  QuoteSearch *search = data;
  Store *store = search->reader.store;
  while (!reader_is_done(&search->reader) && !search->found) {
    Pair *line = as_pair(read_line(&search->reader));
    if (line && is_to(store, line)) return;
    search->found = line && is_end(store, line);
  }
}

// Does an `end` come before the next `to`?
static bool end_follows(const Reader *reader) {
  QuoteSearch search = {*reader, false};
  error_guard(&reader->store->error, seek_end, &search);
  return search.found;
}

// The `end` in this line that closes the definition, or NULL. One-line definitions are allowed, but
// in `print end` the word may be a variable. So an `end` in mid-line counts only if no later line
// starts with one.
static Pair *find_closing(const OpenDefinition *definition, Pair *line) {
  Store *store = definition->reader->store;
  Pair *end = find(store, line, is_end);
  bool is_doubtful = end && end != line && !find(store, end, is_to);
  return is_doubtful && end_follows(definition->reader) ? NULL : end;
}

// Adds a line to the body, as far as its `end` if it has one.
static void add_line(OpenDefinition *definition, Pair *line) {
  Store *store = definition->reader->store;
  definition->last = find_closing(definition, line);
  if (line != definition->last)
    list_add(store, &definition->lines, cells_between(store, line, definition->last));
}

// An input needs no colon, as in `to square size`. But if the body starts on the title's line, as
// in `to square :size fd :size end`, the inputs end at the first word with no colon.
//
// title = ("to" | ".macro") name {input} [list | line]
static void read_title(OpenDefinition *definition) {
  Store *store = definition->reader->store;
  Pair *first = definition->name->rest, *bare = find(store, first, is_bare);
  bool is_one_list = bare && is_list(bare->first) && (!bare->rest || is_end(store, bare->rest));
  bool is_bracketed = is_one_list && (bare->rest || !end_follows(definition->reader));
  bool has_body = is_bracketed || (bare && find_closing(definition, bare)) ||
                  find(store, bare, is_quoted) ||
                  procedure_check_inputs(store, inputs_between(store, first, NULL));
  if (has_body && bare && is_number(bare->first) && !bare->rest) has_body = false; // a wrong count
  definition->inputs = inputs_between(store, first, has_body ? bare : NULL);
  if (is_bracketed) {
    list_add(store, &definition->lines, bare->first);
    definition->last = bare->rest ? bare->rest : bare;
  } else if (has_body) {
    add_line(definition, bare);
  }
}

_Noreturn static void fail_missing_end(const OpenDefinition *definition, const Pair *next_to) {
  Store *store = definition->reader->store;
  Error *error = &store->error;
  const char *name = describe(store, definition->name->first);
  const char *end = word_translated(store, "end");
  error_set(error, ERROR_MISSING_END, "Missing %s: the procedure %s never finishes", end, name);
  error->place = pair_place(definition->to);
  error->unfinished = !next_to;
  if (next_to && !*definition->reader->source->name)
    error_advise(error, "A new %s began before its %s, so I have learnt neither. Begin again.",
                 word_translated(store, "to"), end);
  else if (next_to)
    error_advise(error, "Put %s on a line of its own before the next %s, at line %zu.", end,
                 word_translated(store, "to"),
                 sources_locate(&store->sources, pair_place(next_to)).line);
  else
    error_advise(error,
                 "Put %s on a line of its own where %s finishes, before any line that runs it.",
                 end, name);
  error_throw(error);
}

// At the prompt, she might otherwise go on to type the body, and it would be run.
_Noreturn static void refuse_title(const Reader *reader, const Pair *cell, Place place,
                                   const char *rule) {
  Error *error = &reader->store->error;
  error_set(error, ERROR_BAD_INPUT, "to doesn't like %s as input\n%s",
            describe(reader->store, cell->first), rule);
  error->place = place;
  if (!*reader->source->name) error_advise(error, "Nothing is begun. Start again from this line.");
  error_throw(error);
}

static void check_name(const Reader *reader, const Pair *to) {
  Store *store = reader->store;
  if (!to->rest)
    fail_at(store, pair_place(to), ERROR_TOO_FEW_INPUTS,
            "Not enough inputs to %s\nThe new procedure needs a name, as in: %s square :size",
            describe(store, to->first), describe(store, to->first));
  Value name = to->rest->first;
  char initial = token_initial(name);
  if (is_text(name) && initial != '"' && initial != ':' && initial != '(') return;
  refuse_title(reader, to->rest, pair_place(to->rest),
               "A procedure's name is a plain word, with no quote or colon.");
}

// As in `to area(:w, :h)`, which would make names that no instruction can spell.
static void refuse_punctuation(const OpenDefinition *definition) {
  Store *store = definition->reader->store;
  LIST_EACH (cell, store, list_prepend(store, definition->name->first, definition->inputs)) {
    Span span = is_text(cell->first) ? word_span(as_text(cell->first)) : span_of("");
    if (memchr(span.bytes, '(', span.length) ||
        (span.length > 1 && span.bytes[span.length - 1] == ','))
      refuse_title(definition->reader, cell,
                   pair_place(pair_place(cell).offset ? cell : definition->name),
                   "A title has only spaces between its words, as in: to area :width :height");
  }
}

// definition = title {line} "end"
static Value read_definition(Reader *reader, const Pair *to, Pair **after) {
  Store *store = reader->store;
  check_name(reader, to);
  OpenDefinition definition = {reader, to, to->rest, .inputs = EMPTY_LIST};
  read_title(&definition);
  refuse_punctuation(&definition);
  while (!definition.last) {
    if (reader_is_done(reader)) fail_missing_end(&definition, NULL);
    Pair *line = read_instructions(reader);
    if (line && is_to(store, line)) fail_missing_end(&definition, line);
    add_line(&definition, line);
  }
  Procedure *procedure = procedure_new(store, definition.name->first, definition.inputs,
                                       list_finish(&definition.lines));
  Place start = pair_place(to), end = pair_place(definition.last);
  procedure->title = pair_place(definition.name);
  procedure->text = (Place){start.offset, end.offset + end.width - start.offset};
  procedure->is_macro = word_is(to->first, ".macro");
  procedure->is_library = reader->source->is_library;
  *after = definition.last->rest;
  return object_value(procedure);
}

static void note_variables(Store *store, Value entry) {
  const Procedure *procedure = entry_procedure(entry);
  note_variable_names(store, procedure ? procedure->lines : entry);
  LIST_EACH (input, store, procedure ? procedure->inputs : EMPTY_LIST)
    input_name(store, input->first)->names_variable = true;
}

// entries = {instructions | definition}
Value read_entries(Reader *reader) {
  if (reader->source->notation == NOTATION_BOOK) return book_read_entries(reader);
  Store *store = reader->store;
  ListBuilder entries = {0};
  for (Pair *line = read_instructions(reader); line;) {
    Pair *to = is_to(store, line) || find(store, line, is_end) ? find(store, line, is_to) : NULL;
    if (line != to) list_add(store, &entries, cells_between(store, line, to));
    line = NULL;
    if (to) list_add(store, &entries, read_definition(reader, to, &line));
  }
  if (!reader->source->is_library)
    LIST_EACH (entry, store, list_finish(&entries)) note_variables(store, entry->first);
  return list_finish(&entries);
}
