// Running other programs: the shell and the editor.
#ifndef ELSIE_CLI_TERMINAL_SUBPROCESS_H
#define ELSIE_CLI_TERMINAL_SUBPROCESS_H

#include "base/text.h"

// Adds what the command prints to `output`. False, with errno set, if it could not be started.
bool subprocess_run_shell(const char *command, Text *output);

// How to save and leave the editor, such as "press Ctrl-S, then Ctrl-Q"; NULL if that is not known.
const char *subprocess_editor_exit_keys(const char *editor);

// Each is false if the editor failed. With a NULL `editor`, it is the user's usual one.
bool subprocess_edit_file(const char *editor, const char *path);
bool subprocess_edit_text(const char *editor, Text *text);

#endif
