// Keys for editing an entry of several lines, such as a definition that Up has brought back.
// Readline shows such an entry well, but takes it for one long line.
#ifndef ELSIE_CLI_REPL_MULTILINE_H
#define ELSIE_CLI_REPL_MULTILINE_H

// Binds Up, Down, Home, End and Enter. `on_change` is called, with the number of lines, when an
// entry has been brought back or has gained a line, and before that is shown.
void multiline_bind_keys(void (*on_change)(int lines));

#endif
