// A recursive-descent parser, with precedence climbing for the infix operators. Each function has
// its rule of the grammar above it, where {x} is any number of x and [x] is an optional one.
//
// Logo has no punctuation between inputs, so a call takes as many expressions as its procedure
// usually does. In `fd sum 1 2 * 3 rt 90`, fd takes one and sum takes two, which gives two
// statements:
//
//   (fd (sum 1 (* 2 3)))  (rt 90)
//
// A mistake does not stop the parse. It becomes a node that fails if it is ever run.
#include "compile/parse.h"

#include "compile/name_clashes.h"
#include "compile/other_logos.h"
#include "data/number.h"
#include "read/reader.h"
#include "read/tokens.h"
#include "read/variable_names.h"

typedef struct {
  Store *store;
  Tree *tree;
  const Pair *next;
  size_t depth;
  bool prefers_words, met_clash; // see compile/name_clashes.h
} ListParser;

typedef enum { NOT_INFIX, COMPARISON, ADDITION, MULTIPLICATION, POWER, OPERAND } InfixLevel;

static Node *parse_expression(ListParser *parser, InfixLevel least);

static const Pair *take(ListParser *parser) {
  const Pair *token = parser->next;
  parser->next = token->rest;
  return token;
}

static bool at(const ListParser *parser, const char *text) {
  return parser->next && token_is(parser->next->first, text);
}

// A program may have a procedure or a variable of its own that is named ^.
static bool is_power_sign(const ListParser *parser, Value token) {
  Name *name = name_of(parser->store, token);
  name->is_consulted = true;
  return name->length == 1 && !name->procedure && !name_is_variable(name);
}

static InfixLevel precedence_of(const ListParser *parser, const Pair *token) {
  if (!token || same(token->first, parser->store->tight_minus)) return NOT_INFIX;
  switch (token_initial(token->first)) {
  case '=':
  case '<':
  case '>': return COMPARISON;
  case '+':
  case '-': return ADDITION;
  case '*':
  case '/': return MULTIPLICATION;
  case '^': return is_power_sign(parser, token->first) ? POWER : NOT_INFIX;
  default: return NOT_INFIX;
  }
}

// Could an expression start here?
static bool at_operand(const ListParser *parser) {
  return parser->next && !at(parser, ")") &&
         (precedence_of(parser, parser->next) == NOT_INFIX || at(parser, "-"));
}

static Node *new_node(const ListParser *parser, NodeKind kind, const Pair *token) {
  return tree_add(parser->store, parser->tree, kind, token);
}

static Node *as_mistake(Node *node, ErrorCode mistake) {
  node->kind = NODE_MISTAKE;
  node->mistake = mistake;
  return node;
}

// `*last` is the child before it, or NULL.
static void add_child(Node *parent, Node **last, Node *child) {
  *(*last ? &(*last)->next : &parent->first) = child;
  *last = child;
  child->parent = parent;
  parent->count++;
}

static Node *new_constant(const ListParser *parser, const Pair *token, Value value) {
  Node *node = new_node(parser, NODE_CONSTANT, token);
  node->value = value;
  return node;
}

static Node *new_call(const ListParser *parser, const Pair *token, Name *name) {
  name = name_in_dialect(parser->store, token, name);
  if ((!name->procedure || name_gives_way(name)) && !name->is_consulted && parser->store->discover)
    parser->store->discover(parser->store, name);
  Node *node = new_node(parser, name->procedure ? NODE_CALL : NODE_UNKNOWN, token);
  name->is_consulted = true;
  node->name = name;
  node->procedure = name->procedure;
  return node;
}

// A call of an unknown procedure is left alone: when it runs, its error is that it is unknown.
static Node *check_count(Node *call) {
  if (!call->procedure || arity_allows(call->procedure->arity, call->count)) return call;
  bool too_few = call->count < call->procedure->arity.least;
  return as_mistake(call, too_few ? ERROR_TOO_FEW_INPUTS : ERROR_TOO_MANY_INPUTS);
}

double slot_number(Value token) {
  double number;
  return token_initial(token) == '?' &&
                 number_parse(span_from(word_span(as_text(token)), 1), &number)
             ? number
             : 0;
}

// slot = "?" number, which is (? number)
static Node *parse_slot(ListParser *parser) {
  const Pair *token = take(parser);
  bool is_private = as_text(token->first)->is_private;
  Node *call =
      new_call(parser, token, (is_private ? name_private : name_public)(parser->store, "?"));
  add_child(call, &(Node *){NULL},
            new_constant(parser, token, number_value(slot_number(token->first))));
  return check_count(call);
}

