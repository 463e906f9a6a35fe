// Finding lessons: those of the course that came with Elsie, and a teacher's own.
#ifndef ELSIE_LESSONS_COURSE_H
#define ELSIE_LESSONS_COURSE_H

#include "lessons/lesson.h"

// A lesson, and where the pupil is in it.
typedef struct {
  Lesson lesson;
  char *name;  // as her progress knows it
  size_t step; // counting from 0
} Reached;

// Opens a file, or a lesson of the course by its name or number. With NULL, it is the one where she
// left off. False, with a message given, if it cannot be had; either way `course_close` follows.
bool course_open(Reached *reached, const char *wanted);
void course_close(Reached *reached);

// Moves from a lesson of the course to the next that is not finished; false if there is none. If
// that one cannot be had, a message is given and it has no steps.
bool course_go_on(Reached *reached);

#endif
