// Pieces of Logo, as the parser puts them together: placed tokens, with parentheses only where Logo
// needs them. A *block* is kept as an array of statements, so that it can be laid out in lines.
#ifndef ELSIE_READ_BOOK_PHRASE_H
#define ELSIE_READ_BOOK_PHRASE_H

#include "data/list.h"
#include "data/word.h"

// The loosest operator at the top of a phrase, which says where the phrase needs parentheses.
typedef enum {
  BINDING_CALL,
  BINDING_COMPARISON,
  BINDING_SUM,
  BINDING_PRODUCT,
  BINDING_ATOM
} LoosestOperator;

typedef struct {
  ListBuilder tokens;
  LoosestOperator binding;
} Phrase;

// Each function uses up the phrases that it is given.

Phrase phrase_of(Store *store, Value token, Place place);
Phrase phrase_word(Store *store, const char *word, Place place);

// The word with a quote or a colon before it.
Phrase phrase_marked(Store *store, char mark, Span word, Place place);
Phrase phrase_bracketed(Store *store, Phrase phrase);
Phrase phrase_block(Store *store, const ListBuilder *statements, Place place);
Phrase phrase_infix(Store *store, Phrase left, Phrase sign, LoosestOperator binding, Phrase right);

// Adds an input to a call. `ends_clearly` says that a reader can see where it ends without
// parentheses: it is the last input, or a block follows.
void phrase_add_input(Store *store, Phrase *call, Phrase input, bool ends_clearly);
Phrase phrase_call(Store *store, const char *word, Place place, const Phrase *inputs, size_t count);

#define PHRASE_CALL(store, word, place, ...) \
  phrase_call(store, word, place, (Phrase[]){__VA_ARGS__}, COUNT_OF(((Phrase[]){__VA_ARGS__})))

static inline Place phrase_place(Phrase phrase) { return pair_place(phrase.tokens.first); }

// Is it just one token?
static inline bool phrase_is_single(Phrase phrase) { return !phrase.tokens.first->rest; }

// The inputs of a call, or the members of a list. A zeroed one is empty.
typedef struct {
  ListBuilder phrases;
  size_t count;
} PhraseList;

void phrases_add(Store *store, PhraseList *phrases, Phrase phrase);
Phrase phrases_take_first(PhraseList *phrases);

// A call of `head` with these inputs, in parentheses unless there are `usual` of them.
Phrase phrases_as_call(Store *store, PhraseList phrases, Phrase head, size_t usual);

// A phrase that outputs the list of their values.
Phrase phrases_as_list(Store *store, PhraseList phrases, Place place);

void statements_add(Store *store, ListBuilder *statements, Phrase statement);

#endif
