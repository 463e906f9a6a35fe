// A run that nobody sees or types to. It goes in slices, and is bounded by the work that it does,
// not by the clock, so a verdict is the same on a slow computer as on a fast one.
#ifndef ELSIE_LESSONS_UNSEEN_RUN_H
#define ELSIE_LESSONS_UNSEEN_RUN_H

#include "lessons/lesson.h"
#include "runtime/logo.h"

// For a front end that interrupts with signals, which must know whose flags to raise. It is given
// the store before each slice, and NULL after. It may be zeroed.
typedef struct {
  void (*watch)(void *data, Store *store);
  void *data;
} RunWatcher;

typedef struct {
  Logo *logo; // NULL unless the run is under way
  RunWatcher watcher;
  int64_t work_left;
  Outcome outcome;
  Text printed;

  // What the Logo gets back when the run is over.
  Host host;
  Streams streams;
} UnseenRun;

// Takes over a run that has been started in the Logo. It fails with HALT_FAILED once it has done
// `most_work`. What the last run printed is forgotten.
void unseen_begin(UnseenRun *run, Logo *logo, int64_t most_work, RunWatcher watcher);

// Spends some of `*fuel`. True once the run is over.
bool unseen_resume(UnseenRun *run, int64_t *fuel);

// Ends it at once with OUTCOME_INTERRUPTED, if it is under way.
void unseen_stop(UnseenRun *run);
void unseen_free(UnseenRun *run);

// Some of a lesson's Logo, as a source whose mistakes are placed in the lesson's file. With line 0
// it is placed nowhere. NULL as for `logo_add_text`.
const Source *lesson_source(Logo *logo, const Lesson *lesson, size_t line, const char *text);

#endif
