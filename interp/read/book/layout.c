// The offside rule: indentation says which lines belong to which heading. Listings copied from a
// book are ragged, so a line joins the level whose indentation is clearly nearest to its own. If it
// is midway between two, that is an error.
#include "read/book/parser.h"

enum {
  INDENT_TOLERANCE = 1
}; // a difference of this many columns is ignored if levels are further apart

_Noreturn static void fail_ambiguous(const Parser *parser, const char *question, const Token *outer,
                                     const Token *inner) {
  const Token *line = &parser->next;
  parser_fail(parser, line,
              "This line's indentation is ambiguous: I can't tell %s line %zu\n"
              "It is indented by %zu, between line %zu (by %zu) and line %zu (by %zu). "
              "Line it up with one of them.%s",
              question, parser_line(parser, outer), line->indent, parser_line(parser, outer),
              outer->column, parser_line(parser, inner), inner->column,
              line->has_tab || outer->has_tab || inner->has_tab
                  ? "\nA tab goes to the next multiple of 8."
                  : "");
}

static bool at_block_end(const Parser *parser) {
  return parser->next.kind == TOKEN_END || parser_at(parser, "to else until ] )") ||
         (parser_at(parser, "end") && token_after(&parser->next).starts_line);
}

static bool is_in_block(const Parser *parser) {
  Block *block = parser->block;
  const Token *line = &parser->next;
  if (at_block_end(parser)) return false;
  if (block->kind == BLOCK_FREE) return true;
  if (block->kind == BLOCK_PARAGRAPH) return !line->follows_blank_line;
  if (line->indent <= block->heading.indent) return false;
  if (line->indent >= block->body.indent) return true;
  size_t past_heading = line->indent - block->heading.indent;
  size_t short_of_body = block->body.indent - line->indent;
  bool is_level_with_heading = past_heading <= INDENT_TOLERANCE && short_of_body > INDENT_TOLERANCE;
  if (block->kind == BLOCK_DEFINITION) return !(is_level_with_heading && line->follows_blank_line);
  if (is_level_with_heading) return false;
  Token heading = block->heading;
  heading.column = heading.indent;
  if (short_of_body >= past_heading)
    fail_ambiguous(parser, "whether it belongs under", &heading, &block->body);
  block->body = *line;
  return true;
}

bool layout_is_under(Parser *parser, const Token *heading) {
  parser->wanted_more |= parser->next.kind == TOKEN_END;
  return parser->next.starts_line && !at_block_end(parser) && parser->next.indent > heading->indent;
}

static void pass_line_number(Parser *parser) {
  if (parser->next.kind != TOKEN_NUMBER || !parser->next.starts_line) return;
  Parser ahead = *parser;
  parser_take(&ahead);
  if (!ahead.next.starts_line && at_command(&ahead)) *parser = ahead;
}

// line = [number] statement {[","] statement}
void layout_line(Parser *parser, ListBuilder *statements) {
  pass_line_number(parser);
  do {
    parse_statement(parser, statements);
    if (parser->brackets == 0) parser_accept(parser, ",");
  } while (!parser->next.starts_line && !parser_at(parser, "else until , ] )"));
}

void layout_rest(Parser *parser, ListBuilder *statements) {
  while (is_in_block(parser)) layout_line(parser, statements);
}

void layout_block(Parser *parser, BlockKind kind, const Token *heading, ListBuilder *statements) {
  Block block = {kind, *heading, parser->next}, *outer = parser->block;
  parser->block = &block;
  layout_rest(parser, statements);
  parser->block = outer;
}

// brackets = "[" {line} "]"
void layout_brackets(Parser *parser, ListBuilder *statements) {
  size_t brackets = parser->brackets;
  Token opening = parser_take(parser);
  parser->brackets = 0;
  layout_block(parser, BLOCK_FREE, &opening, statements);
  if (!parser_at(parser, "]")) parser_fail_unclosed(parser, &opening);
  parser_take(parser);
  parser->brackets = brackets;
}

bool layout_continues_branch(const Parser *parser, const Token *choice, const Token *keyword) {
  const Token *line = &parser->next;
  if (!line->starts_line || at_block_end(parser) ||
      line->indent <= choice->indent + INDENT_TOLERANCE)
    return false;
  if (line->indent < keyword->column && line->has_tab != choice->has_tab)
    parser_fail(parser, line,
                "This line's indentation is ambiguous: I can't tell whether it belongs to the IF "
                "of line %zu\nOnly one of them is indented with a tab, which goes to the next "
                "multiple of 8. Line this up with the IF, or with what follows its %s.",
                parser_line(parser, choice), parser_quote(parser, keyword));
  return true;
}

bool layout_has_else(const Parser *parser, const Token *choice) {
  if (!parser_at(parser, "else")) return false;
  const Token *outer = parser->open_choice;
  size_t column = parser->next.column;
  if (!parser->next.starts_line || !outer || column >= choice->column) return true;
  if (column <= outer->column) return false;
  if (choice->column - column == column - outer->column)
    fail_ambiguous(parser, "whether it goes with the IF of", outer, choice);
  return choice->column - column < column - outer->column;
}
