// The session: a workspace with all that the command puts round it. It runs programs and lines
// within their limits, shows them, remembers them and writes their pictures.
#ifndef ELSIE_SESSION_SESSION_H
#define ELSIE_SESSION_SESSION_H

#include "cli/terminal/live_view.h"
#include "session/undo.h"

typedef struct {
  const Options *options;
  Logo *logo;
  LiveView view;
  UndoHistory undo_history;
  Animation animation;
  uint64_t steps; // of the run in hand
} Session;

// The session must then stay where it is. False, with a message given, if the options are at fault.
bool session_open(Session *session, const Options *options);

// False, with a message given, if something could not be written.
bool session_close(Session *session);

// NULL for a Logo that has none.
static inline Session *session_of(const Logo *logo) { return logo->console.data; }

// Runs a source; NULL is one that could not be had. What goes wrong is reported, unless the task is
// to compare drawings. `session_record` should follow, if anything more is to be run.
Outcome session_run(Session *session, const Source *source, Value *left_over);

// As `undo_end_line`.
bool session_record(Session *session, const char *text);

// Writes each file of -o. False, with a message given, if any could not be.
bool session_write_pictures(Session *session);

#endif
