// Statements: choices, loops, and telling the other kinds apart.
#include "read/book/parser.h"

static bool at_inline_statement(const Parser *parser) {
  return !parser->next.starts_line && !parser_at(parser, "else until ] )");
}

static bool at_brackets(const Parser *parser) {
  return !parser->next.starts_line && parser_at(parser, "[") && !at_assignment(parser, true);
}

static bool ends_in_return(const ListBuilder *statements) {
  const Pair *last = statements->last ? as_pair(statements->last->first) : NULL;
  return last && (word_is(last->first, "stop") || word_is(last->first, "output"));
}

// branch = brackets | line [block] | block
static Phrase parse_branch(Parser *parser, const Token *choice) {
  Token keyword = parser->previous;
  Token heading = keyword.indent < choice->indent ? keyword : *choice;
  ListBuilder statements = {0};
  if (at_brackets(parser)) {
    layout_brackets(parser, &statements);
  } else if (at_inline_statement(parser)) {
    layout_line(parser, &statements);
    if (!ends_in_return(&statements) && layout_continues_branch(parser, &heading, &keyword))
      layout_block(parser, BLOCK_NESTED, &heading, &statements);
  } else if (layout_is_under(parser, &heading)) {
    bool has_own_level = keyword.starts_line && layout_is_under(parser, &keyword);
    layout_block(parser, BLOCK_NESTED, has_own_level ? &keyword : &heading, &statements);
  } else {
    parser_fail(parser, token_among(&keyword, "then else") ? &keyword : choice,
                "Nothing says what to do in this case\n"
                "Put an instruction after THEN or ELSE, or indent some under it.");
  }
  return phrase_block(parser->store, &statements, token_place(&keyword));
}

// choice = "IF" expression [","] ["THEN"] branch ["ELSE" branch]
static Phrase parse_choice(Parser *parser) {
  Store *store = parser->store;
  Token before = parser->previous, choice = parser_take(parser), anchor = choice;
  if (!choice.starts_line && token_among(&before, "else")) anchor = before;
  Phrase test = parse_value(parser);
  parser_accept(parser, ",");
  if (parser_at(parser, "then")) parser_take(parser);
  const Token *outer = parser->open_choice;
  Token outmost_else = parser->previous.starts_line ? parser->previous : anchor;
  parser->open_choice = &outmost_else;
  Phrase yes = parse_branch(parser, &choice);
  parser->open_choice = outer;
  if (layout_has_else(parser, &anchor))
    parser_take(parser);
  else if (!at_brackets(parser))
    return PHRASE_CALL(store, "if", token_place(&choice), test, yes);
  return PHRASE_CALL(store, "ifelse", token_place(&choice), test, yes,
                     parse_branch(parser, &choice));
}

// body = ["DO"] (brackets | line [block] | block | the rest of the present block)
static void parse_body(Parser *parser, const Token *loop, ListBuilder *statements) {
  parser_accept(parser, ", do");
  if (at_brackets(parser)) {
    layout_brackets(parser, statements);
  } else if (at_inline_statement(parser)) {
    Token first = parser->next;
    layout_line(parser, statements);
    if (parser->next.indent >= first.column) layout_block(parser, BLOCK_NESTED, loop, statements);
  } else if (layout_is_under(parser, loop)) {
    layout_block(parser, BLOCK_NESTED, loop, statements);
  } else {
    layout_rest(parser, statements);
    if (!statements->first)
      parser_fail(parser, loop, "This loop has nothing to repeat\nIndent its lines under it.");
  }
}

static Phrase parse_body_block(Parser *parser, const Token *loop) {
  ListBuilder statements = {0};
  parse_body(parser, loop, &statements);
  return phrase_block(parser->store, &statements, token_place(loop));
}

// each = target "IN" expression body
static Phrase parse_each(Parser *parser, const Token *loop, Phrase target) {
  Store *store = parser->store;
  Phrase list = parse_value(parser);
  ListBuilder statements = {0};
  statements_add(store, &statements, phrase_bracketed(store, target_variable(store, target)));
  target_destructure(store, target, "make", &statements);
  parse_body(parser, loop, &statements);
  return PHRASE_CALL(store, "foreach", token_place(loop), list,
                     phrase_block(store, &statements, token_place(loop)));
}

_Noreturn static void fail_for(const Parser *parser) {
  parser_fail(parser, parser->next.starts_line ? &parser->previous : &parser->next,
              "I can't follow this REPEAT FOR\n"
              "It is written REPEAT FOR I = 1 TO 10, or REPEAT FOR X IN [3, 4, 5]");
}

