#include "compile/advice.h"

#include <ctype.h>
#include <strings.h>

#include "compile/mistake.h"
#include "data/number.h"
#include "data/print.h"
#include "data/suggest.h"
#include "read/tokens.h"

bool say(const Case *mistake, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_add_byte(&mistake->store->error.message, '\n');
  text_vformat(&mistake->store->error.message, format, arguments);
  va_end(arguments);
  return true;
}

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static const Name *find_name(const Case *mistake, const char *spelling, size_t length) {
  return name_find(mistake->store, word_new(mistake->store, (Span){spelling, length}));
}

bool is_procedure(const Name *name) { return name && name->procedure; }
bool is_variable(const Name *name) { return name && (!is_absent(name->value) || name->is_made); }

const char *nearest_name(const Case *mistake, bool (*is_fit)(const Name *)) {
  Suggestion suggestion = suggestion_for(mistake->word);
  const NameTable *names = &mistake->store->names;
  for (size_t i = names->all.count; i > 0; i--) { // the pupil's own names are the newest
    const Name *name = names->all.items[i - 1];
    if (!name->is_private && is_fit(name) && !ispunct((unsigned char)name->key[0]) &&
        strcasecmp(name->key, mistake->word) != 0)
      suggestion_offer(&suggestion, name->key);
  }
  return suggestion.best;
}

const char *nearest_variable(Store *store, const char *wrong) {
  return nearest_name(&(Case){.store = store, .word = wrong}, is_variable);
}

static const Node *statement_of(const Node *node) {
  while (node->parent && node->parent->kind != NODE_BLOCK) node = node->parent;
  return node;
}

// The token before `token` in the node's block; NULL if there is none.
static const Pair *token_before(const Node *node, const Pair *token) {
  const Node *block = statement_of(node)->parent;
  const Pair *before = block ? block->token : NULL;
  while (before && before->rest != token) before = before->rest;
  return before;
}

static const char *token_text(const Case *mistake, const Pair *token) {
  return describe(mistake->store, token->first);
}

static bool ends_in_quote(const char *text) {
  size_t length = strlen(text);
  return (length > 1 && text[length - 1] == '"') ||
         (length > 3 && strcmp(text + length - 3, "”") == 0);
}

static int without_last_quote(const char *text) {
  return (int)strlen(text) - (!ends_in_quote(text) ? 0 : text[strlen(text) - 1] == '"' ? 1 : 3);
}

static bool uses(const Case *mistake, const Procedure *procedure, const char *words) {
  return list_mentions(mistake->store, procedure->lines, words);
}

// Words that are not known.

// print "hello world"
static bool for_quoted_sentence(const Case *mistake) {
  const Pair *opening = NULL, *closing = statement_of(mistake->node)->parent->token;
  for (; closing != mistake->node->token; closing = closing->rest)
    if (token_initial(closing->first) == '"') opening = closing;
  while (closing && !ends_in_quote(token_text(mistake, closing))) closing = closing->rest;
  if (!opening || !closing || ends_in_quote(token_text(mistake, opening))) return false;
  Text *message = &mistake->store->error.message;
  say(mistake, "A quote starts one word, and is never closed. Several words go in brackets: [");
  for (const Pair *token = opening; token != closing; token = token->rest)
    text_format(message, "%s ", token_text(mistake, token) + (token == opening));
  const char *last = token_text(mistake, closing);
  text_format(message, "%.*s]", without_last_quote(last), last);
  return true;
}

static bool for_other_languages(const Case *mistake) {
  const char *word = mistake->word;
  const Pair *after = mistake->node->token->rest;
  if (strchr(word, ',')) return say(mistake, "Logo puts spaces between inputs, not commas.");
  if (word[0] == '\'') return say(mistake, "A word starts with one double quote, as in \"hello");
  if (!strcasecmp(word, "end")) return say(mistake, "This end has no to above it.");
  if (!strcasecmp(word, "else") || !strcasecmp(word, "then"))
    return say(mistake, "A choice is written: ifelse test [instructions] [other instructions]");
  if (after && token_is(after->first, "=") &&
      statement_of(mistake->node)->start == mistake->node->token)
    return say(mistake, "To give a variable a value, write: make \"%s value", word);
  return false;
}

