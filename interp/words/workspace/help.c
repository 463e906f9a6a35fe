// Help on words and topics, all from their declarations.
#include <strings.h>

#include "data/compare.h"
#include "data/suggest.h"
#include "diagnose/messages.h"
#include "read/language.h"
#include "words/declare.h"
#include "words/library.h"
#include "words/workspace/printout.h"

#define TOPIC "workspace"

enum { PAGE_WIDTH = 78, INDENT = 2 };

static size_t column_of(const Text *text) {
  size_t column = 0;
  while (column < text->length && text->bytes[text->length - column - 1] != '\n') column++;
  return column;
}

static void add_wrapped(Text *page, const char *words) {
  for (Span word; next_declared(&words, &word);) {
    if (column_of(page) + 1 + word.length > PAGE_WIDTH) text_add_byte(page, '\n');
    text_repeat(page, ' ', column_of(page) == 0 ? INDENT : 1);
    text_add_bytes(page, word.bytes, word.length);
  }
}

static void add_example(Store *store, Text *page, const char *example) {
  if (*example) text_add_byte(page, '\n');
  for (size_t length; *example; example += length + (example[length] == '\n')) {
    length = strcspn(example, "\n");
    text_add(page, "\n    ");
    text_add_translated(store, page, (Span){example, length});
  }
  text_add_byte(page, '\n');
}

// Its names in the language that is installed, and then those in English that still mean it.
static void add_other_names(Store *store, Text *page, const Procedure *procedure) {
  const char *main_name = word_translated(store, describe(store, procedure->name));
  const char *before = "    (also:";
  for (int in_english = 0; in_english < 2; in_english++)
    ARRAY_EACH (Name *, each, &store->names.all) {
      const Name *name = *each;
      if (name->built_in != procedure || (name->english == NULL) != in_english ||
          name->is_unlisted || strcmp(name->key, main_name) == 0)
        continue;
      text_format(page, "%s %s", before, name->key);
      before = "";
    }
  if (!*before) text_add_byte(page, ')');
}

static void add_word_help(Store *store, Text *page, const Procedure *procedure) {
  const Declaration *declaration = procedure->declaration;
  text_add(page, usage_of(store, procedure));
  add_other_names(store, page, procedure);
  text_add_byte(page, '\n');
  add_wrapped(page, declaration->help);
  add_example(store, page, declaration->example);
}

// Its title, and the comments that open its body.
static void add_users_help(Store *store, Text *page, const Name *name) {
  write_title((Printout){store, page, false}, name);
  const char *line = strchr(span_string(store, typed_text(store, name->procedure)), '\n');
  for (; line && line[1 + strspn(line + 1, " \t")] == ';'; line = strchr(line + 1, '\n'))
    text_format(page, "%.*s\n", (int)strcspn(line + 1, "\n"), line + 1);
}

// The declaration of the built-in word whose main name this is; else NULL.
static const Declaration *declared(const Name *name) {
  return library_is_main_name(name) ? library_procedure(name)->declaration : NULL;
}

// "pen" finds the topic "the pen".
static bool is_topic(const char *topic, const char *sought) {
  return strcasecmp(topic, sought) == 0 ||
         (strlen(sought) > 2 && !is_among("the and", span_of(sought)) &&
          is_among(topic, span_of(sought)));
}

static void add_topic(Store *store, Text *page, const char *sought) {
  size_t start = page->length;
  ARRAY_EACH (Name *, name, &store->names.all) {
    if (!declared(*name) || !is_topic(declared(*name)->topic, sought)) continue;
    if (page->length == start)
      text_format(page, "%sThe words of the topic %s:\n", start ? "\n" : "",
                  declared(*name)->topic);
    add_wrapped(page, ((*name)->translation ? (*name)->translation : *name)->key);
  }
  if (page->length > start) text_add_byte(page, '\n');
}

// The topic that follows `last` in the alphabet; or NULL.
static const char *next_topic(const Store *store, const char *last) {
  const char *next = NULL;
  ARRAY_EACH (Name *, name, &store->names.all) {
    const char *topic = declared(*name) ? declared(*name)->topic : "";
    if (strcmp(topic, last) > 0 && (!next || strcmp(topic, next) < 0)) next = topic;
  }
  return next;
}

