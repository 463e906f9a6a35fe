// Her tokens and the answer's are matched from the front, and then from the back. If only a few are
// left in the middle, changing those would make her code the answer, so the fault must be there.
#include "lessons/advice/near_miss.h"

#include <ctype.h>

#include "lessons/vocabulary.h"

enum { MOST_CHANGED = 4, MOST_TOKENS = 400 };

typedef ARRAY(Span) Tokens;

typedef struct {
  const char *code; // hers
  Tokens hers, wanted;
  Logo *logo;
  Text *how;
} CodePair;

// From token number `at`, she has `hers` tokens where the answer has `wanted`.
typedef struct {
  size_t at, hers, wanted;
} Difference;

static bool is_bracket(Span token) { return is_sign(token, "[]"); }
static bool is_name(Span token) { return isalpha((unsigned char)*token.bytes); }
static bool is_numeral(Span token) { return isdigit((unsigned char)*token.bytes); }

static Tokens tokens_of(const char *code, bool keeps_brackets) {
  Tokens tokens = {0};
  for (Span token; tokens.count < MOST_TOKENS && (token = next_code_token(&code)).length;)
    if (keeps_brackets || !is_bracket(token)) array_push(&tokens, token);
  return tokens;
}

static size_t first_mention(const Tokens *tokens, size_t index, Logo *logo) {
  size_t first = 0;
  while (!same_meaning(tokens->items[first], tokens->items[index], logo)) first++;
  return first;
}

// She may give her inputs other names, so a variable is known by its place in the title.
static bool agree(const CodePair *both, size_t hers, size_t wanted) {
  Span one = both->hers.items[hers], other = both->wanted.items[wanted];
  if (*one.bytes != ':' || *other.bytes != ':') return same_meaning(one, other, both->logo);
  return first_mention(&both->hers, hers, both->logo) ==
         first_mention(&both->wanted, wanted, both->logo);
}

static Difference find_difference(const CodePair *both) {
  Difference left = {0, both->hers.count, both->wanted.count};
  while (left.hers && left.wanted && agree(both, left.at, left.at))
    left = (Difference){left.at + 1, left.hers - 1, left.wanted - 1};
  while (left.hers && left.wanted &&
         agree(both, left.at + left.hers - 1, left.at + left.wanted - 1))
    left = (Difference){left.at, left.hers - 1, left.wanted - 1};
  // Between `rt 30 rt 90` and `rt 90`, the difference is `rt 30` rather than `30 rt`.
  const Span *longer = (left.hers ? both->hers.items : both->wanted.items) + left.at;
  if (left.at && !left.hers != !left.wanted && !is_name(*longer) &&
      same_meaning(longer[-1], longer[left.hers + left.wanted - 1], both->logo))
    left.at--;
  return left;
}

// If the quote is in her code more than once, words that say which is meant.
static const char *which_occurrence(const char *code, Span quote) {
  static const char *const ORDINALS[] = {"the first ", "the second ", "the third ", "a later "};
  size_t earlier = 0;
  for (const char *at = code; at < quote.bytes && earlier + 1 < COUNT_OF(ORDINALS); at++)
    earlier += strncmp(at, quote.bytes, quote.length) == 0;
  bool has_later = memmem(quote.bytes + 1, strlen(quote.bytes + 1), quote.bytes, quote.length);
  return has_later ? ORDINALS[earlier] : earlier ? "the last " : "";
}

// Does the token belong to the same command as the one before it?
static bool continues_command(const Span *token) {
  return !is_bracket(*token) && !is_bracket(token[-1]) &&
         (!is_name(*token) || is_sign(token[-1], "+-*/=<>"));
}

// `count` of her tokens, with the rest of their command: half of a sum would mislead her.
static Span whole_commands(const CodePair *both, size_t at, size_t count) {
  const Span *first = both->hers.items + at, *last = first + count - 1;
  while (first > both->hers.items && continues_command(first)) first--;
  while (last < &array_last(&both->hers) && continues_command(last + 1)) last++;
  return (Span){first->bytes, (size_t)(last->bytes + last->length - first->bytes)};
}

static bool point_to(const CodePair *both, size_t at, size_t count, const char *before,
                     const char *after) {
  Span quote = whole_commands(both, at, count);
  if (memchr(quote.bytes, '\n', quote.length)) return false;
  text_format(both->how, "\n%s%s`%.*s`%s", before, which_occurrence(both->code, quote),
              (int)quote.length, quote.bytes, after);
  return true;
}

