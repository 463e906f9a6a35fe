// Hints for the signs and forms of other languages; see hints.h.
#include <ctype.h>

#include "data/print.h"
#include "diagnose/hints.h"
#include "read/tokens.h"

static bool starts_statement(const Node *node) { return statement_of(node)->start == node->token; }

static bool for_foreign_sign(const Mistake *mistake) {
  const char *word = mistake->word;
  if (strchr(word, '%')) return add_hint(mistake, "Logo has no %%. Write: `remainder` 7 3");
  return word[0] == '\'' && add_hint(mistake, "A word starts with one double quote, as in \"hello");
}

static bool for_commas(const Mistake *mistake) {
  return strchr(mistake->word, ',') &&
         add_hint(mistake, "Logo puts spaces between values, not commas.");
}

// How many digits follow the comma in a word such as 0,7; else 0.
static size_t decimal_places(const char *word) {
  word += *word == '-';
  size_t whole = strspn(word, "0123456789");
  if (whole == 0 || word[whole] != ',') return 0;
  size_t places = strspn(word + whole + 1, "0123456789");
  return word[whole + 1 + places] ? 0 : places;
}

static bool hint_at_point(const Mistake *mistake, const char *number) {
  int whole = (int)strcspn(number, ",");
  add_hint(mistake, "A decimal is written with a point: %.*s.%s", whole, number,
           number + whole + 1);
  if (decimal_places(number) == 3 && *number != '0')
    add_hint(mistake, "Thousands have no comma: %.*s%s", whole, number, number + whole + 1);
  return true;
}

// fd 0,7. In setxy 10,20 the call lacks an input, so there the comma is between two.
static bool for_decimal_comma(const Mistake *mistake) {
  const Node *node = mistake->node;
  bool lacks_input = node->parent->kind == NODE_MISTAKE ||
                     (node->next && is_command(node->next) && node->parent->kind != NODE_BLOCK);
  return decimal_places(mistake->word) && !lacks_input && hint_at_point(mistake, mistake->word);
}

// setpos [10, 20] and setpos [1,5 2,5]
static bool for_commas_in_list(const Mistake *mistake) {
  Value list = mistake->store->error.subject;
  if (is_pair(list) && as_pair(list)->rest)
    LIST_EACH (cell, mistake->store, list)
      if (decimal_places(token_text(mistake, cell)))
        return hint_at_point(mistake, token_text(mistake, cell));
  return isdigit((unsigned char)mistake->word[strspn(mistake->word, "[-")]) && for_commas(mistake);
}

bool follows_value(const Mistake *mistake) {
  const Pair *before = token_before(mistake->node, mistake->node->token);
  if (!before || !is_word(before->first)) return false;
  if (is_number(before->first) || strchr(":)", token_initial(before->first))) return true;
  const Procedure *procedure = name_of(mistake->store, before->first)->procedure;
  return procedure && procedure->run && procedure->arity.usual == 0 &&
         procedure->declaration->outputs == OUTPUTS_ALWAYS;
}

// 360 : 9, and 360 \ 9, in which the backslash makes the space part of a word
static bool for_division_sign(const Mistake *mistake) {
  const Pair *token = mistake->node->token;
  bool is_colon = token_is(token->first, ":") && token->rest && is_number(token->rest->first);
  return (is_colon || *mistake->word == ' ') && follows_value(mistake) &&
         add_hint(mistake, "To divide, write /");
}

// It 90, with a capital I for the small L of lt
static bool for_capital_i(const Mistake *mistake) {
  if (*mistake->word != 'I') return false;
  Value meant = word_format(mistake->store, "l%s", mistake->word + 1);
  return is_procedure(mistake, name_find(mistake->store, meant)) &&
         add_hint(mistake, "Did you mean %s? Its first letter is a small L.",
                  describe(mistake->store, meant));
}

// print 7 mod 3
static bool for_infix_remainder(const Mistake *mistake) {
  return node_calls(mistake->node, "modulo remainder") && follows_value(mistake) &&
         add_hint(mistake, "%s comes before both numbers, as in: `remainder` 7 3",
                  node_text(mistake->store, mistake->node));
}

// ? forward 100, copied from a book with its prompt
static bool for_copied_prompt(const Mistake *mistake) {
  const Node *node = mistake->node;
  const Pair *token = node->token;
  bool is_prompt = token_is(token->first, "?") || token_is(token->first, ">");
  if (!is_prompt || token != node_line(node)->token || !token->rest ||
      token_is_operator(token->rest->first))
    return false;
  replace_message(mistake, "This %s is Logo's prompt, not an instruction",
                  token_text(mistake, token));
  return add_hint(mistake, "Leave it out, and type only what follows it.");
}

static bool hint_at_make(const Mistake *mistake, const char *before, const char *name) {
  return add_hint(mistake, "%sTo give a variable a value, write: `make` \"%s value", before, name);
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
  return token_means(mistake->store, mistake->node->token->first, "make") && input &&
         node_calls(input, "equalp") && node_is_word(input->first) &&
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
         !is_among("ever", span_of(mistake->word)) &&
         add_hint(mistake, "A counting loop is written: `for [i 1 10] [print :i]`");
}

// for [:i 1 10]
static bool for_counter_with_colon(const Mistake *mistake) {
  Value marked = word_format(mistake->store, ":%s", mistake->word);
  return is_variable(mistake, name_find(mistake->store, marked)) &&
         add_hint(mistake, "Where it is named, leave out its colon, as in: `for` [%s 1 10] [...]",
                  mistake->word);
}

static const Hint HINTS[] = {
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_sign},
    {ERROR_UNKNOWN_PROCEDURE, for_decimal_comma},
    {ERROR_UNKNOWN_PROCEDURE, for_commas},
    {ERROR_UNKNOWN_PROCEDURE, for_division_sign},
    {ERROR_UNKNOWN_PROCEDURE, for_capital_i},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_comment},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_assignment},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_counter},
    {ERROR_NO_VALUE, for_division_sign},
    {ERROR_NO_VALUE, for_counter_with_colon},
    {ERROR_UNUSED_VALUE, for_assignment},
    {ERROR_UNUSED_VALUE, for_foreign_comment},
    {ERROR_IMPOSSIBLE_INPUT, for_copied_prompt},
    {ERROR_TOO_FEW_INPUTS, for_copied_prompt},
    {ERROR_TOO_FEW_INPUTS, for_infix_remainder},
    {ERROR_TOO_FEW_INPUTS, for_make_with_equals},
    {ERROR_TOO_FEW_INPUTS, for_foreign_comment},
    {ERROR_TOO_FEW_INPUTS, for_double_equals},
    {ERROR_BAD_INPUT, for_curly_brackets},
    {ERROR_BAD_INPUT, for_commas_in_list},
};

bool try_habit_hints(const Mistake *mistake) {
  return try_hints(mistake, HINTS, COUNT_OF(HINTS)) || try_english_hints(mistake);
}
