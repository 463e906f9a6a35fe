// Calls and their inputs.
#include "read/book/parser.h"
#include "read/tokens.h"

bool at_command(const Parser *parser) {
  if (parser_at(parser, "if repeat return local") || at_assignment(parser, false)) return true;
  if (parser->next.kind != TOKEN_NAME || parser_at(parser, "both either true false")) return false;
  SymbolInfo symbol = parser_symbol(parser);
  return symbol.is_procedure && !symbol.is_variable && !symbol.reports;
}

static bool takes_instructions(const SymbolInfo *callee, size_t index) {
  return callee && callee->procedure &&
         procedure_input_role(callee->procedure, index, index + 1) != INPUT_VALUE;
}

static bool at_bracketed_commands(const Parser *parser) {
  Parser ahead = *parser;
  if (!parser_at(&ahead, "[")) return false;
  parser_take(&ahead);
  return at_command(&ahead);
}

// An input that Logo takes as a list of instructions is put in brackets: ASK ("ant", FORWARD 5)
// becomes ask "ant [forward 5]. One that is such a list already is left alone.
static Phrase parse_instructions(Parser *parser, Precedence level) {
  Store *store = parser->store;
  Place place = token_place(&parser->next);
  ListBuilder statements = {0};
  if (at_bracketed_commands(parser)) {
    layout_brackets(parser, &statements);
  } else if (at_command(parser)) {
    layout_line(parser, &statements);
  } else if (parser_at(parser, "[")) {
    PhraseList phrases = parse_group(parser, NULL);
    if (phrases.count == 1) return phrase_bracketed(store, phrases_take_first(&phrases));
    if (phrases.count > 1) return phrase_bracketed(store, phrases_as_list(store, phrases, place));
  } else {
    Phrase value = parse_expression(parser, level);
    char mark = token_initial(value.tokens.first->first);
    bool is_named = phrase_is_single(value) && (mark == ':' || mark == '"');
    return is_named ? value : phrase_bracketed(store, value);
  }
  return phrase_block(store, &statements, place);
}

Phrase parse_input(Parser *parser, const SymbolInfo *callee, size_t index, Precedence level) {
  return takes_instructions(callee, index) ? parse_instructions(parser, level)
                                           : parse_expression(parser, level);
}

typedef struct {
  Token name;
  const SymbolInfo *symbol;
  bool is_command;
  PhraseList inputs;
} PartialCall;

static bool at_parenthesised_inputs(const Parser *parser, const PartialCall *call) {
  if (!parser_on_line(parser) || !parser_at(parser, "(")) return false;
  Token inside = token_after(&parser->next);
  return call->symbol->arity.most > 0 || call->is_command || token_among(&inside, ")");
}

// In FORWARD (A + B) / 2 the parentheses only start the first input; in SETXY (A, B) they hold all
// the inputs.
static void parse_parenthesised_inputs(Parser *parser, PartialCall *call) {
  call->inputs = parse_group(parser, call->symbol);
  if (!call->is_command || call->inputs.count != 1) return;
  Phrase start = phrases_take_first(&call->inputs);
  parser->minus_splits = call->symbol->arity.usual > 1;
  phrases_add(parser->store, &call->inputs, parse_operators(parser, start, LEVEL_OR));
}

// Is the next token one more input than is usual? It is, unless it could start the next
// instruction.
static bool at_extra_input(const Parser *parser, const PartialCall *call) {
  if (!call->is_command || !at_value(parser) || at_command(parser) || at_assignment(parser, true))
    return false;
  if (parser->next.kind != TOKEN_NAME || !call->symbol->is_procedure) return true;
  SymbolInfo symbol = parser_symbol(parser);
  return symbol.is_variable || symbol.is_procedure || call->symbol->arity.most == ANY_NUMBER;
}

// Passes a comma before the input, if there is one.
static bool find_input(Parser *parser, const PartialCall *call, size_t needed) {
  size_t count = call->inputs.count;
  Parser ahead = *parser;
  bool has_comma =
      count > 0 && (count < needed || parser->brackets == 0) && parser_accept(&ahead, ",");
  bool is_instructions = takes_instructions(call->symbol, count);
  bool is_near =
      parser_on_line(&ahead) || ((has_comma || (count < needed && !is_instructions)) &&
                                 ahead.next.indent > call->name.indent && !at_command(&ahead));
  bool is_found = count < needed ? at_value(&ahead) || (is_instructions && at_command(&ahead))
                                 : at_extra_input(&ahead, call);
  if (is_near && is_found) *parser = ahead;
  return is_near && is_found;
}

