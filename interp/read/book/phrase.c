#include "read/book/phrase.h"

Phrase phrase_of(Store *store, Value token, Place place) {
  Phrase phrase = {.hold = HOLD_WHOLE};
  list_add_placed(store, &phrase.tokens, token, place);
  return phrase;
}

Phrase phrase_word(Store *store, const char *word, Place place) {
  return phrase_of(store, word_from_string(store, word), place);
}

static bool needs_bars(Span word) {
  for (size_t at = 0; at < word.length; at++)
    if (strchr(" \t()[]{};~|\\", word.bytes[at])) return true;
  return false;
}

Phrase phrase_marked(Store *store, char mark, Span word, Place place) {
  Text *text = store_scratch(store);
  bool barred = needs_bars(word);
  text_add_byte(text, mark);
  for (size_t at = 0; at < word.length;)
    (barred ? text_add_barred : text_add_character)(text, span_next(word, &at));
  return phrase_of(store, word_from_text(store, text), place);
}

static void append(Phrase *phrase, Phrase more) {
  phrase->tokens.last->rest = more.tokens.first;
  phrase->tokens.last = more.tokens.last;
}

static Phrase phrase_parenthesised(Store *store, Phrase phrase) {
  if (phrase.hold == HOLD_WHOLE) return phrase;
  Phrase whole = phrase_word(store, "(", phrase_place(phrase));
  append(&whole, phrase);
  append(&whole, phrase_word(store, ")", pair_place(phrase.tokens.last)));
  return whole;
}

Phrase phrase_bracketed(Store *store, Phrase phrase) {
  return phrase_of(store, list_finish(&phrase.tokens), phrase_place(phrase));
}

Phrase phrase_block(Store *store, const ListBuilder *statements, Place place) {
  return phrase_of(store, array_value(array_from_list(store, list_finish(statements), 1)), place);
}

Phrase phrase_infix(Store *store, Phrase left, Phrase sign, Hold hold, Phrase right) {
  Phrase whole = left.hold < hold ? phrase_parenthesised(store, left) : left;
  append(&whole, sign);
  append(&whole, right.hold <= hold ? phrase_parenthesised(store, right) : right);
  whole.hold = hold;
  return whole;
}

// Logo would manage without these parentheses; they are for whoever reads the translation.
void phrase_add_input(Store *store, Phrase *call, Phrase input, bool ends_plainly) {
  append(call,
         input.hold == HOLD_CALL && !ends_plainly ? phrase_parenthesised(store, input) : input);
  call->hold = HOLD_CALL;
}

Phrase phrase_call(Store *store, const char *word, Place place, const Phrase *inputs,
                   size_t count) {
  Phrase call = phrase_word(store, word, place);
  for (size_t i = 0; i < count; i++)
    phrase_add_input(store, &call, inputs[i],
                     i + 1 == count || is_array(inputs[i + 1].tokens.first->first));
  return call;
}

// A phrase is kept as its hold, its last cell and then its tokens.
void row_add(Store *store, Row *row, Phrase phrase) {
  Pair *last = pair_new(store, list_value(phrase.tokens.last), phrase.tokens.first);
  list_add(store, &row->phrases, list_value(pair_new(store, number_value(phrase.hold), last)));
  row->count++;
}

Phrase row_take_first(Row *row) {
  const Pair *kept = as_pair(row->phrases.first->first);
  row->phrases.first = row->phrases.first->rest;
  if (--row->count == 0) *row = (Row){0};
  return (Phrase){{kept->rest->rest, as_pair(kept->rest->first)}, (Hold)as_number(kept->first)};
}

Phrase row_call(Store *store, Row row, Phrase head, size_t usual) {
  bool is_usual = row.count == usual;
  while (row.count > 0) {
    Phrase input = row_take_first(&row);
    phrase_add_input(store, &head, input, row.count == 0);
  }
  if (is_usual) return head;
  head.hold = HOLD_CALL;
  return phrase_parenthesised(store, head);
}

Phrase row_list(Store *store, Row row, Place place) {
  ListBuilder constants = {0};
  for (Row rest = row; rest.count > 0;) {
    Phrase member = row_take_first(&rest);
    Value token = member.tokens.first->first;
    if (!phrase_is_single(member) || !(is_number(token) || is_list(token)))
      return phrase_parenthesised(store,
                                  row_call(store, row, phrase_word(store, "list", place), 2));
    list_add_placed(store, &constants, token, phrase_place(member));
  }
  return phrase_of(store, list_finish(&constants), place);
}

void statements_add(Store *store, ListBuilder *statements, Phrase statement) {
  list_add(store, statements, list_finish(&statement.tokens));
}
