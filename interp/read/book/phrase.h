// Pieces of Logo, as the parser puts them together: placed tokens, with parentheses only where Logo
// needs them. A *block* is kept as an array of statements, so that it can be laid out in lines.
#ifndef ELSIE_READ_BOOK_PHRASE_H
#define ELSIE_READ_BOOK_PHRASE_H

#include "data/list.h"
#include "data/word.h"

// How tightly Logo holds a phrase together.
typedef enum { HOLD_CALL, HOLD_COMPARISON, HOLD_SUM, HOLD_PRODUCT, HOLD_WHOLE } Hold;

typedef struct {
  ListBuilder tokens;
  Hold hold;
} Phrase;

// Each function uses up the phrases that it is given.

Phrase phrase_of(Store *store, Value token, Place place);
Phrase phrase_word(Store *store, const char *word, Place place);

// The word with a quote or a colon before it.
Phrase phrase_marked(Store *store, char mark, Span word, Place place);
Phrase phrase_bracketed(Store *store, Phrase phrase);
Phrase phrase_block(Store *store, const ListBuilder *statements, Place place);
Phrase phrase_infix(Store *store, Phrase left, Phrase sign, Hold hold, Phrase right);

// Puts `input` after the name and the inputs that `call` has. It ends plainly if it is the last,
// or a block follows.
void phrase_add_input(Store *store, Phrase *call, Phrase input, bool ends_plainly);
Phrase phrase_call(Store *store, const char *word, Place place, const Phrase *inputs, size_t count);

#define PHRASE_CALL(store, word, place, ...) \
  phrase_call(store, word, place, (Phrase[]){__VA_ARGS__}, COUNT_OF(((Phrase[]){__VA_ARGS__})))

static inline Place phrase_place(Phrase phrase) { return pair_place(phrase.tokens.first); }

// Is it just one token?
static inline bool phrase_is_single(Phrase phrase) { return !phrase.tokens.first->rest; }

// Phrases in a row: inputs, or members of a list. A zeroed one is empty.
typedef struct {
  ListBuilder phrases;
  size_t count;
} Row;

void row_add(Store *store, Row *row, Phrase phrase);
Phrase row_take_first(Row *row);

// `head` with the row as its inputs, in parentheses unless there are `usual` of them.
Phrase row_call(Store *store, Row row, Phrase head, size_t usual);

// A phrase that outputs the list of the row's values.
Phrase row_list(Store *store, Row row, Place place);

void statements_add(Store *store, ListBuilder *statements, Phrase statement);

#endif
