#include "lessons/advice/near_miss.h"

#include "data/number.h"
#include "lessons/vocabulary.h"

static bool is_bracket(Span token) { return is_sign(token, "[]"); }

static Span next_but_brackets(const char **code) {
  Span token = next_code_token(code);
  while (is_bracket(token)) token = next_code_token(code);
  return token;
}

// The first tokens that differ. Both are empty if none do.
typedef struct {
  Span hers, wanted;
} Difference;

static Difference next_difference(const char **hers, const char **answer,
                                  Span next(const char **code), Logo *logo) {
  Difference at;
  do at = (Difference){next(hers), next(answer)};
  while (at.hers.length && same_meaning(at.hers, at.wanted, logo));
  return at;
}

static bool match_to_end(const char *hers, const char *answer, Span next(const char **code),
                         Logo *logo) {
  Difference at = next_difference(&hers, &answer, next, logo);
  return !at.hers.length && !at.wanted.length;
}

// If the quote is in her code more than once, words that say which is meant.
static const char *which_occurrence(const char *code, Span quote) {
  bool has_earlier = memmem(code, (size_t)(quote.bytes - code), quote.bytes, quote.length);
  bool has_later = memmem(quote.bytes + 1, strlen(quote.bytes + 1), quote.bytes, quote.length);
  return has_earlier && has_later ? "each "
         : has_earlier            ? "the last "
         : has_later              ? "the first "
                                  : "";
}

// A number or variable that follows a command or sign is quoted too, to help her find the place.
static bool point_to(const char *code, Span token, const char *before, const char *after,
                     Text *how) {
  const char *end = token.bytes + token.length;
  if (!strchr("\":", *token.bytes) && *end == ' ' && strspn(end + 1, ":0123456789"))
    next_code_token(&end);
  Span quote = {token.bytes, (size_t)(end - token.bytes)};
  text_format(how, "\n%s%s`%.*s`%s", before, which_occurrence(code, quote), (int)quote.length,
              quote.bytes, after);
  return true;
}

bool mention_near_miss(const char *hers, const char *answer, Logo *logo, Text *how) {
  const char *code = hers;
  bool has_same_words = match_to_end(hers, answer, next_but_brackets, logo);
  Difference at = next_difference(&hers, &answer, next_code_token, logo);
  if (!at.hers.length || !at.wanted.length) return false;
  if (has_same_words && *at.wanted.bytes == ']' && !is_bracket(at.hers))
    return point_to(code, at.hers, "Look at where your `]` is. Should ", " come after it?", how);
  if (has_same_words && *at.hers.bytes == ']' && !is_bracket(at.wanted))
    return point_to(code, next_but_brackets(&hers), "Look at where your `]` is. Should ",
                    " come before it?", how);
  // What is said of her figure already tells her about a wrong number.
  return !number_parse(at.hers, &(double){0}) && !is_bracket(at.hers) &&
         match_to_end(hers, answer, next_code_token, logo) &&
         point_to(code, at.hers, "Just one thing needs changing. Look again at ", ".", how);
}
