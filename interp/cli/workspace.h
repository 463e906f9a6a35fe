// A Logo that is set up as the command line says, and the programs that it names.
#ifndef ELSIE_CLI_WORKSPACE_H
#define ELSIE_CLI_WORKSPACE_H

#include "cli/options.h"
#include "prims/logo.h"

// Signals go to it from now on. NULL, with a message given, if it cannot be made.
Logo *workspace_new(const Options *options);

// As `logo_free`. If the process has been told to end, files that are half written are dropped.
bool workspace_free(Logo *logo);

// Reads a program and, under --safe, confines the workspace to its folder. NULL, with a message
// given, if it cannot be had.
const Source *workspace_add(Logo *logo, const Options *options, Program program);

// Shows a message about the command itself, on standard error.
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
