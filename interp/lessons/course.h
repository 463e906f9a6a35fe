// The lessons that a front end has found, and the pupil's place in them.
#ifndef ELSIE_LESSONS_COURSE_H
#define ELSIE_LESSONS_COURSE_H

#include "lessons/lesson.h"
#include "lessons/progress.h"

typedef struct {
  char *path;
  char *name; // "moving", for 01-moving.lesson
} CourseFile;

// Zero it, set its storage, and add its files in order.
typedef struct {
  Storage storage;
  ARRAY(CourseFile) files;
  bool has_language_menu;
} Course;

// The file has a name such as 01-moving.lesson.
void course_add(Course *course, const char *path);
void course_free(Course *course);

// A lesson, and where the pupil is in it.
typedef struct {
  Lesson lesson;
  char *name;  // as her progress knows it: the course's name for it, or else its whole path
  size_t step; // counting from 0
} Bookmarked;

// `wanted` is the name or number of a lesson of the course, the path of any other, or NULL for the
// one where she left off. A failure adds a sentence to `error`. Either way, free the place.
bool course_open_lesson(const Course *course, const char *wanted, Bookmarked *place, Text *error);
void bookmarked_free(Bookmarked *place);

// The index of the lesson that she was last in or, if she came to its end, of the next that she has
// not finished. SIZE_MAX if she has finished them all.
size_t course_left_off(const Course *course, const Progress *progress);

// The name of the first lesson after this one that she has not finished, or NULL.
const char *course_next_name(const Course *course, const char *name);

#endif