// fd100, fd:size, print"hello, 100rt
static bool for_missing_space(const Case *mistake) {
  const char *word = mistake->word;
  size_t numeral = numeral_length(span_of(word)),
         split = numeral ? numeral : strcspn(word, "0123456789:\"");
  if (split == 0 || !word[split]) return false;
  const Name *name = numeral ? find_name(mistake, word + split, strlen(word + split))
                             : find_name(mistake, word, split);
  return is_procedure(name) && (numeral || name->procedure->arity.usual > 0) &&
         say(mistake, "Did you mean %.*s %s? It needs the space.", (int)split, word, word + split);
}

static bool takes_a_name(const Node *node) {
  return node_calls(node->parent,
                    "make localmake local global thing namep push pop queue default own "
                    "help edit printout erase load save trace") &&
         node == node->parent->first;
}

static bool for_unquoted_name(const Case *mistake) {
  return takes_a_name(mistake->node) &&
         say(mistake, "%s needs a name with a quote before it: \"%s",
             node_text(mistake->store, mistake->node->parent), mistake->word);
}

static bool for_missing_colon(const Case *mistake) {
  const Name *name = find_name(mistake, mistake->word, strlen(mistake->word));
  return is_variable(name) && say(mistake, "Did you mean the variable :%s?", mistake->word);
}

bool for_later_definition(const Case *mistake) {
  Place place = node_place(mistake->node);
  if (!place.offset) return false;
  Position here = sources_locate(&mistake->store->sources, place);
  size_t length = strlen(mistake->word), line = here.line;
  for (const char *at = here.line_end; at && *at; at = strchr(at, '\n')) {
    line++;
    at += 1 + strspn(at + 1, " \t");
    if (strncasecmp(at, "to ", 3) == 0 && strncasecmp(at + 3, mistake->word, length) == 0 &&
        strchr(" \t\n([", at[3 + length]))
      return say(mistake, "It is defined further down, at line %zu. Define it before it is used.",
                 line);
  }
  return false;
}

static bool for_misspelt_procedure(const Case *mistake) {
  const Node *node = mistake->node;
  const char *variable =
      node->parent->kind == NODE_BLOCK ? NULL : nearest_name(mistake, is_variable);
  if (variable) return say(mistake, "Did you mean :%s?", variable);
  const char *procedure = nearest_name(mistake, is_procedure);
  if (procedure) say(mistake, "Did you mean %s?", procedure);
  if (node->kind == NODE_UNKNOWN && node->parent->kind != NODE_BLOCK)
    return say(mistake, "If you mean the word itself, put a quote before it: \"%s", mistake->word);
  return procedure || say(mistake, "To teach it to me, start with: to %s", mistake->word);
}

static bool for_misspelt_name(const Case *mistake) {
  const char *procedure = nearest_name(mistake, is_procedure);
  return procedure && say(mistake, "Did you mean %s?", procedure);
}

// Variables with no value.

static bool for_closed_quote_in_name(const Case *mistake) {
  Value quoted = word_format(mistake->store, "%s\"", mistake->word);
  return is_variable(name_find(mistake->store, quoted)) &&
         say(mistake, "A quote is never closed: write \"%s, not \"%s\"", mistake->word,
             mistake->word);
}

static bool for_unset_variable(const Case *mistake) {
  const Name *name = find_name(mistake, mistake->word, strlen(mistake->word));
  const char *nearest = nearest_name(mistake, is_variable);
  if (name && same(name->value, UNSET))
    return say(mistake, "It has been declared, but not yet given a value with make.");
  if (nearest) return say(mistake, "Did you mean :%s?", nearest);
  if (is_procedure(name))
    return say(mistake, "%s is a procedure: call it with no colon.", mistake->word);
  if (mistake->inside && is_word(mistake->inside->name))
    return say(mistake, "If it is an input, name it in the title: to %s :%s",
               usage_of(mistake->store, mistake->inside), mistake->word);
  return say(mistake, "Give it one first: make \"%s value", mistake->word);
}

// Values that are left over.

static bool is_tight_minus(const Store *store, const Pair *token) {
  return same(token->first, store->tight_minus) ||
         (is_number(token->first) && as_number(token->first) < 0);
}

static bool say_tight_minus(const Case *mistake, const Node *statement) {
  const Pair *minus = statement ? statement->start : NULL;
  const Pair *before = minus ? token_before(statement, minus) : NULL;
  if (!before || !is_tight_minus(mistake->store, minus)) return false;
  if (!is_number(minus->first) && !minus->rest) return false;
  const char *amount =
      is_number(minus->first) ? token_text(mistake, minus) + 1 : token_text(mistake, minus->rest);
  return say(mistake,
             "A minus with a space only before it starts a new value. To subtract, write %s - %s",
             token_text(mistake, before), amount);
}

