#include "diagnose/hints.h"

#include <ctype.h>
#include <strings.h>

#include "data/print.h"
#include "data/suggest.h"
#include "diagnose/messages.h"
#include "read/language.h"
#include "read/variable_names.h"

static void add_translated(Store *store, Text *text, const char *hint) {
  for (bool is_code = false; *hint; is_code = !is_code) {
    Span part = {hint, strcspn(hint, "`")};
    if (is_code)
      text_add_translated(store, text, part);
    else
      text_add_bytes(text, part.bytes, part.length);
    hint += part.length + (hint[part.length] == '`');
  }
}

bool add_fixed_hint(const Mistake *mistake, const char *hint) {
  text_add_byte(&mistake->store->error.message, '\n');
  add_translated(mistake->store, &mistake->store->error.message, hint);
  return true;
}

// A language's names hold no %, so translating leaves the format's conversions as they are.
bool add_hint(const Mistake *mistake, const char *format, ...) {
  Text translated = {0};
  add_translated(mistake->store, &translated, format);
  va_list arguments;
  va_start(arguments, format);
  text_add_byte(&mistake->store->error.message, '\n');
  text_vformat(&mistake->store->error.message, text_string(&translated), arguments);
  va_end(arguments);
  text_free(&translated);
  return true;
}

void replace_message(const Mistake *mistake, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_truncate(&mistake->store->error.message, 0);
  text_vformat(&mistake->store->error.message, format, arguments);
  va_end(arguments);
}

bool is_procedure(const Mistake *mistake, const Name *name) {
  (void)mistake;
  return name && name->procedure;
}

bool is_variable(const Mistake *mistake, const Name *name) {
  return name && (!is_absent(name->value) ||
                  (mistake->first_pass && first_pass_facts(mistake->first_pass, name).is_made));
}

// An unlisted word's name may have become hers.
static bool is_own(const Name *name) {
  return name->procedure != name->built_in || name_is_variable(name);
}

// "Did you mean less??" is hard to read, and `lessp` is the same word.
static bool has_plainer_name(const Mistake *mistake, const Name *name) {
  return !is_own(name) && strchr(name->key, '?') && !strchr(mistake->word, '?');
}

const char *nearest_name(const Mistake *mistake, NameTest *is_candidate) {
  Suggestion suggestion = suggestion_for(mistake->word);
  const NameTable *names = &mistake->store->names;
  for (size_t i = names->all.count; i > 0; i--) { // the pupil's own names are the newest
    const Name *name = names->all.items[i - 1];
    if (!name->is_private && (!name->is_unlisted || is_own(name)) && is_candidate(mistake, name) &&
        !ispunct((unsigned char)name->key[0]) && !has_plainer_name(mistake, name) &&
        strcasecmp(name->key, mistake->word) != 0)
      suggestion_offer(&suggestion, name->key);
  }
  return suggestion.best;
}

const char *nearest_variable(const FirstPass *first_pass, const char *wrong) {
  return nearest_name(&(Mistake){first_pass->walk.store, .word = wrong, .first_pass = first_pass},
                      is_variable);
}

const Node *statement_of(const Node *node) {
  while (node->parent && node->parent->kind != NODE_BLOCK) node = node->parent;
  return node;
}

const Pair *token_before(const Node *node, const Pair *token) {
  const Node *block = statement_of(node)->parent;
  const Pair *before = block ? block->token : NULL;
  while (before && before->rest != token) before = before->rest;
  return before;
}

const char *token_text(const Mistake *mistake, const Pair *token) {
  return describe(mistake->store, token->first);
}

bool ends_in_quote(const char *text) {
  size_t length = strlen(text);
  return (length > 1 && text[length - 1] == '"') ||
         (length > 3 && strcmp(text + length - 3, "”") == 0);
}

int without_last_quote(const char *text) {
  return (int)strlen(text) - (!ends_in_quote(text) ? 0 : text[strlen(text) - 1] == '"' ? 1 : 3);
}

bool try_hints(const Mistake *mistake, const Hint *hints, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (hints[i].code == mistake->store->error.code && hints[i].attempt(mistake)) return true;
  return false;
}

static void add_best_hint(Store *store, const Node *node, const Procedure *inside,
                          const FirstPass *first_pass) {
  if (node->kind == NODE_BLOCK) return;
  Value subject = store->error.subject;
  Mistake mistake = {store, node, inside, is_absent(subject) ? "" : describe(store, subject),
                     first_pass};
  const Source *source = sources_find(&store->sources, node_place(node).offset);
  if (source && source->notation == NOTATION_BOOK)
    try_book_hints(&mistake);
  else if (!try_name_hints(&mistake))
    try_value_hints(&mistake);
}

void advise(Store *store, const Node *node, const Procedure *inside) {
  add_best_hint(store, node, inside, NULL);
}

void advise_in_check(const FirstPass *first_pass, const Node *node, const Procedure *inside) {
  add_best_hint(first_pass->walk.store, node, inside, first_pass);
}
