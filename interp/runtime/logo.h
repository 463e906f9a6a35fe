// A whole Logo: the machine, with everything that its words act on.
#ifndef ELSIE_RUNTIME_LOGO_H
#define ELSIE_RUNTIME_LOGO_H

#include "base/random.h"
#include "runtime/entry.h"
#include "runtime/simulation.h"
#include "runtime/streams.h"
#include "vm/control.h"

#define ELSIE_VERSION "1.1.0"

typedef struct Logo Logo;

// How a session follows a run: see session/session.h. Any function may be NULL.
typedef struct {
  // Called just before each step: a tick or, outside one, a `forward`, `back` or `wheels`. It may
  // fail with HALT_QUIETLY. The simulation's phase is idle unless it is a tick.
  void (*step)(void *data);

  // Called at each `wait` outside a tick, and before each source is run.
  void (*wait)(void *data, double seconds);
  void (*source)(void *data, const Source *source);

  // Marks the values that the session holds, during a collection.
  void (*mark)(void *data, Heap *heap);
  void *data;
} SessionHooks;

// Is shown all that is printed on the screen, as a lesson must be.
typedef struct {
  void (*call)(void *data, Span text);
  void *data;
} PrintListener;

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
  Host host;
  Wait wait;
  SessionHooks session;
  PrintListener on_print;
  bool is_step_held; // the run has already paused for the next step
  Streams streams;
  Paths paths;
  Random random;
  Simulation simulation;
  Text last_edit;               // what `edit` with no input opens otherwise
  ARRAY(void *) library_blocks; // the declarations of the words that are written in Logo
  TypedEntry paused_entry;      // what is being typed at the prompt of a `pause`
  bool has_conversed; // this run has opened that prompt or an editor, so it could not be replayed
  uint64_t lines_run, definitions; // in all
  const Name *last_defined;
  const char *notes_about; // a file's name, to put before each note; borrowed, and may be NULL
  size_t changes;          // definitions made since the last `save`

  const Source *loaded; // what `paths.last_program` held, unless it has been saved since
  bool is_load_done;    // all of that has run

  Name *test, *running_source; // hidden variables
};

// Gives a new Logo its words: see words/library.h.
typedef void WordInstaller(Logo *logo);

// NULL if memory is short. Its host is zeroed, for the front end to fill in.
Logo *logo_new(uint64_t seed, WordInstaller *install_words);

// False, with a message given, if output that was still held back could not be written.
bool logo_free(Logo *logo);

_Static_assert(offsetof(Logo, machine) == 0, "a Machine *, and so a Store *, is also a Logo *");

static inline Logo *logo_of(const Call *call) { return (Logo *)call->machine; }
static inline Store *logo_store(Logo *logo) { return &logo->machine.store; }

// Each takes a text to run. On failure it outputs NULL and sets the store's error. A source with
// the name "" is a line typed at a prompt.
const Source *logo_add_file(Logo *logo, const char *path, Notation notation);
const Source *logo_add_text(Logo *logo, const char *name, Span bytes, Notation notation);

// These run a source: see host.h. At a prompt, `*left_over` is the value of its last line; else
// NOTHING. `fuel` is as for `machine_resume`.
void logo_start(Logo *logo, const Source *source);
Outcome logo_resume(Logo *logo, int64_t fuel, Value *left_over);

// Makes the run end with OUTCOME_INTERRUPTED when it is resumed.
void logo_interrupt(Logo *logo);

// Runs a source to its end with nobody at the keyboard, and waits for nothing. It fails with
// HALT_FAILED once it has done more work than `fuel`.
Outcome logo_run(Logo *logo, const Source *source, int64_t fuel, Value *left_over);

// Shows the store's error as a message.
void logo_report(Logo *logo);

// Shows a remark that is no error, as a message.
void logo_note(Logo *logo, const char *format, ...) PRINTF_LIKE(2, 3);

// From now on, as --safe. `folder` is the program's.
void logo_sandbox(Logo *logo, const char *folder);

// For a word that is about to pause.
void logo_wait_for(Logo *logo, WaitKind kind, const char *text);

// Ends a call once that long has passed, if anyone is watching.
Value wait_for_clock(Call *call, double seconds);

bool logo_announce_step(Logo *logo);

// To be called before a move or a tick. If it is false, the word must pause, and then call it
// again.
static inline bool logo_may_step(Logo *logo) {
  bool is_followed = logo->session.step || logo->host.holds_step;
  return !is_followed || logo->simulation.phase > PHASE_BETWEEN_TICKS || logo_announce_step(logo);
}

static inline bool is_own_procedure(const Name *name) {
  return name->procedure && !name->is_private && !name->procedure->declaration;
}

#endif