// unknown = name | setter
// setter = "set" name expression, as in `setsize 5`; only as a whole statement
static Node *parse_unknown(ListParser *parser, Node *node) {
  const Name *name = node->name;
  if (parser->depth > 1 || name->length <= 3 || strncmp(name->key, "set", 3) != 0 ||
      !at_operand(parser))
    return node;
  node->kind = NODE_SETTER;
  node->name = name_public(parser->store, name->key + 3);
  add_child(node, &(Node *){NULL}, parse_expression(parser, COMPARISON));
  return node;
}

// A call of `get.or.call` or `set.or.call`, which find out as they run whether the variable exists.
static Node *new_accessor(ListParser *parser, const char *key, Node **last) {
  const Pair *token = take(parser);
  name_of(parser->store, token->first)->is_consulted = true;
  Node *call = new_call(parser, token, name_private(parser->store, key));
  add_child(call, last, new_constant(parser, token, token->first));
  parser->met_clash = true;
  return call;
}

// The next token as the program's variable, though a built-in word has its name; or NULL.
static Node *parse_clash(ListParser *parser) {
  ListParser ahead = *parser;
  const Pair *token = take(&ahead);
  Node *last = NULL;
  if (parser->prefers_words && at_operand(&ahead)) return NULL;
  if (parser->depth > 1 || !at_operand(&ahead) || !clash_may_set(parser->store, token))
    return clash_may_get(parser->store, token) ? new_accessor(parser, "get.or.call", &last) : NULL;
  Node *setter = new_accessor(parser, "set.or.call", &last);
  add_child(setter, &last, parse_expression(parser, COMPARISON));
  return setter;
}

// Nobody makes a variable from itself, so in `make "readkey readkey` the second is the word.
static void undo_self_assignment(const ListParser *parser, Node *make) {
  Node *value = make->first->next;
  if (!node_calls(value, "get.or.call") || !node_is_word(make->first)) return;
  Name *name = name_of(parser->store, value->token->first);
  if (name == name_of(parser->store, make->first->value) && name->procedure->arity.usual == 0)
    *value = (Node){NODE_CALL, .token = value->token, .name = name, .procedure = name->procedure,
                    .parent = make};
}

// The test of a loop, as in `while :n < 3 [...]`, becomes a list so that each pass runs it afresh.
// A variable or a procedure might rather give the list to run, which only the first pass can tell:
// that case is marked by putting the list in an array.
static Node *parse_loop_test(ListParser *parser) {
  const Pair *start = parser->next;
  Node *test = parse_expression(parser, COMPARISON);
  if (test->kind == NODE_MISTAKE || node_is_list(test)) return test;
  if (test->kind == NODE_CONSTANT && !to_truth(parser->store, test->value, &(bool){0})) return test;
  ListBuilder tokens = {0};
  for (const Pair *token = start; token != parser->next; token = token->rest)
    list_add_placed(parser->store, &tokens, token->first, pair_place(token));
  Value list = list_finish(&tokens);
  if (!node_is_predicate(test))
    list = array_value(array_from_list(parser->store, LIST(parser->store, list), 1));
  return new_constant(parser, start, list);
}

// input = expression | loop-test
static Node *parse_input(ListParser *parser, const Node *call) {
  bool is_test =
      call->count < 2 && node_calls(call, call->count ? "do.while do.until" : "while until");
  return is_test ? parse_loop_test(parser) : parse_expression(parser, COMPARISON);
}

// Other Logos give some words a third input: `if` a list for when the test is false, and XLogo's
// `arc` a radius and two headings.
static void parse_third_input(ListParser *parser, Node *call, Node **last) {
  bool is_arc = node_calls(call, "arc") && tokens_start_value(parser->store, parser->next);
  if (is_arc) call->name = name_private(parser->store, "arc.between");
  if (is_arc) call->procedure = call->name->procedure;
  if (is_arc || (node_calls(call, "if") && parser->next && is_list(parser->next->first)))
    add_child(call, last, parse_expression(parser, COMPARISON));
}

// As in `a and b [...]`, where `and` has taken the list.
static bool is_logic_with_list(const Node *node) {
  if (!node_calls(node, "and or") || node->count != 2) return false;
  while (node_calls(node, "and or") && node->count == 2) node = node->first->next;
  return node_is_list(node);
}

