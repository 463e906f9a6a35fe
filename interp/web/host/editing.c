// What the editor and the prompt ask of the interpreter: findings, completions and the words.
#include "diagnose/messages.h"
#include "read/decode.h"
#include "runtime/check.h"
#include "runtime/entry.h"
#include "runtime/language.h"
#include "session/completion.h"
#include "web/host/page.h"
#include "words/library.h"

typedef struct {
  Logo *logo;
  const Source *program;
} EditorCheck;

// Each finding is reported as one message, while it is still the store's error.
static bool add_finding(void *data, Channel channel, Span text) {
  const EditorCheck *checking = data;
  if (channel == CHANNEL_MESSAGE && text.length)
    json_mistake(NULL, logo_store(checking->logo), checking->program);
  return true;
}

// `known` defines what the program may take for granted.
EXPORT(const char *, check, (const char *code, const char *known)) {
  EditorCheck checking = {page_new_logo(0), NULL};
  logo_set_language(checking.logo, logo_language(page.logo));
  run_quietly(checking.logo, known);
  checking.program = logo_add_text(checking.logo, "program", span_of(code), page.notation);
  checking.logo->host = (Host){.data = &checking, .write = add_finding};
  json_begin('[');
  if (checking.program) logo_check(checking.logo, checking.program);
  logo_free(checking.logo);
  return json_end(']');
}

EXPORT(const char *, decode, (const char *path)) {
  Text bytes = {0}, text = {0};
  const char *fault = file_read(path, &bytes)
                          ? decode_file((Span){text_string(&bytes), bytes.length}, &text)
                          : "memory is short";
  json_begin('{');
  json_string("text", text_string(&text));
  json_string("fault", fault ? fault : "");
  text_free(&bytes);
  text_free(&text);
  return json_end('}');
}

EXPORT(const char *, complete, (const char *line)) {
  Span text = span_of(line);
  size_t start = text.length;
  while (start > 0 && !strchr(COMPLETION_BREAKS, line[start - 1])) start--;
  Completions words = {0};
  complete_word(page.logo, text, start, NULL, &words);
  json_begin('[');
  ARRAY_EACH (const char *, word, &words) json_string(NULL, *word);
  array_free(&words);
  return json_end(']');
}

EXPORT(bool, is_unfinished, (const char *text)) {
  TypedEntry entry = {0};
  bool is_unfinished = false;
  for (const char *line = text, *end; line; line = end ? end + 1 : NULL) {
    end = strchr(line, '\n');
    if (line > text) text_add_byte(&entry.text, '\n');
    text_add_bytes(&entry.text, line, strcspn(line, "\n"));
    is_unfinished = entry_is_unfinished(&entry, logo_store(page.logo), page.notation);
  }
  entry_free(&entry);
  return is_unfinished;
}

// Its names in her language, and then those in English that still mean it.
static void add_names(Store *store, const Name *main_name) {
  const Procedure *procedure = library_procedure(main_name);
  Text names = {0};
  for (int in_english = 0; in_english < 2; in_english++)
    ARRAY_EACH (Name *, each, &store->names.all) {
      const Name *name = *each;
      bool is_its =
          procedure ? name->built_in == procedure : name == main_name || name->english == main_name;
      if (is_its && !name->is_private && !name->is_unlisted &&
          (name->english == NULL) == in_english)
        text_format(&names, names.length ? " %s" : "%s", name->key);
    }
  json_string("names", text_string(&names));
  text_free(&names);
}

static void add_word(Store *store, const Name *name, Declaration declaration) {
  Text example = {0};
  text_add_translated(store, &example, span_of(declaration.example));
  json_open(NULL, '{');
  add_names(store, name);
  json_string("topic", declaration.topic);
  json_string("usage", library_procedure(name) ? usage_of(store, library_procedure(name))
                                               : word_translated(store, name->key));
  json_string("help", declaration.help);
  json_string("example", text_string(&example));
  json_close('}');
  text_free(&example);
}

// `end` is no procedure, but the editor must know what she calls it.
EXPORT(const char *, words, (void)) {
  Store *store = logo_store(page.logo);
  json_begin('[');
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Name *name = store->names.all.items[i];
    if (library_is_main_name(name) && !name->is_unlisted)
      add_word(store, name, *library_procedure(name)->declaration);
  }
  const Name *end = name_public(store, "end");
  if (!library_is_main_name(end))
    add_word(store, end,
             (Declaration){.topic = "procedures",
                           .help = "Ends the definition of a procedure.",
                           .example = "to square\n  repeat 4 [forward 50 right 90]\nend"});
  return json_end(']');
}

EXPORT(const char *, languages, (void)) {
  json_begin('[');
  for (size_t i = 0; language_built_in(i); i++) {
    json_open(NULL, '{');
    json_span("code", language_field(language_built_in(i), "code"));
    json_span("name", language_field(language_built_in(i), "name"));
    json_close('}');
  }
  return json_end(']');
}
