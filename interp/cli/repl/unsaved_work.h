// Leaving the prompt, and coming back to it, without losing work.
#ifndef ELSIE_CLI_REPL_UNSAVED_WORK_H
#define ELSIE_CLI_REPL_UNSAVED_WORK_H

#include "cli/console.h"

// Offers to save the session if it has procedures that are in no file. False to stay after all.
bool may_leave(Console *console);

// Offers the procedures that an earlier prompt had not saved when it died.
void offer_unsaved_work(Console *console);

#endif