// Two slips would run with no error, and do the wrong thing: `if :n < 5 stop` would always stop,
// and `if :a and :b [...]` would test only :a.
static Node *check_lists(Node *call) {
  if (call->count < 2 || !node_calls(call, "if ifelse while until repeat")) return call;
  for (const Node *input = call->first->next; input; input = input->next) {
    if (node_calls(input, "stop output")) return as_mistake(call, ERROR_NO_OUTPUT);
    if (is_logic_with_list(input)) return as_mistake(call, ERROR_BAD_INPUT);
  }
  return call;
}

// `help`, `edit` and their kin need no input at the end of a line.
static bool may_stand_alone(const Procedure *procedure) {
  return procedure->run && procedure->arity.least == 0 && procedure->arity.most == 1;
}

// call = name {expression}, with as many as it usually takes
static Node *parse_call(ListParser *parser) {
  Node *variable = parse_clash(parser);
  if (variable) return variable;
  const Pair *token = take(parser);
  Node *call = new_call(parser, token, name_of(parser->store, token->first)), *last = NULL;
  if (!call->procedure) return parse_unknown(parser, call);
  if (!parser->next && may_stand_alone(call->procedure)) return call;
  while (call->count < call->procedure->arity.usual) {
    if (!at_operand(parser)) return as_mistake(call, ERROR_TOO_FEW_INPUTS);
    add_child(call, &last, parse_input(parser, call));
  }
  if (parser->met_clash && node_calls(call, "make localmake")) undo_self_assignment(parser, call);
  if (call->count == 2) parse_third_input(parser, call, &last);
  return check_lists(call);
}

static bool is_name(Value token) {
  char initial = token_initial(token);
  return is_text(token) && !(initial && strchr("\":()+-*/=<>", initial)) && !slot_number(token) &&
         !to_number(token, &(double){0});
}

// (sum 1 2 3) is a call with extra inputs, but (xcor - 1) and (width + 1) are plain expressions.
static bool at_call_in_parentheses(const ListParser *parser) {
  if (!parser->next || !is_name(parser->next->first)) return false;
  const Procedure *procedure = name_of(parser->store, parser->next->first)->procedure;
  const Pair *after = parser->next->rest;
  bool is_alone = after && (token_is(after->first, ")") || token_is(after->first, "-"));
  if (is_alone && clash_may_get(parser->store, parser->next)) return false;
  return precedence_of(parser, after) == NOT_INFIX ||
         (token_is(after->first, "-") && procedure && procedure->arity.usual > 0);
}

// parenthesised = "(" (name {expression} | expression) ")"
static Node *parse_parenthesised(ListParser *parser) {
  const Pair *opening = take(parser);
  Node *inner = NULL, *last = NULL;
  if (at_call_in_parentheses(parser)) {
    const Pair *token = take(parser);
    inner = new_call(parser, token, name_of(parser->store, token->first));
    while (at_operand(parser)) add_child(inner, &last, parse_input(parser, inner));
    check_count(inner);
  } else if (parser->next) {
    inner = parse_expression(parser, COMPARISON);
  }
  if (inner && at(parser, ")")) {
    take(parser);
    return inner;
  }
  if (inner && inner->kind == NODE_MISTAKE) return inner;
  Node *mistake = new_node(parser, NODE_MISTAKE, opening);
  last = NULL;
  if (inner) add_child(mistake, &last, inner);
  while (at_operand(parser)) add_child(mistake, &last, parse_expression(parser, COMPARISON));
  if (!parser->next) return as_mistake(mistake, ERROR_UNCLOSED);
  take(parser);
  return as_mistake(mistake, ERROR_TOO_MANY_INPUTS);
}

// negation = "-" operand
static Node *parse_negation(ListParser *parser) {
  Node *call = new_call(parser, take(parser), name_private(parser->store, "minus"));
  if (at_operand(parser)) add_child(call, &(Node *){NULL}, parse_expression(parser, OPERAND));
  return check_count(call);
}

// quoted = '"' word. "true and "false become the store's own words, so a branch compares only bits.
static Value quoted_value(Store *store, Value token) {
  Value word = token_body(store, token);
  Span span = word_span(as_text(word));
  if (span.length == 4 && memcmp(span.bytes, "true", 4) == 0) return store->true_word;
  return span.length == 5 && memcmp(span.bytes, "false", 5) == 0 ? store->false_word : word;
}

