// Files that are read whole, and written whole or not at all. A failure leaves its cause in errno.
#ifndef ELSIE_BASE_FILE_H
#define ELSIE_BASE_FILE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/text.h"

// Adds all of a file to `text`. One that passes the text's limit fails with EFBIG.
bool file_read(const char *path, Text *text);
bool stream_read(FILE *stream, Text *text);

// Opens a file for writing from its start, as fopen does. But a file that is already open as
// standard output, standard error or /dev/fd/N is written through that descriptor, so
// `save "/dev/stdout` under `>> log` adds to the log.
FILE *file_create(const char *path);

// A file being written. The bytes go to a hidden draft in the same folder, which replaces the file
// when it is committed. The file keeps its owner, its permissions and any links to it.
typedef struct {
  FILE *stream;
  char *path;     // with symbolic links followed
  char *draft;    // NULL for a device or a pipe, which is written directly
  bool must_copy; // renaming the draft would lose the file's owner or hard links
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