// Asks whether the command at `at` belongs on the other side of her `]` at `closer`.
static bool point_across(const CodePair *both, size_t at, size_t closer) {
  if (at == both->hers.count || closer == both->hers.count) return false;
  const char *which = which_occurrence(both->code, both->hers.items[closer]);
  Text lead = {0};
  text_format(&lead, "Look at where %s`]` is. Should ", *which ? which : "your ");
  bool is_told = point_to(both, at, 1, text_string(&lead),
                          at < closer ? " come after it?" : " come before it?");
  text_free(&lead);
  return is_told;
}

static bool point_to_bracket(const CodePair *both, size_t at) {
  const Span *hers = both->hers.items, wanted = both->wanted.items[at];
  size_t next = at;
  if (*wanted.bytes == ']' && !is_bracket(hers[at])) {
    while (next < both->hers.count && *hers[next].bytes != ']') next++;
    return point_across(both, at, next);
  }
  if (*hers[at].bytes != ']' || is_bracket(wanted)) return false;
  while (next < both->hers.count && is_bracket(hers[next])) next++;
  return point_across(both, next, at);
}

static bool point_to_gap(const CodePair *both, size_t at) {
  bool is_last = at == both->hers.count, lacks_command = is_name(both->wanted.items[at]);
  if (at && (!lacks_command || (!is_last && continues_command(&both->hers.items[at]))))
    return point_to(both, at - 1, 1, "Something is missing from ", ". `hint` gives a clue.");
  if (!is_last && !is_bracket(both->hers.items[at]))
    return point_to(both, at, 1, "Something is missing, just before ", ".");
  return at && point_to(both, at - 1, 1, "Something is missing, just after ", ".");
}

static bool has_any(const Tokens *tokens, size_t at, size_t count, const char *initials) {
  for (size_t i = at; i < at + count; i++)
    if (strchr(initials, *tokens->items[i].bytes)) return true;
  return false;
}

// Does she differ only in which input stands where? That may be in many places.
static bool mixes_up_inputs(const CodePair *both, Difference change) {
  if (change.hers != change.wanted) return false;
  for (size_t i = change.at; i < change.at + change.hers; i++)
    if (!agree(both, i, i) &&
        (*both->hers.items[i].bytes != ':' || *both->wanted.items[i].bytes != ':'))
      return false;
  return true;
}

// Do her code and the answer differ in just the same way at token `at`?
static bool recurs_at(const CodePair *both, Difference change, size_t at) {
  const Span *hers = both->hers.items, *wanted = both->wanted.items;
  for (size_t i = 0; i < change.hers; i++)
    if (!same_meaning(hers[at + i], hers[change.at + i], both->logo) ||
        !same_meaning(wanted[at + i], wanted[change.at + i], both->logo))
      return false;
  return true;
}

// If she has made one change several times over, as on both sides of a tree, outputs the first.
static Difference first_of_repeated(const CodePair *both, Difference change) {
  if (change.hers != change.wanted) return change;
  size_t end = change.at + change.hers, length = 0;
  while (change.at + length < end && !agree(both, change.at + length, change.at + length)) length++;
  Difference first = {change.at, length, length};
  for (size_t i = change.at + length; i < end;) {
    if (agree(both, i, i))
      i++;
    else if (i + length <= end && recurs_at(both, first, i))
      i += length;
    else
      return change;
  }
  return first;
}

static bool is_reordered(const CodePair *both, Difference change) {
  if (change.hers != change.wanted) return false;
  for (size_t i = change.at; i < change.at + change.hers; i++) {
    size_t in_hers = 0, in_wanted = 0;
    for (size_t k = change.at; k < change.at + change.hers; k++) {
      in_hers += same_meaning(both->hers.items[i], both->hers.items[k], both->logo);
      in_wanted += agree(both, i, k);
    }
    if (in_hers != in_wanted) return false;
  }
  return true;
}

static size_t command_end(const Tokens *tokens, size_t at) {
  while (++at < tokens->count && continues_command(&tokens->items[at])) continue;
  return at;
}

// Is her command at `at` anywhere in the answer?
static bool is_wanted(const CodePair *both, size_t at) {
  size_t length = command_end(&both->hers, at) - at;
  for (size_t start = 0; start < both->wanted.count; start = command_end(&both->wanted, start)) {
    if (command_end(&both->wanted, start) - start != length) continue;
    size_t same = 0;
    while (same < length && agree(both, at + same, start + same)) same++;
    if (same == length) return true;
  }
  return false;
}

