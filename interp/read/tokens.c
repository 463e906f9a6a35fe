#include "read/tokens.h"

#include "data/number.h"
#include "data/procedure.h"
#include "read/reader.h"
#include "read/variable_names.h"

typedef struct {
  Store *store;
  ListBuilder tokens;
  const Pair *cell; // whose word is being split
} Splitter;

char token_initial(Value token) {
  return is_text(token) && as_text(token)->length > 0 ? word_span(as_text(token)).bytes[0] : '\0';
}

bool token_is(Value token, const char *text) {
  return token_initial(token) == text[0] && word_is(token, text);
}

bool token_is_operator(Value token) {
  return token_initial(token) && strchr("+-*/=<>^", token_initial(token));
}

bool token_means(Store *store, Value token, const char *names) {
  const Name *name = is_text(token) ? name_find(store, token) : NULL;
  const Procedure *procedure = !name ? NULL : name->is_private ? name->procedure : name->built_in;
  return procedure && is_text(procedure->name) &&
         is_among(names, word_span(as_text(procedure->name)));
}

// Part of a word, with the same flags as the whole.
static Value part_of(Store *store, const Word *whole, Span span) {
  Value part = word_new(store, span);
  as_text(part)->is_backslashed = whole->is_backslashed;
  as_text(part)->is_private = whole->is_private;
  return part;
}

Value token_body(Store *store, Value token) {
  const Word *word = as_text(token);
  Span body = span_from(word_span(word), 1);
  if (!word->is_backslashed) return part_of(store, word, body);
  Text *plain = store_scratch(store);
  text_add_unbarred(plain, body);
  return word_from_text(store, plain);
}

// A word processor curls the quote.
static size_t quote_size(Span text) {
  if (text.bytes[0] == '"') return 1;
  bool curly = text.length >= 3 && memcmp(text.bytes, "\xe2\x80", 2) == 0 &&
               (unsigned char)text.bytes[2] >= 0x9c && (unsigned char)text.bytes[2] <= 0x9e;
  return curly ? 3 : 0;
}

static size_t operator_size(Span text) {
  char next = text.length > 1 ? text.bytes[1] : '\0';
  switch (text.bytes[0]) {
  case '<': return next == '=' || next == '>' ? 2 : 1;
  case '>': return next == '=' ? 2 : 1;
  case '(':
  case ')':
  case '+':
  case '*':
  case '/':
  case '=': return 1;
  default: return minus_size(text);
  }
}

// quoted = quote {any but "(" and ")"}
static size_t quoted_size(Span text) {
  size_t size = 1;
  while (size < text.length && text.bytes[size] != '(' && text.bytes[size] != ')') size++;
  return size;
}

// plain = [numeral] {any but an operator}; the numeral keeps the sign in 1e-3
static size_t plain_size(Span text) {
  size_t size = numeral_length(text);
  while (size < text.length && !operator_size(span_from(text, size))) size++;
  return size;
}

static void add_token(Splitter *splitter, Value token, size_t from, size_t size) {
  Place place = pair_place(splitter->cell);
  if (from + size <= place.width && size < as_text(splitter->cell->first)->length)
    place = (Place){place.offset + (uint32_t)from, (uint32_t)size};
  list_add_placed(splitter->store, &splitter->tokens, token, place);
}

// In `fd :a -1` or `-:x`, the minus starts a word, so it negates rather than subtracts. Outputs how
// many bytes it took.
static size_t split_tight_minus(Splitter *splitter, Span text) {
  size_t sign = minus_size(text);
  if (sign == 0 || sign == text.length) return 0;
  Span numeral = {text.bytes + sign, plain_size(span_from(text, sign))};
  double number;
  bool is_number = number_parse(numeral, &number);
  size_t size = is_number ? sign + numeral.length : sign;
  add_token(splitter, is_number ? number_value(0 - number) : splitter->store->tight_minus, 0, size);
  return size;
}

static Value spell_token(Store *store, Value word, Span span) {
  size_t quote = quote_size(span);
  if (quote > 1) {
    Text *straight = store_scratch(store);
    text_add_byte(straight, '"');
    text_add_bytes(straight, span.bytes + quote, span.length - quote);
    return part_of(store, as_text(word), (Span){text_string(straight), straight->length});
  }
  if (minus_size(span) > 1) return store->characters['-'];
  return span.length == as_text(word)->length ? word : part_of(store, as_text(word), span);
}

static void split_word(Splitter *splitter) {
  Value word = splitter->cell->first;
  Span text = word_span(as_text(word));
  for (size_t at = split_tight_minus(splitter, text), size; at < text.length; at += size) {
    Span rest = span_from(text, at);
    size = quote_size(rest) ? quoted_size(rest) : operator_size(rest);
    if (size == 0) size = plain_size(rest);
    add_token(splitter, spell_token(splitter->store, word, (Span){rest.bytes, size}), at, size);
  }
}

Value tokenize(Store *store, Value list) {
  Splitter splitter = {.store = store};
  LIST_EACH (cell, store, list) {
    splitter.cell = cell;
    if (is_text(cell->first) && as_text(cell->first)->length > 1)
      split_word(&splitter);
    else
      list_add_placed(store, &splitter.tokens, cell->first, pair_place(cell));
  }
  return list_finish(&splitter.tokens);
}

// Release 1 had no infix ^, so `x^2` may be the name of a variable, and `a^b` of a procedure.
static bool is_program_name(Store *store, Value token) {
  bool has_colon = token_initial(token) == ':';
  Name *name = name_of(store, has_colon ? token_body(store, token) : token);
  name->is_consulted = true; // so that defining it later has this parsed again
  bool is_setter = strncmp(name->key, "set", 3) == 0;
  return name_is_variable(name) || (!has_colon && name->procedure) ||
         (is_setter && name_is_variable(name_public(store, name->key + 3)));
}

// Cuts the cell's token in two after `size` bytes.
static void cut_token(Store *store, Pair *cell, size_t size) {
  const Word *word = as_text(cell->first);
  Place place = pair_place(cell);
  if (place.width == word->length) {
    ((PlacedPair *)cell)->place.width = (uint32_t)size;
    place = (Place){place.offset + (uint32_t)size, place.width - (uint32_t)size};
  }
  ListBuilder tail = {0};
  list_add_placed(store, &tail, part_of(store, word, span_from(word_span(word), size)), place);
  cell->rest = as_pair(list_finish_with(&tail, cell->rest));
  cell->first = part_of(store, word, (Span){word_span(word).bytes, size});
}

void split_powers(Store *store, Value tokens) {
  LIST_EACH (cell, store, tokens) {
    if (!is_text(cell->first) || token_initial(cell->first) == '"') continue;
    Span span = word_span(as_text(cell->first));
    const char *caret = span.length > 1 ? memchr(span.bytes, '^', span.length) : NULL;
    if (caret && !is_program_name(store, cell->first))
      cut_token(store, cell, caret == span.bytes ? 1 : (size_t)(caret - span.bytes));
  }
}

static bool mentions(Store *store, Value list, const char *words, size_t depth_left) {
  store_poll(store);
  LIST_EACH (cell, store, tokenize(store, list)) {
    if (is_text(cell->first) && is_among(words, word_span(as_text(cell->first)))) return true;
    if (token_means(store, cell->first, words)) return true;
    if (is_list(cell->first) &&
        (depth_left == 0 || mentions(store, cell->first, words, depth_left - 1)))
      return true;
  }
  return false;
}

bool list_mentions(Store *store, Value list, const char *words) {
  enum { DEPTH_SEARCHED = 100 };
  return mentions(store, list, words, DEPTH_SEARCHED);
}
