// A trial run: a fresh, sandboxed Logo that runs a list of texts unseen, with bounds on its steps,
// work and memory. A step's answer is run in one. So are the pupil's procedures, which then cannot
// harm her own workspace.
#ifndef ELSIE_LESSONS_TRIAL_RUN_H
#define ELSIE_LESSONS_TRIAL_RUN_H

#include "lessons/advice/leftovers.h"
#include "lessons/unseen_run.h"
#include "session/session.h"

enum { TRIAL_MOST_STEPS = 100000 };

// A step of a lesson, and who is taking it.
typedef struct {
  const Lesson *lesson;
  const Step *step;
  Logo *pupil; // the trials are in its language
  RunWatcher watcher;
  bool is_words_only; // the verdict is to have no picture, and to speak of none
} Exercise;

typedef struct {
  size_t line; // as for `lesson_source`
  char *text;
} TrialText;

typedef struct {
  const Exercise *exercise;
  Logo *logo;
  Session session;
  ARRAY(TrialText) texts;
  size_t texts_begun;
  int64_t most_work; // for each text
  UnseenRun run;     // of the latest text: once one has gone wrong, no more are run
  Checkpoint start;  // before that text
} TrialRun;

// Its first texts are all that the step builds on: each `given:` so far, and the procedures of
// earlier answers.
TrialRun *trial_new(const Exercise *exercise, uint64_t seed, int64_t most_work);

// It may be NULL.
void trial_free(TrialRun *trial);

// `part` may be NULL.
void trial_add_part(TrialRun *trial, const Part *part);
void trial_add_text(TrialRun *trial, const char *text);

// Spends some of `*fuel`. True once the texts have all run, or one has gone wrong.
bool trial_resume(TrialRun *trial, int64_t *fuel);

static inline bool trial_went_well(const TrialRun *trial) {
  return trial->run.outcome == OUTCOME_DONE;
}

// Has the latest text changed the drawing?
static inline bool trial_has_drawn(const TrialRun *trial) {
  return drawing_count(trial->logo->simulation.drawing) != trial->start.items_drawn;
}

// Did it reach one of its bounds?
bool trial_was_endless(const TrialRun *trial);

// Says what went wrong, as a sentence.
void trial_explain(const TrialRun *trial, Text *why);

// Of the first turtle.
Pose logo_pose(const Logo *logo);

#endif
