// Hints for the habits of other languages, and of plain English; see hints.h.
#include <ctype.h>

#include "data/print.h"
#include "diagnose/hints.h"
#include "read/tokens.h"

static const struct {
  const char *words, *hint;
} FOREIGN_WORDS[] = {
    {"then", "Leave out the word then. It is just: `if` test [instructions]"},
    {"else otherwise elif elseif endif",
     "A choice has no such word. It is just: `ifelse` test [instructions] [other instructions]"},
    {"def function procedure", "A procedure starts with `to`, as in: `to` square :size"},
    {"return", "To hand back a value, use `output`. To leave with none, use `stop`."},
    {"break", "To leave a loop, put it in a procedure, and use `stop`."},
    {"exit quit", "To leave, say `bye`."},
    {"clear cls", "To start afresh, say `clearscreen`."},
    {"say echo display", "To show something, use `print`, as in: `print` [hello there]"},
    {"one two three four five six seven eight nine ten twenty thirty forty fifty sixty ninety "
     "hundred",
     "Write a number in figures, such as 10."},
    {"half halve", "To halve a number, divide it by 2, as in: :size / 2"},
    {"sniff", "To sniff, say: `print` `smell`"},
    {"!", "For \"is not equal to\", write <>"},
    {"end", "`end` closes a `to`, on a line of its own. To leave a procedure early, use `stop`."},
};

static bool is_users_procedure(const Mistake *mistake, const Name *name) {
  return is_procedure(mistake, name) && !name->procedure->declaration;
}

static bool is_amount(const Pair *token) {
  return is_number(token->first) || token_initial(token->first) == ':';
}

static bool starts_statement(const Node *node) { return statement_of(node)->start == node->token; }

// Says nothing if the word is more likely a misspelling of one of her own procedures.
static bool for_foreign_word(const Mistake *mistake) {
  if (nearest_name(mistake, is_users_procedure)) return false;
  const Name *name = name_of(mistake->store, mistake->node->token->first);
  for (size_t i = 0; i < COUNT_OF(FOREIGN_WORDS); i++)
    if (is_among(FOREIGN_WORDS[i].words, span_of((name->english ? name->english : name)->key)))
      return add_fixed_hint(mistake, FOREIGN_WORDS[i].hint);
  return false;
}

// turn left 100, move 70 steps, down 60. The hint keeps her own amount, since she will copy it.
static bool for_move_in_english(const Mistake *mistake) {
  const Pair *after = mistake->node->token->rest, *number = after;
  Span word = span_of(mistake->word);
  bool is_turn = is_among("turn rotate", word) ||
                 (is_among("point", word) && after && is_text(after->first)); // not French
  if ((!is_turn && !is_among("go move walk up down", word)) ||
      nearest_name(mistake, is_users_procedure))
    return false;
  if (after && token_means(mistake->store, after->first, "forward back left right"))
    return add_hint(mistake, "Leave out the word %s, and start with %s.", mistake->word,
                    token_text(mistake, after));
  if (number && !is_amount(number)) number = number->rest;
  const char *amount = number && is_amount(number) ? token_text(mistake, number)
                       : is_turn                   ? "90"
                                                   : "50";
  if (is_turn)
    return add_hint(mistake, "To turn the turtle, say just: `right` %s, or `left` %s", amount,
                    amount);
  add_hint(mistake,
           "To move the turtle the way it faces, say: `forward` %s. For the other way: `back` %s",
           amount, amount);
  if (!after && is_among("up down", word))
    add_hint(mistake, "For its pen, say: `penup`, or `pendown`");
  return true;
}

// set size to 50, change :angle by 10. The hint keeps her own name and amount.
static bool for_variable_in_english(const Mistake *mistake) {
  const Pair *after = mistake->node->token->rest, *number = after ? after->rest : NULL;
  bool is_change = is_among("change", span_of(mistake->word));
  if ((!is_change && !is_among("let var set", span_of(mistake->word))) ||
      nearest_name(mistake, is_users_procedure))
    return false;
  const char *name = after && is_text(after->first) ? token_text(mistake, after) : "size";
  name += strspn(name, ":\"");
  if (number && !is_amount(number)) number = number->rest;
  const char *amount = number && is_amount(number) ? token_text(mistake, number) : "10";
  if (is_change)
    return add_hint(mistake, "To change a variable, write: `make` \"%s :%s + %s", name, name,
                    amount);
  return add_hint(mistake, "To give a variable a value, write: `make` \"%s %s", name, amount);
}

