#include "runtime/loader.h"

#include <errno.h>
#include <strings.h>

#include "data/number.h"
#include "data/print.h"
#include "diagnose/messages.h"
#include "read/book/book.h"
#include "read/decode.h"
#include "read/entries.h"
#include "runtime/language.h"
#include "runtime/sandbox.h"

Notation notation_of(const char *path) {
  return strcasecmp(file_ending(path), "tg") == 0 ? NOTATION_BOOK : NOTATION_LOGO;
}

_Noreturn static void fail_too_long(Store *store, const char *name) {
  fail(store, ERROR_LIMIT, "%s is too long: the limit for a program is 64 MB",
       *name ? name : "This");
}

// Outputs NULL, or why it cannot be done.
static const char *add_source(Store *store, const char *name, Span bytes, Notation notation) {
  Text text = {0};
  const char *fault = decode_file(bytes, &text);
  if (fault) text_free(&text);
  if (!fault && !sources_add(&store->sources, name, &text, notation))
    fault = "there is no more room for programs";
  return fault;
}

static Source *decode_source(Store *store, const char *name, Span bytes, Notation notation) {
  if (bytes.length > SOURCE_BYTES_MOST) fail_too_long(store, name);
  const char *fault = add_source(store, name, bytes, notation);
  if (fault) fail(store, ERROR_CANNOT_OPEN, "I can't read %s: %s", *name ? name : "that", fault);
  if (*name && decode_guesses(bytes)) logo_note((Logo *)store, NOT_UTF8_NOTE, name);
  return array_last(&store->sources);
}

static Source *read_source(Store *store, const char *path, Notation notation) {
  Text *bytes = store_scratch(store);
  bytes->limit = SOURCE_BYTES_MOST;
  bool was_read = file_read(path, bytes);
  store_poll(store);
  if (!was_read && errno == EFBIG) fail_too_long(store, path);
  if (!was_read) fail_file(store, "open", path);
  Source *source = decode_source(store, path, (Span){text_string(bytes), bytes->length}, notation);
  text_free(bytes);
  source->is_file = true;
  return source;
}

// A program's first lines may say how the rest is to be read.
static const Source *as_program(Store *store, Source *source) {
  if (source->notation != NOTATION_LOGO) return source;
  convert_hash_comments(source);
  obey_language_line((Logo *)store, source);
  return source;
}

const Source *source_from_text(Store *store, const char *name, Span bytes, Notation notation) {
  return as_program(store, decode_source(store, name, bytes, notation));
}

const Source *source_from_file(Store *store, const char *path, Notation notation) {
  return as_program(store, read_source(store, path, notation));
}

const Source *source_from_data_file(Store *store, const char *path) {
  return read_source(store, path, NOTATION_LOGO);
}

void define_procedure(Logo *logo, Name *name, Procedure *procedure) {
  Store *store = logo_store(logo);
  if (name->is_reserved && name->procedure == name->built_in && !is_on(store, "redefp")) {
    mistake_reserved(store, name, procedure ? procedure->title : (Place){0});
    error_throw(&store->error);
  }
  compiler_define(&logo->machine.compiler, name, procedure);
  logo->changes++;
  logo->definitions++;
  logo->last_defined = name;
}

static void define_entry(Logo *logo, const Source *source, Procedure *procedure) {
  Store *store = logo_store(logo);
  Name *name = name_of(store, procedure->name);
  define_procedure(logo, name, procedure);
  logo->changes -= source->is_file; // it is safe in its file
  if (is_on(store, "unburyonedit")) name->flags[FLAG_BURIED][ASPECT_PROCEDURE] = false;
  if (*source->name && is_on(store, "loadnoisily"))
    streams_write(logo, word_span(as_text(word_format(store, "%s defined\n", name->key))));
}

// A line of a saved session may rest on one that was interrupted, and so fail when it is replayed.
// It is reported, and the rest of the file is still run. It may also never end, so the procedures
// are defined first.
static bool is_saved_session(const Source *source) {
  return strncmp(source->text, SESSION_HEADING, strlen(SESSION_HEADING)) == 0;
}

static void define_ahead(void *data) {
  Reader *reader = data;
  Store *store = reader->store;
  while (!reader_is_done(reader))
    LIST_EACH (entry, store, read_entries(reader)) {
      Procedure *procedure = entry_procedure(entry->first);
      Name *name = procedure ? name_of(store, procedure->name) : NULL;
      if (name && (!name->procedure || name->procedure->text.offset >= reader->source->start))
        compiler_define(&((Logo *)store)->machine.compiler, name, procedure);
    }
}

void logo_define_ahead(Logo *logo, const Source *source) {
  Reader reader = reader_for(logo_store(logo), source, 0);
  error_guard(&reader.store->error, define_ahead, &reader);
}

enum { KEPT_SOURCE, KEPT_OFFSET, KEPT_ENTRIES, KEPT_STARTUP, KEPT_FILE };

