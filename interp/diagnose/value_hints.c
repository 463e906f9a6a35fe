// Hints for values that are left over, missing or of the wrong sort; see hints.h.
#include "data/print.h"
#include "diagnose/hints.h"
#include "diagnose/messages.h"
#include "read/tokens.h"

#define BETWEEN_VALUES "An operator stands between two values, as in 3 + 4"

// Without the optional inputs, whose parentheses a beginner would copy.
static const char *plain_form(const Mistake *mistake, const Procedure *procedure) {
  const char *usage = usage_of(mistake->store, procedure), *optional = strstr(usage, " (");
  return optional ? span_string(mistake->store, (Span){usage, (size_t)(optional - usage)}) : usage;
}

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static bool uses(const Mistake *mistake, const Procedure *procedure, const char *words) {
  return list_mentions(mistake->store, procedure->lines, words);
}

// Values that are left over.

static bool is_tight_minus(const Store *store, const Pair *token) {
  return same(token->first, store->tight_minus) ||
         (is_number(token->first) && as_number(token->first) < 0);
}

static bool hint_at_tight_minus(const Mistake *mistake, const Node *statement) {
  const Pair *minus = statement ? statement->start : NULL;
  const Pair *before = minus ? token_before(statement, minus) : NULL;
  if (!before || !is_tight_minus(mistake->store, minus)) return false;
  if (!is_number(minus->first) && !minus->rest) return false;
  const char *amount =
      is_number(minus->first) ? token_text(mistake, minus) + 1 : token_text(mistake, minus->rest);
  return add_hint(
      mistake, "A minus with a space only before it starts a new value. To subtract, write %s - %s",
      token_text(mistake, before), amount);
}

// forward :n -1
static bool for_tight_minus(const Mistake *mistake) {
  return hint_at_tight_minus(mistake, statement_of(mistake->node));
}

// Of a call and those that end it, the innermost that could take more inputs: in `rt random 1 360`,
// that is `random`. If none could, it is the call itself.
static const Node *likeliest_taker(const Node *call) {
  const Node *taker = call;
  for (; call->kind == NODE_CALL && call->count > 0; call = node_input(call, call->count - 1))
    if (call->procedure->arity.most > call->count && !token_is_operator(call->token->first))
      taker = call;
  return taker;
}

static bool for_extra_input(const Mistake *mistake) {
  const Node *statement = statement_of(mistake->node);
  size_t index = statement->parent ? node_index(statement) : 0;
  const Node *before = index > 0 ? node_input(statement->parent, index - 1) : NULL;
  if (!before || before->kind != NODE_CALL) return false;
  before = likeliest_taker(before);
  Arity arity = before->procedure->arity;
  const char *name = node_text(mistake->store, before);
  add_hint(mistake, "%s takes %u input%s, so this is left over.", name, arity.usual,
           plural(arity.usual));
  if (arity.most > before->count)
    add_hint(mistake, "To give it more, put the call in parentheses: (%s ...)", name);
  return true;
}

static bool is_among_moves(const Mistake *mistake) {
  const Node *block = statement_of(mistake->node)->parent;
  for (const Node *statement = block ? block->first : NULL; statement; statement = statement->next)
    if (node_calls(statement, "forward back left right")) return true;
  return mistake->inside && uses(mistake, mistake->inside, "forward fd back bk");
}

// "It" would not do for the value of a sum: she may have the same number in the sum.
static bool for_missing_output(const Mistake *mistake) {
  const Node *statement = statement_of(mistake->node);
  const char *where = statement->count == 0 ? "before it" : "in front of the whole thing";
  if (is_number(mistake->store->error.subject) && is_among_moves(mistake))
    return add_hint(mistake, "To turn by it, put `right` or `left` %s; to move by it, `forward`.",
                    where);
  return add_hint(mistake,
                  mistake->inside ? "To make it the answer, put `output` %s; to see it, `print`."
                                  : "To see it, put `print` %s.",
                  where);
}

// Values that are missing.

bool wants_instructions(const Node *node) {
  const Node *call = node->parent;
  return call && call->kind == NODE_CALL &&
         procedure_input_role(call->procedure, node_index(node), call->count) == INPUT_INSTRUCTIONS;
}

bool is_command(const Node *node) {
  return node->procedure && node->procedure->declaration &&
         node->procedure->declaration->outputs == OUTPUTS_NEVER;
}

