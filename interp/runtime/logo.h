// A whole Logo: the machine, with everything that its words act on.
#ifndef ELSIE_RUNTIME_LOGO_H
#define ELSIE_RUNTIME_LOGO_H

#include "base/random.h"
#include "runtime/simulation.h"
#include "runtime/streams.h"
#include "vm/control.h"

#define ELSIE_VERSION "1.0.0"

typedef struct Logo Logo;

// How the command takes part in a run. Any of the functions may be NULL.
typedef struct {
  // Reads a line at a prompt, with no newline. False at the end of input.
  bool (*read_line)(void *data, const char *prompt, Text *line);

  // Called soon after `store.heap.trap` is raised, at a point where it is safe to draw.
  void (*attend)(void *data);

  // Called now and then while the program waits for the keyboard.
  void (*idle)(void *data);

  // Called before text goes to standard output, or to standard error if it is a message.
  void (*overhear)(void *data, Span text, bool is_message);

  // Called before and after an editor has the terminal.
  void (*lend_terminal)(void *data, bool is_lent);

  // Called just before each step: a tick or, outside one, a `forward`, `back` or `wheels`. It is
  // safe to draw, and to fail with HALT_QUIETLY. The simulation's phase is idle unless it is a
  // tick.
  void (*step)(void *data);

  // Marks the values that the command holds, during a collection.
  void (*mark)(void *data, Heap *heap);
  void *data;
} Console;

// Where files are looked for.
typedef struct {
  char *prefix;       // from `setprefix`
  char *library;      // from `setlibloc`
  char *book;         // from `setcslsloc`
  char *editor;       // from `seteditor`
  char *last_program; // what `save` with no input writes
  char *last_edited;  // what `edit` with no input opens, if it was a file of the user's
  char *safe_folder;  // if set, nothing is written, and nothing outside it is read
} Paths;

struct Logo {
  Machine machine; // first, so that a pointer to it is a pointer to this
  Console console;
  Streams streams;
  Paths paths;
  Random random;
  Simulation simulation;
  Text last_edit;               // what `edit` with no input opens otherwise
  ARRAY(void *) library_blocks; // the declarations of the words that are written in Logo
  size_t changes;               // definitions made since the last `save`

  Name *test, *running_source; // hidden variables
};

// NULL if memory is short.
Logo *logo_new(uint64_t seed);

// False, with a message given, if output that was still held back could not be written.
bool logo_free(Logo *logo);

static inline Logo *logo_of(const Call *call) { return (Logo *)call->machine; }
static inline Store *logo_store(Logo *logo) { return &logo->machine.store; }

// Each takes a text to run. On failure it outputs NULL and sets the store's error. A source with
// the name "" is a line typed at a prompt.
const Source *logo_add_file(Logo *logo, const char *path, Notation notation);
const Source *logo_add_text(Logo *logo, const char *name, Span bytes, Notation notation);

// Runs a source. At a prompt, `*left_over` is the value of its last line; else NOTHING.
Outcome logo_run(Logo *logo, const Source *source, Value *left_over);

// Does the text stop short, inside a bracket or a definition?
bool logo_is_unfinished(Logo *logo, const char *text, Notation notation);

// Shows the store's error on standard error.
void logo_report(Logo *logo);

// Shows a remark that is no error, on standard error.
void logo_note(Logo *logo, const char *format, ...) PRINTF_LIKE(2, 3);

// From now on, as --safe. `folder` is the program's.
void logo_sandbox(Logo *logo, const char *folder);

// Is it a terminal, and is colour allowed there?
bool terminal_takes_colour(FILE *stream);

#endif
