// Cures for the mistakes that beginners make. Each `for_...` looks for one mistake, and outputs
// whether it gave advice; they are tried from the most certain to the least. advice.c speaks of
// Logo, and book_advice.c of book notation.
#ifndef ELSIE_COMPILE_ADVICE_H
#define ELSIE_COMPILE_ADVICE_H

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
} Cure;

void try_cures(const Case *mistake, const Cure *cures, size_t count);
void advise_in_book_terms(const Case *mistake);

// Adds a line to the message, and outputs true.
bool say(const Case *mistake, const char *format, ...) PRINTF_LIKE(2, 3);

bool is_procedure(const Name *name);
bool is_variable(const Name *name);

// The fit name that is most like the word at fault; NULL if none is near.
const char *nearest_name(const Case *mistake, bool (*is_fit)(const Name *));
bool for_later_definition(const Case *mistake);

#endif
