// Hints for procedures that are not known, and for variables with no value; see hints.h.
#include <ctype.h>
#include <strings.h>

#include "data/number.h"
#include "data/print.h"
#include "diagnose/hints.h"
#include "diagnose/messages.h"
#include "read/language.h"
#include "read/tokens.h"

static const Name *find_name(const Mistake *mistake, const char *spelling, size_t length) {
  return name_find(mistake->store, word_new(mistake->store, (Span){spelling, length}));
}

// Words that are not known.

// print "hello world"
static bool for_quoted_sentence(const Mistake *mistake) {
  const Pair *opening = NULL, *closing = statement_of(mistake->node)->parent->token;
  for (; closing != mistake->node->token; closing = closing->rest)
    if (token_initial(closing->first) == '"') opening = closing;
  while (closing && !ends_in_quote(token_text(mistake, closing))) closing = closing->rest;
  if (!opening || !closing || ends_in_quote(token_text(mistake, opening))) return false;
  Text *message = &mistake->store->error.message;
  add_hint(mistake,
           "A quote goes only in front, and only on one word. Several words go in brackets: [");
  for (const Pair *token = opening; token != closing; token = token->rest)
    text_format(message, "%s ", token_text(mistake, token) + (token == opening));
  const char *last = token_text(mistake, closing);
  text_format(message, "%.*s]", without_last_quote(last), last);
  return true;
}

// print " hello
static bool for_space_after_quote(const Mistake *mistake) {
  const Pair *before = token_before(mistake->node, mistake->node->token);
  return before && token_is(before->first, "\"") &&
         add_hint(mistake, "Leave no space after the quote: \"%s", mistake->word);
}

// to draw square
static bool for_name_of_two_words(const Mistake *mistake) {
  const Procedure *callee = mistake->node->parent->procedure;
  const Pair *input = callee && !callee->declaration ? as_pair(callee->inputs) : NULL;
  Place place = input ? pair_place(input) : (Place){0};
  return place.width == strlen(mistake->word) &&
         strcasecmp(describe(mistake->store, input->first), mistake->word) == 0 &&
         add_hint(mistake,
                  "A procedure's name is one word, so %s became an input. Try the name %s.%s",
                  mistake->word, describe(mistake->store, callee->name), mistake->word);
}

// fd: size
static bool for_colon_on_command(const Mistake *mistake) {
  const Pair *after = mistake->node->token->rest;
  size_t length = strcspn(mistake->word, ":");
  return after && is_text(after->first) && strcmp(mistake->word + length, ":") == 0 &&
         is_procedure(mistake, find_name(mistake, mistake->word, length)) &&
         add_hint(mistake, "The colon goes with the name after it: %.*s :%s", (int)length,
                  mistake->word, token_text(mistake, after));
}

// to box: size, and then box
static bool for_colon_on_title(const Mistake *mistake) {
  const Name *name = name_find(mistake->store, word_format(mistake->store, "%s:", mistake->word));
  if (!is_procedure(mistake, name)) return false;
  const char *inputs = strchr(usage_of(mistake->store, name->procedure), ':') + 1;
  return add_hint(mistake,
                  *inputs ? "The colon in the first line goes after the space: `to` %s%s"
                          : "Leave the colon out of the first line: `to` %s%s",
                  mistake->word, inputs);
}

// fd100, fd:size, print"hello, 100rt
static bool for_missing_space(const Mistake *mistake) {
  const char *word = mistake->word;
  size_t numeral = numeral_length(span_of(word)),
         split = numeral ? numeral : strcspn(word, "0123456789:\"");
  if (split == 0 || !word[split]) return false;
  const Name *name = numeral ? find_name(mistake, word + split, strlen(word + split))
                             : find_name(mistake, word, split);
  return is_procedure(mistake, name) && (numeral || name->procedure->arity.usual > 0) &&
         add_hint(mistake, "Did you mean %.*s %s? It needs the space.", (int)split, word,
                  word + split);
}