// Notes the file for a bare `save`, and whether all of it has run. A file that loads another takes
// its place again afterwards, unless a `save` has come between.
static void note_progress(Call *call, const Source *source, bool is_done) {
  Logo *logo = logo_of(call);
  if (is_absent(call->inputs[KEPT_FILE]) || !logo->loaded) return;
  if (logo->loaded != source)
    set_path(&logo->paths.last_program, value_string(call->store, call->inputs[KEPT_FILE]));
  logo->loaded = source;
  logo->is_load_done = is_done;
}

// A file that gives `startup` a list has it run at the end.
static Value finish_source(Call *call, const Source *source) {
  note_progress(call, source, true);
  Value startup = name_public(call->store, "startup")->value;
  bool is_due = source->is_file && is_list(startup) && !same(startup, call->inputs[KEPT_STARTUP]);
  return is_due ? run_list(call, startup) : NOTHING;
}

static Value run_next_entry(Call *call, __attribute__((unused)) Value result) {
  Value *kept = call->inputs;
  const Source *source = handled_source(call->store, kept[KEPT_SOURCE]);
  note_progress(call, source, false);
  Reader reader = reader_for(call->store, source, (size_t)as_number(kept[KEPT_OFFSET]));
  while (is_pair(kept[KEPT_ENTRIES]) || !reader_is_done(&reader)) {
    if (!is_pair(kept[KEPT_ENTRIES])) {
      kept[KEPT_ENTRIES] = read_entries(&reader);
      kept[KEPT_OFFSET] = number_value((double)reader.at);
      continue;
    }
    const Pair *entry = as_pair(kept[KEPT_ENTRIES]);
    kept[KEPT_ENTRIES] = list_value(entry->rest);
    bool ends_prompt = !*source->name && !entry->rest && reader_is_done(&reader);
    if (entry_procedure(entry->first)) {
      define_entry(logo_of(call), source, entry_procedure(entry->first));
      continue;
    }
    logo_of(call)->lines_run++;
    if (!ends_prompt) call_then(call, WANT_NOTHING, run_next_entry);
    if (!ends_prompt && is_saved_session(source)) call_catch_errors(call, true);
    return run_list(call, entry->first);
  }
  return finish_source(call, source);
}

// `file` is the name that `load` was given, or NOTHING.
Value run_loaded_source(Call *call, const Source *source, Value file) {
  const SessionHooks *session = &logo_of(call)->session;
  if (session->source) session->source(session->data, source);
  if (is_saved_session(source)) logo_define_ahead(logo_of(call), source);
  call_drop_to(call, 0);
  call_keep(call, source_handle(source));
  call_keep(call, number_value(0));
  call_keep(call, EMPTY_LIST);
  call_keep(call, name_public(call->store, "startup")->value);
  call_keep(call, file);
  if (source->is_file) call_bind(call, logo_of(call)->running_source, call->inputs[KEPT_SOURCE]);
  return run_next_entry(call, NOTHING);
}

Value run_source(Call *call, const Source *source) {
  return run_loaded_source(call, source, NOTHING);
}

static const char *procedure_file(Logo *logo, const Name *name) {
  Store *store = logo_store(logo);
  const char *path =
      find_readable(logo, value_string(store, word_format(store, "%s.lg", name->key)));
  if (logo->paths.library && !(path && file_is_regular(path)))
    path = find_readable(logo, path_in(store, logo->paths.library, name->key));
  return path && file_is_regular(path) ? path : NULL;
}

void discover_procedure(Store *store, Name *name) {
  Logo *logo = (Logo *)store;
  const char *path = name->is_private ? NULL : procedure_file(logo, name);
  if (!path) return;
  const Source *source = source_from_file(store, path, NOTATION_LOGO);
  for (Reader reader = reader_for(store, source, 0); !reader_is_done(&reader);)
    LIST_EACH (entry, store, read_entries(&reader))
      if (entry_procedure(entry->first)) define_entry(logo, source, entry_procedure(entry->first));
}

// For the command.

typedef struct {
  Store *store;
  const char *name;
  const Span *bytes; // NULL to read the file
  Notation notation;
  const Source *source;
} SourceRequest;

static void fetch(void *data) {
  SourceRequest *request = data;
  request->source =
      request->bytes
          ? source_from_text(request->store, request->name, *request->bytes, request->notation)
          : source_from_file(request->store, request->name, request->notation);
}

const Source *logo_add_file(Logo *logo, const char *path, Notation notation) {
  SourceRequest request = {logo_store(logo), path, NULL, notation, NULL};
  error_guard(&request.store->error, fetch, &request);
  return request.source;
}

const Source *logo_add_text(Logo *logo, const char *name, Span bytes, Notation notation) {
  SourceRequest request = {logo_store(logo), name, &bytes, notation, NULL};
  error_guard(&request.store->error, fetch, &request);
  return request.source;
}
