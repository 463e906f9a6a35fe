// Whether a task is done, going only by results, and if it is not, how they differ.
#ifndef ELSIE_LESSONS_JUDGE_H
#define ELSIE_LESSONS_JUDGE_H

#include "lessons/trial_run.h"

typedef enum {
  TEST_DRAWING,  // her drawing is the answer's
  TEST_PRINTING, // she prints what the answer prints
  TEST_GOALS,    // the goals hold in her world
  TEST_TRIALS,   // her procedure does as the answer's does, or meets the goals, in each trial
} TestKind;

// What the answer does, by itself or in one trial.
typedef struct {
  Drawing *drawing;
  char *printed;
} Result;

typedef struct {
  Exercise exercise;
  TestKind test;
  ARRAY(Result) results;
} Judge;

typedef enum {
  MARK_RIGHT,
  MARK_UNFINISHED, // nothing is wrong so far
  MARK_ASTRAY,     // it may be only an experiment
  MARK_WRONG,
} Mark;

// Runs the step's answer. False, with a message given, if that fails or misses its own goals.
// Either way, `judge_close` follows.
bool judge_open(Judge *judge, Exercise exercise);
void judge_close(Judge *judge);

// The figure to be drawn, or NULL.
const Drawing *judge_target(const Judge *judge);

// Unless the mark is MARK_RIGHT, each of these adds a sentence or two to `how`.
Mark judge_drawing(const Judge *judge, Logo *logo, Text *how);
Mark judge_printing(const Judge *judge, const char *printed, Text *how);
Mark judge_goals(const Judge *judge, Logo *logo, Text *how);
Mark judge_trials(const Judge *judge, Logo *logo, Text *how);

// Are they the same but for spacing, letter case, brackets and the last digits of numbers?
bool same_words(const char *one, const char *other);

#endif
