// Calls and their inputs.
#include "read/book/parser.h"
#include "read/tokens.h"

bool at_command(const Parser *parser) {
  if (parser_at(parser, "if repeat return local") || at_assignment(parser, false)) return true;
  if (parser->next.kind != TOKEN_NAME || parser_at(parser, "both either true false")) return false;
  Meaning meaning = parser_meaning(parser);
  return meaning.is_procedure && !meaning.is_variable && !meaning.reports;
}

static bool takes_instructions(const Meaning *callee, size_t index) {
  return callee && callee->procedure &&
         procedure_input_role(callee->procedure, index, index + 1) != INPUT_VALUE;
}

static bool at_bracketed_commands(const Parser *parser) {
  Parser ahead = *parser;
  if (!parser_at(&ahead, "[")) return false;
  parser_take(&ahead);
  return at_command(&ahead);
}

// What is given for a list of instructions is put in brackets, unless it holds such a list already.
static Phrase parse_instructions(Parser *parser, Level level) {
  Store *store = parser->store;
  Place place = token_place(&parser->next);
  ListBuilder statements = {0};
  if (at_bracketed_commands(parser)) {
    layout_brackets(parser, &statements);
  } else if (at_command(parser)) {
    layout_line(parser, &statements);
  } else if (parser_at(parser, "[")) {
    Row row = parse_group(parser, NULL);
    if (row.count == 1) return phrase_bracketed(store, row_take_first(&row));
    if (row.count > 1) return phrase_bracketed(store, row_list(store, row, place));
  } else {
    Phrase value = parse_expression(parser, level);
    char mark = token_initial(value.tokens.first->first);
    bool is_named = phrase_is_single(value) && (mark == ':' || mark == '"');
    return is_named ? value : phrase_bracketed(store, value);
  }
  return phrase_block(store, &statements, place);
}

Phrase parse_input(Parser *parser, const Meaning *callee, size_t index, Level level) {
  return takes_instructions(callee, index) ? parse_instructions(parser, level)
                                           : parse_expression(parser, level);
}

typedef struct {
  Token name;
  const Meaning *meaning;
  bool is_command;
  Row inputs;
} Calling;

static bool at_parenthesised_inputs(const Parser *parser, const Calling *call) {
  if (!parser_on_line(parser) || !parser_at(parser, "(")) return false;
  Token inside = token_after(&parser->next);
  return call->meaning->arity.most > 0 || call->is_command || token_among(&inside, ")");
}

// After a command, parentheses round one value may only start its first input.
static void parse_parenthesised_inputs(Parser *parser, Calling *call) {
  call->inputs = parse_group(parser, call->meaning);
  if (!call->is_command || call->inputs.count != 1) return;
  Phrase start = row_take_first(&call->inputs);
  parser->minus_splits = call->meaning->arity.usual > 1;
  row_add(parser->store, &call->inputs, parse_operators(parser, start, LEVEL_OR));
}

// Beyond the usual inputs, a command takes whatever could not be the next instruction.
static bool at_extra_input(const Parser *parser, const Calling *call) {
  if (!call->is_command || !at_value(parser) || at_command(parser) || at_assignment(parser, true))
    return false;
  if (parser->next.kind != TOKEN_NAME || !call->meaning->is_procedure) return true;
  Meaning meaning = parser_meaning(parser);
  return meaning.is_variable || meaning.is_procedure || call->meaning->arity.most == ANY_NUMBER;
}

// Passes a comma before the input, if there is one.
static bool find_input(Parser *parser, const Calling *call, size_t needed) {
  size_t count = call->inputs.count;
  Parser ahead = *parser;
  bool has_comma =
      count > 0 && (count < needed || parser->brackets == 0) && parser_accept(&ahead, ",");
  bool is_instructions = takes_instructions(call->meaning, count);
  bool is_near =
      parser_on_line(&ahead) || ((has_comma || (count < needed && !is_instructions)) &&
                                 ahead.next.indent > call->name.indent && !at_command(&ahead));
  bool is_found = count < needed ? at_value(&ahead) || (is_instructions && at_command(&ahead))
                                 : at_extra_input(&ahead, call);
  if (is_near && is_found) *parser = ahead;
  return is_near && is_found;
}

