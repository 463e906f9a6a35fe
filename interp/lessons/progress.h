// How far the pupil has got. The stored text has a line for each lesson that she has begun, the
// latest last. "begun 2 ds moving" means that she goes on from step 2 of `moving` (counting from
// 0), having done the first step and skipped the second. Format 1 lacks those letters.
#ifndef ELSIE_LESSONS_PROGRESS_H
#define ELSIE_LESSONS_PROGRESS_H

#include "base/array.h"
#include "lessons/storage.h"

typedef enum { STEP_UNTRIED = '-', STEP_DONE = 'd', STEP_SKIPPED = 's' } StepResult;

typedef struct {
  char *name;       // of a lesson of the course; or the whole path of any other
  size_t step;      // the one to go on from
  char *results;    // a StepResult for each of its first steps; may be NULL
  bool is_finished; // she has come to its end, at some time
} Bookmark;

typedef ARRAY(Bookmark) Progress;

// A damaged text is set aside, and counts as empty.
Progress progress_read(const Storage *storage);
void progress_free(Progress *progress);

// It borrows from the progress. It is at the start if the lesson has none.
Bookmark progress_find(const Progress *progress, const char *name);

StepResult bookmark_result(Bookmark bookmark, size_t step);

// Moves her past a step of a lesson that has `steps`. Skipping a step that she once did leaves it
// done. It rereads the stored text first, so that two terminals or tabs can share it. False with
// errno set.
bool progress_note(const Storage *storage, const char *name, size_t step, size_t steps,
                   StepResult result);

#endif
