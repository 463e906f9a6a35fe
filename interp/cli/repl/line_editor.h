// Reading a line at a terminal, with readline's editing and history, completion, and matching of
// brackets. There is one editor for the process, as there is one readline.
#ifndef ELSIE_CLI_REPL_LINE_EDITOR_H
#define ELSIE_CLI_REPL_LINE_EDITOR_H

#include "cli/terminal/live_view.h"

typedef enum { TYPED_LINE, TYPED_CANCEL, TYPED_END } Typed;

// Has these words completed too. They end with NULL, or are NULL.
void editor_offer(const char *const *extra_words);

// Adds the line to `line`, with no newline at its end. A paste or a recalled entry has some within.
Typed editor_read(LiveView *view, const char *prompt, Text *line);

#endif
