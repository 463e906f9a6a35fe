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

// Is it an infix operator, or a minus sign?
bool token_is_operator(Value token);

// Does it name a built-in word whose main name is among these, which spaces separate?
bool token_means(Store *store, Value token, const char *names);

// Splits tokens such as `:n^2` at each ^, unless the whole is a name that the program uses.
void split_powers(Store *store, Value tokens);

// A token without its quote or colon.
Value token_body(Store *store, Value token);

// Is any of these words, which spaces separate, a token of the list or of a list inside it? Any
// name of a built-in word counts as its main one. It gives up with true in very deep lists.
bool list_mentions(Store *store, Value list, const char *words);

#endif
