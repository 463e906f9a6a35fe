#include "lessons/vocabulary.h"

#include <strings.h>

#include "data/number.h"

#define PRINTED_GAPS " \t\n[]"
#define CODE_GAPS " \t\n~,"
#define SIGNS "[](){}+-*/=<>"

enum { LONGEST_QUOTE = 60, MOST_WORD_BYTES = 8000 };

static Span next_printed_word(const char **text) {
  const char *start = *text + strspn(*text, PRINTED_GAPS);
  *text = start + strcspn(start, PRINTED_GAPS);
  return (Span){start, (size_t)(*text - start)};
}

static bool same_word(Span one, Span other) {
  const double tolerance = 1e-6;
  double x, y;
  if (number_parse(one, &x) && number_parse(other, &y))
    return fabs(x - y) <= tolerance * greater(1, fabs(x));
  return one.length == other.length && strncasecmp(one.bytes, other.bytes, one.length) == 0;
}

bool same_words(const char *one, const char *other) {
  while (*one || *other)
    if (!same_word(next_printed_word(&one), next_printed_word(&other))) return false;
  return true;
}

void add_printed(Text *text, const char *printed) {
  size_t start = text->length;
  Span word;
  while ((word = next_printed_word(&printed)).length && text->length - start < LONGEST_QUOTE)
    text_format(text, "%s%.*s", text->length > start ? " " : "",
                (int)lesser((double)word.length, LONGEST_QUOTE), word.bytes);
  text_add(text, text->length == start ? "nothing" : word.length ? "..." : "");
}

Span next_code_token(const char **code) {
  const char *start = *code + strspn(*code, CODE_GAPS);
  while (*start == ';') {
    start += strcspn(start, "\n");
    start += strspn(start, CODE_GAPS);
  }
  *code = start + (strspn(start, SIGNS) ? 1 : strcspn(start, CODE_GAPS SIGNS ";"));
  return (Span){start, (size_t)(*code - start)};
}

bool is_sign(Span token, const char *signs) {
  return token.length == 1 && strchr(signs, *token.bytes);
}

// True if it is new. Signs, variables and numbers are of no interest.
static bool add_word(Text *words, Span word) {
  if (strchr(SIGNS ":0123456789", *word.bytes) || words->length + word.length > MOST_WORD_BYTES ||
      is_among(text_string(words), word))
    return false;
  text_format(words, "%s%.*s", words->length ? " " : "", (int)word.length, word.bytes);
  return true;
}

// The set's size bounds the recursion.
void add_words_of_code(Text *words, const char *code, const Definitions *definitions) {
  for (Span word; (word = next_code_token(&code)).length;) {
    const char *rest = code;
    if (is_among("repeat", word) && is_sign(next_code_token(&rest), "1")) continue; // no real use
    const Definition *called = add_word(words, word) ? definitions_find(definitions, word) : NULL;
    if (called) add_words_of_body(words, called, definitions);
  }
}

const char *definition_body(const Definition *definition) {
  const char *body = definition->text;
  for (size_t i = 0; i < 2 + definition->inputs; i++) next_code_token(&body);
  return body;
}

void add_words_of_body(Text *words, const Definition *definition, const Definitions *definitions) {
  add_words_of_code(words, definition_body(definition), definitions);
}

static const Procedure *find_procedure(Logo *logo, Span word) {
  ARRAY_EACH (Name *, name, &logo_store(logo)->names.all)
    if (!(*name)->is_private && same_word(word, (Span){(*name)->key, (*name)->length}))
      return (*name)->procedure;
  return NULL;
}

// Is it one of the names of that built-in word? `meant` may be any procedure, or NULL.
static bool is_name_of(const Name *name, const Procedure *meant) {
  return meant && meant->declaration && !name->is_private && name->procedure &&
         name->procedure->declaration == meant->declaration;
}

bool same_meaning(Span one, Span other, Logo *logo) {
  if (same_word(one, other)) return true;
  const Procedure *first = find_procedure(logo, one), *second = find_procedure(logo, other);
  return first && second && first->declaration && first->declaration == second->declaration;
}

