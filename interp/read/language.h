// Logo's words in a language other than English. A language is a text such as:
//
//   code: fr
//   name: Français
//   forward = avance av
//   "light = lumière
//
// Installing it makes each name on the right another name for the built-in word on the left, with
// or without its accents. Each such Name gets `english`, and the word's own main Name gets the
// first of them as its `translation`. Private names are untouched, so the prelude always reads
// English.
#ifndef ELSIE_READ_LANGUAGE_H
#define ELSIE_READ_LANGUAGE_H

#include "data/procedure.h"

// The texts of interp/languages, which are built in. NULL after the last.
const char *language_built_in(size_t index);

// The value of a line such as `code: fr`; empty if the text has none.
Span language_field(const char *text, const char *field);

// Replaces the present language; "" is English. If the text has a mistake, it fails and changes
// nothing. Compiled code is stale afterwards: see runtime/language.h.
void language_install(Store *store, const Source *source, const char *text);

// The English word that this name stands for in the text, whatever its accents; empty if none.
Span language_look_up(const char *text, const char *key);

// In the language that is installed.

// Is the value this keyword, such as "end", in either language?
bool is_keyword(Store *store, Value value, const char *english);

// The word in English, if it is one of the language's; else the word itself.
Value word_in_english(Store *store, Value word);

// The language's first name for an English word, or else that word.
const char *word_translated(Store *store, const char *english);

// Adds Logo code, with its bare words translated.
void text_add_translated(Store *store, Text *text, Span code);

#endif
