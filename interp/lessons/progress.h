// How far the pupil has got, kept from one run to the next. The file has a line for each lesson
// that she has begun, the latest last, such as "begun 2 moving": two of its steps lie behind her.
#ifndef ELSIE_LESSONS_PROGRESS_H
#define ELSIE_LESSONS_PROGRESS_H

#include "base/array.h"

typedef struct {
  char *name;       // of a lesson of the course; or the whole path of any other
  size_t step;      // the one to go on from, counting from 0
  bool is_finished; // it has been, at some time
} Bookmark;

typedef ARRAY(Bookmark) Progress;

// A damaged file is set aside, and counts as empty.
Progress progress_read(void);
void progress_free(Progress *progress);

// At the start, if the lesson has none.
Bookmark progress_find(const Progress *progress, const char *name);

// Changes one line of the file as it is now, so that two terminals can share it. False with errno
// set.
bool progress_note(const char *name, size_t step, bool has_finished);

#endif