// forward :n -1
static bool for_tight_minus(const Case *mistake) {
  return say_tight_minus(mistake, statement_of(mistake->node));
}

static bool for_assignment(const Case *mistake) {
  const Node *node = mistake->node;
  return node_calls(node, "equalp") && token_is(node->token->first, "=") && node->first->name &&
         node->first->count == 0 &&
         say(mistake, "= only compares. To give a variable a value, write: make \"%s value",
             node->first->name->key);
}

static bool for_extra_input(const Case *mistake) {
  const Node *statement = statement_of(mistake->node);
  size_t index = statement->parent ? node_index(statement) : 0;
  const Node *before = index > 0 ? node_input(statement->parent, index - 1) : NULL;
  if (!before || before->kind != NODE_CALL) return false;
  Arity arity = before->procedure->arity;
  const char *name = node_text(mistake->store, before);
  say(mistake, "%s takes %u input%s, so this is left over.", name, arity.usual,
      plural(arity.usual));
  if (arity.most > before->count)
    say(mistake, "To give it more, put the call in parentheses: (%s ...)", name);
  return true;
}

static bool for_missing_output(const Case *mistake) {
  return say(mistake, mistake->inside
                          ? "To hand it back to the caller, put output before it; to see it, print."
                          : "To see it, put print before it.");
}

// Values that are missing.

static bool wants_instructions(const Node *node) {
  const Node *call = node->parent;
  return call && call->kind == NODE_CALL &&
         procedure_input_role(call->procedure, node_index(node), call->count) == INPUT_INSTRUCTIONS;
}

static bool for_missing_brackets(const Case *mistake) {
  return wants_instructions(mistake->node) &&
         say(mistake, "The instructions go between [ and ]: %s",
             usage_of(mistake->store, mistake->node->parent->procedure));
}

static bool for_silent_procedure(const Case *mistake) {
  const Procedure *procedure =
      mistake->node->kind == NODE_CALL ? mistake->node->name->procedure : NULL;
  if (!procedure || procedure->declaration) return false;
  const char *name = node_text(mistake->store, mistake->node);
  if (uses(mistake, procedure, "output op"))
    return say(mistake, "%s ended without reaching an output. Every way through it needs one.",
               name);
  if (uses(mistake, procedure, "print pr show type"))
    return say(mistake, "%s prints, which only shows a value. To hand it back, use output instead.",
               name);
  return say(mistake, "To hand a value back, %s needs a line such as: output 42", name);
}

static bool for_command_as_input(const Case *mistake) {
  const Node *call = mistake->node->parent;
  return call && call->kind == NODE_CALL && mistake->node->kind == NODE_CALL &&
         say(mistake, "%s gives no value. Is an input missing before it? The form is: %s",
             node_text(mistake->store, mistake->node), usage_of(mistake->store, call->procedure));
}

static bool for_input_count(const Case *mistake) {
  const Node *node = mistake->node;
  if (node->kind != NODE_MISTAKE || token_is(node->token->first, "(")) return false;
  if (token_is(node->token->first, "/") && node->token->rest &&
      token_is(node->token->rest->first, "/"))
    return say(mistake, "A comment starts with a semicolon: ;");
  if (!node->procedure || !isalpha((unsigned char)token_initial(node->token->first)))
    return say(mistake, "An operator stands between two values, as in 3 + 4");
  const Node *last = node->count ? node_input(node, node->count - 1) : NULL;
  bool subtracted =
      last && last->kind == NODE_CALL && token_is(last->token->first, "-") && last->count == 2;
  if (node->mistake == ERROR_TOO_FEW_INPUTS && subtracted)
    say(mistake, "Here the minus subtracts. For a negative input, leave no space after it.");
  if (node->mistake == ERROR_TOO_MANY_INPUTS && last && is_tight_minus(mistake->store, last->token))
    say(mistake, "A minus with a space only before it starts a new value. To subtract, put one "
                 "after it too.");
  return say(mistake, "The form is: %s", usage_of(mistake->store, node->procedure));
}

// Inputs of the wrong sort.

