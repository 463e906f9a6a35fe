// Leaving the prompt without losing work.
#ifndef ELSIE_CLI_REPL_UNSAVED_WORK_H
#define ELSIE_CLI_REPL_UNSAVED_WORK_H

#include "cli/console.h"

// Offers to save the session if it has procedures that are in no file. False to stay after all.
bool may_leave(Console *console);

#endif
