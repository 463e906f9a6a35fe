// Reading the whole entry again after each line would cost the square of its length. So only the
// new lines are read, behind a stand-in for the innermost thing that is open. Inside a definition,
// the line `fd 10` is read as "to x", newline, "fd 10"; that still lacks its end, so the entry does
// too. When the stand-in is closed, the lines are read once more behind the next one out.
#include "runtime/entry.h"

#include "read/book/book.h"
#include "read/entries.h"
#include "runtime/loader.h"

typedef struct {
  Store *store;
  Notation notation;
  Text text;
  const Source *source;
  bool is_unfinished;
} TrialRead;

static void read_all(void *data) {
  TrialRead *reading = data;
  Span text = {text_string(&reading->text), reading->text.length};
  reading->source = source_from_text(reading->store, "", text, reading->notation);
  if (reading->notation == NOTATION_BOOK) {
    reading->is_unfinished = book_is_unfinished(reading->store, reading->source);
    return;
  }
  Reader reader = reader_for(reading->store, reading->source, 0);
  while (!reader_is_done(&reader)) read_entries(&reader);
}

// Reads `rest` behind a stand-in for `*opener`, which is 0 for none. If something is left open,
// this is true, and sets `*opener` to it; or to 0 if it is still the stand-in.
static bool is_left_open(Store *store, Notation notation, char *opener, const char *rest) {
  TrialRead reading = {.store = store, .notation = notation};
  if (*opener) text_format(&reading.text, *opener == 't' ? "%co x\n" : "%c\n", *opener);
  text_add(&reading.text, rest);
  if (!error_guard(&store->error, read_all, &reading) && reading.source &&
      store->error.unfinished) {
    size_t at = store->error.place.offset - reading.source->start;
    char found = reading.source->text[at];
    *opener = *opener && at == 0 ? 0 : strchr("[{(|", found) ? found : 't';
    reading.is_unfinished = true;
  }
  if (reading.source) sources_drop_last(&store->sources);
  text_free(&reading.text);
  return reading.is_unfinished;
}

static bool ends_in_continuation(const Text *text) {
  const char *start = text_string(text), *end = start + text->length, *at = end;
  bool has_tilde = at > start && at[-1] == '~';
  if (has_tilde) return end - start < 2 || end[-2] != '\\';
  while (at > start && at[-1] == '\\') at--;
  return (end - at) % 2 == 1;
}

// In book notation, a block goes on until a blank line, so only the last line matters.
static const char *last_line(const Text *text) {
  const char *start = text_string(text), *at = start + text->length;
  while (at > start && *at != '\n') at--;
  return at;
}

bool entry_is_unfinished(TypedEntry *entry, Store *store, Notation notation) {
  if (notation == NOTATION_BOOK)
    return is_left_open(store, notation, &(char){0}, last_line(&entry->text));
  if (ends_in_continuation(&entry->text)) return true;
  for (;;) {
    Opening inner = entry->open.count ? array_last(&entry->open) : (Opening){0};
    if (is_left_open(store, notation, &inner.opener, text_string(&entry->text) + inner.unread)) {
      if (inner.opener) array_push(&entry->open, inner);
      array_last(&entry->open).unread = entry->text.length;
      return true;
    }
    if (entry->open.count == 0) return false;
    entry->open.count--;
  }
}

void entry_free(TypedEntry *entry) {
  text_free(&entry->text);
  array_free(&entry->open);
}
