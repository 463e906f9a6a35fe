// Hints for English words that Logo does not have, many of them from Scratch; see hints.h.
#include <ctype.h>

#include "data/print.h"
#include "diagnose/hints.h"
#include "read/tokens.h"

static const struct {
  const char *words, *hint;
} FOREIGN_WORDS[] = {
    {"then", "Leave out the word then. It is just: `if` test [instructions]"},
    {"else otherwise elif elseif endif",
     "Logo has no such word. A choice is just: `ifelse` test [instructions] [other instructions]"},
    {"def function procedure", "A procedure starts with `to`, as in: `to` square :size"},
    {"return", "To hand back a value, use `output`. To leave with none, use `stop`."},
    {"break", "To leave a loop, put it in a procedure, and use `stop`."},
    {"exit quit", "To leave, say `bye`."},
    {"clear cls", "To start afresh, say `clearscreen`."},
    {"say echo display", "To show something, write `print` in place of this word."},
    {"one two three four five six seven eight nine ten twenty thirty forty fifty sixty ninety "
     "hundred",
     "Write a number in figures, such as 10."},
    {"half halve", "To halve a number, divide it by 2, as in: :size / 2"},
    {"lesson lessons", "To choose a lesson, press Lessons in the page.\nIn a terminal, say `bye`, "
                       "and then, for the ninth: elsie --lesson 9"},
    {"elsie", "That is a command for the terminal. Leave Logo first, with `bye`."},
    {"again hint skip", "In a lesson, type this word at the prompt, on a line by itself."},
    {"... … instructions", "That only marks a gap. Put commands of your own in its place."},
    {"emd ebd ens enf ned nd ennd endd",
     "Did you mean `end`? Then teach the procedure again, without this line."},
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
  const char *amount = number && is_amount(number) ? token_text(mistake, number) : NULL;
  if (is_turn && amount)
    add_hint(mistake, "To turn the turtle, say just: `right` %s, or `left` %s", amount, amount);
  else if (is_turn)
    add_hint(mistake, "To turn the turtle, say `right` or `left`, and then how many degrees.");
  else if (amount && is_among("up down", word))
    add_hint(
        mistake,
        "The turtle walks only the way it faces. Turn it to face %s, and then say: `forward` %s",
        mistake->word, amount);
  else if (amount)
    add_hint(mistake,
             "To move the turtle the way it faces, say: `forward` %s. For the other way: `back` %s",
             amount, amount);
  else
    add_hint(mistake, "To move the turtle, say `forward` or `back`, and then how many steps.");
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
  if (is_change && is_among("x y", span_of(name)) &&
      !is_variable(mistake, name_find(mistake->store, word_from_string(mistake->store, name))))
    return add_hint(
        mistake,
        "The turtle moves the way it faces. Turn it with `right` or `left`, then say: `forward` %s",
        amount);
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

// repeat 4 times [...], right 90 degrees
static bool for_unit(const Mistake *mistake) {
  return is_among("time times steps pace paces pixel pixels px unit units degree degrees deg °",
                  span_of(mistake->word)) &&
         follows_value(mistake) &&
         add_hint(mistake, "Leave out the word %s: the number is enough.", mistake->word);
}

// right by 30, sqrt of 9
static bool for_preposition(const Mistake *mistake) {
  return is_among("by of about", span_of(mistake->word)) &&
         mistake->node->parent->kind != NODE_BLOCK && mistake->node->token->rest &&
         add_hint(mistake, "Leave out the word %s: the input comes straight after.", mistake->word);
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

// repeat until ..., as in Scratch
static bool for_repeat_before_loop(const Mistake *mistake) {
  const Node *node = mistake->node;
  return node_calls(node, "repeat") && node->token->rest &&
         token_means(mistake->store, node->token->rest->first, "forever until while") &&
         add_hint(mistake, "Leave out the word `repeat`, and start with %s.",
                  token_text(mistake, node->token->rest));
}

// random 1 to 360, pick random 1 to 360
static bool for_random_range(const Mistake *mistake) {
  const Pair *to = mistake->node->token, *low = token_before(mistake->node, to);
  const Pair *word = low ? token_before(mistake->node, low) : NULL;
  if (!to->rest || !word || !token_means(mistake->store, word->first, "random")) return false;
  replace_message(mistake, "The word %s does not belong here", token_text(mistake, to));
  return add_hint(
      mistake,
      "Keep the rest of the line, and for the number that is picked, write: (`random` %s %s)",
      token_text(mistake, low), token_text(mistake, to->rest));
}

// setpencolor to "red
static bool for_to_as_preposition(const Mistake *mistake) {
  if (mistake->node->parent->kind == NODE_BLOCK) return false;
  const char *to = token_text(mistake, mistake->node->token);
  replace_message(mistake, "The word %s does not belong here", to);
  return add_hint(mistake, "Leave out the word %s: the input comes straight after.", to);
}

static const Hint HINTS[] = {
    {ERROR_UNKNOWN_PROCEDURE, for_operator_in_words},
    {ERROR_UNKNOWN_PROCEDURE, for_unit},
    {ERROR_UNKNOWN_PROCEDURE, for_preposition},
    {ERROR_UNKNOWN_PROCEDURE, for_split_word},
    {ERROR_UNKNOWN_PROCEDURE, for_move_in_english},
    {ERROR_UNKNOWN_PROCEDURE, for_variable_in_english},
    {ERROR_UNKNOWN_PROCEDURE, for_define_as_to},
    {ERROR_UNKNOWN_PROCEDURE, for_foreign_word},
    {ERROR_NESTED_TO, for_random_range},
    {ERROR_NESTED_TO, for_to_as_preposition},
    {ERROR_TOO_FEW_INPUTS, for_define_as_to},
    {ERROR_TOO_FEW_INPUTS, for_repeat_before_loop},
    {ERROR_UNUSED_VALUE, for_value_before_operator},
    {ERROR_UNUSED_VALUE, for_split_word},
};

bool try_english_hints(const Mistake *mistake) {
  return try_hints(mistake, HINTS, COUNT_OF(HINTS));
}
