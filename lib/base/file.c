#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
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

// The descriptor through which this process already writes to `path`; or -1.
static int descriptor_for(const char *path) {
  struct stat file, open;
  if (stat(path, &file) != 0) return -1;
  const char *number = strstr(path, "/fd/");
  const int candidates[] = {number ? atoi(number + strlen("/fd/")) : -1, STDOUT_FILENO,
                            STDERR_FILENO};
  for (size_t i = 0; i < COUNT_OF(candidates); i++)
    if (fstat(candidates[i], &open) == 0 && open.st_dev == file.st_dev &&
        open.st_ino == file.st_ino && (fcntl(candidates[i], F_GETFL) & O_ACCMODE) != O_RDONLY)
      return candidates[i];
  return -1;
}

// Closes the descriptor if it fails.
static FILE *stream_for(int descriptor) {
  FILE *stream = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
  if (!stream && descriptor >= 0) close(descriptor);
  return stream;
}

FILE *file_create(const char *path) {
  int descriptor = descriptor_for(path);
  if (descriptor < 0) return fopen(path, "wb");
  fflush(stdout); // what was printed earlier comes first
  return stream_for(dup(descriptor));
}

// Where a chain of symbolic links ends, for the caller to free. Unlike with realpath, no file need
// be there yet.
static char *follow_links(const char *path) {
  enum { LINKS_MOST = 40 };
  char *end = memory_string(path), target[PATH_MAX];
  for (int links = 0; links < LINKS_MOST; links++) {
    ssize_t length = readlink(end, target, sizeof target);
    if (length <= 0) break;
    const char *slash = target[0] == '/' ? NULL : strrchr(end, '/');
    size_t folder_length = slash ? (size_t)(slash + 1 - end) : 0;
    char *next = memory_zeroed(folder_length + (size_t)length + 1);
    memcpy(next, end, folder_length);
    memcpy(next + folder_length, target, (size_t)length);
    free(end);
    end = next;
  }
  return end;
}

bool file_is_writable(const char *path) {
  if (descriptor_for(path) >= 0) return true;
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && S_ISDIR(old.st_mode)) errno = EISDIR;
  if (exists ? S_ISDIR(old.st_mode) || access(path, W_OK) != 0 : errno != ENOENT) return false;
  if (exists && !S_ISREG(old.st_mode)) return true;
  char *target = follow_links(path), *folder = file_folder(target);
  bool writable = access(folder, W_OK | X_OK) == 0;
  free(folder);
  free(target);
  return writable;
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// `old` is NULL for a new file.
static FILE *open_draft(WholeFile *file, const struct stat *old) {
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
  file->must_copy = old && (old->st_nlink > 1 || fchown(descriptor, old->st_uid, old->st_gid) != 0);
  fchmod(descriptor, old ? old->st_mode & 0777 : new_file_mode());
  return stream_for(descriptor);
}

bool whole_file_open(WholeFile *file, const char *path) {
  *file = (WholeFile){0};
  if (!file_is_writable(path)) return false;
  struct stat old;
  bool exists = stat(path, &old) == 0;
  file->path = follow_links(path);
  if (exists && (!S_ISREG(old.st_mode) || descriptor_for(path) >= 0))
    file->stream = file_create(path);
  else
    file->stream = open_draft(file, exists ? &old : NULL);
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

// Copies the bytes from `start` up to `end` to the same place in another file.
static bool copy_range(int from, int to, off_t start, off_t end) {
  char block[1 << 14];
  while (start < end) {
    size_t wanted = end - start < (off_t)sizeof block ? (size_t)(end - start) : sizeof block;
    ssize_t length = pread(from, block, wanted, start);
    if (length > 0) length = pwrite(to, block, (size_t)length, start);
    if (length <= 0) return false;
    start += length;
  }
  return true;
}

// The part that lengthens the file is copied first. If the disk is full, cutting that off again
// leaves the old file as it was.
static bool copy_draft(const WholeFile *file) {
  int from = fileno(file->stream), to = open(file->path, O_WRONLY);
  if (to < 0) return false;
  off_t size = lseek(from, 0, SEEK_END), old_size = lseek(to, 0, SEEK_END);
  bool copied = copy_range(from, to, old_size, size) &&
                copy_range(from, to, 0, size < old_size ? size : old_size);
  copied = ftruncate(to, copied ? size : old_size) == 0 && copied && fsync(to) == 0;
  return close(to) == 0 && copied;
}

bool whole_file_commit(WholeFile *file) {
  bool written = fflush(file->stream) == 0 && !ferror(file->stream);
  if (written && file->draft) written = fsync(fileno(file->stream)) == 0;
  if (written && file->draft)
    written = file->must_copy ? copy_draft(file) : rename(file->draft, file->path) == 0;
  if (written && !file->must_copy) {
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
