// Hints for mistakes in book notation, written as the book would write them.
#include <ctype.h>

#include "data/number.h"
#include "data/print.h"
#include "diagnose/hints.h"
#include "read/book/book.h"

static const char *in_capitals(const Mistake *mistake, const char *name) {
  Text *text = store_scratch(mistake->store);
  for (name = book_spelling(name); *name; name++)
    text_add_byte(text, (char)(*name & 0x80 ? *name : toupper(*name)));
  return span_string(mistake->store, span_of(text_string(text)));
}

static const char *called_name(const Mistake *mistake) {
  return in_capitals(mistake, node_text(mistake->store, mistake->node));
}

static bool is_known(const Mistake *mistake, const Name *name) {
  return is_procedure(mistake, name) || is_variable(mistake, name);
}

static bool for_missing_operator(const Mistake *mistake) {
  const char *word = mistake->word;
  int numeral = (int)numeral_length(span_of(word));
  return numeral > 0 &&
         add_hint(mistake, "To multiply, write %.*s * %s", numeral, word, word + numeral);
}

// The book's listings use names, such as FOOD, that the reader is meant to supply.
static bool for_name_left_to_the_reader(const Mistake *mistake) {
  const Node *node = mistake->node;
  const char *word = mistake->word;
  bool is_bare_value = node->count == 0 && node->parent->kind != NODE_BLOCK;
  const char *nearest = nearest_name(mistake, is_bare_value ? is_known : is_procedure);
  if (is_bare_value) replace_message(mistake, "%s has no value", word);
  if (nearest) add_hint(mistake, "Did you mean %s?", in_capitals(mistake, nearest));
  if (is_bare_value && is_among("food light wall", span_of(word)))
    return add_hint(mistake,
                    "For the kind, write \"%s\". For a point, give it one: %s <- [100, 50]", word,
                    word);
  if (is_bare_value) add_hint(mistake, "To give it a value, write a line such as: %s <- 100", word);
  return add_hint(mistake, "To define it, write TO %s%s, with its lines indented under that.", word,
                  node->count == 0 ? "" : " and its inputs");
}

static bool for_unset_variable(const Mistake *mistake) {
  return add_hint(mistake, "Give it one before this runs, with a line such as: %s <- 0",
                  mistake->word);
}

static bool for_unused_value(const Mistake *mistake) {
  return add_hint(mistake, mistake->inside
                               ? "To make it the answer, put RETURN before it; to see it, PRINT."
                               : "To see it, put PRINT before it.");
}

static bool for_missing_return(const Mistake *mistake) {
  const Node *node = mistake->node;
  return node->kind == NODE_CALL && !node->procedure->declaration &&
         add_hint(mistake, "Every way through %s needs to end in RETURN with a value.",
                  called_name(mistake));
}

static bool for_input_count(const Mistake *mistake) {
  const Procedure *procedure = mistake->node->procedure;
  if (!procedure) return false;
  uint32_t usual = procedure->arity.usual;
  if (procedure_input_role(procedure, usual - 1, usual) == INPUT_INSTRUCTIONS)
    add_hint(mistake, "Its last input is the lines indented under it.");
  return add_hint(mistake, "%s takes %u input%s, and here it has %zu.", called_name(mistake), usual,
                  usual == 1 ? "" : "s", (size_t)mistake->node->count);
}

static bool for_endless_recursion(const Mistake *mistake) {
  return add_hint(mistake, "It needs a rule for when to stop, before it calls again, such as: "
                           "IF LEVEL = 0 THEN RETURN");
}

static const Hint HINTS[] = {
    {ERROR_UNKNOWN_PROCEDURE, for_later_definition},
    {ERROR_UNKNOWN_PROCEDURE, for_missing_operator},
    {ERROR_UNKNOWN_PROCEDURE, for_name_left_to_the_reader},
    {ERROR_NO_VALUE, for_unset_variable},
    {ERROR_UNUSED_VALUE, for_unused_value},
    {ERROR_UNUSED_OUTPUT, for_unused_value},
    {ERROR_NO_OUTPUT, for_missing_return},
    {ERROR_TOO_FEW_INPUTS, for_input_count},
    {ERROR_TOO_MANY_INPUTS, for_input_count},
    {ERROR_TOO_DEEP, for_endless_recursion},
};

void try_book_hints(const Mistake *mistake) { try_hints(mistake, HINTS, COUNT_OF(HINTS)); }