// repeat 4 fd :size. The error may arise in an input of the command that needed brackets.
bool for_missing_brackets(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (mistake->store->error.code == ERROR_NO_VALUE && !is_command(node = node->parent))
    return false;
  if (!wants_instructions(node)) return false;
  if (mistake->store->error.code == ERROR_TOO_MANY_INPUTS)
    replace_message(mistake, "Round brackets can't hold a list of instructions");
  return add_hint(mistake, "The instructions go between [ and ]: %s",
                  plain_form(mistake, node->parent->procedure));
}

static bool hint_at_logic(const Mistake *mistake, const Node *call) {
  if (!node_calls(call, "and or")) return false;
  const char *word = token_text(mistake, call->token);
  return add_hint(mistake, "The word %s comes before both of its tests, as in: %s :x > 1 :x < 5",
                  word, word);
}

// if :a > 1 and :a < 5 [...]
static bool for_logic_before_command(const Mistake *mistake) {
  return is_command(mistake->node) && hint_at_logic(mistake, mistake->node->parent);
}

// until [:a > 1 and :a < 5] [...]
static bool for_test_before_logic(const Mistake *mistake) {
  return hint_at_logic(mistake, statement_of(mistake->node)->next);
}

// print :a > 1 and :a < 5
static bool for_logic_after_test(const Mistake *mistake) {
  const Node *node = mistake->node;
  return node->count == 1 && node == statement_of(node) && token_before(node, node->token) &&
         hint_at_logic(mistake, node);
}

static bool for_silent_procedure(const Mistake *mistake) {
  const Procedure *procedure =
      mistake->node->kind == NODE_CALL ? mistake->node->name->procedure : NULL;
  if (!procedure || procedure->declaration) return false;
  const char *name = node_text(mistake->store, mistake->node);
  if (uses(mistake, procedure, "output op"))
    return add_hint(mistake,
                    "%s ended without reaching an `output`. Every way through it needs one.", name);
  if (uses(mistake, procedure, "print pr show type"))
    return add_hint(mistake,
                    "%s prints, which only shows a value. To hand it back, use `output` instead.",
                    name);
  if (uses(mistake, procedure, "forward fd back bk") && is_command(mistake->node->parent))
    return add_hint(
        mistake,
        "%s draws, and gives no value. Either give %s an input of its own, or leave it out.", name,
        node_text(mistake->store, mistake->node->parent));
  return add_hint(mistake, "To hand a value back, %s needs a line such as: `output` 42", name);
}

static bool for_command_as_input(const Mistake *mistake) {
  const Node *call = mistake->node->parent;
  if (!call || call->kind != NODE_CALL || mistake->node->kind != NODE_CALL) return false;
  if (token_is_operator(call->token->first)) return add_hint(mistake, BETWEEN_VALUES);
  if (node_calls(call, "forward back") && node_calls(mistake->node, "left right"))
    return add_hint(mistake,
                    "These are two commands, a move and a turn. Only to turn, leave out %s.",
                    node_text(mistake->store, call));
  return add_hint(mistake, "%s gives no value. Is an input missing before it? The form is: %s",
                  node_text(mistake->store, mistake->node), plain_form(mistake, call->procedure));
}

static bool takes_target(const Node *node) {
  return node->kind == NODE_CALL && node->count == 1 && node->procedure->declaration &&
         strstr(node->procedure->declaration->inputs, "target");
}

static bool hint_at_target(const Mistake *mistake, const Node *call) {
  const char *name = node_text(mistake->store, call);
  return add_hint(mistake, "%s needs to be told what to sense, as in: %s \"light", name, name);
}

static bool is_list_of_instructions(const Mistake *mistake, const Node *node) {
  if (!node_is_list(node) || !is_pair(node->value)) return false;
  Value start = as_pair(node->value)->first;
  return is_text(start) && is_procedure(mistake, name_find(mistake->store, start));
}

// if left.eye.sees [fd 3]
static bool for_instructions_as_target(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (!takes_target(node) || !is_list_of_instructions(mistake, node->first)) return false;
  Text *message = &mistake->store->error.message;
  text_truncate(message, strcspn(text_string(message), "\n")); // it asked for a point
  return hint_at_target(mistake, node);
}

// In `and left.eye.sees right.eye.sees "light`, one sense takes the other as its target.
static bool hint_at_missing_target(const Mistake *mistake, const Node *call) {
  if (takes_target(call) && (takes_target(call->first) || node_calls(call->first, "and or")))
    return hint_at_target(mistake, call);
  for (const Node *input = call->first; input; input = input->next)
    if (input->kind == NODE_CALL && hint_at_missing_target(mistake, input)) return true;
  return false;
}

static bool for_missing_target(const Mistake *mistake) {
  return hint_at_missing_target(mistake, mistake->node);
}

