// The one gate between a program and the computer's files and commands, so that --safe holds for
// every word. Paths that these output last until the machine next runs.
#ifndef ELSIE_RUNTIME_SANDBOX_H
#define ELSIE_RUNTIME_SANDBOX_H

#include "runtime/logo.h"

static inline bool is_sandboxed(const Logo *logo) { return logo->paths.safe_folder != NULL; }

// Fails under --safe. `deed` completes "... can't", as in "write files".
void refuse_if_sandboxed(Call *call, const char *deed);

// The path for the file that an input names, with the prefix. Each fails if --safe forbids it.
const char *path_to_write(Call *call, size_t index);

// This looks beside the running file too.
const char *path_to_read(Call *call, size_t index);

// The same for a name that is not an input; NULL if it is forbidden.
const char *find_readable(Logo *logo, const char *name);

const char *path_in(Store *store, const char *folder, const char *name);

// "I can't open house.logo", with the cause that errno gives. `deed` is such as "open" or "write".
_Noreturn void fail_file(Store *store, const char *deed, const char *path);

// Replaces a string of Paths with a copy of `path`, which may be NULL.
void set_path(char **setting, const char *path);

#endif