// define square, as in Scratch
static bool for_define_as_to(const Mistake *mistake) {
  const Node *node = mistake->node;
  const Node *call = node_calls(node, "define") ? node : node->parent;
  const Pair *name = node_calls(call, "define") ? call->token->rest : NULL;
  return name && is_text(name->first) && isalpha((unsigned char)token_initial(name->first)) &&
         add_hint(mistake, "A procedure starts with `to`, as in: `to` %s",
                  token_text(mistake, name));
}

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

static bool follows_value(const Mistake *mistake) {
  const Pair *before = token_before(mistake->node, mistake->node->token);
  if (!before || !is_word(before->first)) return false;
  if (is_number(before->first) || strchr(":)", token_initial(before->first))) return true;
  const Procedure *procedure = name_of(mistake->store, before->first)->procedure;
  return procedure && procedure->run && procedure->arity.usual == 0 &&
         procedure->declaration->outputs == OUTPUTS_ALWAYS;
}

static const struct {
  const char *words, *hint;
} OPERATOR_WORDS[] = {
    {"x × · times", "To multiply, write *"},
    {"divided ÷", "To divide, write /"},
    {"plus", "To add, write +"},
    {"is equals",
     "Compare with a sign, not with words: = for \"is\", < for \"is under\", > for \"is over\"."},
    {"under below", "For \"less than\", write <"},
    {"over above", "For \"more than\", write >. To divide, write /"},
};

static bool hint_at_operator(const Mistake *mistake, const Pair *token) {
  if (!token->rest || is_list(token->rest->first)) return false;
  for (size_t i = 0; i < COUNT_OF(OPERATOR_WORDS); i++)
    if (is_among(OPERATOR_WORDS[i].words, span_of(token_text(mistake, token))))
      return add_hint(mistake, "%s", OPERATOR_WORDS[i].hint);
  return false;
}

// fd 10 x repcount
static bool for_operator_in_words(const Mistake *mistake) {
  return follows_value(mistake) && hint_at_operator(mistake, mistake->node->token);
}

