// What the editor and the prompt ask of the interpreter: findings, completions and the words.
#include "diagnose/messages.h"
#include "read/decode.h"
#include "runtime/check.h"
#include "runtime/entry.h"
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

EXPORT(const char *, words, (void)) {
  Store *store = logo_store(page.logo);
  json_begin('[');
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Name *name = store->names.all.items[i];
    if (!library_is_main_name(name)) continue;
    const Declaration *declaration = library_procedure(name)->declaration;
    json_open(NULL, '{');
    json_string("names", declaration->names);
    json_string("topic", declaration->topic);
    json_string("usage", usage_of(store, library_procedure(name)));
    json_string("help", declaration->help);
    json_string("example", declaration->example);
    json_close('}');
  }
  return json_end(']');
}

EXPORT(const char *, languages, (void)) {
  json_begin('[');
  return json_end(']');
}
