// The desk: a workspace with all that the command puts round it. It runs programs and lines within
// their limits, shows them, remembers them and writes their pictures.
#ifndef ELSIE_SESSION_SESSION_H
#define ELSIE_SESSION_SESSION_H

#include "cli/terminal/live_view.h"
#include "session/undo.h"

typedef struct {
  const Options *options;
  Logo *logo;
  Display display;
  Diary diary;
  Film film;
  uint64_t steps; // of the run in hand
} Desk;

// The desk must then stay where it is. False, with a message given, if the options are at fault.
bool desk_open(Desk *desk, const Options *options);

// False, with a message given, if something could not be written.
bool desk_close(Desk *desk);

// NULL for a Logo that has none.
static inline Desk *desk_of(const Logo *logo) { return logo->console.data; }

// Runs a source; NULL is one that could not be had. What goes wrong is reported, unless the task is
// to compare drawings. `desk_record` should follow, if anything more is to be run.
Outcome desk_run(Desk *desk, const Source *source, Value *left_over);

// As `diary_end_line`.
bool desk_record(Desk *desk, const char *text);

// Writes each file of -o. False, with a message given, if any could not be.
bool desk_write_pictures(Desk *desk);

#endif
