// Testing a step's goals in a Logo, in order. At the first that does not hold, its `miss:` is
// filled in: each {expression} is replaced by its value. A goal that fails to run does not hold.
#ifndef ELSIE_LESSONS_GOALS_H
#define ELSIE_LESSONS_GOALS_H

#include "lessons/trial_run.h"

// A zeroed one is over, with every goal met.
typedef struct {
  const Exercise *exercise;
  Logo *logo; // NULL once the check is over
  int64_t most_work;
  UnseenRun run;
  const Part *goal; // the one being tested; at the end, the one that was missed, or NULL
  const char *rest; // of its `miss:`, while that is being filled in; else NULL
  Text error;       // the whole report, if the missed goal failed to run
  Text miss;
} GoalCheck;

void goals_begin(GoalCheck *check, const Exercise *exercise, Logo *logo, int64_t most_work);

// Spends some of `*fuel`. True once the check is over.
bool goals_resume(GoalCheck *check, int64_t *fuel);

// Ends it, if it is under way, and zeroes it.
void goals_free(GoalCheck *check);

#endif
