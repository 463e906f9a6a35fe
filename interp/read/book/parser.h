// The parser of book notation, which writes Logo as it goes. Its parts call one another:
//
//   parser.c      taking tokens, and failing
//   layout.c      which lines belong to which heading
//   expression.c  operators and values
//   call.c        calls and their inputs
//   variable.c    assignment, LOCAL and inputs that take a list apart
//   statement.c   choices and loops
//   entry.c       definitions, and the lines between them
#ifndef ELSIE_READ_BOOK_PARSER_H
#define ELSIE_READ_BOOK_PARSER_H

#include "read/book/phrase.h"
#include "read/book/symbols.h"

typedef enum {
  BLOCK_FREE,       // the file, or brackets: indentation does not end it
  BLOCK_DEFINITION, // every line that is indented under its TO
  BLOCK_PARAGRAPH,  // a definition with no indentation, as far as a blank line
  BLOCK_NESTED,
} BlockKind;

typedef struct {
  BlockKind kind;
  Token heading;
  Token body; // starts the least indented of its lines so far
} Block;

typedef struct {
  Store *store;
  Token next, previous;
  Block *block;
  const Token *open_choice; // where the innermost IF that may yet get an ELSE stands; or NULL
  uint32_t definition;      // the offset of the one that is being read, or 0
  size_t depth;
  size_t brackets;   // inside any, the end of a line is only a space
  bool minus_splits; // in `A -B`, the minus starts another value
  bool wanted_more;  // the text ended where it could have gone on
} Parser;

// parser.c

Token parser_take(Parser *parser);

static inline bool parser_at(const Parser *parser, const char *choices) {
  return token_among(&parser->next, choices);
}

// Is there another token on this line?
bool parser_on_line(const Parser *parser);

// Takes the next token if it is on this line and among `choices`.
bool parser_accept(Parser *parser, const char *choices);

// Every recursive rule passes through a pair of these.
void parser_descend(Parser *parser);
static inline void parser_ascend(Parser *parser) { parser->depth--; }

static inline SymbolInfo parser_symbol(const Parser *parser) {
  return symbol_look_up(parser->store, &parser->next, parser->definition);
}

// For messages: the token as it was typed, and the number of its line.
const char *parser_quote(const Parser *parser, const Token *token);
size_t parser_line(const Parser *parser, const Token *token);

_Noreturn void parser_fail(const Parser *parser, const Token *token, const char *format, ...)
    PRINTF_LIKE(3, 4);
_Noreturn void parser_fail_unexpected(const Parser *parser);
_Noreturn void parser_fail_unclosed(Parser *parser, const Token *opening);

// layout.c

// Does the next token start a line that is indented under the line of `heading`?
bool layout_is_under(Parser *parser, const Token *heading);

// Each adds statements: those of the rest of this line; of the lines under `heading`; of the lines
// that are left in the present block; or of those between the brackets that come next.
void layout_line(Parser *parser, ListBuilder *statements);
void layout_block(Parser *parser, BlockKind kind, const Token *heading, ListBuilder *statements);
void layout_rest(Parser *parser, ListBuilder *statements);
void layout_brackets(Parser *parser, ListBuilder *statements);

// After statements on the line of a THEN or an ELSE: does the next line add to them?
bool layout_continues_branch(const Parser *parser, const Token *choice, const Token *keyword);

// Is the next token an ELSE that belongs to the IF that stands at `choice`?
bool layout_has_else(const Parser *parser, const Token *choice);

// expression.c

typedef enum {
  LEVEL_NONE,
  LEVEL_OR,
  LEVEL_AND,
  LEVEL_COMPARISON,
  LEVEL_SUM,
  LEVEL_PRODUCT,
  LEVEL_POWER,
  LEVEL_PRIMARY,
} Precedence;

// Could a value start at the next token?
bool at_value(const Parser *parser);

// Each takes the operators of that level, and those that bind more tightly.
Phrase parse_expression(Parser *parser, Precedence level);
Phrase parse_operators(Parser *parser, Phrase left, Precedence level);

// A whole expression, which may start on an indented line.
Phrase parse_value(Parser *parser);

// What stands in the parentheses or brackets that come next. `callee` may be NULL.
PhraseList parse_group(Parser *parser, const SymbolInfo *callee);

// call.c

// Could the next token only start an instruction?
bool at_command(const Parser *parser);
Phrase parse_call(Parser *parser, const SymbolInfo *symbol, bool is_command);
Phrase parse_input(Parser *parser, const SymbolInfo *callee, size_t index, Precedence level);

// variable.c

// A *target* is a phrase of one token: a name, or a list of targets.
Phrase parse_target(Parser *parser);

// The variable that holds a target's whole value.
Phrase target_variable(Store *store, Phrase target);

// Adds statements that share out a list target's value, with `make` or `localmake`.
void target_destructure(Store *store, Phrase target, const char *maker, ListBuilder *statements);

bool at_assignment(const Parser *parser, bool equals_assigns);
bool accept_assignment_sign(Parser *parser);
void parse_assignment(Parser *parser, const char *maker, ListBuilder *statements);
void parse_local(Parser *parser, ListBuilder *statements);

// statement.c

void parse_statement(Parser *parser, ListBuilder *statements);

// entry.c

typedef struct {
  Pair *title;      // a definition's name and inputs; NULL for lines to run
  Value statements; // a list of them
  Place place;
} Entry;

Entry parse_entry(Parser *parser);

#endif
