#include "data/name.h"

#include "base/hash.h"
#include "base/unicode.h"
#include "data/word.h"

static uint64_t hash_of(Span key) { return hash_bytes(HASH_START, key.bytes, key.length); }
static Span key_of(const Name *name) { return (Span){name->key, name->length}; }

static Name *find(const NameTable *names, Span key) {
  uint64_t hash = hash_of(key);
  TABLE_EACH (index, &names->by_hash, hash) {
    Name *name = names->all.items[index];
    if (name->length == key.length && memcmp(name->key, key.bytes, key.length) == 0) return name;
  }
  return NULL;
}

static Name *new_name(Store *store, Span key) {
  size_t size = sizeof(Name) + key.length + 1;
  Name *name = array_reserve(&store->names.all, 1) ? calloc(1, size) : NULL;
  if (!name) heap_fail_exhausted(&store->heap);
  name->value = NOTHING;
  name->properties = EMPTY_LIST;
  name->index = (uint32_t)store->names.all.count;
  name->length = (uint32_t)key.length;
  memcpy(name->key, key.bytes, key.length);
  array_push(&store->names.all, name);
  heap_charge(&store->heap, NULL, size + sizeof(Name *) + 3 * sizeof(TableEntry));
  return name;
}

static Name *intern(Store *store, Span key) {
  NameTable *names = &store->names;
  Name *name = find(names, key);
  if (name) return name;
  name = new_name(store, key);
  if (!table_put(&names->by_hash, hash_of(key), (uint32_t)names->all.count - 1))
    heap_fail_exhausted(&store->heap);
  return name;
}

static Name *twin_of(Store *store, Name *name) {
  if (!name->twin) {
    name->twin = new_name(store, key_of(name));
    name->twin->is_private = true;
  }
  return name->twin;
}

Name *name_public(Store *store, const char *key) { return intern(store, span_of(key)); }

Name *name_private(Store *store, const char *key) {
  return twin_of(store, name_public(store, key));
}

// Is it its own key: ASCII, with no capitals?
static bool is_folded(const Word *word) {
  Span span = word_span(word);
  for (size_t at = 0; at < span.length; at++)
    if (span.bytes[at] >= 'A' && span.bytes[at] <= 'Z') return false;
  return word->is_ascii;
}

// The key for a word: its accents are composed with their letters, and its case is folded. So
// CARRÉ and carré are one name, whichever way the É is encoded.
static Span folded(Store *store, const Word *word) {
  if (is_folded(word)) return word_span(word);
  Span span = word_span(word);
  char *composed = NULL;
  if (!word->is_ascii) {
    Text *unbarred = store_scratch(store);
    text_add_unbarred(unbarred, span);
    span.length = unbarred->length;
    span.bytes = composed =
        unbarred->full ? NULL : utf8_compose(text_string(unbarred), &span.length);
    if (!composed) heap_fail_limit(&store->heap);
  }
  Text *key = store_scratch(store);
  for (size_t at = 0; at < span.length;)
    text_add_character(key, unicode_fold(span_next(span, &at)));
  free(composed);
  if (key->full) heap_fail_limit(&store->heap);
  return (Span){text_string(key), key->length};
}

Name *name_of(Store *store, Value word) {
  Word *spelling = word_of(store, word);
  if (!spelling->name) {
    Name *name = intern(store, folded(store, spelling));
    spelling->name = spelling->is_private ? twin_of(store, name) : name;
  }
  return spelling->name;
}

Name *name_find(Store *store, Value word) {
  Word *spelling = word_of(store, word);
  if (spelling->name || spelling->is_private) return name_of(store, word);
  return spelling->name = find(&store->names, folded(store, spelling));
}

Value name_word(Store *store, const Name *name) {
  Text *text = store_scratch(store);
  for (size_t at = 0; at < name->length;) {
    int32_t character = span_next(key_of(name), &at);
    (character == '?' ? text_add_character : text_add_barred)(text, character);
  }
  return word_from_text(store, text);
}

void names_mark(const NameTable *names, Heap *heap) {
  ARRAY_EACH (Name *, each, &names->all) {
    const Name *name = *each;
    if (!is_absent(name->value)) heap_mark(heap, name->value);
    if (is_pair(name->properties)) heap_mark(heap, name->properties);
    if (name->property_index) heap_mark_object(heap, name->property_index);
    if (name->procedure) heap_mark_object(heap, name->procedure);
  }
}

void names_free(NameTable *names) {
  ARRAY_EACH (Name *, name, &names->all) free(*name);
  array_free(&names->all);
  table_free(&names->by_hash);
}