// In `360 ÷ 9`, the 360 is left over before the sign is reached.
static bool for_value_before_operator(const Mistake *mistake) {
  const Node *next = statement_of(mistake->node)->next;
  return next && next->kind == NODE_UNKNOWN && hint_at_operator(mistake, next->token);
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

// repeat 4 times [...], right 90 degrees
static bool for_unit(const Mistake *mistake) {
  return is_among("times steps paces pixels units degrees deg °", span_of(mistake->word)) &&
         follows_value(mistake) &&
         add_hint(mistake, "Leave out the word %s: the number is enough.", mistake->word);
}

// right by 30, sqrt of 9
static bool for_preposition(const Mistake *mistake) {
  return is_among("by of about", span_of(mistake->word)) &&
         mistake->node->parent->kind != NODE_BLOCK && mistake->node->token->rest &&
         add_hint(mistake, "Leave out the word %s: the input comes straight after.", mistake->word);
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

// The longest run of words from `first` that makes a procedure's name, when they are joined by
// `glue`, and that goes past the word at fault; or NOTHING.
static Value name_from_parts(const Mistake *mistake, const Pair *first, const char *glue) {
  enum { MOST_PARTS = 4 };
  Value joined = first->first, best = NOTHING;
  bool holds_fault = first == mistake->node->token;
  const Pair *token = first->rest;
  for (size_t parts = 2; parts <= MOST_PARTS && token && is_text(token->first); parts++) {
    joined = word_format(mistake->store, "%s%s%s", value_string(mistake->store, joined), glue,
                         value_string(mistake->store, token->first));
    holds_fault |= token == mistake->node->token;
    if (holds_fault && is_procedure(mistake, name_find(mistake->store, joined))) best = joined;
    token = token->rest;
  }
  return best;
}

// pen up, set pen color, left eye sees
static bool for_split_word(const Mistake *mistake) {
  const Pair *first = mistake->node->token;
  for (size_t back = 0; first && is_text(first->first) && back <= 2; back++) {
    Value name = name_from_parts(mistake, first, "");
    if (is_absent(name)) name = name_from_parts(mistake, first, ".");
    first = token_before(mistake->node, first);
    if (is_absent(name) || token_means(mistake->store, name, "goto")) continue; // go to the food
    if (mistake->store->error.code == ERROR_UNUSED_VALUE)
      replace_message(mistake, "Logo reads these as separate words");
    return add_hint(mistake, "Did you mean %s? It is one word.", describe(mistake->store, name));
  }
  return false;
}

// random 1 to 360, pick random 1 to 360
static bool for_random_range(const Mistake *mistake) {
  const Pair *to = mistake->node->token, *low = token_before(mistake->node, to);
  const Pair *word = low ? token_before(mistake->node, low) : NULL;
  if (!to->rest || !word || !token_means(mistake->store, word->first, "random")) return false;
  replace_message(mistake, "Can't use %s here", token_text(mistake, to));
  return add_hint(mistake, "To pick a number in that range, write just: (`random` %s %s)",
                  token_text(mistake, low), token_text(mistake, to->rest));
}

// setpencolor to "red
static bool for_to_as_preposition(const Mistake *mistake) {
  if (mistake->node->parent->kind == NODE_BLOCK) return false;
  const char *to = token_text(mistake, mistake->node->token);
  replace_message(mistake, "Can't use %s here", to);
  return add_hint(mistake, "Leave out the word %s: the input comes straight after.", to);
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
    {ERROR_UNKNOWN_PROCEDURE, for_operator_in_words},
    {ERROR_UNKNOWN_PROCEDURE, for_division_sign},
    {ERROR_UNKNOWN_PROCEDURE, for_capital_i},
    {ERROR_UNKNOWN_PROCEDURE, for_unit},
    {ERROR_UNKNOWN_PROCEDURE, for_preposition},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_comment},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_assignment},
    {ERROR_UNKNOWN_PROCEDURE, for_split_word},
    {ERROR_UNKNOWN_PROCEDURE, for_bare_counter},
    {ERROR_UNKNOWN_PROCEDURE, for_move_in_english},
    {ERROR_UNKNOWN_PROCEDURE, for_variable_in_english},
    {ERROR_UNKNOWN_PROCEDURE, for_define_as_to},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_word},
    {ERROR_NESTED_TO, for_random_range},
    {ERROR_NESTED_TO, for_to_as_preposition},
    {ERROR_TOO_FEW_INPUTS, for_define_as_to},
    {ERROR_NO_VALUE, for_division_sign},
    {ERROR_NO_VALUE, for_counter_with_colon},
    {ERROR_UNUSED_VALUE, for_assignment},
    {ERROR_UNUSED_VALUE, for_value_before_operator},
    {ERROR_UNUSED_VALUE, for_foreign_comment},
    {ERROR_UNUSED_VALUE, for_split_word},
    {ERROR_IMPOSSIBLE_INPUT, for_copied_prompt},
    {ERROR_TOO_FEW_INPUTS, for_copied_prompt},
    {ERROR_TOO_FEW_INPUTS, for_infix_remainder},
    {ERROR_TOO_FEW_INPUTS, for_make_with_equals},
    {ERROR_TOO_FEW_INPUTS, for_foreign_comment},
    {ERROR_TOO_FEW_INPUTS, for_double_equals},
    {ERROR_BAD_INPUT, for_curly_brackets},
    {ERROR_BAD_INPUT, for_commas_in_list},
};

bool try_habit_hints(const Mistake *mistake) { return try_hints(mistake, HINTS, COUNT_OF(HINTS)); }
