#include "read/book/phrase.h"

Phrase phrase_of(Store *store, Value token, Place place) {
  Phrase phrase = {.binding = BINDING_ATOM};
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
  if (phrase.binding == BINDING_ATOM) return phrase;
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

Phrase phrase_infix(Store *store, Phrase left, Phrase sign, LoosestOperator binding, Phrase right) {
  Phrase whole = left.binding < binding ? phrase_parenthesised(store, left) : left;
  append(&whole, sign);
  append(&whole, right.binding <= binding ? phrase_parenthesised(store, right) : right);
  whole.binding = binding;
  return whole;
}

// A call used as an input gets parentheses that Logo does not need, to make --translate readable.
void phrase_add_input(Store *store, Phrase *call, Phrase input, bool ends_clearly) {
  append(call, input.binding == BINDING_CALL && !ends_clearly ? phrase_parenthesised(store, input)
                                                              : input);
  call->binding = BINDING_CALL;
}

Phrase phrase_call(Store *store, const char *word, Place place, const Phrase *inputs,
                   size_t count) {
  Phrase call = phrase_word(store, word, place);
  for (size_t i = 0; i < count; i++)
    phrase_add_input(store, &call, inputs[i],
                     i + 1 == count || is_array(inputs[i + 1].tokens.first->first));
  return call;
}

// Each phrase is stored on the heap as the list [binding last-cell token token ...].
void phrases_add(Store *store, PhraseList *phrases, Phrase phrase) {
  Pair *last = pair_new(store, list_value(phrase.tokens.last), phrase.tokens.first);
  list_add(store, &phrases->phrases,
           list_value(pair_new(store, number_value(phrase.binding), last)));
  phrases->count++;
}

Phrase phrases_take_first(PhraseList *phrases) {
  const Pair *kept = as_pair(phrases->phrases.first->first);
  phrases->phrases.first = phrases->phrases.first->rest;
  if (--phrases->count == 0) *phrases = (PhraseList){0};
  return (Phrase){{kept->rest->rest, as_pair(kept->rest->first)},
                  (LoosestOperator)as_number(kept->first)};
}

Phrase phrases_as_call(Store *store, PhraseList phrases, Phrase head, size_t usual) {
  bool is_usual = phrases.count == usual;
  while (phrases.count > 0) {
    Phrase input = phrases_take_first(&phrases);
    phrase_add_input(store, &head, input, phrases.count == 0);
  }
  if (is_usual) return head;
  head.binding = BINDING_CALL;
  return phrase_parenthesised(store, head);
}

Phrase phrases_as_list(Store *store, PhraseList phrases, Place place) {
  ListBuilder constants = {0};
  for (PhraseList rest = phrases; rest.count > 0;) {
    Phrase member = phrases_take_first(&rest);
    Value token = member.tokens.first->first;
    if (!phrase_is_single(member) || !(is_number(token) || is_list(token)))
      return phrase_parenthesised(
          store, phrases_as_call(store, phrases, phrase_word(store, "list", place), 2));
    list_add_placed(store, &constants, token, phrase_place(member));
  }
  return phrase_of(store, list_finish(&constants), place);
}

void statements_add(Store *store, ListBuilder *statements, Phrase statement) {
  list_add(store, statements, list_finish(&statement.tokens));
}
