// Definitions, and the lines between them.
#include "read/book/parser.h"

static void note_inputs(const Parser *parser, Token token) {
  for (; token.from < parser->next.from; token = token_after(&token))
    if (token_is_name(&token)) token_use(parser->store, &token)->input_of = parser->definition;
}

// inputs = "(" {target [","]} ")" | {target [","]}
static uint32_t parse_inputs(Parser *parser, ListBuilder *title, ListBuilder *statements) {
  Store *store = parser->store;
  Token opening = parser->next;
  uint32_t count = 0;
  parser->brackets = parser_accept(parser, "(");
  for (; parser_on_line(parser) && !parser_at(parser, ") if repeat return to"); count++) {
    Phrase target = parse_target(parser), holder = target_variable(store, target);
    list_add_placed(store, title, holder.tokens.first->first, phrase_place(holder));
    target_destructure(store, target, "localmake", statements);
    parser_accept(parser, ",");
  }
  if (parser->brackets && !parser_accept(parser, ")")) parser_fail_unclosed(parser, &opening);
  parser->brackets = 0;
  if (parser_on_line(parser))
    parser_fail(parser, &parser->next,
                "Unexpected %s in a heading\nThe instructions go on the lines under it, indented.",
                parser_quote(parser, &parser->next));
  note_inputs(parser, opening);
  return count;
}

// A listing that has lost its indentation is taken as far as a blank line, an END or the next TO.
static void parse_lines(Parser *parser, const Token *to, ListBuilder *statements) {
  bool is_indented = layout_is_under(parser, to);
  Token first = parser->next;
  layout_block(parser, is_indented ? BLOCK_DEFINITION : BLOCK_PARAGRAPH, to, statements);
  if (!is_indented && first.kind != TOKEN_END && parser->next.kind == TOKEN_END)
    parser_fail(
        parser, &first,
        "I can't tell where the definition at line %zu ends\nIndent its lines under the TO.",
        parser_line(parser, to));
  if (parser_at(parser, "else until ] )")) parser_fail_unexpected(parser);
  if (parser_at(parser, "end")) parser_take(parser);
}

// definition = "TO" name inputs block ["END"]
static Pair *parse_definition(Parser *parser, ListBuilder *statements) {
  Store *store = parser->store;
  Token to = parser_take(parser), name = parser->next;
  if (name.starts_line || name.kind != TOKEN_NAME || !at_value(parser))
    parser_fail(parser, name.starts_line ? &to : &name,
                "TO needs a name for the new procedure\nAs in: TO POLY (SIDE, ANGLE)");
  parser_take(parser);
  parser->definition = token_place(&to).offset;
  ListBuilder title = {0};
  list_add_placed(store, &title, symbol_defined_word(store, &name), token_place(&name));
  token_use(store, &name)->inputs = parse_inputs(parser, &title, statements);
  parse_lines(parser, &to, statements);
  parser->definition = 0;
  return title.first;
}

// Catches POLY (SIDE, ANGLE) with lines indented under it: a definition whose TO was forgotten.
static void refuse_heading_without_to(const Parser *parser) {
  if (parser->next.kind != TOKEN_NAME || parser_at(parser, "if repeat for forever while")) return;
  SymbolInfo head = parser_symbol(parser);
  if (head.procedure &&
      procedure_input_role(head.procedure, head.arity.usual - 1, head.arity.usual) != INPUT_VALUE)
    return;
  bool cannot_run = !head.is_procedure || head.reports;
  Parser ahead = *parser;
  for (parser_take(&ahead); !ahead.next.starts_line; parser_take(&ahead)) {
    if (parser_at(&ahead, "( ) [ ] ,")) continue;
    if (ahead.next.kind != TOKEN_NAME) return;
    const Name *input = token_name(parser->store, &ahead.next);
    cannot_run |= !name_use(parser->store, input)->assigned_at && is_absent(input->value) &&
                  !parser_symbol(&ahead).is_procedure;
  }
  if (!cannot_run || !layout_is_under(&ahead, &parser->next)) return;
  Token heading = parser->next;
  heading.to = ahead.previous.to;
  parser_fail(parser, &parser->next,
              "This looks like the heading of a definition, but it lacks its TO\nWrite: TO %s",
              parser_quote(parser, &heading));
}

// entry = definition | line
Entry parse_entry(Parser *parser) {
  Token first = parser->next;
  Block file = {BLOCK_FREE, first, first};
  ListBuilder statements = {0};
  Pair *title = NULL;
  parser->block = &file;
  if (parser_at(parser, "to")) {
    title = parse_definition(parser, &statements);
  } else {
    refuse_heading_without_to(parser);
    layout_line(parser, &statements);
  }
  parser->block = NULL;
  if (!parser->next.starts_line) parser_fail_unexpected(parser);
  return (Entry){title, list_finish(&statements),
                 source_place(first.source, first.from, parser->previous.to)};
}
