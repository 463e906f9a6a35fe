// Procedures that are in no file are kept in the state folder, so that a hang-up, a kill or a crash
// does not lose them.
//
// Each prompt has a file of its own, which is plain Logo, and holds a lock on it. So a file that
// nobody has locked was left by a prompt that died.
#ifndef ELSIE_CLI_REPL_AUTOSAVE_H
#define ELSIE_CLI_REPL_AUTOSAVE_H

#include "runtime/logo.h"

// A zeroed one has written nothing.
typedef struct {
  FILE *file;
  char *path;
  uint64_t definitions; // the Logo's count when the file was last brought up to date
  bool has_warned;      // that it cannot be written
} Autosave;

// Brings the file up to date. It costs nothing if no procedure has changed.
void autosave_update(Autosave *autosave, Logo *logo);

// Unless `keeps_file`, the file is removed.
void autosave_close(Autosave *autosave, bool keeps_file);

// The files that dead prompts have left. They stay locked until they are closed.
typedef ARRAY(Autosave) Autosaves;
Autosaves autosave_find_abandoned(void);

#endif
