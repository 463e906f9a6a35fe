// The symbol table of book notation. Nothing marks a variable there, so whether SIDE is a variable
// or a procedure depends on the whole text. A prescan therefore notes every definition and
// assignment before any of it is parsed.
#ifndef ELSIE_READ_BOOK_SYMBOLS_H
#define ELSIE_READ_BOOK_SYMBOLS_H

#include "data/procedure.h"
#include "read/book/lexer.h"

// How the book's word differs from Logo's.
typedef enum {
  IDIOM_NONE,
  IDIOM_OUTPUTS_HEADING, // measured the book's way
  IDIOM_TAKES_HEADING,
  IDIOM_LIST_FIRST,
  IDIOM_POINT_OR_COORDINATES,
} Idiom;

typedef struct {
  Value word; // what Logo calls the procedure
  bool is_variable, is_procedure;
  bool reports; // it is known to output
  Arity arity;
  const Procedure *procedure; // NULL unless it has been defined already
  Idiom idiom;
  bool wants_point;       // it is named like a word that takes a point, even if the user defined it
  bool takes_coordinates; // it accepts X, Y in place of that point
} SymbolInfo;

// What book notation has done with a name. The offsets are those of data/source.h; 0 is never.
typedef struct {
  uint32_t assigned_at, defined_at;
  uint32_t input_of; // the latest definition to have it as an input
  uint32_t inputs;   // how many its own definition has
  bool reports;      // that definition returns a value
  bool is_some_input;
  bool holds_vector; // it is somewhere given what is plainly one
} NameUse;

// The pointer is good until the next call.
NameUse *name_use(Store *store, const Name *name);

// Notes which names the text assigns, and which it defines.
void symbols_prescan(Store *store, const Source *source);

// Call this after `symbols_prescan`. Does the text use an arithmetic operator on a known vector?
bool symbols_add_vectors(Store *store, const Source *source);

// `definition` is the offset of the one that the token is in, or 0.
SymbolInfo symbol_look_up(Store *store, const Token *token, uint32_t definition);

// The word under which a procedure is defined. See BOOK_PREFIX.
Value symbol_defined_word(Store *store, const Token *token);

static inline Name *token_name(Store *store, const Token *token) {
  return name_of(store, word_new(store, token->text));
}

static inline NameUse *token_use(Store *store, const Token *token) {
  return name_use(store, token_name(store, token));
}

#endif
