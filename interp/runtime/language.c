#include "runtime/language.h"

#include <strings.h>

#include "data/print.h"
#include "runtime/loader.h"
#include "runtime/sandbox.h"

static Value *choice_of(Logo *logo) { return &name_private(logo_store(logo), "language")->value; }

const char *logo_language(Logo *logo) {
  return is_absent(*choice_of(logo)) ? "en" : value_string(logo_store(logo), *choice_of(logo));
}

void add_language_line(Logo *logo, Text *text) {
  if (strcmp(logo_language(logo), "en") != 0)
    text_format(text, "; language: %s\n", logo_language(logo));
}

// NULL if there is none with that code.
static const char *built_in_text(const char *code) {
  if (strcasecmp(code, "en") == 0) return "";
  for (size_t i = 0; language_built_in(i); i++) {
    Span own = language_field(language_built_in(i), "code");
    if (own.length == strlen(code) && strncasecmp(own.bytes, code, own.length) == 0)
      return language_built_in(i);
  }
  return NULL;
}

_Noreturn static void fail_unknown(Store *store, const char *choice) {
  error_set(&store->error, ERROR_BAD_INPUT, "I don't know the language %s\nIt can be en",
            describe(store, word_from_string(store, choice)));
  for (size_t i = 0; language_built_in(i); i++) {
    Span code = language_field(language_built_in(i), "code");
    text_format(&store->error.message, ", %.*s", (int)code.length, code.bytes);
  }
  text_add(&store->error.message, ", or the path of a .language file.");
  error_throw(&store->error);
}

// A later format may mean things that this reader would get wrong.
static const Source *read_language_file(Store *store, const char *path) {
  static const char HEADING[] = "; Elsie language, format ";
  const Source *source = source_from_data_file(store, path);
  if (strncmp(source->text, HEADING, strlen(HEADING)) == 0 &&
      strtol(source->text + strlen(HEADING), NULL, 10) > 1)
    fail(store, ERROR_CANNOT_OPEN, "I can't read %s: it is for a newer Elsie", path);
  return source;
}

static void set_language(Logo *logo, const char *choice, const char *path) {
  Store *store = logo_store(logo);
  const char *text = built_in_text(choice);
  if (!text && !strpbrk(choice, "./")) fail_unknown(store, choice);
  const Source *source = text ? NULL : read_language_file(store, path);
  language_install(store, source, source ? source->text : text);
  *choice_of(logo) = text && !*text ? NOTHING : word_from_string(store, choice);
  compiler_new_epoch(&logo->machine.compiler);
}

typedef struct {
  Logo *logo;
  const char *choice;
} LanguageRequest;

static void attempt(void *data) {
  const LanguageRequest *request = data;
  set_language(request->logo, request->choice, request->choice);
}

bool logo_set_language(Logo *logo, const char *choice) {
  return error_guard(&logo_store(logo)->error, attempt, &(LanguageRequest){logo, choice});
}

// What follows `; language:`; empty if no opening comment says that.
static Span declared_language(const char *text) {
  static const char FIELD[] = "language:";
  for (; *(text += strspn(text, " \t\n")) == ';' || strncmp(text, "#!", 2) == 0;
       text += strcspn(text, "\n")) {
    const char *field = text + strspn(text, "; \t");
    if (strncasecmp(field, FIELD, strlen(FIELD)) != 0) continue;
    field += strlen(FIELD) + strspn(field + strlen(FIELD), " \t");
    Span value = {field, strcspn(field, "\n")};
    while (value.length > 0 && strchr(" \t", value.bytes[value.length - 1])) value.length--;
    return value;
  }
  return span_of("");
}

static const char *base_name(const char *path) {
  return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

// A file is looked for as `load` would from inside the program.
static const char *find_beside(Logo *logo, const Source *source, const char *name) {
  Value running = logo->running_source->value;
  if (source->is_file) logo->running_source->value = source_handle(source);
  const char *path = find_readable(logo, name);
  logo->running_source->value = running;
  if (!path || !file_is_regular(path))
    fail(
        logo_store(logo), ERROR_CANNOT_OPEN,
        "I can't find the language file %s\nPut it beside the program, or give it with --language.",
        describe(logo_store(logo), word_from_string(logo_store(logo), name)));
  return path;
}

// Many programs open with a comment such as `; Language: UCBLogo`, which means nothing here.
void obey_language_line(Logo *logo, const Source *source) {
  Span declared = declared_language(source->text);
  if (declared.length == 0) return;
  const char *choice = span_string(logo_store(logo), declared);
  if (strcasecmp(base_name(choice), base_name(logo_language(logo))) == 0) return;
  if (built_in_text(choice))
    set_language(logo, choice, NULL);
  else if (strcasecmp(file_ending(choice), "language") == 0)
    set_language(logo, choice, find_beside(logo, source, choice));
  else if (declared.length == 2)
    logo_note(logo, "I don't know the language %s, so I read this as English", choice);
}
