// What a half-typed word might be: a procedure, a variable, a kind of turtle or a file.
#ifndef ELSIE_SESSION_COMPLETION_H
#define ELSIE_SESSION_COMPLETION_H

#include "runtime/logo.h"

typedef ARRAY(const char *) Completions;

// The characters that a word to be completed starts after.
#define COMPLETION_BREAKS " \t\n[](){}\":,+*=<>|"

// Adds the words that could finish `line`, whose last word begins at `start`. They are borrowed
// from the workspace, or from `extra`, which ends with NULL or is NULL. Outputs false instead if
// what belongs there is the name of a file.
bool complete_word(Logo *logo, Span line, size_t start, const char *const *extra,
                   Completions *words);

#endif
