// What has been typed at the prompt, in this run and earlier ones, for the arrow keys to bring
// back. A definition is one entry.
#ifndef ELSIE_CLI_REPL_HISTORY_H
#define ELSIE_CLI_REPL_HISTORY_H

#include <stdbool.h>

void history_load(void);

// With `saves`, it is added to the file too, which other prompts may be sharing.
void history_add(const char *entry, bool saves);

#endif
