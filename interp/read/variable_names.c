#include "read/variable_names.h"

#include "data/word.h"
#include "read/tokens.h"

// The name may have a quote before it, and parentheses after it.
static void note_name(Store *store, Value word) {
  if (!is_text(word)) return;
  Span span = span_from(word_span(as_text(word)), token_initial(word) == '"');
  while (span.length > 0 && span.bytes[span.length - 1] == ')') span.length--;
  name_of(store, word_new(store, span))->names_variable = true;
}

static bool is_list_of_names(Value list) {
  for (const Pair *cell = as_pair(list); cell; cell = cell->rest)
    if (!is_text(cell->first) || strchr("\":", token_initial(cell->first))) return false;
  return true;
}

static void note_names(Store *store, Value list) {
  if (!is_list(list) || !is_list_of_names(list)) return;
  LIST_EACH (cell, store, list) note_name(store, cell->first);
}

static bool is_one_of(Store *store, Value word, const char *words) {
  if (token_initial(word) == '(') word = token_body(store, word);
  return token_means(store, word, words);
}

static void note_list(Store *store, Value before, Value list) {
  const Pair *first = as_pair(list);
  if (is_one_of(store, before, "for dotimes")) note_name(store, first->first);
  if (is_one_of(store, before, "local global")) note_names(store, list);
  if (first->rest) note_names(store, first->first);
  note_variable_names(store, list);
}

void note_variable_names(Store *store, Value line) {
  Value before = EMPTY_LIST; // the latest member that was not a quoted word
  bool is_first_input = false;
  LIST_EACH (cell, store, line) {
    bool is_quoted = token_initial(cell->first) == '"';
    if (is_pair(cell->first)) note_list(store, before, cell->first);
    if (is_quoted &&
        is_one_of(store, before, is_first_input ? "make localmake default local global" : "local"))
      note_name(store, cell->first);
    is_first_input = !is_quoted;
    if (!is_quoted) before = cell->first;
  }
}
