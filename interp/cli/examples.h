// The examples and lessons that came with Elsie. They are found from where the command itself is,
// so a build and an installed copy both work, wherever they are moved.
#ifndef ELSIE_CLI_EXAMPLES_H
#define ELSIE_CLI_EXAMPLES_H

#include <glob.h>
#include <stdbool.h>

// Call this first, with the name that the command was run by.
void examples_set_command(const char *name);

// Finds the paths that match a pattern such as "lessons/*" in the examples' folder, in order. False
// if there are none; either way, `found` is for `globfree`.
bool examples_match(const char *pattern, glob_t *found);

// The path of the example with this name, for the caller to free; or NULL.
char *example_path(const char *name);

// Prints each name and description, by theme. False if there are none.
bool examples_list(void);

#endif