static void add_overview(Store *store, Text *page) {
  text_add_translated(store, page, span_of("Try: repeat 4 [forward 100 right 90]\n\n"));
  text_add(page, "  help \"forward    explains a word\n"
                 "  help \"pen        names the words of a topic\n"
                 "  help [a phrase]  searches all the help\n"
                 "  bye              leaves\n\nThe topics:\n");
  for (const char *topic = next_topic(store, ""); topic; topic = next_topic(store, topic)) {
    add_wrapped(page, topic);
    text_add_byte(page, next_topic(store, topic) ? ',' : '\n');
  }
}

static bool mentions_all(Store *store, const Declaration *declaration, const char *phrase) {
  for (Span word; next_declared(&phrase, &word);)
    if (!span_find(store, span_of(declaration->help), word, &(size_t){0}) &&
        !span_find(store, span_of(declaration->names), word, &(size_t){0}))
      return false;
  return true;
}

// A line for each, with as much of its help as fits.
static bool add_matches(Store *store, Text *page, const char *phrase) {
  enum { NAME_WIDTH = 16, HELP_WIDTH = PAGE_WIDTH - INDENT - NAME_WIDTH - 4 };
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Name *name = store->names.all.items[i];
    if (!declared(name) || name->is_unlisted || !mentions_all(store, declared(name), phrase))
      continue;
    const char *help = declared(name)->help;
    size_t length = strlen(help);
    if (length > HELP_WIDTH)
      for (length = HELP_WIDTH; length > 0 && help[length] != ' ';) length--;
    text_format(page, "  %-*s %.*s%s\n", NAME_WIDTH,
                (name->translation ? name->translation : name)->key, (int)length, help,
                help[length] ? "..." : "");
  }
  return page->length > 0;
}

static void add_regret(Store *store, Text *page, Value subject) {
  Suggestion suggestion = suggestion_for(describe(store, subject));
  ARRAY_EACH (Name *, name, &store->names.all)
    if ((declared(*name) || (*name)->english) && !(*name)->is_unlisted)
      suggestion_offer(&suggestion, (*name)->key);
  text_format(page, "There is no help on %s.", suggestion.wrong);
  if (suggestion.best) text_format(page, " Did you mean %s?", suggestion.best);
  text_add_byte(page, '\n');
}

static void add_help(Store *store, Text *page, Value subject) {
  const Name *name = is_word(subject) ? name_find(store, subject) : NULL;
  const char *phrase = value_string(store, subject);
  if (name && name->procedure && name->procedure->declaration)
    add_word_help(store, page, name->procedure);
  else if (name && name->procedure)
    add_users_help(store, page, name);
  add_topic(store, page, phrase);
  if (page->length == 0 && !add_matches(store, page, phrase)) add_regret(store, page, subject);
}

COMMAND(help, "help", "subject?",
        "Explains a word, names the words of a topic, or searches for a phrase. For a procedure of "
        "yours, it shows the comments under the title.",
        "help \"forward", RESERVED) {
  Text *page = &logo_of(call)->streams.line; // describing a word needs the scratch text
  text_truncate(page, 0);
  page->limit = 0;
  if (call->count == 0)
    add_overview(call->store, page);
  else
    add_help(call->store, page, call->inputs[0]);
  streams_write(logo_of(call), (Span){text_string(page), page->length});
  return NOTHING;
}

REPORTER(declarations, ".declarations", "",
         "Outputs [names topic usage help example] for each built-in word. The reference manual is "
         "made from it.",
         "print count first .declarations ; => 5") {
  Store *store = call->store;
  ListBuilder all = {0};
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Declaration *declaration = declared(store->names.all.items[i]);
    if (!declaration || store->names.all.items[i]->is_unlisted) continue;
    const char *parts[] = {declaration->names, declaration->topic,
                           usage_of(store, library_procedure(store->names.all.items[i])),
                           declaration->help, declaration->example};
    ListBuilder one = {0};
    for (size_t j = 0; j < COUNT_OF(parts); j++)
      list_add(store, &one, word_from_string(store, parts[j]));
    list_add(store, &all, list_finish(&one));
  }
  return list_finish(&all);
}