// A reporter's bare input takes arithmetic, as in Logo, but no comparison: IF FIRST L = 3. A last
// input that is plainly no number takes neither: BEARING SOURCE - 45.
static Level bare_level(const Parser *parser, const Calling *call, bool is_last) {
  if (call->is_command) return LEVEL_OR;
  bool is_closed = call->meaning->wants_point || parser_at(parser, "[");
  return is_last && is_closed ? LEVEL_PRIMARY : LEVEL_SUM;
}

static void parse_bare_inputs(Parser *parser, Calling *call, size_t needed) {
  bool minus_splits = parser->minus_splits;
  while (find_input(parser, call, needed)) {
    size_t index = call->inputs.count;
    parser->minus_splits = index + 1 < needed || (minus_splits && !call->is_command);
    row_add(
        parser->store, &call->inputs,
        parse_input(parser, call->meaning, index, bare_level(parser, call, index + 1 >= needed)));
  }
}

static void parse_indented_input(Parser *parser, Calling *call) {
  size_t index = call->inputs.count;
  bool is_needed = index < call->meaning->arity.usual;
  if (parser->brackets > 0 || !takes_instructions(call->meaning, index)) return;
  if (!is_needed && (parser->next.kind == TOKEN_END || at_command(parser))) return;
  if (!layout_is_under(parser, &call->name)) return;
  ListBuilder statements = {0};
  layout_block(parser, BLOCK_NESTED, &call->name, &statements);
  row_add(parser->store, &call->inputs,
          phrase_block(parser->store, &statements, token_place(&call->name)));
}

static Phrase turned(Store *store, Phrase heading) {
  return PHRASE_CALL(store, "anticlockwise", phrase_place(heading), heading);
}

static Phrase in_logo(Store *store, const Calling *call) {
  const Meaning *meaning = call->meaning;
  Place place = token_place(&call->name);
  Phrase head = phrase_of(store, meaning->word, place);
  Row inputs = call->inputs;
  if (meaning->takes_coordinates && inputs.count == 2) {
    inputs = (Row){0};
    row_add(store, &inputs, row_list(store, call->inputs, place));
  }
  switch (meaning->idiom) {
  case IDIOM_NONE: break;
  case IDIOM_OUTPUTS_HEADING:
    return turned(store, row_call(store, inputs, head, meaning->arity.usual));
  case IDIOM_TAKES_HEADING:
    if (inputs.count == 1) row_add(store, &inputs, turned(store, row_take_first(&inputs)));
    break;
  case IDIOM_LIST_FIRST:
    if (inputs.count == 2) row_add(store, &inputs, row_take_first(&inputs));
    break;
  case IDIOM_POINT_OR_COORDINATES:
    if (inputs.count == 1) return row_call(store, inputs, phrase_word(store, "setpos", place), 1);
    return row_call(store, inputs, phrase_word(store, "setxy", place), 2);
  }
  return row_call(store, inputs, head, meaning->arity.usual);
}

// A name that nothing has explained yet stays bare, for Logo to call or to look up when it is run.
//
// call = name [group] {[","] input} [block]
Phrase parse_call(Parser *parser, const Meaning *meaning, bool is_command) {
  Calling call = {parser_take(parser), meaning, is_command, .inputs = {{0}, 0}};
  bool minus_splits = parser->minus_splits, has_group = at_parenthesised_inputs(parser, &call);
  if (has_group) parse_parenthesised_inputs(parser, &call);
  bool is_closed = has_group && (!is_command || call.inputs.count != 1);
  parse_bare_inputs(parser, &call, is_closed ? meaning->arity.least : meaning->arity.usual);
  parser->minus_splits = minus_splits;
  parse_indented_input(parser, &call);
  return in_logo(parser->store, &call);
}
