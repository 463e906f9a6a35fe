// Lists to tokens: in a list, `(:a+1)` is one word, but to run it, it must be five.
#ifndef ELSIE_READ_TOKENS_H
#define ELSIE_READ_TOKENS_H

#include "data/list.h"

// The members of `list`, split at parentheses and operators, each with its place. Inner lists are
// left alone, and splitting twice changes nothing more.
Value tokenize(Store *store, Value list);

// The first byte of a token that is text; else 0.
char token_initial(Value token);

// Is it just this, such as "(" or "<="?
bool token_is(Value token, const char *text);

// A token without its quote or colon.
Value token_body(Store *store, Value token);

// Is any of these words, which spaces separate, a token of the list or of a list inside it? It
// gives up with true in lists that are very deep.
bool list_mentions(Store *store, Value list, const char *words);

#endif