// 1O0
static bool for_letter_in_number(const Mistake *mistake) {
  const char *word = mistake->word;
  return strpbrk(word, "0123456789") && !word[strspn(word, "0123456789.oOlI")] &&
         add_hint(mistake, "Is it meant to be a number? It has a letter in place of a 0 or a 1.");
}

static bool takes_a_name(const Node *node) {
  return node_calls(
             node->parent,
             "make localmake local global thing namep push pop queue default own field "
             "help edit printout pot erase load save savesession export trace untrace step bury") &&
         node == node->parent->first;
}

// save house, whether or not there is a procedure house
bool for_unquoted_name(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (!takes_a_name(node)) return false;
  const char *name = node_text(mistake->store, node);
  return add_hint(mistake, "%s needs a name with a quote before it: \"%s",
                  node_text(mistake->store, node->parent), name + (node->kind == NODE_VARIABLE));
}

// --check tries this once, rather than for every finding.
static bool for_running_in_another_language(const Mistake *mistake) {
  return !mistake->first_pass && for_program_in_another_language(mistake);
}

bool for_missing_colon(const Mistake *mistake) {
  const Name *name = find_name(mistake, mistake->word, strlen(mistake->word));
  return is_variable(mistake, name) &&
         add_hint(mistake, "Did you mean the variable :%s?", mistake->word);
}

// Does the line start a definition of this name?
static bool defines(Store *store, const char *line, const Name *name) {
  Span to = {line + strspn(line, " \t"), 0};
  to.length = strcspn(to.bytes, " \t\n");
  Span title = {to.bytes + to.length + strspn(to.bytes + to.length, " \t"), 0};
  title.length = strcspn(title.bytes, " \t\n([");
  return title.length == name->length && is_keyword(store, word_new(store, to), "to") &&
         name_find(store, word_new(store, title)) == name;
}

bool for_later_definition(const Mistake *mistake) {
  Place place = node_place(mistake->node);
  const Name *name = find_name(mistake, mistake->word, strlen(mistake->word));
  if (!place.offset || !name) return false;
  Position here = sources_locate(&mistake->store->sources, place);
  size_t line = here.line + 1;
  for (const char *at = here.line_end; at && *at; at = strchr(at + 1, '\n'), line++)
    if (defines(mistake->store, at + 1, name))
      return add_hint(
          mistake, "It is defined further down, at line %zu. Define it before it is used.", line);
  return false;
}

static bool may_output(const Mistake *mistake, const Name *name) {
  const Declaration *declaration = name->procedure ? name->procedure->declaration : NULL;
  return declaration ? declaration->outputs != OUTPUTS_NEVER : is_procedure(mistake, name);
}

static bool hint_at_quote(const Mistake *mistake) {
  return add_hint(mistake, "If you mean the word itself, put a quote before it: \"%s",
                  mistake->word);
}

// smell = weaker, face light
static bool for_unquoted_symbol(const Mistake *mistake) {
  return mistake->node->parent->kind != NODE_BLOCK &&
         is_among("weaker stronger same crossed light food wall any", span_of(mistake->word)) &&
         hint_at_quote(mistake);
}

// The token after the node, if nothing else could take it, as in `fd third :size`; or NULL.
static const Pair *loose_token_after(const Node *node) {
  const Pair *after = node->token->rest;
  for (; node->parent->kind != NODE_BLOCK; node = node->parent)
    if (node->next) return NULL;
  return after;
}

static bool seems_to_take_input(const Node *node) {
  const Pair *after = loose_token_after(node);
  return after && (is_number(after->first) || token_initial(after->first) == ':');
}

static bool seems_to_take_word(const Node *node) {
  const Pair *after = loose_token_after(node);
  return after && token_initial(after->first) == '"';
}

