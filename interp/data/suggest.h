// Finding what a misspelt word was meant to be: offer each candidate, then look at `best`.
#ifndef ELSIE_DATA_SUGGEST_H
#define ELSIE_DATA_SUGGEST_H

#include <stddef.h>

typedef struct {
  const char *wrong;
  const char *best; // NULL while none is near enough
  size_t cost;
} Suggestion;

Suggestion suggestion_for(const char *wrong);

// Of two that are as near, the first offered stays.
void suggestion_offer(Suggestion *suggestion, const char *candidate);

#endif
