// Book notation as tokens, each knowing how its line is indented. The lexer never fails and keeps
// no state but a token, so looking ahead is free.
#ifndef ELSIE_READ_BOOK_LEXER_H
#define ELSIE_READ_BOOK_LEXER_H

#include "data/word.h"

typedef enum {
  TOKEN_END,
  TOKEN_NAME,
  TOKEN_VARIABLE, // with Logo's colon
  TOKEN_NUMBER,
  TOKEN_TEXT,
  TOKEN_SYMBOL,
  TOKEN_UNCLOSED_TEXT,
  TOKEN_STRAY,
} TokenKind;

typedef struct {
  const Source *source;
  TokenKind kind;
  Span text; // without its quotes or colon; a symbol in its usual ASCII form, but for the arrow
  size_t from, to;
  size_t column, indent; // its own and its line's, from 0
  bool starts_line;
  bool has_tab; // in its line's indentation
  bool follows_space, follows_blank_line;
} Token;

// The first token at or after `at`, which is the start of a line.
Token token_first(const Source *source, size_t at);
Token token_after(const Token *token);

// Is it a name or a symbol among `choices`, which are in lower case with spaces between?
bool token_among(const Token *token, const char *choices);

// Is it the start of ← or <-?
bool token_starts_arrow(const Token *token);

// Passes a name, or names in brackets. False, with `*token` anywhere, if there is no such thing.
bool token_skip_target(Token *token);

size_t token_line_start(const Token *token);

static inline Place token_place(const Token *token) {
  return source_place(token->source, token->from, token->to);
}

static inline bool token_is_name(const Token *token) {
  return token->kind == TOKEN_NAME || token->kind == TOKEN_VARIABLE;
}

#endif
