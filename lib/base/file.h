// Files that are read whole, and written whole or not at all. A failure leaves its cause in errno.
#ifndef ELSIE_BASE_FILE_H
#define ELSIE_BASE_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"

// Adds all of a file to `text`. One that passes the text's limit fails with EFBIG.
bool file_read(const char *path, Text *text);
bool stream_read(FILE *stream, Text *text);

// A file being written. It is a hidden draft beside its path until it is committed.
typedef struct {
  FILE *stream;
  char *path;
  char *draft; // NULL for a device or a pipe, which is written directly
} WholeFile;

bool whole_file_open(WholeFile *file, const char *path);

// Puts the file in place, or abandons it if any write to its stream has failed.
bool whole_file_commit(WholeFile *file);
void whole_file_abandon(WholeFile *file);

bool file_write(const char *path, const char *bytes, size_t length);

// Could `path` be written? Changes nothing.
bool file_is_writable(const char *path);

// Is it there, and neither a folder, a device nor a pipe?
bool file_is_regular(const char *path);

// The ending of a file's name, without its dot; "" if it has none.
const char *file_ending(const char *path);

// The folder that holds `path`, for the caller to free.
char *file_folder(const char *path);

#endif
