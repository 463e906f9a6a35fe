#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

bool stream_read(FILE *stream, Text *text) {
  char block[1 << 14];
  for (size_t length; !text->full && (length = fread(block, 1, sizeof block, stream)) > 0;)
    text_add_bytes(text, block, length);
  if (text->full) errno = EFBIG;
  return !text->full && !ferror(stream);
}

bool file_read(const char *path, Text *text) {
  FILE *stream = fopen(path, "rb");
  if (!stream) return false;
  bool read = stream_read(stream, text);
  int cause = errno;
  fclose(stream);
  errno = cause;
  return read;
}

const char *file_ending(const char *path) {
  const char *dot = strrchr(path, '.');
  return dot && !strchr(dot, '/') ? dot + 1 : "";
}

char *file_folder(const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash) return memory_string(".");
  char *folder = memory_string(path);
  folder[slash == path ? 1 : slash - path] = '\0';
  return folder;
}

bool file_is_regular(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_writable(const char *path) {
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && S_ISDIR(old.st_mode)) errno = EISDIR;
  if (exists ? S_ISDIR(old.st_mode) || access(path, W_OK) != 0 : errno != ENOENT) return false;
  if (exists && !S_ISREG(old.st_mode)) return true;
  char *folder = file_folder(path);
  bool writable = access(folder, W_OK | X_OK) == 0;
  free(folder);
  return writable;
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

static FILE *open_draft(WholeFile *file, mode_t mode) {
  Text name = {0};
  char *folder = file_folder(file->path);
  text_format(&name, "%s/.elsie-XXXXXX", folder);
  free(folder);
  int descriptor = name.full ? -1 : mkstemp(name.bytes);
  if (descriptor < 0) {
    text_free(&name);
    return NULL;
  }
  file->draft = text_take(&name);
  fchmod(descriptor, mode);
  FILE *stream = fdopen(descriptor, "wb");
  if (!stream) close(descriptor);
  return stream;
}

bool whole_file_open(WholeFile *file, const char *path) {
  *file = (WholeFile){0};
  if (!file_is_writable(path)) return false;
  struct stat old;
  bool exists = stat(path, &old) == 0;
  file->path = exists ? realpath(path, NULL) : NULL; // a link stays, and its target is replaced
  if (!file->path) file->path = memory_string(path);
  if (exists && !S_ISREG(old.st_mode))
    file->stream = fopen(path, "wb");
  else
    file->stream = open_draft(file, exists ? old.st_mode & 0777 : new_file_mode());
  if (!file->stream) whole_file_abandon(file);
  return file->stream != NULL;
}

void whole_file_abandon(WholeFile *file) {
  int cause = errno;
  if (file->stream) fclose(file->stream);
  if (file->draft) unlink(file->draft);
  free(file->draft);
  free(file->path);
  *file = (WholeFile){0};
  errno = cause;
}

bool whole_file_commit(WholeFile *file) {
  bool written = fflush(file->stream) == 0 && !ferror(file->stream);
  if (written && file->draft) written = fsync(fileno(file->stream)) == 0;
  if (written && file->draft) written = rename(file->draft, file->path) == 0;
  if (written) {
    free(file->draft);
    file->draft = NULL;
  }
  whole_file_abandon(file);
  return written;
}

bool file_write(const char *path, const char *bytes, size_t length) {
  WholeFile file;
  if (!whole_file_open(&file, path)) return false;
  if (length) fwrite(bytes, 1, length, file.stream);
  return whole_file_commit(&file);
}
