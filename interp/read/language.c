#include "read/language.h"

#include "base/unicode.h"
#include "data/print.h"

enum { NAME_BYTES_MOST = 120, ACCENTS_VARIED = 4 };

// Each text ends in a zero byte, and an empty one follows the last.
static const unsigned char LANGUAGES[] = {
#include "languages.inc"
    0};

const char *language_built_in(size_t index) {
  const char *text = (const char *)LANGUAGES;
  for (; index > 0 && *text; index--) text += strlen(text) + 1;
  return *text ? text : NULL;
}

// Reading the text.

static const char *next_line(const char *line) {
  line += strcspn(line, "\n");
  return line + (*line == '\n');
}

// Takes the next word of the line, which may be "="; false at the line's end or its comment.
static bool next_word(const char **line, Span *word) {
  *line += strspn(*line, " \t");
  *word = (Span){*line, **line == '=' ? 1 : strcspn(*line, " \t\n;=")};
  *line += word->length;
  return word->length > 0;
}

Span language_field(const char *text, const char *field) {
  for (size_t length = strlen(field); *text; text = next_line(text)) {
    if (strncmp(text, field, length) != 0 || text[length] != ':') continue;
    const char *value = text + length + 1 + strspn(text + length + 1, " \t");
    return (Span){value, strcspn(value, "\n")};
  }
  return span_of("");
}

// Passes `english =`. False for a blank line, a comment or a field.
static bool start_entry(const char **line, Span *english) {
  Span sign;
  return next_word(line, english) && next_word(line, &sign) && sign.bytes[0] == '=';
}

// Accents.

// How a small letter is typed without its accent; NULL if it has none.
static const char *plain_letters(int32_t character, char letter[2]) {
  static const char FROM_A_GRAVE[] = "aaaaaa ceeeeiiii nooooo ouuuuy yaaaaaaccccccccddddeeeee"
                                     "eeeeegggggggghhhhiiiiiiiiii  jjkk llllllllllnnnnnn   oo"
                                     "oooo  rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz";
  if (character == L'ß') return "ss";
  if (character == L'œ' || character == L'æ') return character == L'œ' ? "oe" : "ae";
  size_t index = (size_t)(character - L'à');
  letter[0] = index < sizeof FROM_A_GRAVE - 1 ? FROM_A_GRAVE[index] : ' ';
  letter[1] = '\0';
  return letter[0] == ' ' ? NULL : letter;
}

static void remove_accents(Span word, char plain[NAME_BYTES_MOST + 1]) {
  size_t length = 0;
  for (size_t at = 0; at < word.length && length + UTF8_BYTES_MOST < NAME_BYTES_MOST;) {
    int32_t character = span_next(word, &at);
    const char *letters = plain_letters(character, (char[2]){0});
    if (!letters) length += utf8_encode(character, plain + length);
    while (letters && *letters) plain[length++] = *letters++;
  }
  plain[length] = '\0';
}

Span language_look_up(const char *text, const char *key) {
  char sought[NAME_BYTES_MOST + 1], plain[NAME_BYTES_MOST + 1];
  remove_accents(span_of(key), sought);
  for (Span english, name; *text; text = next_line(text)) {
    if (!start_entry(&text, &english) || english.bytes[0] == '"') continue;
    while (next_word(&text, &name)) {
      if (name.bytes[0] != sought[0] && !(name.bytes[0] & 0x80)) continue;
      remove_accents(name, plain);
      if (strcmp(plain, sought) == 0) return english;
    }
  }
  return span_of("");
}

// Installing.

static Name *name_of_span(Store *store, Span span) { return name_of(store, word_new(store, span)); }

// What the name stands for in English, whatever language is installed.
static Procedure *english_procedure(const Name *name) {
  Procedure *procedure = name->twin ? name->twin->procedure : NULL;
  return procedure && procedure->declaration && procedure->declaration->help ? procedure : NULL;
}

// A procedure of the user's keeps its name.
static void set_built_in(Name *name, Procedure *procedure) {
  if (name->procedure == name->built_in) name->procedure = procedure;
  name->built_in = procedure;
}

static void add_name(Name *name, Name *english, bool is_input_word) {
  name->english = english;
  if (!is_input_word) set_built_in(name, english_procedure(english));
}

typedef struct {
  Store *store;
  Name *english;
  bool is_input_word;
  Span key;
  char spelling[2 * NAME_BYTES_MOST];
} Spellings;

// Adds each way to spell the rest of the key: every accent may be kept or left out, and ä, ö and ü
// may be ae, oe and ue. These never take a name that already means something.
static void add_spellings(Spellings *all, size_t at, size_t length, size_t accents) {
  while (at < all->key.length) {
    size_t from = at;
    int32_t character = span_next(all->key, &at);
    const char *plain = plain_letters(character, (char[2]){0});
    if (plain && accents++ < ACCENTS_VARIED) {
      memcpy(all->spelling + length, all->key.bytes + from, at - from);
      add_spellings(all, at, length + at - from, accents);
    }
    Span letters = plain ? span_of(plain) : (Span){all->key.bytes + from, at - from};
    memcpy(all->spelling + length, letters.bytes, letters.length);
    length += letters.length;
    if (accents > ACCENTS_VARIED || (character != L'ä' && character != L'ö' && character != L'ü'))
      continue;
    all->spelling[length] = 'e';
    add_spellings(all, at, length + 1, accents);
  }
  Name *name = name_of_span(all->store, (Span){all->spelling, length});
  if (name->english || name->built_in) return;
  add_name(name, all->english, all->is_input_word);
  name->is_unlisted = true;
}

