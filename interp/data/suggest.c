#include "data/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

// The cost of each slip. Swapping two letters is the likeliest, so it costs the least.
enum { LONGEST = 48, SWAP = 8, GAP = 9, CHANGE = 10 };

static bool alike(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }
static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// The Damerau-Levenshtein distance (its "optimal string alignment" form), by dynamic programming.
static size_t edit_cost(const char *a, size_t a_length, const char *b, size_t b_length) {
  size_t cost[LONGEST + 1][LONGEST + 1];
  for (size_t i = 0; i <= a_length; i++) {
    for (size_t j = 0; j <= b_length; j++) {
      cost[i][j] = (i + j) * GAP;
      if (i == 0 || j == 0) continue;
      cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + GAP,
                         cost[i - 1][j - 1] + (alike(a[i - 1], b[j - 1]) ? 0 : CHANGE));
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
        cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + SWAP);
    }
  }
  return cost[a_length][b_length];
}

static bool has_part(const char *name, const char *part, size_t length) {
  for (; *name; name += strcspn(name, "."), name += *name == '.')
    if (strcspn(name, ".") == length && strncmp(name, part, length) == 0) return true;
  return false;
}

// Are they the same parts in another order, like eye.left and left.eye?
static bool is_reordering(const char *a, const char *b) {
  if (strlen(a) != strlen(b) || !strchr(a, '.')) return false;
  for (; *a; a += strcspn(a, "."), a += *a == '.')
    if (!has_part(b, a, strcspn(a, "."))) return false;
  return true;
}

Suggestion suggestion_for(const char *wrong) {
  size_t length = strlen(wrong);
  size_t slips = length < 2 ? 0 : length < 6 ? 1 : length < 10 ? 2 : 3;
  return (Suggestion){wrong, NULL, slips * CHANGE + 1};
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
  size_t wrong_length = strlen(suggestion->wrong), length = strlen(candidate);
  if (wrong_length > LONGEST || length > LONGEST) return;
  size_t cost = is_reordering(suggestion->wrong, candidate)
                    ? SWAP
                    : edit_cost(suggestion->wrong, wrong_length, candidate, length);
  if (cost < suggestion->cost) *suggestion = (Suggestion){suggestion->wrong, candidate, cost};
}
