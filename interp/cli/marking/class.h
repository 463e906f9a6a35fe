// Marking a class's files. Each is run in a process of its own, sandboxed and unseen, so that none
// can spoil the marking of the rest. The verdicts are printed, and go to any table or sheet of -o.
#ifndef ELSIE_CLI_MARKING_CLASS_H
#define ELSIE_CLI_MARKING_CLASS_H

#include "cli/console.h"

typedef ARRAY(char *) TableCells;

// What is said of one file. A zeroed one is empty.
typedef struct {
  bool passes;
  Text summary;     // one line
  Text details;     // any more lines, to be printed beneath it
  TableCells cells; // for the marker's columns of the table
} Verdict;

typedef struct {
  // Runs the file with `run_unseen`, and leaves in the console the picture to be shown. False if it
  // was interrupted.
  bool (*mark)(void *data, Console *console, Program program, Verdict *verdict);
  void *data;
  TableCells columns; // their headings
} Marker;

// The options under which files are run: --safe, with a time-out.
Options marking_options(const Options *given);

// With nothing printed or typed. Any note is shown with `name` before it.
Outcome run_unseen(Console *console, const char *name, const Source *source);

// Adds the store's error, in one line.
void add_run_error(Text *text, Store *store);

// False, with a message given, if a file of -o is of a kind that marking cannot write.
bool check_marking_outputs(const Options *options);

// Does what must come before the marking, in a child process, and adds to `result` what that writes
// to `out`. Running Logo here instead could start Pango's threads, and a later fork would then
// copy their locks without them, and hang.
typedef Status Preparation(const Options *options, FILE *out);
Status prepare_in_child(const Options *options, Preparation *prepare, Text *result);

Status mark_class(const Options *options, const Marker *marker);

static inline const char *program_name(Program program) {
  return program.kind == PROGRAM_CODE ? "-e" : program.text;
}

#endif
