// The Host of the command: standard input, output and error, the clock and the shell.
#ifndef ELSIE_CLI_TERMINAL_POSIX_HOST_H
#define ELSIE_CLI_TERMINAL_POSIX_HOST_H

#include "cli/terminal/live_view.h"

// The live view is told of all text, and sets the pace. It may be NULL.
Host posix_host(LiveView *view);

#endif