// In `ifelse left.eye.sees [fd 3] [lt 5]`, the input that is missing is the eye's.
static bool for_instructions_taken(const Mistake *mistake) {
  const Node *node = mistake->node, *taker = node->first, *last = node->first;
  if (node->kind != NODE_MISTAKE || !node_calls(node, "if ifelse")) return false;
  for (; last && last->kind == NODE_CALL && last->count; last = node_input(last, last->count - 1))
    taker = last;
  if (last == taker || !is_list_of_instructions(mistake, last)) return false;
  if (takes_target(taker)) return hint_at_target(mistake, taker);
  if (node_calls(taker, "and or"))
    return add_hint(mistake,
                    "The word %s needs two questions after it. For just one, leave that word out.",
                    node_text(mistake->store, taker));
  return add_hint(mistake, "%s took %s as its input. Is one missing before that? The form is: %s",
                  node_text(mistake->store, taker), describe(mistake->store, last->value),
                  plain_form(mistake, taker->procedure));
}

// A beginner copies a form to the letter, as in `simulate ticks`, so her first words get an
// example.
static void add_example(const Mistake *mistake, const Node *call) {
  static const struct {
    const char *words, *inputs;
  } EXAMPLES[] = {{"forward back simulate", "50"},
                  {"left right", "90"},
                  {"cruise", "2 2"},
                  {"wire", "\"light \"same 2"},
                  {"setpencolor", "\"red"},
                  {"left.eye.sees right.eye.sees intensity.left intensity.right", "\"light"}};
  for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++)
    if (node_calls(call, EXAMPLES[i].words))
      add_hint(mistake, "For example: %s %s", token_text(mistake, call->token), EXAMPLES[i].inputs);
}

static bool for_input_count(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (node->kind != NODE_MISTAKE || token_is(node->token->first, "(")) return false;
  if (!node->procedure || token_is_operator(node->token->first))
    return add_hint(mistake, BETWEEN_VALUES);
  if (node->count == 0 && token_is(node->token->first, "edn"))
    return add_hint(mistake,
                    "Did you mean `end`? Then teach the procedure again, without this line.");
  const Node *last = node->count ? node_input(node, node->count - 1) : NULL;
  bool subtracted = last && last->kind == NODE_CALL && token_is(last->token->first, "-") &&
                    last->count == 2 && node_is_word(last->first) &&
                    node_is_word(last->first->next); // setxy 10 - 20
  if (node->count == 1 && node_calls(node, "min max"))
    add_hint(mistake, "To give it one list, use parentheses: (%s :list)",
             token_text(mistake, node->token));
  if (node->mistake == ERROR_TOO_FEW_INPUTS && subtracted)
    add_hint(mistake, "Here the minus subtracts. For a negative input, leave no space after it.");
  if (node->mistake == ERROR_TOO_MANY_INPUTS && last && is_tight_minus(mistake->store, last->token))
    add_hint(mistake, "A minus with a space only before it starts a new value. To subtract, put "
                      "one after it too.");
  add_hint(mistake, "The form is: %s", plain_form(mistake, node->procedure));
  if (node->count == 0) add_example(mistake, node);
  if (node->count == 1 && node_calls(node, "repeat") && node->first->kind == NODE_CONSTANT &&
      is_number(node->first->value))
    add_hint(mistake, "What it repeats goes between [ and ], starting on this same line.");
  if (node->mistake != ERROR_TOO_FEW_INPUTS || node->procedure->declaration) return true;
  if (node->count > 0)
    add_hint(mistake, "Here it is given only %u. Keep what you have, and add what is missing.",
             (unsigned)node->count);
  else if (node->token->rest && token_is_operator(node->token->rest->first))
    add_hint(mistake, "Keep what you have, and put the missing value before the %s.",
             token_text(mistake, node->token->rest));
  else if (!mistake->inside)
    add_hint(mistake, "To run it, put a value in place of each input, such as 50.");
  return true;
}

// Inputs of the wrong sort.

// fd [:size], [:sides - 2] * 180
static bool for_sum_in_list(const Mistake *mistake) {
  for (const Node *input = mistake->node->first; input; input = input->next) {
    if (!node_is_list(input) || !same(input->value, mistake->store->error.subject) ||
        !wants_number(input) || !is_pair(input->value) || is_list_of_instructions(mistake, input))
      continue;
    const Pair *second = as_pair(input->value)->rest;
    if (!second || token_is_operator(second->first))
      return add_hint(mistake, "Square brackets make a list. For a number, use round ones: (%.*s)",
                      (int)strlen(mistake->word) - 2, mistake->word + 1);
  }
  return false;
}

