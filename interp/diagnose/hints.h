// Hints for the mistakes that beginners make. Each `for_...` looks for one mistake, and outputs
// whether it gave advice; they are tried from the most certain to the least. name_advice.c,
// value_advice.c and habit_advice.c speak of Logo, and book_advice.c of book notation.
#ifndef ELSIE_DIAGNOSE_HINTS_H
#define ELSIE_DIAGNOSE_HINTS_H

#include "compile/tree.h"

typedef struct {
  Store *store;
  const Node *node;
  const Procedure *inside;
  const char *word; // the subject of the error, as text
} Case;

typedef struct {
  ErrorCode code;
  bool (*advisor)(const Case *mistake);
} Hint;

bool try_hints(const Case *mistake, const Hint *hints, size_t count);
bool advise_on_names(const Case *mistake);
bool advise_on_values(const Case *mistake);
bool advise_on_habits(const Case *mistake);
void advise_in_book_terms(const Case *mistake);

// Adds a line to the message, and outputs true.
bool say(const Case *mistake, const char *format, ...) PRINTF_LIKE(2, 3);

// Replaces the message.
void reword(const Case *mistake, const char *format, ...) PRINTF_LIKE(2, 3);

bool is_procedure(const Name *name);
bool is_variable(const Name *name);

// The fit name that is most like the word at fault; NULL if none is near.
const char *nearest_name(const Case *mistake, bool (*is_fit)(const Name *));

const Node *statement_of(const Node *node);

// Does it stand where a list of instructions should?
bool wants_instructions(const Node *node);

// The token before `token` in the node's block; NULL if there is none.
const Pair *token_before(const Node *node, const Pair *token);
const char *token_text(const Case *mistake, const Pair *token);

// Of either a straight or a curly quote. The second gives a length.
bool ends_in_quote(const char *text);
int without_last_quote(const char *text);

// The hints that serve in more than one file.
bool for_later_definition(const Case *mistake);
bool for_missing_brackets(const Case *mistake);
bool for_missing_colon(const Case *mistake);

#endif
