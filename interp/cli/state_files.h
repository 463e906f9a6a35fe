// Files that are kept from one run to the next, in $XDG_STATE_HOME/elsie. Each starts with a line
// that gives its kind and the version of its format, such as "elsie history 1".
#ifndef ELSIE_CLI_STATE_FILES_H
#define ELSIE_CLI_STATE_FILES_H

#include "base/text.h"

typedef struct {
  const char *name;
  int version;
} StateFile;

// The path of a file there, for the caller to free; "" if there is no home. With `will_write`, the
// folder is made.
char *state_path(const char *name, bool will_write);

// Adds what follows the first line to `body`; false if there is no such file. One that has another
// first line, or cannot be read, is set aside.
bool state_read(StateFile file, Text *body);

// Writes the file whole, or not at all. False, with errno set, if it fails.
bool state_write(StateFile file, const char *body);

// Gives a damaged file a name that is not in use, with a note, so that nothing overwrites it.
void state_rename_damaged(StateFile file);

#endif