// setpos [:x 5]
static bool for_variable_in_list(const Mistake *mistake) {
  Value list = mistake->store->error.subject;
  if (!is_list(list)) return false;
  LIST_EACH (cell, mistake->store, list) {
    bool is_expression = token_initial(cell->first) == ':' ||
                         token_means(mistake->store, cell->first, "random xcor ycor");
    if (is_expression)
      return add_hint(mistake,
                      "Nothing inside [ ] is worked out. Build the list instead: (`list` %.*s)",
                      (int)strlen(mistake->word) - 2, mistake->word + 1);
  }
  return false;
}

static bool is_infix(const Node *node) {
  return node && node->kind == NODE_CALL && node->count == 2 &&
         token_is_operator(node->token->first);
}

// In `distance "food < 20` and `count :list > 3`, the operator takes the input that was meant for
// the word before it.
static bool for_missing_parentheses(const Mistake *mistake) {
  const Node *sign = mistake->node, *input = sign;
  if (!is_infix(sign)) return false;
  Value left = sign->first->kind == NODE_VARIABLE ? sign->first->name->value : sign->first->value;
  while (is_infix(input->parent) && input->parent->first == input) input = input->parent;
  const Node *call = input->parent;
  if (!same(left, mistake->store->error.subject) || call->kind != NODE_CALL || is_infix(call) ||
      input->next || is_command(call))
    return false;
  add_hint(mistake, "%s took it before %s could. Put that call in parentheses:",
           node_text(mistake->store, sign), node_text(mistake->store, call));
  Text *message = &mistake->store->error.message;
  for (const Pair *token = call->token; token && token != sign->token; token = token->rest)
    text_format(message, token == call->token ? " (%s" : " %s", token_text(mistake, token));
  text_format(message, ") %s ...", node_text(mistake->store, sign));
  return true;
}

// left.eye.sees "light = "true
static bool for_comparison_as_target(const Mistake *mistake) {
  const Node *node = mistake->node;
  if (!takes_target(node) || !is_infix(node->first) || !node_calls(node->first, "equalp") ||
      !node_is_word(node->first->first))
    return false;
  const char *name = node_text(mistake->store, node),
             *kind = node_text(mistake->store, node->first->first);
  replace_message(mistake, "= took %s before %s could", kind, name);
  return add_hint(mistake, "Put that call in parentheses: (%s %s) = ...", name, kind);
}

// edit house, where house is a procedure
static bool for_procedure_as_name(const Mistake *mistake) {
  const Procedure *procedure = mistake->node->procedure;
  return procedure && !node_calls(mistake->node, "word") &&
         !token_is_operator(mistake->node->token->first) &&
         !(procedure->run
               ? procedure->declaration->outputs == OUTPUTS_ALWAYS && mistake->node->count > 0
               : uses(mistake, procedure, "output")) &&
         for_unquoted_name(mistake);
}

static bool for_vector_arithmetic(const Mistake *mistake) {
  Value list = mistake->store->error.subject;
  return is_pair(list) && is_number(as_pair(list)->first) && as_pair(list)->rest &&
         node_calls(mistake->node, "sum difference product quotient minus") &&
         add_hint(mistake,
                  "To add and scale lists as vectors, first say: `make` \"allowvectors \"true");
}

// It replaces any guess that the word is misspelt.
bool for_closed_quote(const Mistake *mistake) {
  Text *message = &mistake->store->error.message;
  for (const Node *input = mistake->node->first; input; input = input->next) {
    const char *text = node_text(mistake->store, input);
    if (!node_is_word(input) || !ends_in_quote(text)) continue;
    const char *guess = strstr(text_string(message), "\nDid you mean");
    if (guess) text_truncate(message, (size_t)(guess - text_string(message)));
    return add_hint(mistake, "Put no quote at the end of a word: write %.*s, not %s",
                    without_last_quote(text), text, text);
  }
  return false;
}

static bool for_quote_for_colon(const Mistake *mistake) {
  Value subject = mistake->store->error.subject;
  for (const Node *input = mistake->node->first; input; input = input->next)
    if (node_is_word(input) && same(input->value, subject) && is_text(subject))
      return for_missing_colon(mistake);
  return false;
}

static bool holds_repcount(const Node *node) {
  for (const Node *input = node->first; input; input = input->next)
    if (input->kind == NODE_CALL && holds_repcount(input)) return true;
  return node_calls(node, "repcount");
}