// setpos [:x 5]
static bool for_variable_in_list(const Case *mistake) {
  Value list = mistake->store->error.subject;
  if (!is_list(list)) return false;
  LIST_EACH (cell, mistake->store, list) {
    bool is_expression = token_initial(cell->first) == ':' || word_is(cell->first, "random") ||
                         word_is(cell->first, "xcor") || word_is(cell->first, "ycor");
    if (is_expression)
      return say(mistake, "Nothing inside [ ] is worked out. Build the list instead: (list %.*s)",
                 (int)strlen(mistake->word) - 2, mistake->word + 1);
  }
  return false;
}

static bool for_closed_quote(const Case *mistake) {
  for (const Node *input = mistake->node->first; input; input = input->next) {
    const char *text = node_text(mistake->store, input);
    if (node_is_word(input) && ends_in_quote(text))
      return say(mistake, "A quote is never closed: write %.*s, not %s", without_last_quote(text),
                 text, text);
  }
  return false;
}

static bool for_quote_for_colon(const Case *mistake) {
  Value subject = mistake->store->error.subject;
  for (const Node *input = mistake->node->first; input; input = input->next)
    if (node_is_word(input) && same(input->value, subject) && is_text(subject))
      return for_missing_colon(mistake);
  return false;
}

static bool for_endless_recursion(const Case *mistake) {
  const Procedure *procedure = mistake->inside;
  if (!procedure || say_tight_minus(mistake, statement_of(mistake->node)->next)) return true;
  const char *name = describe(mistake->store, procedure->name);
  if (uses(mistake, procedure, "if ifelse test cond case"))
    return say(
        mistake,
        "%s never reaches its stop. Does the test come before the call, and can it come true?",
        name);
  const Pair *input = as_pair(procedure->inputs);
  return say(
      mistake,
      "%s needs a rule for when to stop, before it calls again, such as: if :%s < 1 [stop]", name,
      input && is_text(input->first) ? input_name(mistake->store, input->first)->key : "size");
}

static const Cure CURES[] = {
    {ERROR_UNKNOWN_PROCEDURE, for_quoted_sentence},
    {ERROR_UNKNOWN_PROCEDURE, for_other_languages},
    {ERROR_UNKNOWN_PROCEDURE, for_later_definition},
    {ERROR_UNKNOWN_PROCEDURE, for_missing_space},
    {ERROR_UNKNOWN_PROCEDURE, for_unquoted_name},
    {ERROR_UNKNOWN_PROCEDURE, for_missing_colon},
    {ERROR_UNKNOWN_PROCEDURE, for_misspelt_procedure},
    {ERROR_UNKNOWN_NAME, for_misspelt_name},
    {ERROR_NO_VALUE, for_unquoted_name},
    {ERROR_NO_VALUE, for_closed_quote_in_name},
    {ERROR_NO_VALUE, for_unset_variable},
    {ERROR_UNUSED_VALUE, for_tight_minus},
    {ERROR_UNUSED_VALUE, for_assignment},
    {ERROR_UNUSED_VALUE, for_extra_input},
    {ERROR_UNUSED_VALUE, for_missing_output},
    {ERROR_UNUSED_OUTPUT, for_missing_output},
    {ERROR_NO_OUTPUT, for_missing_brackets},
    {ERROR_NO_OUTPUT, for_silent_procedure},
    {ERROR_NO_OUTPUT, for_command_as_input},
    {ERROR_TOO_FEW_INPUTS, for_input_count},
    {ERROR_TOO_MANY_INPUTS, for_input_count},
    {ERROR_BAD_INPUT, for_variable_in_list},
    {ERROR_BAD_INPUT, for_closed_quote},
    {ERROR_BAD_INPUT, for_quote_for_colon},
    {ERROR_OTHER, for_closed_quote},
    {ERROR_CANNOT_OPEN, for_closed_quote},
    {ERROR_TOO_DEEP, for_endless_recursion},
};

void try_cures(const Case *mistake, const Cure *cures, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (cures[i].code == mistake->store->error.code && cures[i].advisor(mistake)) return;
}

void advise(Store *store, const Node *node, const Procedure *inside) {
  if (node->kind == NODE_BLOCK) return;
  Value subject = store->error.subject;
  Case mistake = {store, node, inside, is_absent(subject) ? "" : describe(store, subject)};
  const Source *source = sources_find(&store->sources, node_place(node).offset);
  if (source && source->notation == NOTATION_BOOK)
    advise_in_book_terms(&mistake);
  else
    try_cures(&mistake, CURES, COUNT_OF(CURES));
}
