// Choosing the language of a Logo's words. read/language.h says what a language is.
#ifndef ELSIE_RUNTIME_LANGUAGE_H
#define ELSIE_RUNTIME_LANGUAGE_H

#include "read/language.h"
#include "runtime/logo.h"

// `choice` is "en", the code of a built-in language, or the path of a file. False, with the store's
// error set and nothing changed, if it cannot be had.
bool logo_set_language(Logo *logo, const char *choice);

// The choice in force, which lasts until the machine next runs.
const char *logo_language(Logo *logo);

// Obeys a line `; language: fr` among the comments that open the source. Fails as above.
void obey_language_line(Logo *logo, const Source *source);

// Adds that line, unless the language is English. Every saved program starts with it.
void add_language_line(Logo *logo, Text *text);

#endif
