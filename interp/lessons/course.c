#include "lessons/course.h"

#include <strings.h>

#include "base/memory.h"

void course_add(Course *course, const char *path) {
  const char *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path;
  file += strspn(file, "0123456789-");
  Text name = {0};
  text_add_bytes(&name, file, strcspn(file, "."));
  array_push(&course->files, (CourseFile){memory_string(path), text_take(&name)});
}

void course_free(Course *course) {
  ARRAY_EACH (CourseFile, file, &course->files) {
    free(file->path);
    free(file->name);
  }
  array_free(&course->files);
}

// SIZE_MAX if there is none.
static size_t index_of(const Course *course, const char *wanted) {
  size_t number = wanted[strspn(wanted, "0123456789")] ? 0 : strtoul(wanted, NULL, 10);
  for (size_t i = 0; i < course->files.count; i++)
    if (number == i + 1 || strcasecmp(wanted, course->files.items[i].name) == 0) return i;
  return SIZE_MAX;
}

size_t course_left_off(const Course *course, const Progress *progress) {
  size_t latest = 0;
  ARRAY_EACH (const Bookmark, bookmark, progress)
    if (index_of(course, bookmark->name) != SIZE_MAX) latest = index_of(course, bookmark->name);
  for (size_t ahead = 0; ahead < course->files.count; ahead++) {
    size_t index = (latest + ahead) % course->files.count;
    Bookmark bookmark = progress_find(progress, course->files.items[index].name);
    if (!bookmark.is_finished || (ahead == 0 && bookmark.step > 0)) return index;
  }
  return SIZE_MAX;
}

static bool open_as(Bookmarked *place, const Progress *progress, CourseFile file, Text *error) {
  Text one_line = {0};
  text_add_printable(&one_line, file.name, strlen(file.name));
  place->name = text_take(&one_line);
  bool is_open = lesson_read(&place->lesson, file.path, error);
  size_t step = progress_find(progress, place->name).step;
  place->step = step < place->lesson.steps.count ? step : 0;
  return is_open;
}

static bool open_file(Bookmarked *place, const Progress *progress, const char *path, Text *error) {
  CourseFile file = {memory_string(path), realpath(path, NULL)};
  if (!file.name) text_format(error, "There is no lesson or file called %s", path);
  bool is_open = file.name && open_as(place, progress, file, error);
  free(file.path);
  free(file.name);
  return is_open;
}

bool course_open_lesson(const Course *course, const char *wanted, Bookmarked *place, Text *error) {
  *place = (Bookmarked){0};
  Progress progress = progress_read(&course->storage);
  size_t index = wanted ? index_of(course, wanted) : course_left_off(course, &progress);
  if (!wanted && index == SIZE_MAX) index = 0;
  bool is_open = false;
  if (index < course->files.count)
    is_open = open_as(place, &progress, course->files.items[index], error);
  else if (wanted)
    is_open = open_file(place, &progress, wanted, error);
  else
    text_add(error, "I can't find the lessons");
  progress_free(&progress);
  return is_open;
}

void bookmarked_free(Bookmarked *place) {
  lesson_free(&place->lesson);
  free(place->name);
  *place = (Bookmarked){0};
}

const char *course_next_name(const Course *course, const char *name) {
  Progress progress = progress_read(&course->storage);
  size_t next = index_of(course, name) + 1;
  while (next < course->files.count &&
         progress_find(&progress, course->files.items[next].name).is_finished)
    next++;
  progress_free(&progress);
  return next < course->files.count ? course->files.items[next].name : NULL;
}