// Of tokens in another order: are just two out of place, in different commands?
static bool point_to_swap(const CodePair *both, Difference change) {
  size_t last = change.at + change.hers - 1;
  for (size_t i = change.at + 1; i < last; i++)
    if (!agree(both, i, i)) return false;
  Span one = both->hers.items[change.at], other = both->hers.items[last];
  Span second = whole_commands(both, last, 1);
  if (is_bracket(one) || is_bracket(other) || second.bytes <= one.bytes ||
      !point_to(both, change.at, 1, "Look at ", ""))
    return false;
  text_format(both->how, " and `%.*s`. Should `%.*s` and `%.*s` change places?", (int)second.length,
              second.bytes, (int)one.length, one.bytes, (int)other.length, other.bytes);
  return true;
}

// She has the answer's tokens in another order. Either whole commands have moved, or pieces have:
// within one command, or from one to another.
static bool point_to_order(const CodePair *both, Difference change) {
  size_t at = change.at, end = change.at + change.hers;
  while (at && continues_command(&both->hers.items[at])) at--;
  if (command_end(&both->hers, at) >= end && command_end(&both->wanted, at) >= end)
    return point_to(both, at, 1, "The right pieces are in ", ", but look at their order.");
  for (; at < end; at = command_end(&both->hers, at))
    if (!is_wanted(both, at))
      return point_to(both, at, 1, "Look again at ",
                      ". All the right pieces are there, but one is in the wrong command.");
  if (has_any(&both->hers, change.at, change.hers, "[]"))
    text_add(both->how,
             "\nYou have all the right commands, but look at which are inside the brackets.");
  else if (!point_to(both, change.at, change.hers, "The right commands are in ",
                     ", but look at their order."))
    text_add(both->how, "\nYou have all the right commands, but look at their order.");
  return true;
}

static bool point_to_token(const CodePair *both, size_t at) {
  Span token = both->hers.items[at];
  if (!point_to(both, at, 1, "Look again at ", ".")) return false;
  text_format(both->how, " Is `%.*s` what you need there?", (int)token.length, token.bytes);
  return true;
}

static bool point_to_change(const CodePair *both, Difference change) {
  if (mixes_up_inputs(both, change)) return point_to_token(both, change.at);
  if (is_reordered(both, change))
    return point_to_swap(both, change) || point_to_order(both, change);
  change = first_of_repeated(both, change);
  if (change.hers > MOST_CHANGED || change.wanted > MOST_CHANGED ||
      has_any(&both->hers, change.at, change.hers, "[]") ||
      has_any(&both->wanted, change.at, change.wanted, "[]"))
    return false;
  if (!change.hers) return point_to_gap(both, change.at);
  if (!change.wanted && is_name(both->hers.items[change.at]))
    return point_to(both, change.at, change.hers, "Do you need ", "?");
  if (change.hers == 1 && change.wanted == 1 && is_sign(both->hers.items[change.at], "+-*/<>="))
    return point_to_token(both, change.at);
  bool is_fixed = change.hers == 1 && is_numeral(both->hers.items[change.at]) &&
                  has_any(&both->wanted, change.at, change.wanted, ":");
  return point_to(both, change.at, change.hers, "Look again at ",
                  is_fixed ? ". Should a number there depend on an input?" : ".");
}

static CodePair code_pair_of(const char *hers, const char *answer, bool keeps_brackets, Logo *logo,
                             Text *how) {
  return (CodePair){hers, tokens_of(hers, keeps_brackets), tokens_of(answer, keeps_brackets), logo,
                    how};
}

static void code_pair_free(CodePair *both) {
  array_free(&both->hers);
  array_free(&both->wanted);
}

bool mention_near_miss(const char *hers, const char *answer, Logo *logo, Text *how) {
  CodePair whole = code_pair_of(hers, answer, true, logo, how);
  CodePair words = code_pair_of(hers, answer, false, logo, how);
  Difference change = find_difference(&whole), in_words = find_difference(&words);
  bool is_mentioned = false;
  if (in_words.hers || in_words.wanted)
    is_mentioned = whole.hers.count < MOST_TOKENS && point_to_change(&whole, change);
  else if (change.hers && change.wanted)
    is_mentioned = point_to_bracket(&whole, change.at);
  code_pair_free(&whole);
  code_pair_free(&words);
  return is_mentioned;
}
