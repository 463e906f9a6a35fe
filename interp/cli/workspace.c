#include "cli/workspace.h"

#include <errno.h>

#include "base/memory.h"
#include "cli/examples.h"
#include "cli/terminal/posix_host.h"
#include "cli/terminal/signals.h"
#include "data/list.h"
#include "data/number.h"
#include "read/decode.h"
#include "read/reader.h"
#include "runtime/language.h"
#include "runtime/loader.h"
#include "words/library.h"

void print_error(const char *format, ...) {
  Text message = {0}, shown = {0};
  va_list arguments;
  va_start(arguments, format);
  text_vformat(&message, format, arguments);
  va_end(arguments);
  text_add_printable(&shown, text_string(&message), message.length);
  fflush(stdout);
  fprintf(stderr, "elsie: %s\n", text_string(&shown));
  text_free(&message);
  text_free(&shown);
}

static Value word_from_bytes(Store *store, Span bytes) {
  Text *text = store_scratch(store);
  decode_bytes(bytes, text);
  return word_from_text(store, text);
}

static Value parse_value(Store *store, const char *text) {
  double number;
  if (number_parse(span_of(text), &number)) return number_value(number);
  Value word = word_from_bytes(store, span_of(text));
  if (*text != '[') return word;
  const Pair *read = as_pair(read_word_as_list(store, word, false));
  if (read->rest) fail(store, ERROR_BAD_INPUT, "%s is more than one list", text);
  return read->first;
}

typedef struct {
  Store *store;
  const Options *options;
} VariableSetup;

static void make_variables(void *data) {
  const VariableSetup *setup = data;
  Store *store = setup->store;
  ARRAY_EACH (const char *, variable, &setup->options->variables) {
    Span name = {*variable, strcspn(*variable, "=")};
    name_of(store, word_from_bytes(store, name))->value =
        parse_value(store, name.bytes + name.length + 1);
  }
  ListBuilder rest = {0};
  ARRAY_EACH (const char *, word, &setup->options->rest)
    list_add(store, &rest, word_from_bytes(store, span_of(*word)));
  name_public(store, "command.line")->value = list_finish(&rest);
}

// These exist for the tests, and never change what a program does.
static void apply_test_switches(Machine *machine) {
  machine->compiler.inlining = !getenv("ELSIE_NO_INLINING");
  machine->store.heap.stressed = getenv("ELSIE_COLLECT_ALWAYS") != NULL;
  if (machine->store.heap.stressed) machine_request_collection(machine);
}

Logo *workspace_new(const Options *options) {
  Logo *logo = logo_new(options->seed, library_install);
  if (!logo) memory_exhausted();
  Store *store = logo_store(logo);
  memory_keep_spare(&store->heap.trap);
  logo->host = posix_host(NULL);
  signals_set_target(store);
  apply_test_switches(&logo->machine);
  logo->simulation.page = options->page;
  store->timeout = options->timeout;
  if (options->memory) store->heap.limit = options->memory;
  if (options->language && !logo_set_language(logo, options->language)) {
    logo_report(logo);
    workspace_free(logo);
    return NULL;
  }
  if (options->is_safe) logo_sandbox(logo, ".");
  if (error_guard(&store->error, make_variables, &(VariableSetup){store, options})) return logo;
  const char *message = text_string(&store->error.message);
  print_error("I can't read the value of -D: %.*s", (int)strcspn(message, "\n"), message);
  workspace_free(logo);
  return NULL;
}

static void abandon_unfinished_files(Streams *streams) {
  ARRAY_EACH (Stream *, open, &streams->open) {
    Stream *stream = *open;
    if (stream->kind != STREAM_WRITE) continue;
    whole_file_abandon(&stream->draft);
    stream->kind = STREAM_READ;
    stream->file = NULL;
  }
}

bool workspace_free(Logo *logo) {
  if (signals_are_ending()) abandon_unfinished_files(&logo->streams);
  signals_set_target(NULL);
  memory_release_spare();
  return logo_free(logo);
}

static const Source *add_file(Logo *logo, const Options *options, const char *path) {
  if (options->is_safe) {
    char *folder = file_folder(path);
    logo_sandbox(logo, folder);
    free(folder);
  }
  return logo_add_file(logo, path, options->is_book ? NOTATION_BOOK : notation_of(path));
}

static const Source *add_example(Logo *logo, const Options *options, const char *name) {
  char *path = example_path(name);
  const Source *source = path ? add_file(logo, options, path) : NULL;
  if (!path)
    error_set(&logo_store(logo)->error, ERROR_CANNOT_OPEN,
              "There is no example called %s\nelsie --example lists them.", name);
  free(path);
  return source;
}

typedef struct {
  Store *store;
  Notation notation;
  const Source *source;
} StdinRequest;

static void read_input(void *data) {
  StdinRequest *input = data;
  Text *bytes = store_scratch(input->store);
  bytes->limit = SOURCE_BYTES_MOST + 1;
  store_poll(input->store);
  bool was_read = stream_read(stdin, bytes);
  clearerr(stdin);
  store_poll(input->store);
  if (!was_read)
    fail(input->store, ERROR_CANNOT_OPEN, "I can't read standard input: %s",
         bytes->full ? "the limit for a program is 64 MB" : strerror(errno));
  input->source = source_from_text(input->store, "stdin", (Span){text_string(bytes), bytes->length},
                                   input->notation);
  text_free(bytes);
}

static const Source *add_input(Logo *logo, Notation notation) {
  StdinRequest input = {logo_store(logo), notation, NULL};
  error_guard(&input.store->error, read_input, &input);
  return input.source;
}

const Source *workspace_add(Logo *logo, const Options *options, Program program) {
  Notation notation = options_notation(options);
  switch (program.kind) {
  case PROGRAM_FILE: return add_file(logo, options, program.text);
  case PROGRAM_EXAMPLE: return add_example(logo, options, program.text);
  case PROGRAM_INPUT: return add_input(logo, notation);
  default: return logo_add_text(logo, "-e", span_of(program.text), notation);
  }
}
