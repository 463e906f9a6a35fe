// Running a program's text, entry by entry.
#ifndef ELSIE_RUNTIME_LOADER_H
#define ELSIE_RUNTIME_LOADER_H

#include "runtime/logo.h"

enum { SOURCE_BYTES_MOST = 64 << 20 };

// How a saved session starts. The number of its format follows.
#define SESSION_HEADING "; Elsie session, format "

// These fail if the text cannot be had.
const Source *source_from_file(Store *store, const char *path, Notation notation);
const Source *source_from_text(Store *store, const char *name, Span bytes, Notation notation);

// The same for a file that is not a program.
const Source *source_from_data_file(Store *store, const char *path);

// A source as a value that a primitive can keep, and back.
static inline Value source_handle(const Source *source) { return number_value(source->start); }
static inline const Source *handled_source(const Store *store, Value handle) {
  return is_number(handle) ? sources_find(&store->sources, (uint32_t)as_number(handle)) : NULL;
}

// By the ending of its name.
Notation notation_of(const char *path);

// Defines those of its procedures whose names are free, as far as it can be read, and runs nothing.
void logo_define_ahead(Logo *logo, const Source *source);

// Runs it, as the rest of the call.
Value run_source(Call *call, const Source *source);

// The same for `load`, which was given that file's name.
Value run_loaded_source(Call *call, const Source *source, Value file);

// Takes the definitions from the file NAME.lg, or from NAME in the folder of `setlibloc`.
void discover_procedure(Store *store, Name *name);

// Fails if the name is a primitive's. A NULL procedure erases.
void define_procedure(Logo *logo, Name *name, Procedure *procedure);

#endif