bool wants_number(const Node *node) {
  return node_calls(node->parent, "forward back left right repeat setxy setheading random sum "
                                  "difference product quotient lessp greaterp");
}

// I dont get it
static bool starts_plain_speech(const Mistake *mistake) {
  const Pair *token = mistake->node->token;
  for (size_t i = 0; i < 3; i++, token = token->rest)
    if (!token || !is_text(token->first) || !isalpha((unsigned char)token_initial(token->first)) ||
        (i == 1 && is_procedure(mistake, name_find(mistake->store, token->first))))
      return false;
  return true;
}

// ft 100. An unknown word of two letters, with an input, is most likely a slip for a move that
// shares one of them.
static bool for_slip_in_move(const Mistake *mistake) {
  static const char *const MOVES[] = {"fd", "bk", "lt", "rt"};
  const char *word = mistake->word;
  if (strlen(word) != 2 || !seems_to_take_input(mistake->node)) return false;
  Text moves = {0};
  for (size_t i = 0; i < COUNT_OF(MOVES); i++)
    if (word[0] == MOVES[i][0] || word[1] == MOVES[i][1])
      text_format(&moves, "%s%s", moves.length ? " or " : "",
                  word_translated(mistake->store, MOVES[i]));
  bool is_slip = moves.length && add_hint(mistake, "Did you mean %s?", text_string(&moves));
  text_free(&moves);
  return is_slip;
}

static bool for_misspelt_procedure(const Mistake *mistake) {
  const Node *node = mistake->node;
  bool is_input = node->parent->kind != NODE_BLOCK;
  const char *variable = is_input ? nearest_name(mistake, is_variable) : NULL;
  if (variable && variable[strlen(variable) - 1] == ':')
    return add_hint(mistake, "A colon goes before a name, not after it. Write :%s in each place.",
                    mistake->word);
  if (variable) return add_hint(mistake, "Did you mean :%s?", variable);
  const char *procedure =
      nearest_name(mistake, is_input && !wants_instructions(node) ? may_output : is_procedure);
  bool is_hers = procedure && !name_public(mistake->store, procedure)->procedure->declaration;
  if (!is_hers && !is_input) {
    bool is_move = for_slip_in_move(mistake);
    if (for_word_in_another_language(mistake, !is_move) || is_move) return true;
  }
  if (procedure) add_hint(mistake, "Did you mean %s?", procedure);
  if (node->kind == NODE_UNKNOWN && is_input && !seems_to_take_input(node))
    return wants_number(node) || seems_to_take_word(node) || hint_at_quote(mistake);
  if (procedure) return true;
  if (starts_plain_speech(mistake))
    return add_hint(mistake, "I understand only Logo. For some words to try, type: `help`");
  return add_hint(mistake, "If it is a new word of your own, start with: `to` %s%s", mistake->word,
                  seems_to_take_input(node) ? " :size" : "");
}

static bool for_misspelt_name(const Mistake *mistake) {
  const char *procedure = nearest_name(mistake, is_procedure);
  return procedure && add_hint(mistake, "Did you mean %s?", procedure);
}

// Variables with no value.

static bool for_space_after_colon(const Mistake *mistake) {
  if (!token_is(mistake->node->token->first, ":")) return false;
  replace_message(mistake, "This colon has no name after it");
  return try_habit_hints(mistake) ||
         add_hint(mistake, "Leave no space after the colon, as in :size");
}

static bool for_closed_quote_in_name(const Mistake *mistake) {
  Value quoted = word_format(mistake->store, "%s\"", mistake->word);
  return is_variable(mistake, name_find(mistake->store, quoted)) &&
         add_hint(mistake, "Put no quote at the end of a word: write \"%s, not \"%s\"",
                  mistake->word, mistake->word);
}

