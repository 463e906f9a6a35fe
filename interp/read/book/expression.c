// Operators and values.
#include "data/number.h"
#include "read/book/parser.h"
#include "read/tokens.h"

static const struct {
  const char *signs;
  Precedence level;
  LoosestOperator binding; // BINDING_CALL where Logo has only a word for it
} OPERATORS[] = {
    {"or", LEVEL_OR, BINDING_CALL},
    {"and", LEVEL_AND, BINDING_CALL},
    {"= < > <= >= <>", LEVEL_COMPARISON, BINDING_COMPARISON},
    {"+ -", LEVEL_SUM, BINDING_SUM},
    {"* /", LEVEL_PRODUCT, BINDING_PRODUCT},
    {"^", LEVEL_POWER, BINDING_CALL},
};

static const char ORDERS[] = "< > <= >=";

bool at_value(const Parser *parser) {
  switch (parser->next.kind) {
  case TOKEN_NAME: return !parser_at(parser, "to if then else repeat until return");
  case TOKEN_VARIABLE:
  case TOKEN_NUMBER:
  case TOKEN_TEXT: return true;
  default: return parser_at(parser, "( [ - +");
  }
}

// A value may start the next line, if that is indented.
static void require_value(Parser *parser) {
  const Token *before = &parser->previous;
  if (parser->next.starts_line && !layout_is_under(parser, before) && parser->brackets == 0) {
    bool is_level = parser->next.indent == before->indent && !before->starts_line;
    if (is_level && at_value(parser) && !at_command(parser)) return;
  } else if (at_value(parser)) {
    return;
  } else if (parser->next.kind >= TOKEN_UNCLOSED_TEXT || parser_at(parser, "* / ^ ←")) {
    parser_fail_unexpected(parser);
  }
  parser_fail(parser, before, "A value is missing after %s", parser_quote(parser, before));
}

static Phrase parse_operand(Parser *parser, Precedence level) {
  require_value(parser);
  return parse_expression(parser, level);
}

Phrase parse_value(Parser *parser) { return parse_operand(parser, LEVEL_OR); }

// Is there a comma directly inside the group that `token` opens?
static bool group_has_comma(Token token) {
  int depth = 0;
  do {
    depth += token_among(&token, "( [") - token_among(&token, ") ]");
    if (depth == 1 && token_among(&token, ",")) return true;
    token = token_after(&token);
  } while (depth > 0 && token.kind != TOKEN_END);
  return false;
}

// group = ("(" | "[") {expression [","]} (")" | "]")
PhraseList parse_group(Parser *parser, const SymbolInfo *callee) {
  bool minus_splits = parser->minus_splits, is_round = parser_at(parser, "(");
  parser->minus_splits = !is_round && !group_has_comma(parser->next);
  Token opening = parser_take(parser);
  PhraseList phrases = {0};
  parser->brackets++;
  for (bool is_due = true; !parser_accept(parser, is_round ? ")" : "]");) {
    bool has_left = !is_due && parser->next.starts_line && parser->next.indent <= opening.indent;
    if (parser->next.kind >= TOKEN_UNCLOSED_TEXT) parser_fail_unexpected(parser);
    if (has_left || !at_value(parser)) parser_fail_unclosed(parser, &opening);
    phrases_add(parser->store, &phrases, parse_input(parser, callee, phrases.count, LEVEL_OR));
    is_due = parser_accept(parser, ",");
  }
  parser->brackets--;
  parser->minus_splits = minus_splits;
  return phrases;
}

// Parentheses round several values make a point, as in mathematics.
static Phrase parse_grouped(Parser *parser) {
  Token opening = parser->next;
  PhraseList phrases = parse_group(parser, NULL);
  if (phrases.count == 1 && token_among(&opening, "(")) return phrases_take_first(&phrases);
  return phrases_as_list(parser->store, phrases, token_place(&opening));
}

// The second test is run only if it is needed.
static Phrase join_tests(Store *store, const Token *joint, Phrase first, Phrase second) {
  return PHRASE_CALL(store, token_among(joint, "both and") ? "and" : "or", token_place(joint),
                     first, phrase_bracketed(store, second));
}

// pair = ("BOTH" | "EITHER") (group | test ["," | "AND" | "OR"] test)
static Phrase parse_pair(Parser *parser) {
  Token joint = parser_take(parser);
  if (parser_at(parser, "(") && group_has_comma(parser->next)) {
    PhraseList tests = parse_group(parser, NULL);
    Phrase all = phrases_take_first(&tests);
    while (tests.count > 0)
      all = join_tests(parser->store, &joint, all, phrases_take_first(&tests));
    return all;
  }
  Phrase first = parse_operand(parser, LEVEL_COMPARISON);
  if (parser_at(parser, token_among(&joint, "both and") ? ", and" : ", or")) parser_take(parser);
  if (!at_value(parser))
    parser_fail(parser, &joint, "%s needs two conditions, with a comma between them",
                parser_quote(parser, &joint));
  return join_tests(parser->store, &joint, first, parse_expression(parser, LEVEL_COMPARISON));
}

// signed = ("-" | "+") power
static Phrase parse_signed(Parser *parser) {
  Token sign = parser_take(parser);
  Phrase operand = parse_operand(parser, LEVEL_POWER);
  Value token = operand.tokens.first->first;
  if (token_among(&sign, "+")) return operand;
  if (!phrase_is_single(operand) || !is_number(token))
    return PHRASE_CALL(parser->store, "minus", token_place(&sign), operand);
  return phrase_of(parser->store, number_value(0 - as_number(token)),
                   source_place(sign.source, sign.from, parser->previous.to));
}

