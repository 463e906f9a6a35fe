// Reading a line at a terminal, with readline's editing and history, completion, and matching of
// brackets. There is one editor for the process, as there is one readline.
#ifndef ELSIE_CLI_REPL_LINE_EDITOR_H
#define ELSIE_CLI_REPL_LINE_EDITOR_H

#include "cli/terminal/live_view.h"

typedef enum { READ_LINE, READ_CANCELLED, READ_END } ReadResult;

// Adds words for Tab to complete. They end with NULL, or are NULL.
void line_editor_add_completions(const char *const *extra_words);

// Adds the line to `line`, with no newline at its end. A paste or a recalled definition may
// have newlines inside it.
ReadResult line_editor_read(LiveView *view, const char *prompt, Text *line);

#endif
