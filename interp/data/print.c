#include "data/print.h"

#include "data/list.h"
#include "data/number.h"

enum { LEAST_WORD_WIDTH = 10, DESCRIBED_BYTES = 200 };

typedef struct {
  Store *store;
  Text *text;
  PrintStyle style;
} Printer;

static bool holds_barred(Span span) {
  for (size_t at = 0; at < span.length; at++)
    if (character_is_barred(span.bytes[at])) return true;
  return false;
}

static bool is_one_of(int32_t character, const char *set) {
  return character > 0 && character < 0x80 && strchr(set, character);
}

// Control characters, and the special spaces and dashes that the reader turns into plain ones.
static bool needs_backslash(int32_t character) {
  return (character < ' ' && character != '\n' && character != '\t') || character == 0xa0 ||
         character == 0x202f || character == 0xfeff || character == 0x2011 || character == 0x2013 ||
         character == 0x2014 || character == 0x2212;
}

// A plain character that is one of `escaped` gets a backslash.
static void add_plain_readably(Text *text, int32_t character, const char *escaped) {
  if (needs_backslash(character) || is_one_of(character, escaped)) text_add_byte(text, '\\');
  text_add_character(text, character);
}

// Writes a word so that it reads back the same. Bars go round the whole of it, as in |a b|, unless
// that would bar punctuation that is now plain. Then they go round each barred character: a+b| |c.
static void add_readably(Text *text, Span span, const char *escaped) {
  bool whole = span.length == 0 || holds_barred(span);
  for (size_t at = 0; at < span.length; at++) whole &= !character_is_special(span.bytes[at]);
  if (whole) text_add_byte(text, '|');
  for (size_t at = 0; at < span.length;) {
    bool alone = !whole && character_is_barred(span.bytes[at]);
    if (alone) text_add_byte(text, '|');
    add_plain_readably(text, span_next(span, &at), whole || alone ? "|\\" : escaped);
    if (alone) text_add_byte(text, '|');
  }
  if (whole) text_add_byte(text, '|');
}

static void print_word(const Printer *printer, Value word) {
  char digits[NUMBER_TEXT_SIZE];
  if (is_number(word)) {
    (printer->style.exact ? number_format_exactly : number_format)(as_number(word), digits);
    text_add(printer->text, digits);
    return;
  }
  Span whole = word_span(as_text(word)), span = whole;
  if (printer->style.limit_width) {
    size_t left = printer->style.width < LEAST_WORD_WIDTH ? LEAST_WORD_WIDTH : printer->style.width;
    for (span.length = 0; left > 0 && span.length < whole.length; left--)
      span_next(whole, &span.length);
  }
  if (printer->style.readable)
    add_readably(printer->text, span, " \t\n[]{};~|\\");
  else
    text_add_unbarred(printer->text, span);
  if (span.length < whole.length) text_add(printer->text, "...");
}

// The work stack holds two values for each list or array that is open: what is left of the list, or
// the array, and how many of its members have been printed.
static void open_value(const Printer *printer, Value value) {
  Store *store = printer->store;
  if (printer->style.limit_depth &&
      store->work.count / 2 >= printer->style.depth + printer->style.bare) {
    text_add(printer->text, "...");
  } else if (is_word(value)) {
    print_word(printer, value);
  } else {
    if (is_list(value) && !printer->style.limit_width) list_start(store, value);
    if (is_array(value) || store->work.count > 0 || !printer->style.bare)
      text_add_byte(printer->text, is_list(value) ? '[' : '{');
    store_push_work(store, value);
    store_push_work(store, number_value(0));
  }
}

static void close_value(const Printer *printer, Value value) {
  printer->store->work.count -= 2;
  if (is_list(value)) {
    if (printer->store->work.count > 0 || !printer->style.bare) text_add_byte(printer->text, ']');
    return;
  }
  text_add_byte(printer->text, '}');
  if (printer->style.readable && as_array(value)->origin != 1)
    text_format(printer->text, "@%lld", (long long)as_array(value)->origin);
}

static void print_next_member(const Printer *printer) {
  Value *open = &array_last(&printer->store->work) - 1;
  size_t index = (size_t)as_number(open[1]);
  bool more = is_list(*open) ? is_pair(*open) : index < as_array(*open)->count;
  if (more && index > 0) text_add_byte(printer->text, ' ');
  if (more && printer->style.limit_width && index >= printer->style.width) {
    text_add(printer->text, "...");
    more = false;
  }
  if (!more) {
    close_value(printer, *open);
    return;
  }
  Value member = is_list(*open) ? as_pair(*open)->first : as_array(*open)->items[index];
  if (is_list(*open)) *open = list_value(as_pair(*open)->rest);
  open[1] = number_value((double)index + 1);
  open_value(printer, member);
}

void print_value(Store *store, Text *text, Value value, PrintStyle style) {
  Printer printer = {store, text, style};
  store->work.count = 0;
  open_value(&printer, value);
  while (store->work.count > 0 && !text->full) {
    store_poll(store);
    print_next_member(&printer);
  }
}

void print_literal(Store *store, Text *text, Value value, bool exact) {
  if (!is_text(value)) {
    print_value(store, text, value, (PrintStyle){.readable = true, .exact = exact});
    return;
  }
  Span span = word_span(as_text(value));
  if (!number_parse_plain(span, &(double){0})) text_add_byte(text, '"');
  add_readably(text, span, " \t\n[]{}();~|\\");
}

static const char *string_from(Store *store, const Text *text) {
  return span_string(store, (Span){text_string(text), text->length});
}

const char *value_string(Store *store, Value value) {
  if (is_text(value)) return span_string(store, word_span(as_text(value)));
  Text *text = store_scratch(store);
  print_value(store, text, value, (PrintStyle){.bare = true});
  if (text->full) heap_fail_limit(&store->heap);
  return string_from(store, text);
}

const char *describe(Store *store, Value value) {
  if (is_text(value) && as_text(value)->length == 0) return "||";
  Text *text = store_scratch(store);
  text->limit = DESCRIBED_BYTES;
  print_value(store, text, value, (PrintStyle){.limit_width = true, .width = DESCRIBED_BYTES / 4});
  bool cut = text->full;
  Span shown = {string_from(store, text), text->length};
  text = store_scratch(store);
  text_add_printable(text, shown.bytes, shown.length);
  if (cut) text_add(text, "...");
  return string_from(store, text);
}
