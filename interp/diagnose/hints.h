// Hints for the mistakes that beginners make. Each `for_...` looks for one mistake, and outputs
// whether it gave advice; they are tried from the most certain to the least. name_advice.c,
// value_advice.c and habit_advice.c speak of Logo, and book_advice.c of book notation.
#ifndef ELSIE_DIAGNOSE_HINTS_H
#define ELSIE_DIAGNOSE_HINTS_H

#include "diagnose/first_pass.h"

typedef struct {
  Store *store;
  const Node *node;
  const Procedure *inside;
  const char *word; // the subject of the error, as text
  const FirstPass *first_pass; // NULL unless the program is only being checked
} Case;

// As `advise` in messages.h, for a program that is only being checked.
void advise_unrun(const FirstPass *first_pass, const Node *node, const Procedure *inside);

// The variable that `wrong` is most likely a slip for; or NULL.
const char *nearest_variable(const FirstPass *first_pass, const char *wrong);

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

// `name` may be NULL.
typedef bool NameTest(const Case *mistake, const Name *name);
NameTest is_procedure, is_variable;

// The fit name that is most like the word at fault; NULL if none is near.
const char *nearest_name(const Case *mistake, NameTest *is_fit);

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
