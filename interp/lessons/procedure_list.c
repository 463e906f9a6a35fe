#include "lessons/procedure_list.h"

#include <strings.h>

#include "base/memory.h"
#include "runtime/language.h"
#include "session/definitions.h"

// The stored text is HEADING and then, for each procedure, DIVIDER, its name on the rest of that
// line, and its definition.
#define HEADING "; Elsie lesson procedures, format 1\n"
#define DIVIDER "\n;;; procedure "

enum { MOST_TEXT = 1 << 20 };

Definitions definitions_of(Logo *logo) {
  Definitions definitions = {0};
  const NameTable *names = &logo_store(logo)->names;
  for (size_t i = 0; i < names->all.count; i++) {
    const Name *name = names->all.items[i];
    if (!is_own_procedure(name) || name->procedure->run) continue;
    Text text = {0};
    add_procedure_text(&text, logo_store(logo), name, NOTATION_LOGO);
    array_push(&definitions,
               (Definition){memory_string(name->key), text_take(&text),
                            name->procedure->title.offset, name->procedure->arity.usual});
  }
  return definitions;
}

void definitions_free(Definitions *definitions) {
  ARRAY_EACH (Definition, definition, definitions) {
    free(definition->name);
    free(definition->text);
  }
  array_free(definitions);
}

const Definition *definitions_find(const Definitions *definitions, Span name) {
  ARRAY_EACH (const Definition, definition, definitions)
    if (strncasecmp(definition->name, name.bytes, name.length) == 0 &&
        !definition->name[name.length])
      return definition;
  return NULL;
}

bool definition_is_new(const Definition *definition, const Definitions *before) {
  const Definition *old = definitions_find(before, span_of(definition->name));
  return !old || old->place != definition->place || strcmp(old->text, definition->text) != 0;
}

void write_variables(Logo *logo, Text *text) {
  const NameTable *names = &logo_store(logo)->names;
  for (size_t i = 0; i < names->all.count; i++) {
    const Name *name = names->all.items[i];
    if (is_own_variable(name))
      add_variable_text(text, logo_store(logo), name, NOTATION_LOGO, MOST_TEXT);
  }
}

// `at` is just after a DIVIDER, and `end` at the next.
static Definition read_definition(const char *at, const char *end) {
  Text name = {0}, text = {0};
  text_add_bytes(&name, at, strcspn(at, "\n"));
  at += name.length;
  if (at < end) text_add_bytes(&text, at + 1, (size_t)(end - at - 1));
  return (Definition){text_take(&name), text_take(&text), 0, 0};
}

Definitions definitions_read_stored(const Storage *storage) {
  Definitions stored = {0};
  Text text = {0};
  bool exists = storage_read(storage, STORED_PROCEDURES, &text);
  const char *at = text_string(&text);
  bool is_sound = strncmp(at, HEADING, strlen(HEADING)) == 0;
  if (is_sound) at += strlen(HEADING);
  is_sound = is_sound && (!*at || strncmp(at, DIVIDER, strlen(DIVIDER)) == 0);
  if (exists && !is_sound) storage_set_aside(storage, STORED_PROCEDURES);
  while (is_sound && *at) {
    at += strlen(DIVIDER);
    const char *next = strstr(at, DIVIDER), *end = next ? next : at + strlen(at);
    array_push(&stored, read_definition(at, end));
    at = end;
  }
  text_free(&text);
  return stored;
}

static void add_stored(Text *text, const Definition *definition, const char *language_line) {
  text_add(text, DIVIDER);
  text_add_printable(text, definition->name, strlen(definition->name));
  text_format(text, "\n%s%s", language_line, definition->text);
}

bool definitions_store_changes(const Storage *storage, Logo *logo, const Definitions *before,
                               const Definitions *after) {
  Definitions stored = definitions_read_stored(storage);
  Text text = {0}, language = {0};
  add_language_line(logo, &language);
  text_add(&text, HEADING);
  ARRAY_EACH (const Definition, old, &stored) {
    const Definition *now = definitions_find(after, span_of(old->name));
    if (now ? !definition_is_new(now, before) : !definitions_find(before, span_of(old->name)))
      add_stored(&text, old, "");
  }
  ARRAY_EACH (const Definition, now, after)
    if (definition_is_new(now, before)) add_stored(&text, now, text_string(&language));
  bool is_written = storage_write(storage, STORED_PROCEDURES, &text);
  text_free(&text);
  text_free(&language);
  definitions_free(&stored);
  return is_written;
}