const char *after_word(const char *code, const char *word, Logo *logo) {
  for (Span token; (token = next_code_token(&code)).length;)
    if (same_meaning(token, span_of(word), logo)) return code;
  return NULL;
}

size_t times_used(Span word, const char *code, Logo *logo) {
  Text names = {0};
  text_add_bytes(&names, word.bytes, word.length);
  const Procedure *meant = find_procedure(logo, word);
  ARRAY_EACH (Name *, name, &logo_store(logo)->names.all)
    if (is_name_of(*name, meant)) text_format(&names, " %s", (*name)->key);
  size_t times = 0;
  for (Span token; (token = next_code_token(&code)).length;)
    times += is_among(text_string(&names), token);
  text_free(&names);
  return times;
}

Span first_used(const char *listed, const Text *words, Logo *logo) {
  for (Span word; next_declared(&listed, &word);) {
    if (is_among(text_string(words), word)) return word;
    const Procedure *meant = find_procedure(logo, word);
    ARRAY_EACH (Name *, name, &logo_store(logo)->names.all) {
      Span other = {(*name)->key, (*name)->length};
      if (is_name_of(*name, meant) && is_among(text_string(words), other)) return other;
    }
  }
  return span_of("");
}

// She can see the word in her code, as in `if "smell = "weaker`, so she must be told why it is not.
static void mention_quoted_use(const char *listed, const Text *words, Text *how) {
  Text quoted = {0};
  text_format(&quoted, "\"%.*s", (int)strcspn(listed, " "), listed);
  if (is_among(text_string(words), span_of(text_string(&quoted))))
    text_format(how, " Take the quote off `%s`.", text_string(&quoted));
  text_free(&quoted);
}

static const Part *broken_rule_in(const Step *step, const Text *words, Logo *logo, Text *how) {
  ARRAY_EACH (const Part, rule, step) {
    if (rule->kind != PART_USES && rule->kind != PART_AVOIDS) continue;
    const char *listed = part_text(rule);
    Span used = first_used(listed, words, logo);
    if ((used.length > 0) == (rule->kind == PART_USES)) continue;
    if (used.length) text_format(how, "Do this one without `%.*s`.", (int)used.length, used.bytes);
    if (step_miss(step, rule))
      text_format(how, "%s%s", used.length ? " " : "", part_text(step_miss(step, rule)));
    else if (!used.length)
      text_format(how, "Do this one with `%.*s`.", (int)strcspn(listed, " "), listed);
    if (!used.length) mention_quoted_use(listed, words, how);
    return rule;
  }
  return NULL;
}

const Part *broken_word_rule(const Lesson *lesson, const Step *step, const Text *words, Logo *logo,
                             Text *how) {
  const Part *rule = broken_rule_in(&lesson->opening, words, logo, how);
  return rule ? rule : broken_rule_in(step, words, logo, how);
}

// In prose, only what is between backticks is code.
static void add_words_of_part(Text *words, const Part *part) {
  const Definitions none = {0};
  Text code = {0};
  bool is_code = part->kind == PART_TRY;
  for (const char *at = part_text(part); *at; at++) {
    is_code ^= *at == '`';
    text_add_bytes(&code, is_code && *at != '`' ? at : " ", 1);
  }
  add_words_of_code(words, text_string(&code), &none);
  text_free(&code);
}

void add_lesson_words(Text *text, const Lesson *lesson, const Step *last, Logo *logo) {
  Text words = {0};
  for (const Step *step = lesson->steps.items; step <= last; step++)
    ARRAY_EACH (const Part, part, step)
      if (part->kind == PART_STEP || part->kind == PART_TRY || part->kind == PART_TASK)
        add_words_of_part(&words, part);
  const char *rest = text_string(&words);
  for (Span word; next_declared(&rest, &word);)
    if (find_procedure(logo, word) || is_among("to end", word))
      text_format(text, "%s`%.*s`", text->length ? ", " : "", (int)word.length, word.bytes);
  text_free(&words);
}
