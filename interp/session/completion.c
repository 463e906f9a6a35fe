#include "session/completion.h"

#include <strings.h>

typedef struct {
  Span start;
  Completions *words;
} PrefixSearch;

static void offer(const PrefixSearch *search, const char *word) {
  if (*word && strncasecmp(word, search->start.bytes, search->start.length) == 0)
    array_push(search->words, word);
}

static bool is_procedure(const Name *name) {
  const Procedure *procedure = name->procedure;
  return procedure && !name->is_unlisted &&
         (!procedure->declaration || procedure->declaration->help);
}

static bool is_variable(const Name *name) {
  return !is_absent(name->value) && !name->flags[FLAG_BURIED][ASPECT_VARIABLE];
}

static void offer_names(const PrefixSearch *search, const Store *store,
                        bool (*suits)(const Name *)) {
  ARRAY_EACH (Name *const, name, &store->names.all)
    if (!(*name)->is_private && suits(*name)) offer(search, (*name)->key);
}

static void offer_kinds(const PrefixSearch *search, const World *world) {
  ARRAY_EACH (const Kind, kind, &world->kinds)
    if (kind->known) offer(search, kind->name);
  ARRAY_EACH (const Field, field, &world->fields) offer(search, field->kind_name);
}

// The procedure that is named just before `end`, or NULL.
static const Procedure *procedure_before(const Store *store, Span line, size_t end) {
  while (end > 0 && strchr(" \t\"|", line.bytes[end - 1])) end--;
  size_t start = end;
  while (start > 0 && !strchr(COMPLETION_BREAKS, line.bytes[start - 1])) start--;
  ARRAY_EACH (Name *const, name, &store->names.all)
    if (!(*name)->is_private && (*name)->length == end - start &&
        strncasecmp((*name)->key, line.bytes + start, end - start) == 0)
      return (*name)->procedure;
  return NULL;
}

// Does its declaration call its first input this?
static bool takes(const Procedure *procedure, const char *input) {
  if (!procedure || !procedure->declaration) return false;
  const char *inputs = procedure->declaration->inputs;
  return strncmp(inputs + (*inputs == '('), input, strlen(input)) == 0;
}

static bool is_help(const Procedure *procedure) {
  return procedure && procedure->declaration &&
         strncmp(procedure->declaration->names, "help", strlen("help")) == 0;
}

bool complete_word(Logo *logo, Span line, size_t start, const char *const *extra,
                   Completions *words) {
  const Store *store = logo_store(logo);
  const PrefixSearch search = {span_from(line, start), words};
  const Procedure *taker = procedure_before(store, line, start);
  int mark = start > 0 ? line.bytes[start - 1] : ' ';
  bool is_quoted = mark == '"' || mark == '|';
  if (is_quoted && (takes(taker, "file") || takes(taker, "folder"))) return false;
  if (mark == ':') {
    offer_names(&search, store, is_variable);
  } else if (is_quoted && !is_help(taker)) {
    offer_kinds(&search, logo->simulation.world);
    offer_names(&search, store, is_variable);
    offer_names(&search, store, is_own_procedure);
    return words->count > 0;
  } else {
    offer_names(&search, store, is_procedure);
    for (; start == 0 && extra && *extra; extra++) offer(&search, *extra);
    if (start == 0) offer(&search, "end");
    const Name *end = name_public(logo_store(logo), "end")->translation;
    if (start == 0 && end) offer(&search, end->key);
  }
  return true;
}
