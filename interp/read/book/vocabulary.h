// What a name means in book notation, where nothing marks a variable. It depends on the whole text,
// which is therefore surveyed before any of it is parsed.
#ifndef ELSIE_READ_BOOK_VOCABULARY_H
#define ELSIE_READ_BOOK_VOCABULARY_H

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
  bool wants_point;       // going by its name, whoever has defined it
  bool takes_coordinates; // in place of that point
} Meaning;

// Notes which names the text assigns, and which it defines.
void vocabulary_survey(Store *store, const Source *source);

// After the survey: does what is plainly a vector stand beside a sign of arithmetic?
bool vocabulary_adds_vectors(Store *store, const Source *source);

// `definition` is the offset of the one that the token is in, or 0.
Meaning vocabulary_meaning(Store *store, const Token *token, uint32_t definition);

// The word under which a procedure is defined. See BOOK_PREFIX.
Value vocabulary_defined_word(Store *store, const Token *token);

static inline Name *token_name(Store *store, const Token *token) {
  return name_of(store, word_new(store, token->says));
}

#endif