// How much of what follows belongs to an input with no parentheses. A reporter's takes in
// arithmetic but not a comparison, so IF FIRST L = 3 compares FIRST L. An input that cannot be a
// number takes in neither, so BEARING SOURCE - 45 subtracts from the bearing.
static Precedence bare_level(const Parser *parser, const PartialCall *call, bool is_last) {
  if (call->is_command) return LEVEL_OR;
  bool is_closed = call->symbol->wants_point || parser_at(parser, "[");
  return is_last && is_closed ? LEVEL_PRIMARY : LEVEL_SUM;
}

static void parse_bare_inputs(Parser *parser, PartialCall *call, size_t needed) {
  bool minus_splits = parser->minus_splits;
  while (find_input(parser, call, needed)) {
    size_t index = call->inputs.count;
    parser->minus_splits = index + 1 < needed || (minus_splits && !call->is_command);
    phrases_add(
        parser->store, &call->inputs,
        parse_input(parser, call->symbol, index, bare_level(parser, call, index + 1 >= needed)));
  }
}

static void parse_indented_input(Parser *parser, PartialCall *call) {
  size_t index = call->inputs.count;
  bool is_needed = index < call->symbol->arity.usual;
  if (parser->brackets > 0 || !takes_instructions(call->symbol, index)) return;
  if (!is_needed && (parser->next.kind == TOKEN_END || at_command(parser))) return;
  if (!layout_is_under(parser, &call->name)) return;
  ListBuilder statements = {0};
  layout_block(parser, BLOCK_NESTED, &call->name, &statements);
  phrases_add(parser->store, &call->inputs,
              phrase_block(parser->store, &statements, token_place(&call->name)));
}

static Phrase converted_heading(Store *store, Phrase heading) {
  return PHRASE_CALL(store, "anticlockwise", phrase_place(heading), heading);
}

static Phrase call_as_logo(Store *store, const PartialCall *call) {
  const SymbolInfo *symbol = call->symbol;
  Place place = token_place(&call->name);
  Phrase head = phrase_of(store, symbol->word, place);
  PhraseList inputs = call->inputs;
  if (symbol->takes_coordinates && inputs.count == 2) {
    inputs = (PhraseList){0};
    phrases_add(store, &inputs, phrases_as_list(store, call->inputs, place));
  }
  switch (symbol->idiom) {
  case IDIOM_NONE: break;
  case IDIOM_OUTPUTS_HEADING:
    return converted_heading(store, phrases_as_call(store, inputs, head, symbol->arity.usual));
  case IDIOM_TAKES_HEADING:
    if (inputs.count == 1)
      phrases_add(store, &inputs, converted_heading(store, phrases_take_first(&inputs)));
    break;
  case IDIOM_LIST_FIRST:
    if (inputs.count == 2) phrases_add(store, &inputs, phrases_take_first(&inputs));
    break;
  case IDIOM_POINT_OR_COORDINATES:
    if (inputs.count == 1)
      return phrases_as_call(store, inputs, phrase_word(store, "setpos", place), 1);
    return phrases_as_call(store, inputs, phrase_word(store, "setxy", place), 2);
  }
  return phrases_as_call(store, inputs, head, symbol->arity.usual);
}

// An unknown name is written with no colon, so that Logo decides when it runs whether it is a
// procedure or a variable.
//
// call = name [group] {[","] input} [block]
Phrase parse_call(Parser *parser, const SymbolInfo *symbol, bool is_command) {
  PartialCall call = {parser_take(parser), symbol, is_command, .inputs = {{0}, 0}};
  bool minus_splits = parser->minus_splits, has_group = at_parenthesised_inputs(parser, &call);
  if (has_group) parse_parenthesised_inputs(parser, &call);
  bool is_closed = has_group && (!is_command || call.inputs.count != 1);
  parse_bare_inputs(parser, &call, is_closed ? symbol->arity.least : symbol->arity.usual);
  parser->minus_splits = minus_splits;
  parse_indented_input(parser, &call);
  return call_as_logo(parser->store, &call);
}
