#include "cli/lesson_files.h"

#include <errno.h>

#include "base/memory.h"
#include "cli/examples.h"
#include "cli/state_files.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "lessons/judge.h"
#include "read/decode.h"

static void set_aside(void *data, const char *name) {
  (void)data;
  state_rename_damaged((StateFile){.name = name});
}

static bool read_state(void *data, const char *name, Text *text) {
  enum { MOST_BYTES = 64 << 20 };
  char *path = state_path(name, false);
  text->limit = MOST_BYTES;
  bool exists = file_is_regular(path), was_read = exists && file_read(path, text);
  if (exists && !was_read) set_aside(data, name);
  free(path);
  return was_read;
}

static bool write_state(void *data, const char *name, const char *text) {
  (void)data;
  char *path = state_path(name, true);
  errno = ENOENT;
  bool is_written = *path && file_write(path, text, strlen(text));
  free(path);
  return is_written;
}

Course find_course(bool may_write) {
  Course course = {.storage = {.read = read_state,
                               .write = may_write ? write_state : NULL,
                               .set_aside = set_aside}};
  glob_t found;
  examples_match("lessons/[0-9][0-9]-*." LESSON_ENDING, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) course_add(&course, found.gl_pathv[i]);
  globfree(&found);
  return course;
}

// An interrupt that is still pending moves with the signals.
static void aim_signals(void *pupil, Store *store) {
  if (!store) store = logo_store(pupil);
  Store *former = signals_set_target(store);
  if (!former || former->interrupt != INTERRUPT_KEY) return;
  store->interrupt = INTERRUPT_KEY;
  store->heap.trap = 1;
}

RunWatcher signal_watcher(Logo *pupil) { return (RunWatcher){aim_signals, pupil}; }

void print_lesson_fault(const char *fault) {
  print_error("%.*s", (int)strcspn(fault, "\n"), fault);
  while ((fault = strchr(fault, '\n')) && *++fault) {
    Text line = {0};
    text_add_printable(&line, fault, strcspn(fault, "\n"));
    fprintf(stderr, "%s\n", text_string(&line));
    text_free(&line);
  }
}

Status check_lesson(const Options *options, const char *path) {
  Logo *logo = workspace_new(options);
  if (!logo) return STATUS_MISUSED;
  Lesson lesson;
  Text fault = {0};
  bool is_read = lesson_read(&lesson, path, &fault);
  if (is_read && lesson.is_not_utf8) print_error(NOT_UTF8_NOTE, path);
  bool is_sound = is_read && lesson_is_sound(&lesson, logo, signal_watcher(logo), &fault);
  if (!is_sound) print_lesson_fault(text_string(&fault));
  Status status = signals_interrupt() ? STATUS_INTERRUPTED : is_sound ? STATUS_OK : STATUS_FAILED;
  lesson_free(&lesson);
  text_free(&fault);
  workspace_free(logo);
  return status;
}

// --lessons.

static void print_standing(Bookmark bookmark, size_t steps) {
  size_t skipped = 0;
  for (size_t i = 0; i < steps; i++) skipped += bookmark_result(bookmark, i) == STEP_SKIPPED;
  if (bookmark.step > 0 && bookmark.step < steps)
    printf("at step %zu of %zu", bookmark.step + 1, steps);
  else if (bookmark.is_finished && skipped)
    printf("%zu done", steps - skipped);
  else if (bookmark.is_finished)
    printf("finished");
  else
    printf("%zu step%s", steps, steps == 1 ? "" : "s");
  if (skipped) printf(", %zu skipped", skipped);
  putchar('\n');
}

// `label` fills the columns before the title.
static bool list_lesson(const char *label, CourseFile file, const Progress *progress) {
  Lesson lesson;
  Text error = {0}, row = {0};
  bool is_read = lesson_read(&lesson, file.path, &error);
  if (is_read) {
    text_add_printable(&row, label, strlen(label));
    text_add(&row, " ");
    text_add_printable(&row, lesson_title(&lesson), strlen(lesson_title(&lesson)));
    printf("%-50s ", text_string(&row));
    print_standing(progress_find(progress, file.name), lesson.steps.count);
  } else {
    print_lesson_fault(text_string(&error));
  }
  lesson_free(&lesson);
  text_free(&error);
  text_free(&row);
  return is_read;
}

static void add_own_lesson(Course *own, const Course *course, const char *path) {
  char *whole = file_is_regular(path) ? realpath(path, NULL) : NULL;
  bool is_new = whole != NULL;
  ARRAY_EACH (const CourseFile, file, &own->files)
    is_new = is_new && strcmp(file->name, whole) != 0;
  ARRAY_EACH (const CourseFile, file, &course->files) {
    char *known = realpath(file->path, NULL);
    is_new = is_new && !(known && strcmp(known, whole) == 0);
    free(known);
  }
  if (is_new)
    array_push(&own->files, (CourseFile){memory_string(path), whole});
  else
    free(whole);
}

// A teacher's own: those in the current folder, and any others that she has begun.
static void list_own_lessons(const Course *course, const Progress *progress) {
  Course own = {0};
  glob_t found = {0};
  glob("*.[Ll][Ee][Ss][Ss][Oo][Nn]", 0, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) add_own_lesson(&own, course, found.gl_pathv[i]);
  ARRAY_EACH (const Bookmark, bookmark, progress)
    if (*bookmark->name == '/') add_own_lesson(&own, course, bookmark->name);
  if (own.files.count) puts("\nOther lessons:");
  ARRAY_EACH (const CourseFile, file, &own.files) {
    Text label = {0};
    text_format(&label, "  %-15s", file->path);
    list_lesson(text_string(&label), *file, progress);
    text_free(&label);
  }
  globfree(&found);
  course_free(&own);
}

Status list_lessons(void) {
  Course course = find_course(false);
  Progress progress = progress_read(&course.storage);
  bool is_listed = course.files.count > 0;
  if (!is_listed)
    print_error("I can't find the lessons: they belong in share/elsie/examples, beside my folder");
  for (size_t i = 0; i < course.files.count; i++) {
    Text label = {0};
    text_format(&label, "%c %2zu  %-11s", i == course_left_off(&course, &progress) ? '>' : ' ',
                i + 1, course.files.items[i].name);
    is_listed &= list_lesson(text_string(&label), course.files.items[i], &progress);
    text_free(&label);
  }
  list_own_lessons(&course, &progress);
  if (is_listed) puts("\nCarry on with elsie --lesson, or pick one with elsie --lesson NAME");
  progress_free(&progress);
  course_free(&course);
  return is_listed ? STATUS_OK : STATUS_FAILED;
}
