// A session at the command line. It runs programs and lines to their end, doing whatever they wait
// for, and shows them and writes their pictures.
#ifndef ELSIE_CLI_CONSOLE_H
#define ELSIE_CLI_CONSOLE_H

#include "cli/repl/autosave.h"
#include "cli/terminal/live_view.h"
#include "session/session.h"

typedef struct {
  const Options *options;
  Logo *logo;
  Session session;
  LiveView view;
  bool was_interrupted; // the last run
  Autosave autosave;
  double next_autosave; // by `clock_now`, while a program runs
} Console;

// The console must not be moved afterwards, since it points into itself. False, with a message
// given, if an option is wrong.
bool console_open(Console *console, const Options *options);

// False, with a message given, if something could not be written.
bool console_close(Console *console);

// Runs a source; NULL is one that could not be read. Any error is reported, unless the task is
// to compare drawings. `session_record` should follow, if anything more is to be run.
Outcome console_run(Console *console, const Source *source);

// Waits until the keyboard's queue has gained a key, or a line, or Ctrl-C is pressed.
void console_await_input(Console *console, bool wants_line);

// Writes each file of -o. False, with a message given, if any could not be. It takes two presses of
// Ctrl-C to give that up, counting one that stopped the run.
bool console_write_pictures(Console *console);

#endif
