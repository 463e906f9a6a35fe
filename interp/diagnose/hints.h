// Hints for the mistakes that beginners make. Each `for_...` function recognises one mistake, adds
// its hint and outputs true. They are tried from the most certain to the least, and no hint is
// better than a wrong one. book_hints.c serves book notation, and the other files Logo.
#ifndef ELSIE_DIAGNOSE_HINTS_H
#define ELSIE_DIAGNOSE_HINTS_H

#include "diagnose/first_pass.h"

typedef struct {
  Store *store;
  const Node *node;
  const Procedure *inside;
  const char *word;            // the subject of the error, as text
  const FirstPass *first_pass; // NULL unless the program is only being checked
} Mistake;

// As `advise` in messages.h, for a program that is only being checked.
void advise_in_check(const FirstPass *first_pass, const Node *node, const Procedure *inside);

// The variable that `wrong` is most likely a slip for; or NULL.
const char *nearest_variable(const FirstPass *first_pass, const char *wrong);

typedef struct {
  ErrorCode code;
  bool (*attempt)(const Mistake *mistake);
} Hint;

bool try_hints(const Mistake *mistake, const Hint *hints, size_t count);
bool try_name_hints(const Mistake *mistake);
bool try_value_hints(const Mistake *mistake);
bool try_habit_hints(const Mistake *mistake);
bool try_english_hints(const Mistake *mistake);
void try_book_hints(const Mistake *mistake);

// Adds a line to the message, and outputs true. Logo between backquotes in the format is put into
// her language, and loses the backquotes.
bool add_hint(const Mistake *mistake, const char *format, ...) PRINTF_LIKE(2, 3);

bool add_fixed_hint(const Mistake *mistake, const char *hint);

// Replaces the message.
void replace_message(const Mistake *mistake, const char *format, ...) PRINTF_LIKE(2, 3);

// `name` may be NULL.
typedef bool NameTest(const Mistake *mistake, const Name *name);
NameTest is_procedure, is_variable;

// The candidate that is spelt most like the word at fault; NULL if none is near.
const char *nearest_name(const Mistake *mistake, NameTest *is_candidate);

const Node *statement_of(const Node *node);

// Does it stand where a list of instructions should?
bool wants_instructions(const Node *node);

// Does it stand where a beginner would put a number?
bool wants_number(const Node *node);

// Does it call a built-in word that never outputs?
bool is_command(const Node *node);

// Does the word at fault come straight after a number, a variable or the like?
bool follows_value(const Mistake *mistake);

// The token before `token` in the node's block; NULL if there is none.
const Pair *token_before(const Node *node, const Pair *token);
const char *token_text(const Mistake *mistake, const Pair *token);

// Of either a straight or a curly quote. The second gives a length.
bool ends_in_quote(const char *text);
int without_last_quote(const char *text);

// The hints that serve in more than one file.
bool for_program_in_another_language(const Mistake *mistake);
// Unless `is_likely`, the language is offered only as a second guess, after a slip.
bool for_word_in_another_language(const Mistake *mistake, bool is_likely);
bool for_word_of_another_logo(const Mistake *mistake);
bool for_unquoted_name(const Mistake *mistake);
bool for_later_definition(const Mistake *mistake);
bool for_missing_brackets(const Mistake *mistake);
bool for_missing_colon(const Mistake *mistake);
bool for_closed_quote(const Mistake *mistake);

#endif