// repeat 12 * repcount [...]
static bool for_repcount_outside(const Mistake *mistake) {
  return node_calls(mistake->node, "repeat") && holds_repcount(mistake->node) &&
         statement_of(mistake->node)->parent == node_line(mistake->node) &&
         add_hint(mistake, "`repcount` counts only inside the brackets.");
}

// repeat [forward 10] 4
static bool for_swapped_inputs(const Mistake *mistake) {
  const Node *node = mistake->node;
  Value subject = mistake->store->error.subject;
  if (!is_command(node) || node->count < 2 || is_number(subject)) return false;
  for (const Node *input = node->first; input; input = input->next)
    if (input->kind == NODE_CONSTANT && same(input->value, subject))
      return add_hint(mistake, "The form is: %s", plain_form(mistake, node->procedure));
  return false;
}

static bool for_endless_recursion(const Mistake *mistake) {
  const Procedure *procedure = mistake->inside;
  if (!procedure || hint_at_tight_minus(mistake, statement_of(mistake->node)->next)) return true;
  const char *name = describe(mistake->store, procedure->name);
  if (uses(mistake, procedure, "if ifelse test cond case"))
    return add_hint(
        mistake,
        "%s never reaches its `stop`. Does the test come before the call, and can it come true?",
        name);
  const Pair *input = as_pair(procedure->inputs);
  if (!input)
    add_hint(mistake,
             "%s has its own name inside it. A line that only runs it belongs after `end`.", name);
  return add_hint(
      mistake,
      "%s%s needs a rule for when to stop, before it calls again, such as: `if :%s < 1 [stop]`",
      input ? "" : "Or else ", name,
      input && is_text(input->first) ? input_name(mistake->store, input->first)->key : "size");
}

// `ask` of several turtles has given its own hint.
static bool for_ask_of_several(const Mistake *mistake) {
  return node_calls(mistake->node, "ask") &&
         strchr(text_string(&mistake->store->error.message), '\n');
}

static const Hint HINTS[] = {
    {ERROR_UNUSED_VALUE, for_ask_of_several},
    {ERROR_UNUSED_VALUE, for_tight_minus},
    {ERROR_UNUSED_VALUE, try_habit_hints},
    {ERROR_UNUSED_VALUE, for_test_before_logic},
    {ERROR_UNUSED_VALUE, for_extra_input},
    {ERROR_UNUSED_VALUE, for_missing_output},
    {ERROR_UNUSED_OUTPUT, for_missing_output},
    {ERROR_NO_OUTPUT, for_procedure_as_name},
    {ERROR_TOO_FEW_INPUTS, for_procedure_as_name},
    {ERROR_IMPOSSIBLE_INPUT, try_habit_hints},
    {ERROR_NESTED_TO, try_english_hints},
    {ERROR_NO_OUTPUT, for_logic_before_command},
    {ERROR_NO_OUTPUT, for_missing_brackets},
    {ERROR_NO_OUTPUT, for_silent_procedure},
    {ERROR_NO_OUTPUT, for_command_as_input},
    {ERROR_TOO_FEW_INPUTS, for_missing_target},
    {ERROR_TOO_FEW_INPUTS, try_habit_hints},
    {ERROR_TOO_FEW_INPUTS, for_instructions_taken},
    {ERROR_TOO_FEW_INPUTS, for_logic_after_test},
    {ERROR_TOO_FEW_INPUTS, for_input_count},
    {ERROR_TOO_MANY_INPUTS, for_missing_brackets},
    {ERROR_TOO_MANY_INPUTS, for_input_count},
    {ERROR_BAD_INPUT, for_instructions_as_target},
    {ERROR_BAD_INPUT, for_comparison_as_target},
    {ERROR_BAD_INPUT, for_sum_in_list},
    {ERROR_BAD_INPUT, for_variable_in_list},
    {ERROR_BAD_INPUT, for_missing_parentheses},
    {ERROR_BAD_INPUT, for_closed_quote},
    {ERROR_BAD_INPUT, for_quote_for_colon},
    {ERROR_BAD_INPUT, try_habit_hints},
    {ERROR_BAD_INPUT, for_vector_arithmetic},
    {ERROR_BAD_INPUT, for_repcount_outside},
    {ERROR_BAD_INPUT, for_swapped_inputs},
    {ERROR_OTHER, for_closed_quote},
    {ERROR_CANNOT_OPEN, for_closed_quote},
    {ERROR_TOO_DEEP, for_endless_recursion},
};

bool try_value_hints(const Mistake *mistake) { return try_hints(mistake, HINTS, COUNT_OF(HINTS)); }
