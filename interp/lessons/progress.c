#include "lessons/progress.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define FIRST_HEADING "elsie progress 1\n"
#define HEADING "elsie progress 2\n"

static bool read_bookmark(char *line, bool has_results, Progress *progress) {
  char state[sizeof "finished"], digits[8];
  int length = 0;
  if (sscanf(line, "%8s %7[0-9]%n", state, digits, &length) != 2) return false;
  bool is_finished = strcmp(state, "finished") == 0;
  if ((!is_finished && strcmp(state, "begun") != 0) || line[length] != ' ') return false;
  char *results = line + length + 1, *name = results;
  if (has_results) {
    name += strspn(results, "-ds");
    if (*name != ' ') return false;
    *name++ = '\0';
  }
  if (!*name) return false;
  array_push(progress, (Bookmark){memory_string(name), strtoul(digits, NULL, 10),
                                  has_results ? memory_string(results) : NULL, is_finished});
  return true;
}

static bool read_bookmarks(Text *text, Progress *progress) {
  bool has_results = strncmp(text_string(text), HEADING, strlen(HEADING)) == 0;
  if (!has_results && strncmp(text_string(text), FIRST_HEADING, strlen(HEADING)) != 0) return false;
  for (size_t at = strlen(HEADING); at < text->length;) {
    char *line = text->bytes + at, *end = strchr(line, '\n');
    if (!end) return false;
    *end = '\0';
    if (!read_bookmark(line, has_results, progress)) return false;
    at += (size_t)(end - line) + 1;
  }
  return true;
}

Progress progress_read(const Storage *storage) {
  Progress progress = {0};
  Text text = {0};
  if (storage_read(storage, STORED_PROGRESS, &text) && !read_bookmarks(&text, &progress)) {
    storage_set_aside(storage, STORED_PROGRESS);
    progress_free(&progress);
  }
  text_free(&text);
  return progress;
}

void progress_free(Progress *progress) {
  ARRAY_EACH (Bookmark, bookmark, progress) {
    free(bookmark->name);
    free(bookmark->results);
  }
  array_free(progress);
}

Bookmark progress_find(const Progress *progress, const char *name) {
  ARRAY_EACH (const Bookmark, bookmark, progress)
    if (strcmp(bookmark->name, name) == 0) return *bookmark;
  return (Bookmark){0};
}

// Format 1 did not tell done from skipped, so a step that it has passed counts as done.
StepResult bookmark_result(Bookmark bookmark, size_t step) {
  if (bookmark.results && step < strlen(bookmark.results))
    return (StepResult)bookmark.results[step];
  return bookmark.is_finished || step < bookmark.step ? STEP_DONE : STEP_UNTRIED;
}

static void add_bookmark(Text *text, const char *name, Bookmark bookmark) {
  size_t count = bookmark.results ? strlen(bookmark.results) : bookmark.step + 1;
  text_format(text, "%s %zu ", bookmark.is_finished ? "finished" : "begun", bookmark.step);
  for (size_t i = 0; i < count; i++) text_add_byte(text, (char)bookmark_result(bookmark, i));
  text_format(text, " %s\n", name);
}

bool progress_note(const Storage *storage, const char *name, size_t step, size_t steps,
                   StepResult result) {
  Progress progress = progress_read(storage);
  Bookmark before = progress_find(&progress, name);
  Text text = {0}, results = {0};
  text_add(&text, HEADING);
  ARRAY_EACH (const Bookmark, other, &progress)
    if (strcmp(other->name, name) != 0) add_bookmark(&text, other->name, *other);
  for (size_t i = 0; i < steps; i++) {
    StepResult old = bookmark_result(before, i);
    text_add_byte(&results, (char)(i == step && old != STEP_DONE ? result : old));
  }
  add_bookmark(&text, name,
               (Bookmark){.step = (step + 1) % steps,
                          .results = results.bytes,
                          .is_finished = before.is_finished || step + 1 == steps});
  bool is_written = storage_write(storage, STORED_PROGRESS, &text);
  text_free(&text);
  text_free(&results);
  progress_free(&progress);
  return is_written;
}
