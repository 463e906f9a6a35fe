#include "lessons/progress.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/state_files.h"

static const StateFile FILE_OF_PROGRESS = {"progress", 1};

static bool read_bookmark(const char *line, Progress *progress) {
  char state[sizeof "finished"], digits[8];
  int length = 0;
  if (sscanf(line, "%8s %7[0-9]%n", state, digits, &length) != 2) return false;
  bool is_finished = strcmp(state, "finished") == 0;
  if ((!is_finished && strcmp(state, "begun") != 0) || line[length] != ' ' || !line[length + 1])
    return false;
  array_push(progress,
             (Bookmark){memory_string(line + length + 1), strtoul(digits, NULL, 10), is_finished});
  return true;
}

static bool read_bookmarks(Text *body, Progress *progress) {
  for (size_t at = 0; at < body->length;) {
    char *line = body->bytes + at, *end = strchr(line, '\n');
    if (!end) return false;
    *end = '\0';
    if (!read_bookmark(line, progress)) return false;
    at += (size_t)(end - line) + 1;
  }
  return true;
}

Progress progress_read(void) {
  Progress progress = {0};
  Text body = {0};
  if (state_read(FILE_OF_PROGRESS, &body) && !read_bookmarks(&body, &progress)) {
    state_set_aside(FILE_OF_PROGRESS);
    progress_free(&progress);
  }
  text_free(&body);
  return progress;
}

void progress_free(Progress *progress) {
  ARRAY_EACH (Bookmark, bookmark, progress) free(bookmark->name);
  array_free(progress);
}

Bookmark progress_find(const Progress *progress, const char *name) {
  ARRAY_EACH (const Bookmark, bookmark, progress)
    if (strcmp(bookmark->name, name) == 0) return *bookmark;
  return (Bookmark){0};
}

static void add_bookmark(Text *body, const char *name, size_t step, bool is_finished) {
  text_format(body, "%s %zu %s\n", is_finished ? "finished" : "begun", step, name);
}

bool progress_note(const char *name, size_t step, bool has_finished) {
  Progress progress = progress_read();
  Text body = {0};
  ARRAY_EACH (const Bookmark, other, &progress)
    if (strcmp(other->name, name) != 0)
      add_bookmark(&body, other->name, other->step, other->is_finished);
  add_bookmark(&body, name, step, has_finished || progress_find(&progress, name).is_finished);
  bool is_written = state_write(FILE_OF_PROGRESS, text_string(&body));
  text_free(&body);
  progress_free(&progress);
  return is_written;
}
