// Assignment, LOCAL, and taking a list apart.
#include "read/book/parser.h"

// target = name | "[" target {[","] target} "]"
Phrase parse_target(Parser *parser) {
  Store *store = parser->store;
  Token first = parser->next;
  if (!token_is_name(&first) && !parser_at(parser, "["))
    parser_fail(parser, first.starts_line ? &parser->previous : &first,
                "A variable's name is needed here\nIt is a plain word, such as SIDE.");
  parser_take(parser);
  if (token_is_name(&first))
    return phrase_of(store, name_word(store, token_name(store, &first)), token_place(&first));
  ListBuilder members = {0};
  parser_descend(parser);
  do {
    if (parser->next.starts_line) parser_fail_unclosed(parser, &first);
    Phrase member = parse_target(parser);
    list_add_placed(store, &members, member.tokens.first->first, phrase_place(member));
    parser_accept(parser, ",");
  } while (!parser_accept(parser, "]"));
  parser_ascend(parser);
  return phrase_of(store, list_finish(&members), token_place(&first));
}

// For [X Y] it is x.etc.
static Value variable_of(Store *store, Value target) {
  if (!is_list(target)) return target;
  Span first = word_span(as_text(variable_of(store, as_pair(target)->first)));
  return word_format(store, "%.*s.etc", (int)first.length, first.bytes);
}

Phrase target_variable(Store *store, Phrase target) {
  return phrase_of(store, variable_of(store, target.tokens.first->first), phrase_place(target));
}

static Phrase marked_variable(Store *store, char mark, Phrase target) {
  Value holder = variable_of(store, target.tokens.first->first);
  return phrase_marked(store, mark, word_span(as_text(holder)), phrase_place(target));
}

static void assign(Store *store, Phrase target, Phrase value, const char *maker,
                   ListBuilder *statements) {
  statements_add(
      store, statements,
      PHRASE_CALL(store, maker, phrase_place(target), marked_variable(store, '"', target), value));
  target_destructure(store, target, maker, statements);
}

void target_destructure(Store *store, Phrase target, const char *maker, ListBuilder *statements) {
  Value members = target.tokens.first->first;
  if (!is_list(members)) return;
  Place place = phrase_place(target);
  double index = 0, count = (double)list_count(store, members);
  LIST_EACH (cell, store, members) {
    Phrase list = marked_variable(store, ':', target);
    if (index++ == 0)
      list =
          PHRASE_CALL(store, "list.of", place, phrase_of(store, number_value(count), place), list);
    assign(store, phrase_of(store, cell->first, pair_place(cell)),
           PHRASE_CALL(store, "item", place, phrase_of(store, number_value(index), place), list),
           maker, statements);
  }
}

bool at_assignment(const Parser *parser, bool equals_assigns) {
  Token after = parser->next;
  return token_skip_target(&after) && !after.starts_line &&
         (token_starts_arrow(&after) || (equals_assigns && token_among(&after, "=")));
}

bool accept_assignment_sign(Parser *parser) {
  if (parser_accept(parser, "← =")) return true;
  return token_starts_arrow(&parser->next) && parser_accept(parser, "<") &&
         parser_accept(parser, "-");
}

// assignment = target ("←" | "<-" | "=") expression
void parse_assignment(Parser *parser, const char *maker, ListBuilder *statements) {
  Phrase target = parse_target(parser);
  accept_assignment_sign(parser);
  assign(parser->store, target, parse_value(parser), maker, statements);
}

// local = "LOCAL" (assignment | names, in any brackets or quotes or none)
void parse_local(Parser *parser, ListBuilder *statements) {
  Store *store = parser->store;
  Token local = parser_take(parser);
  if (parser_on_line(parser) && at_assignment(parser, true)) {
    parse_assignment(parser, "localmake", statements);
    return;
  }
  PhraseList names = {0};
  Token opening = parser->next;
  bool is_grouped = parser_accept(parser, "( [");
  while (parser_on_line(parser) &&
         (token_is_name(&parser->next) || parser->next.kind == TOKEN_TEXT)) {
    Token name = parser_take(parser);
    phrases_add(
        store, &names,
        phrase_marked(store, '"', span_of(token_name(store, &name)->key), token_place(&name)));
    parser_accept(parser, ",");
  }
  if (is_grouped && !parser_accept(parser, ") ]")) parser_fail_unclosed(parser, &opening);
  statements_add(
      store, statements,
      phrases_as_call(store, names, phrase_word(store, "local", token_place(&local)), 1));
}