static bool for_unset_variable(const Mistake *mistake) {
  const Name *name = find_name(mistake, mistake->word, strlen(mistake->word));
  const char *nearest = nearest_name(mistake, is_variable);
  if (name && same(name->value, UNSET))
    return add_hint(mistake, "It has been declared, but not yet given a value with `make`.");
  if (number_parse(span_of(mistake->word), &(double){0}))
    return add_hint(mistake, "A number needs no colon: write just %s", mistake->word);
  if (nearest) return add_hint(mistake, "Did you mean :%s?", nearest);
  if (is_procedure(mistake, name))
    return add_hint(mistake, "%s is a procedure: call it with no colon.", mistake->word);
  if (mistake->inside && is_word(mistake->inside->name) && is_pair(mistake->inside->inputs))
    return add_hint(mistake, "There is no :%s in this procedure's first line, which is: `to` %s",
                    mistake->word, usage_of(mistake->store, mistake->inside));
  if (mistake->inside && is_word(mistake->inside->name))
    return add_hint(mistake, "If it is an input, name it in the title: `to` %s :%s",
                    usage_of(mistake->store, mistake->inside), mistake->word);
  const Procedure *called = mistake->node->parent->procedure;
  if (called && !called->declaration)
    return add_hint(mistake, "To run %s, give it a value in place of :%s, such as 50.",
                    describe(mistake->store, called->name), mistake->word);
  add_hint(mistake, "Give it one first, as in: `make` \"%s 50", mistake->word);
  return add_hint(mistake, "Or is it an input? Then this line belongs between `to` and `end`.");
}

// The name was parsed as the program's variable, which has no value here: see
// compile/name_clashes.h.
static bool for_name_clash(const Mistake *mistake) {
  if (!node_calls(mistake->node, "get.or.call")) return false;
  const Name *name = name_of(mistake->store, mistake->node->token->first);
  add_hint(mistake, "%s is also a variable elsewhere in this program.", name->key);
  return add_hint(mistake, "To use Elsie's word here, put the call in parentheses: (%s)",
                  usage_of(mistake->store, name->procedure));
}

static const Hint HINTS[] = {
    {ERROR_TOO_FEW_INPUTS, for_name_clash},
    {ERROR_UNKNOWN_PROCEDURE, for_running_in_another_language},
    {ERROR_UNKNOWN_PROCEDURE, for_quoted_sentence},
    {ERROR_UNKNOWN_PROCEDURE, for_space_after_quote},
    {ERROR_UNKNOWN_PROCEDURE, for_name_of_two_words},
    {ERROR_UNKNOWN_PROCEDURE, for_later_definition},
    {ERROR_UNKNOWN_PROCEDURE, for_colon_on_command},
    {ERROR_UNKNOWN_PROCEDURE, for_colon_on_title},
    {ERROR_UNKNOWN_PROCEDURE, for_missing_space},
    {ERROR_UNKNOWN_PROCEDURE, for_unquoted_name},
    {ERROR_UNKNOWN_PROCEDURE, for_missing_colon},
    {ERROR_UNKNOWN_PROCEDURE, for_word_of_another_logo},
    {ERROR_UNKNOWN_PROCEDURE, try_habit_hints},
    {ERROR_UNKNOWN_PROCEDURE, for_letter_in_number},
    {ERROR_UNKNOWN_PROCEDURE, for_unquoted_symbol},
    {ERROR_UNKNOWN_PROCEDURE, for_misspelt_procedure},
    {ERROR_UNKNOWN_NAME, for_closed_quote},
    {ERROR_UNKNOWN_NAME, for_misspelt_name},
    {ERROR_NO_VALUE, for_space_after_colon},
    {ERROR_NO_VALUE, for_missing_brackets},
    {ERROR_NO_VALUE, for_unquoted_name},
    {ERROR_NO_VALUE, for_closed_quote_in_name},
    {ERROR_NO_VALUE, try_habit_hints},
    {ERROR_NO_VALUE, for_unset_variable},
};

bool try_name_hints(const Mistake *mistake) { return try_hints(mistake, HINTS, COUNT_OF(HINTS)); }