static void install_line(Store *store, const char *line) {
  Span word;
  if (!start_entry(&line, &word)) return;
  bool is_input_word = word.bytes[0] == '"';
  Name *english = name_of_span(store, span_from(word, is_input_word));
  if (!is_input_word && english_procedure(english))
    english = name_public(store, name_of(store, english_procedure(english)->name)->key);
  while (next_word(&line, &word)) {
    Name *name = name_of_span(store, word);
    if (name == english) continue;
    add_name(name, english, is_input_word);
    if (!english_procedure(name)) name->is_unlisted = false;
    if (!english->translation) english->translation = name;
    add_spellings(&(Spellings){store, english, is_input_word, span_of(name->key), ""}, 0, 0, 0);
  }
}

static Place place_in(const Source *source, Span word) {
  size_t from = (size_t)(word.bytes - source->text);
  return source_place(source, from, from + word.length);
}

static void check_line(Store *store, const Source *source, const char *line) {
  Span word, first;
  if (!start_entry(&line, &first)) {
    if (first.length > 0 && !memchr(first.bytes, ':', first.length))
      fail_at(store, place_in(source, first), ERROR_BAD_INPUT,
              "This line has no =\nWrite the English word, =, and its names: forward = avance av");
    return;
  }
  const Name *english = name_of_span(store, first);
  if (first.bytes[0] != '"' && !english_procedure(english) && strcmp(english->key, "end") != 0)
    fail_at(store, place_in(source, first), ERROR_BAD_INPUT,
            "Elsie has no word %s\nThe English word goes before the =.",
            describe(store, word_new(store, first)));
  while (next_word(&line, &word))
    if (strcspn(word.bytes, "()[]{}+-*/=<>\":\\|,^%`") < word.length ||
        strchr("0123456789", word.bytes[0]) || name_of_span(store, word)->length > NAME_BYTES_MOST)
      fail_at(store, place_in(source, word), ERROR_BAD_INPUT,
              "This can't be a word's name\nUse letters and dots, with spaces between the names.");
}

static void uninstall(Store *store) {
  ARRAY_EACH (Name *, each, &store->names.all) {
    Name *name = *each;
    if (name->english) set_built_in(name, english_procedure(name));
    if (name->english && !name->built_in) name->is_unlisted = false;
    name->english = name->translation = NULL;
  }
}

// The machine's own words for true and false, which tests output.
static Value truth_word(Store *store, const char *english) {
  return word_from_string(store, word_translated(store, english));
}

void language_install(Store *store, const Source *source, const char *text) {
  for (const char *line = text; source && *line; line = next_line(line))
    check_line(store, source, line);
  uninstall(store);
  for (const char *line = text; *line; line = next_line(line)) install_line(store, line);
  Value old_true = store->true_word, old_false = store->false_word;
  store->true_word = truth_word(store, "true");
  store->false_word = truth_word(store, "false");
  ARRAY_EACH (Name *, name, &store->names.all) {
    if (same((*name)->value, old_true)) (*name)->value = store->true_word;
    if (same((*name)->value, old_false)) (*name)->value = store->false_word;
  }
}

// Using it.

static const Name *english_of(Store *store, Value word) {
  const Name *name = is_text(word) ? name_find(store, word) : NULL;
  return name ? name->english : NULL;
}

bool is_keyword(Store *store, Value value, const char *english) {
  const Name *name = english_of(store, value);
  return name ? strcmp(name->key, english) == 0 : word_is(value, english);
}

Value word_in_english(Store *store, Value word) {
  const Name *english = english_of(store, word);
  return english ? word_from_string(store, english->key) : word;
}

// A short name such as fd is translated as its main one is.
static const Name *translation_of(Store *store, Span english) {
  const Name *name = name_find(store, word_new(store, english));
  if (name && english_procedure(name))
    name = name_public(store, name_of(store, english_procedure(name)->name)->key);
  return name ? name->translation : NULL;
}

const char *word_translated(Store *store, const char *english) {
  const Name *translation = translation_of(store, span_of(english));
  return translation ? translation->key : english;
}

void text_add_translated(Store *store, Text *text, Span code) {
  for (size_t at = 0, size; at < code.length; at += size) {
    const char *start = code.bytes + at;
    size = *start == ';' ? strcspn(start, "\n") : strcspn(start, " \t\n[]();");
    if (size == 0) size = 1;
    if (size > code.length - at) size = code.length - at;
    const Name *translation = translation_of(store, (Span){start, size});
    Span word = translation ? span_of(translation->key) : (Span){start, size};
    text_add_bytes(text, word.bytes, word.length);
  }
}
