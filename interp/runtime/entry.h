// What is typed at a prompt before anything is run: one line, or as many as it takes to finish a
// definition or close a bracket.
#ifndef ELSIE_RUNTIME_ENTRY_H
#define ELSIE_RUNTIME_ENTRY_H

#include "data/store.h"

// Something that is still open, and where the text starts that has not been read inside it.
typedef struct {
  char opener; // a bracket, a bar, or 't' for a definition
  size_t unread;
} Opening;

// A zeroed one is empty.
typedef struct {
  Text text;
  ARRAY(Opening) open; // innermost last
} TypedEntry;

// Call this after adding each line to the text. If it is true, add a newline and then the next
// line.
bool entry_is_unfinished(TypedEntry *entry, Store *store, Notation notation);

// Leaves it empty, and fit to use.
void entry_free(TypedEntry *entry);

#endif