// operand = number | list | array | quoted | variable | slot | negation | parenthesised | call
static Node *parse_operand(ListParser *parser) {
  Value token = parser->next->first;
  double number;
  if (to_number(token, &number)) return new_constant(parser, take(parser), number_value(number));
  if (!is_text(token)) return new_constant(parser, take(parser), token);
  if (is_name(token) && precedence_of(parser, parser->next) == NOT_INFIX) return parse_call(parser);
  switch (token_initial(token)) {
  case '"': return new_constant(parser, take(parser), quoted_value(parser->store, token));
  case '?': return parse_slot(parser);
  case '-': return parse_negation(parser);
  case '(': return parse_parenthesised(parser);
  case ')':
    return as_mistake(new_node(parser, NODE_MISTAKE, take(parser)), ERROR_STRAY_PARENTHESIS);
  case ':': break;
  default: return as_mistake(new_node(parser, NODE_MISTAKE, take(parser)), ERROR_TOO_FEW_INPUTS);
  }
  Node *variable = new_node(parser, NODE_VARIABLE, take(parser));
  variable->value = token_body(parser->store, token);
  variable->name = name_of(parser->store, variable->value);
  return variable;
}

// infix = operator expression, whose own operators all bind more tightly; so 1 - 2 - 3 is (1 - 2) -
// 3
static Node *parse_infix(ListParser *parser, Node *left) {
  InfixLevel precedence = precedence_of(parser, parser->next);
  const Pair *token = take(parser);
  const char *key = precedence == POWER ? "power" : name_of(parser->store, token->first)->key;
  Node *call = new_call(parser, token, name_private(parser->store, key)), *last = NULL;
  add_child(call, &last, left);
  if (!at_operand(parser)) return as_mistake(call, ERROR_TOO_FEW_INPUTS);
  add_child(call, &last, parse_expression(parser, precedence + 1));
  return call;
}

// Each operator of a chain counts towards the depth, since it deepens the tree.
//
// expression = operand {operator operand}, where ^ binds tightest, then * /, + -, and = < >
static Node *parse_expression(ListParser *parser, InfixLevel least) {
  size_t depth = parser->depth;
  if (++parser->depth > NESTING_MOST)
    fail_at(parser->store, pair_place(parser->next), ERROR_LIMIT,
            "This expression is nested too deeply: the limit is 12,000");
  store_descend(parser->store, pair_place(parser->next));
  Node *node = parse_operand(parser);
  for (; precedence_of(parser, parser->next) >= least; parser->depth++)
    node = parse_infix(parser, node);
  store_ascend(parser->store);
  parser->depth = depth;
  return node;
}

// A stray closing parenthesis makes the whole statement a mistake, so that none of it runs.
//
// statement = expression [")"]
static Node *parse_statement(ListParser *parser) {
  Node *statement = parse_expression(parser, COMPARISON);
  if (!at(parser, ")")) return statement;
  Node *mistake = new_node(parser, NODE_MISTAKE, take(parser));
  add_child(mistake, &(Node *){NULL}, statement);
  return as_mistake(mistake, ERROR_STRAY_PARENTHESIS);
}

// Parses the statement both ways if it holds a name that is a variable and a word.
static Node *parse_best_statement(ListParser *parser, Want want) {
  parser->met_clash = false;
  ListParser again = *parser;
  Node *statement = parse_statement(parser);
  if (!parser->met_clash) return statement;
  ListParser ahead = *parser;
  const Node *next = ahead.next ? parse_statement(&ahead) : NULL;
  bool is_result = want == WANT_VALUE && !ahead.next; // so `next` is not left over
  if (reading_is_sound(parser->store, statement, is_result ? NULL : next)) return statement;
  again.prefers_words = true;
  Node *with_words = parse_statement(&again);
  if (node_holds_mistake(with_words)) return statement;
  parser->next = again.next;
  return with_words;
}

// block = {statement}
Node *parse_block(Store *store, Tree *tree, Value list, Want want) {
  LIST_EACH (cell, store, list) cell_watch(cell);
  Value tokens = tokenize(store, list);
  split_powers(store, tokens);
  ListParser parser = {store, tree, .next = as_pair(tokens)};
  Node *block = new_node(&parser, NODE_BLOCK, parser.next), *last = NULL;
  block->value = list;
  while (parser.next) {
    const Pair *start = parser.next;
    add_child(block, &last, parse_best_statement(&parser, want));
    last->start = start;
  }
  return block;
}
