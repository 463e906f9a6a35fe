#include "diagnose/messages.h"

#include "data/print.h"
#include "read/language.h"
#include "read/tokens.h"

void mistake_input_count(Store *store, const char *procedure, bool too_few) {
  error_set(&store->error, too_few ? ERROR_TOO_FEW_INPUTS : ERROR_TOO_MANY_INPUTS,
            "%s inputs to %s", too_few ? "Not enough" : "Too many", procedure);
}

// The parser has found a value where a list of instructions must be: see `check_lists` in parse.c.
static void mistake_misplaced_list(Store *store, const Node *call) {
  const Node *input = call->first->next;
  while (input->next && !node_calls(input, "stop output and or")) input = input->next;
  const char *word = node_text(store, input), *taker = node_text(store, call);
  if (call->mistake == ERROR_NO_OUTPUT)
    error_set(&store->error, call->mistake,
              "%s didn't output to %s\nThe instructions go between [ and ], as in: %s ... [%s%s]",
              word, taker, taker, word, input->count ? " ..." : "");
  else
    error_set(&store->error, call->mistake,
              "The word %s can't stand between two tests\nThe word %s comes before both of its "
              "tests, as in: %s :x > 1 :x < 5",
              word, word, word);
}

void mistake_in_parse(Store *store, const Node *node) {
  Error *error = &store->error;
  if (node->mistake == ERROR_UNCLOSED)
    error_set(error, node->mistake, "Missing ): this ( is never closed");
  else if (node->mistake == ERROR_STRAY_PARENTHESIS)
    error_set(error, node->mistake, "Unexpected ): no ( is open here");
  else if (node->mistake == ERROR_NO_OUTPUT || node->mistake == ERROR_BAD_INPUT)
    mistake_misplaced_list(store, node);
  else if (token_is(node->token->first, "("))
    error_set(error, node->mistake,
              "Too much inside these parentheses\n"
              "They hold one expression, or one call with its name first. Only [ ] make a list.");
  else
    mistake_input_count(store, node_text(store, node), node->mistake == ERROR_TOO_FEW_INPUTS);
}

void mistake_unknown(Store *store, Value word) {
  error_set(&store->error, ERROR_UNKNOWN_PROCEDURE, "I don't know how to %s",
            describe(store, word));
  store->error.subject = word;
}

void mistake_unknown_by_name(Store *store, const Name *name) {
  mistake_unknown(store, name_word(store, name));
  store->error.code = ERROR_UNKNOWN_NAME;
}

void mistake_no_value(Store *store, Value name) {
  error_set(&store->error, ERROR_NO_VALUE, "%s has no value", describe(store, name));
  store->error.subject = name;
}

void mistake_no_output(Store *store, const char *producer, const char *consumer) {
  error_set(&store->error, ERROR_NO_OUTPUT, "%s didn't output to %s", producer, consumer);
  store->error.subject = word_from_string(store, consumer);
}

void mistake_reserved(Store *store, const Name *name, Place title) {
  error_set(&store->error, ERROR_PRIMITIVE, "%s is a primitive", name->key);
  if (title.offset)
    error_advise(&store->error, "Logo knows this word already. Choose another, such as my.%s",
                 name->key);
  store->error.place = title;
}

void mistake_unused(Store *store, ErrorCode code, const char *value) {
  error_set(&store->error, code, "You don't say what to do with %s", value);
}

static void add_declared_inputs(Text *text, const char *inputs) {
  if (*inputs) text_add_byte(text, ' ');
  for (; *inputs; inputs++)
    if (*inputs != '?') text_add_byte(text, *inputs == '{' ? '[' : *inputs == '}' ? ']' : *inputs);
}

const char *usage_of(Store *store, const Procedure *procedure) {
  Text text = {0};
  const char *name = describe(store, procedure->name);
  text_add(&text, procedure->declaration ? word_translated(store, name) : name);
  if (procedure->declaration) {
    add_declared_inputs(&text, procedure->declaration->inputs);
  } else {
    LIST_EACH (input, store, procedure->inputs)
      if (!is_number(input->first))
        text_format(&text, is_list(input->first) ? " (:%s)" : " :%s",
                    input_name(store, input->first)->key);
  }
  const char *usage = span_string(store, span_of(text_string(&text)));
  text_free(&text);
  return usage;
}
