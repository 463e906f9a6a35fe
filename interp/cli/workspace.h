// A Logo that is set up as the command line says, and the programs that it names.
#ifndef ELSIE_CLI_WORKSPACE_H
#define ELSIE_CLI_WORKSPACE_H

#include "cli/options.h"
#include "runtime/logo.h"

// From now on, signals interrupt this Logo. NULL, with a message given, if it cannot be made.
Logo *workspace_new(const Options *options);

// As `logo_free`. If the process has been told to end, files that are half written are dropped.
bool workspace_free(Logo *logo);

// Reads a program and, under --safe, confines the workspace to its folder. If it cannot be read,
// outputs NULL and sets the store's error.
const Source *workspace_add(Logo *logo, const Options *options, Program program);

static inline Status status_of(Outcome outcome) {
  return outcome == OUTCOME_INTERRUPTED ? STATUS_INTERRUPTED
         : outcome == OUTCOME_FAILED    ? STATUS_FAILED
                                        : STATUS_OK;
}

// Shows a message about the command itself, on standard error.
void print_error(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
