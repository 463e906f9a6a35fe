// Hints for the habits of other languages, and of plain English; see hints.h.
#include <ctype.h>

#include "data/print.h"
#include "diagnose/hints.h"
#include "read/tokens.h"

static const struct {
  const char *words, *hint;
} FOREIGN_WORDS[] = {
    {"else then elif elseif endif",
     "A choice is written: ifelse test [instructions] [other instructions]"},
    {"def function procedure", "A procedure starts with to, as in: to square :size"},
    {"return", "To hand back a value, use output. To leave with none, use stop."},
    {"let var set", "To give a variable a value, write: make \"size 50"},
    {"break", "To leave a loop, put it in a procedure, and use stop."},
    {"exit quit", "To leave, say bye."},
    {"clear cls", "To start afresh, say clearscreen."},
    {"go move walk", "To move the turtle, say just: forward 50"},
    {"turn rotate", "To turn the turtle, say just: right 90"},
    {"mod", "For what is left over from dividing, write: remainder 7 3"},
    {"× times", "To multiply, write *"},
    {"÷", "To divide, write /"},
    {"!", "For \"is not equal to\", write <>"},
    {"end", "This end has no to above it."},
};

static bool is_users_procedure(const Mistake *mistake, const Name *name) {
  return is_procedure(mistake, name) && !name->procedure->declaration;
}

static bool starts_statement(const Node *node) { return statement_of(node)->start == node->token; }

// Says nothing if the word is more likely a misspelling of one of her own procedures.
static bool for_foreign_word(const Mistake *mistake) {
  if (nearest_name(mistake, is_users_procedure)) return false;
  for (size_t i = 0; i < COUNT_OF(FOREIGN_WORDS); i++)
    if (is_among(FOREIGN_WORDS[i].words,
                 span_of(name_of(mistake->store, mistake->node->token->first)->key)))
      return add_hint(mistake, "%s", FOREIGN_WORDS[i].hint);
  return false;
}

static bool for_foreign_sign(const Mistake *mistake) {
  const char *word = mistake->word;
  if (strchr(word, '^')) return add_hint(mistake, "Logo has no ^. For 2 cubed, write: power 2 3");
  if (strchr(word, '%')) return add_hint(mistake, "Logo has no %%. Write: remainder 7 3");
  return word[0] == '\'' && add_hint(mistake, "A word starts with one double quote, as in \"hello");
}

static bool for_commas(const Mistake *mistake) {
  return strchr(mistake->word, ',') &&
         add_hint(mistake, "Logo puts spaces between values, not commas.");
}

static bool for_commas_in_list(const Mistake *mistake) {
  return isdigit((unsigned char)mistake->word[strspn(mistake->word, "[-")]) && for_commas(mistake);
}

// pen up, clear screen
static bool for_word_split_in_two(const Mistake *mistake) {
  const Pair *token = mistake->node->token;
  if (!token->rest || !is_text(token->first) || !is_text(token->rest->first)) return false;
  Value joined = word_join(mistake->store, (Value[]){token->first, token->rest->first}, 2);
  return is_procedure(mistake, name_find(mistake->store, joined)) &&
         add_hint(mistake, "Did you mean %s? It is one word.", describe(mistake->store, joined));
}

static bool hint_at_make(const Mistake *mistake, const char *before, const char *name) {
  return add_hint(mistake, "%sTo give a variable a value, write: make \"%s value", before, name);
}

// x = 5
static bool for_bare_assignment(const Mistake *mistake) {
  const Pair *after = mistake->node->token->rest;
  return after && token_is(after->first, "=") && starts_statement(mistake->node) &&
         hint_at_make(mistake, "", mistake->word);
}

// :x = 5
static bool for_assignment(const Mistake *mistake) {
  const Node *node = mistake->node;
  return node_calls(node, "equalp") && token_is(node->token->first, "=") && node->first->name &&
         node->first->count == 0 &&
         hint_at_make(mistake, "= only compares. ", node->first->name->key);
}

// make "x = 5
static bool for_make_with_equals(const Mistake *mistake) {
  const Node *input = mistake->node->first;
  return word_is(mistake->node->token->first, "make") && input && node_calls(input, "equalp") &&
         node_is_word(input->first) &&
         hint_at_make(mistake, "Leave out the =. ", describe(mistake->store, input->first->value));
}

static bool for_foreign_comment(const Mistake *mistake) {
  const Pair *token = mistake->node->token;
  bool has_slashes =
      token_is(token->first, "/") && token->rest && token_is(token->rest->first, "/");
  return (has_slashes || (token_initial(token->first) == '#' && starts_statement(mistake->node))) &&
         add_hint(mistake, "A comment starts with a semicolon: ;");
}

static bool for_double_equals(const Mistake *mistake) {
  const Pair *token = mistake->node->token;
  return token_is(token->first, "=") && token->rest && token_is(token->rest->first, "=") &&
         add_hint(mistake, "Logo compares with just one =");
}

static bool for_curly_brackets(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (!is_array(mistake->store->error.subject) || node->kind != NODE_CALL || !node->count)
    return false;
  return procedure_input_role(node->procedure, node->count - 1, node->count) ==
             INPUT_INSTRUCTIONS &&
         add_hint(mistake, "Use square brackets, [ and ]. Curly ones make an array.");
}

// for i 1 10
static bool for_bare_counter(const Mistake *mistake) {
  const Node *node = mistake->node;
  return node_calls(node->parent, "for") && node == node->parent->first &&
         add_hint(mistake, "A counting loop is written: for [i 1 10] [print :i]");
}

// for [:i 1 10]
static bool for_counter_with_colon(const Mistake *mistake) {
  Value marked = word_format(mistake->store, ":%s", mistake->word);
  return is_variable(mistake, name_find(mistake->store, marked)) &&
         add_hint(mistake, "Where it is named, leave out its colon, as in: for [%s 1 10] [...]",
                  mistake->word);
}

static const Hint HINTS[] = {
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_sign},
    {ERROR_UNKNOWN_PROCEDURE, for_commas},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_comment},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_assignment},
    {ERROR_UNKNOWN_PROCEDURE, for_word_split_in_two},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_counter},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_word},
    {ERROR_NO_VALUE, for_counter_with_colon},
    {ERROR_UNUSED_VALUE, for_assignment},
    {ERROR_UNUSED_VALUE, for_foreign_comment},
    {ERROR_UNUSED_VALUE, for_word_split_in_two},
    {ERROR_TOO_FEW_INPUTS, for_make_with_equals},
    {ERROR_TOO_FEW_INPUTS, for_foreign_comment},
    {ERROR_TOO_FEW_INPUTS, for_double_equals},
    {ERROR_BAD_INPUT, for_curly_brackets},
    {ERROR_BAD_INPUT, for_commas_in_list},
};

bool try_habit_hints(const Mistake *mistake) { return try_hints(mistake, HINTS, COUNT_OF(HINTS)); }
