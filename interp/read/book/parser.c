#include "read/book/parser.h"

#include "data/print.h"

enum { DEPTH_MOST = 500 };

Token parser_take(Parser *parser) {
  store_poll(parser->store);
  parser->previous = parser->next;
  parser->next = token_after(&parser->next);
  return parser->previous;
}

bool parser_on_line(const Parser *parser) {
  return parser->next.kind != TOKEN_END && (!parser->next.starts_line || parser->brackets > 0);
}

bool parser_accept(Parser *parser, const char *choices) {
  if (!parser_on_line(parser) || !parser_at(parser, choices)) return false;
  parser_take(parser);
  return true;
}

void parser_descend(Parser *parser) {
  if (++parser->depth > DEPTH_MOST)
    fail_at(parser->store, token_place(&parser->next), ERROR_LIMIT,
            "This is nested too deeply: the limit in book notation is %d", DEPTH_MOST);
}

const char *parser_quote(const Parser *parser, const Token *token) {
  Span typed = {token->source->text + token->from, token->to - token->from};
  return describe(parser->store, word_new(parser->store, typed));
}

size_t parser_line(const Parser *parser, const Token *token) {
  return sources_locate(&parser->store->sources, token_place(token)).line;
}

void parser_fail(const Parser *parser, const Token *token, const char *format, ...) {
  Error *error = &parser->store->error;
  va_list arguments;
  va_start(arguments, format);
  error_vset(error, ERROR_OTHER, format, arguments);
  va_end(arguments);
  error->place = token_place(token);
  error_throw(error);
}

static const struct {
  const char *tokens, *why;
} STRAYS[] = {
    {")", "No ( is open here."},
    {"]", "No [ is open here."},
    {"then", "It follows a condition, as in: IF SIZE < 5 THEN RETURN"},
    {"else", "It needs an IF ... THEN just before it, with only that IF's own lines between."},
    {"until", "It ends a loop that starts with REPEAT on a line by itself."},
    {"to", "A definition starts a line of its own, outside any brackets."},
    {"←", "Only a name, or names in [ ], can be given a value."},
    {"+ - * / ^ = < > <= >= <> and or", "It goes between two values. A comment starts with ;"},
};

void parser_fail_unexpected(const Parser *parser) {
  const Token *token = &parser->next;
  if (token->kind == TOKEN_UNCLOSED_TEXT)
    parser_fail(parser, token,
                "This quote is never closed\nText has a quote at each end, as in \"WEAKER\"");
  const char *why = "It has no meaning here. A comment starts with ;";
  for (size_t i = 0; i < COUNT_OF(STRAYS); i++)
    if (token_among(token, STRAYS[i].tokens)) why = STRAYS[i].why;
  parser_fail(parser, token, "Unexpected %s\n%s", parser_quote(parser, token), why);
}

void parser_fail_unclosed(Parser *parser, const Token *opening) {
  bool is_round = token_among(opening, "(");
  parser->wanted_more |= parser->next.kind == TOKEN_END;
  parser_fail(parser, opening, "Missing %c: this %c is never closed", is_round ? ')' : ']',
              is_round ? '(' : '[');
}