// The step is always given, or Logo would count down to a smaller end.
//
// for = each | name "=" expression "TO" expression [("STEP" | "BY") expression] body
static Phrase parse_for(Parser *parser, const Token *loop) {
  Store *store = parser->store;
  Phrase control = parse_target(parser);
  if (parser_accept(parser, "in")) return parse_each(parser, loop, control);
  if (is_list(control.tokens.first->first)) fail_for(parser);
  if (!accept_assignment_sign(parser) && !parser_accept(parser, "from")) fail_for(parser);
  phrase_add_input(store, &control, parse_value(parser), false);
  if (!parser_accept(parser, "to")) fail_for(parser);
  phrase_add_input(store, &control, parse_value(parser), false);
  Phrase step = parser_accept(parser, "step by")
                    ? parse_value(parser)
                    : phrase_of(store, number_value(1), token_place(loop));
  phrase_add_input(store, &control, step, true);
  return PHRASE_CALL(store, "for", token_place(loop), phrase_bracketed(store, control),
                     parse_body_block(parser, loop));
}

// Does an UNTIL close this loop? One that lines up with an outer REPEAT closes that loop instead.
static bool has_until(const Parser *parser) {
  const Block *block = parser->block;
  return parser_at(parser, "until") && (!parser->next.starts_line || block->kind != BLOCK_NESTED ||
                                        parser->next.indent > block->heading.indent);
}

// open loop = body ["UNTIL" expression]
static Phrase parse_open_loop(Parser *parser, const Token *loop) {
  Store *store = parser->store;
  Phrase body = parse_body_block(parser, loop);
  if (!has_until(parser)) return PHRASE_CALL(store, "forever", token_place(loop), body);
  Token until = parser_take(parser);
  return PHRASE_CALL(store, "do.until", token_place(&until), body,
                     phrase_bracketed(store, parse_value(parser)));
}

// loop = "REPEAT" (["FOREVER"] open loop | "FOR" for | ("UNTIL" | "WHILE") expression body |
//                  expression ["TIMES"] body)
static Phrase parse_loop(Parser *parser) {
  Store *store = parser->store;
  Token loop = parser_take(parser), kind = loop;
  if (token_among(&loop, "repeat") && parser_accept(parser, "forever for until while"))
    kind = parser->previous;
  if (token_among(&kind, "for")) return parse_for(parser, &loop);
  if (token_among(&kind, "until while")) {
    Phrase test = phrase_bracketed(store, parse_value(parser));
    return PHRASE_CALL(store, token_among(&kind, "until") ? "until" : "while", token_place(&kind),
                       test, parse_body_block(parser, &loop));
  }
  bool at_body = parser->next.kind == TOKEN_NAME && at_command(parser) &&
                 (!parser_symbol(parser).procedure || parser_symbol(parser).arity.usual > 0);
  if (token_among(&kind, "forever") || parser->next.starts_line || at_brackets(parser) || at_body)
    return parse_open_loop(parser, &loop);
  Phrase times = parse_value(parser);
  parser_accept(parser, "times");
  return PHRASE_CALL(store, "repeat", token_place(&loop), times, parse_body_block(parser, &loop));
}

// return = "RETURN" [expression]
static Phrase parse_return(Parser *parser) {
  Token word = parser_take(parser);
  if (parser->next.starts_line || !at_value(parser))
    return phrase_word(parser->store, "stop", token_place(&word));
  return PHRASE_CALL(parser->store, "output", token_place(&word), parse_value(parser));
}

// A statement may be a bare expression: the prompt shows its value, and ASK and BEHAVE output it.
static Phrase parse_command(Parser *parser) {
  if (!at_value(parser) || parser_at(parser, "and or")) parser_fail_unexpected(parser);
  if (parser->next.kind != TOKEN_NAME || parser_at(parser, "both either true false"))
    return parse_expression(parser, LEVEL_OR);
  SymbolInfo symbol = parser_symbol(parser);
  Token after = token_after(&parser->next);
  bool has_input = !after.starts_line && (after.kind != TOKEN_SYMBOL || token_among(&after, "( ["));
  bool is_value = symbol.is_procedure ? symbol.reports : symbol.is_variable && !has_input;
  if (is_value) return parse_expression(parser, LEVEL_OR);
  return parse_operators(parser, parse_call(parser, &symbol, true), LEVEL_OR);
}

static Phrase parse_instruction(Parser *parser) {
  if (parser_at(parser, "if")) return parse_choice(parser);
  if (parser_at(parser, "repeat forever for while")) return parse_loop(parser);
  return parser_at(parser, "return") ? parse_return(parser) : parse_command(parser);
}

// statement = assignment | local | choice | loop | return | call | expression
void parse_statement(Parser *parser, ListBuilder *statements) {
  bool minus_splits = parser->minus_splits;
  parser->minus_splits = false;
  parser_descend(parser);
  if (parser_at(parser, "local"))
    parse_local(parser, statements);
  else if (at_assignment(parser, true))
    parse_assignment(parser, "make", statements);
  else
    statements_add(parser->store, statements, parse_instruction(parser));
  parser_ascend(parser);
  parser->minus_splits = minus_splits;
}
