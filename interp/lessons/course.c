#include "lessons/course.h"

#include <strings.h>

#include "base/file.h"
#include "cli/examples.h"
#include "cli/tasks.h"
#include "cli/workspace.h"
#include "lessons/progress.h"

// Its files have names such as 01-moving.lesson.
typedef struct {
  glob_t files;
  ARRAY(char *) names;
  Progress progress;
} Syllabus;

static Syllabus course_find(void) {
  Syllabus course = {.progress = progress_read()};
  examples_match("lessons/[0-9][0-9]-*." LESSON_ENDING, &course.files);
  for (size_t i = 0; i < course.files.gl_pathc; i++) {
    const char *file = strrchr(course.files.gl_pathv[i], '/') + strlen("/01-");
    Text name = {0};
    text_add_bytes(&name, file, strlen(file) - strlen("." LESSON_ENDING));
    array_push(&course.names, text_take(&name));
  }
  return course;
}

static void course_free(Syllabus *course) {
  globfree(&course->files);
  ARRAY_EACH (char *, name, &course->names) free(*name);
  array_free(&course->names);
  progress_free(&course->progress);
}

// SIZE_MAX if there is none.
static size_t index_of(const Syllabus *course, const char *wanted) {
  size_t number = wanted[strspn(wanted, "0123456789")] ? 0 : strtoul(wanted, NULL, 10);
  for (size_t i = 0; i < course->names.count; i++)
    if (number == i + 1 || strcasecmp(wanted, course->names.items[i]) == 0) return i;
  return SIZE_MAX;
}

// The lesson that she was last in or, if she came to its end, the next that is not finished.
// SIZE_MAX if all are.
static size_t index_left_off(const Syllabus *course) {
  size_t latest = 0;
  ARRAY_EACH (const Bookmark, bookmark, &course->progress)
    if (index_of(course, bookmark->name) != SIZE_MAX) latest = index_of(course, bookmark->name);
  for (size_t ahead = 0; ahead < course->names.count; ahead++) {
    size_t index = (latest + ahead) % course->names.count;
    Bookmark bookmark = progress_find(&course->progress, course->names.items[index]);
    if (!bookmark.is_finished || (ahead == 0 && bookmark.step > 0)) return index;
  }
  return SIZE_MAX;
}

static bool open_as(Reached *reached, const Syllabus *course, const char *path, const char *name) {
  Text error = {0}, one_line = {0};
  text_add_printable(&one_line, name, strlen(name));
  reached->name = text_take(&one_line);
  bool is_open = lesson_read(&reached->lesson, path, &error);
  if (!is_open) print_error("%s", text_string(&error));
  size_t step = progress_find(&course->progress, reached->name).step;
  reached->step = step < reached->lesson.steps.count ? step : 0;
  text_free(&error);
  return is_open;
}

static bool open_at(Reached *reached, const Syllabus *course, size_t index) {
  if (index < course->names.count)
    return open_as(reached, course, course->files.gl_pathv[index], course->names.items[index]);
  print_error("I can't find the lessons: they belong in share/elsie/examples, beside my folder");
  return false;
}

static bool open_file(Reached *reached, const Syllabus *course, const char *path) {
  char *whole = realpath(path, NULL);
  if (!whole) print_error("There is no lesson or file called %s. elsie --lessons lists them", path);
  bool is_open = whole && open_as(reached, course, path, whole);
  free(whole);
  return is_open;
}

bool course_open(Reached *reached, const char *wanted) {
  *reached = (Reached){0};
  Syllabus course = course_find();
  size_t index = wanted ? index_of(&course, wanted) : index_left_off(&course);
  bool is_open = index != SIZE_MAX ? open_at(reached, &course, index)
                 : wanted          ? open_file(reached, &course, wanted)
                                   : open_at(reached, &course, 0);
  course_free(&course);
  return is_open;
}

void course_close(Reached *reached) {
  lesson_free(&reached->lesson);
  free(reached->name);
  *reached = (Reached){0};
}

// It does not rely on her progress having been kept.
bool course_go_on(Reached *reached) {
  Syllabus course = course_find();
  size_t next = index_of(&course, reached->name) + 1;
  while (next < course.names.count &&
         progress_find(&course.progress, course.names.items[next]).is_finished)
    next++;
  bool has_next = next < course.names.count;
  if (has_next) course_close(reached);
  if (has_next && !open_at(reached, &course, next)) course_close(reached);
  course_free(&course);
  return has_next;
}

static bool list_lesson(const Syllabus *course, size_t index) {
  Reached reached = {0};
  bool is_open = open_at(&reached, course, index);
  if (is_open) {
    printf("%c %2zu  %-11s %-42s ", index == index_left_off(course) ? '>' : ' ', index + 1,
           reached.name, lesson_title(&reached.lesson));
    if (reached.step)
      printf("at step %zu of %zu\n", reached.step + 1, reached.lesson.steps.count);
    else if (progress_find(&course->progress, reached.name).is_finished)
      puts("finished");
    else
      printf("%zu steps\n", reached.lesson.steps.count);
  }
  course_close(&reached);
  return is_open;
}

Status list_lessons(void) {
  Syllabus course = course_find();
  bool is_listed = list_lesson(&course, 0);
  for (size_t i = 1; i < course.names.count; i++) is_listed &= list_lesson(&course, i);
  if (is_listed) puts("\nCarry on with elsie --lesson, or pick one with elsie --lesson NAME");
  course_free(&course);
  return is_listed ? STATUS_OK : STATUS_FAILED;
}