static Phrase parse_number(Parser *parser) {
  Token token = parser_take(parser);
  double number;
  if (!number_parse(token.text, &number)) parser_fail(parser, &token, "This number is too big");
  return phrase_of(parser->store, number_value(number), token_place(&token));
}

static Phrase parse_marked(Parser *parser, char mark) {
  Token token = parser_take(parser);
  return phrase_marked(parser->store, mark, token.text, token_place(&token));
}

// A name may be both, as in DISTANCE ← DISTANCE (FOOD).
static Phrase parse_name(Parser *parser) {
  SymbolInfo symbol = parser_symbol(parser);
  Token after = token_after(&parser->next);
  bool is_called = parser->next.kind == TOKEN_NAME && symbol.is_procedure &&
                   symbol.arity.usual > 0 && token_among(&after, "(") && !after.starts_line &&
                   (symbol.reports || !after.follows_space);
  if (symbol.is_variable && !is_called) return parse_marked(parser, ':');
  bool is_own = symbol.is_procedure && !(symbol.procedure && symbol.procedure->declaration);
  if (!is_own && parser_at(parser, "true false")) return parse_marked(parser, '"');
  return parse_call(parser, &symbol, false);
}

// primary = number | text | group | signed | "NOT" comparison | pair | name | call
static Phrase parse_primary(Parser *parser) {
  if (parser->next.kind == TOKEN_NUMBER) return parse_number(parser);
  if (parser->next.kind == TOKEN_TEXT) return parse_marked(parser, '"');
  if (parser_at(parser, "( [")) return parse_grouped(parser);
  if (parser_at(parser, "- +")) return parse_signed(parser);
  if (parser_at(parser, "both either and or")) return parse_pair(parser);
  if (!parser_at(parser, "not")) return parse_name(parser);
  Token word = parser_take(parser);
  return PHRASE_CALL(parser->store, "not", token_place(&word),
                     parse_operand(parser, LEVEL_COMPARISON));
}

// No statement starts with an operator, so one at the start of a line continues the line above.
static bool at_operator(const Parser *parser, Precedence least, size_t *index) {
  const Token *sign = &parser->next;
  if (parser_at(parser, "-") && sign->follows_space && !token_after(sign).follows_space &&
      parser->minus_splits)
    return false;
  for (*index = 0; *index < COUNT_OF(OPERATORS); ++*index)
    if (parser_at(parser, OPERATORS[*index].signs)) return OPERATORS[*index].level >= least;
  return false;
}

static Phrase compared(Store *store, Phrase left, const Token *sign, Phrase right) {
  return phrase_infix(store, left, phrase_word(store, sign->text.bytes, token_place(sign)),
                      BINDING_COMPARISON, right);
}

static Phrase again(Store *store, Phrase single) {
  return phrase_of(store, single.tokens.first->first, phrase_place(single));
}

// 0 < X <= 1 becomes two comparisons joined by `and`. The middle value is worked out only once.
//
// chain = sum order sum {order sum}, as in 0 < X <= 1
static Phrase parse_chain(Parser *parser, Phrase left, const Token *sign) {
  Store *store = parser->store;
  Phrase middle = parse_operand(parser, LEVEL_SUM);
  if (!parser_at(parser, ORDERS)) return compared(store, left, sign, middle);
  Place place = phrase_place(middle);
  Value token = middle.tokens.first->first;
  bool is_plain = phrase_is_single(middle) && (is_number(token) || token_initial(token) == ':');
  Phrase held = is_plain ? middle : phrase_marked(store, ':', span_of("the.middle"), place);
  Token next = parser_take(parser);
  parser_descend(parser);
  Phrase rest = phrase_bracketed(store, parse_chain(parser, again(store, held), &next));
  parser_ascend(parser);
  Phrase both = PHRASE_CALL(store, "and", place, compared(store, left, sign, held), rest);
  if (is_plain) return both;
  ListBuilder template = {0};
  statements_add(store, &template,
                 phrase_bracketed(store, phrase_word(store, "the.middle", place)));
  statements_add(store, &template, both);
  return PHRASE_CALL(store, "invoke", place, phrase_block(store, &template, place), middle);
}

// expression = primary {operator expression}; only ^ groups to the right
Phrase parse_operators(Parser *parser, Phrase left, Precedence level) {
  Store *store = parser->store;
  for (size_t index; at_operator(parser, level, &index);) {
    Token sign = parser_take(parser);
    if (token_among(&sign, ORDERS)) {
      left = parse_chain(parser, left, &sign);
      continue;
    }
    Precedence own = OPERATORS[index].level;
    Phrase right = parse_operand(parser, own == LEVEL_POWER ? own : own + 1);
    if (own == LEVEL_POWER)
      left = PHRASE_CALL(store, "power", token_place(&sign), left, right);
    else if (OPERATORS[index].binding == BINDING_CALL)
      left = join_tests(store, &sign, left, right);
    else
      left = phrase_infix(store, left, phrase_word(store, sign.text.bytes, token_place(&sign)),
                          OPERATORS[index].binding, right);
  }
  return left;
}

Phrase parse_expression(Parser *parser, Precedence level) {
  if (!at_value(parser)) require_value(parser);
  parser_descend(parser);
  Phrase expression = parse_operators(parser, parse_primary(parser), level);
  parser_ascend(parser);
  return expression;
}
