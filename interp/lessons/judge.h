// Whether a task is done, and if it is not, how her work falls short. The judge runs the step's
// answer once, and compares her results with its results, so any right program passes.
//
// Running Logo may take long. So `judge_open` and `judge_begin` only start the work, and
// `judge_resume` does it in slices.
#ifndef ELSIE_LESSONS_JUDGE_H
#define ELSIE_LESSONS_JUDGE_H

#include "lessons/goals.h"
#include "lessons/procedure_list.h"

typedef enum {
  TEST_READING,     // there is no task
  TEST_ANY_DRAWING, // she has drawn something, and any goals hold
  TEST_DRAWING,     // her drawing is the answer's
  TEST_PRINTING,    // she prints what the answer prints
  TEST_GOALS,       // the goals hold in her world
  TEST_TRIALS,      // her procedure does as the answer's does, or meets the goals, in each trial
} TestKind;

// One run of the answer, and its results.
typedef struct {
  const Part *code;  // a `trial:`, or else the answer itself; NULL if the step has neither
  const Part *start; // the `start:` that comes before it, or NULL
  Drawing *drawing;
  bool has_drawn; // beyond what the scene drew
  char *printed;
  Pose first_pose, last_pose;
  int64_t work;
} ModelRun;

typedef enum {
  MARK_RIGHT,
  MARK_UNFINISHED, // nothing is wrong so far
  MARK_ASTRAY,     // it may be only an experiment
  MARK_WRONG,
} Mark;

// What she has done since the step began, beyond what her Logo shows. All may be zero for trials.
typedef struct {
  const char *typed;   // the lines that ran without error
  const char *latest;  // the last entry among them
  const char *printed; // what is offered as the answer
  const Checkpoints *checkpoints;
  bool is_program; // she mends it in an editor, so she needs no `undo`
} Attempt;

typedef struct Judge Judge;
typedef void JudgeStage(Judge *judge);

struct Judge {
  Exercise exercise;
  TestKind test;
  Text fault;        // what is wrong with the lesson, if anything; nothing can then be judged
  Definitions basis; // the procedures that the step builds on
  ARRAY(ModelRun) models;
  uint32_t inputs; // how many the answer's procedure takes

  // The verdict. These last until the next `judge_begin`.
  Mark mark;
  Text how;        // a sentence or two; if she is right, it is usually empty
  Picture picture; // what went wrong; its drawing is NULL if there is nothing to show

  // The work in hand: once the trial and the goals have finished, `then` is called.
  TrialRun *trial;
  GoalCheck goals;
  JudgeStage *then;
  bool is_open;      // the answer has been run
  size_t at;         // which of the models
  Text slip;         // advice on her procedure, which is given unless another is to blame
  Text words;        // those that her code uses: see vocabulary.h
  Definitions hers;  // her procedures
  size_t replaced;   // how many of the basis are being used in place of hers
  TrialRun *failure; // the trial that `picture` shows
  Drawing *marked;   // the picture's drawing, if it is not that trial's own
};

// Starts to run the answer. The Judge must not be moved in memory afterwards.
void judge_open(Judge *judge, Exercise exercise);
void judge_close(Judge *judge);

// Starts to judge the exercise's pupil.
void judge_begin(Judge *judge, Attempt attempt);

// Spends some of `*fuel`. True once there is nothing left to do.
bool judge_resume(Judge *judge, int64_t *fuel);

// Ends what `judge_begin` started, with a verdict that says so.
void judge_stop(Judge *judge);

// The figure to be drawn, or NULL.
const Drawing *judge_target(const Judge *judge);

// These two do not pause. This runs the step's trials on the pupil's procedures, and unless they
// pass, adds why not to `how`, or what is wrong with the lesson.
bool passes_trials(Exercise exercise, Text *how);

// Plays each step as its author means it to go. False if one goes wrong: `fault` says where.
bool lesson_is_sound(const Lesson *lesson, Logo *pupil, RunWatcher watcher, Text *fault);

// For the judge's own files: model.c runs the answer, trials.c her procedures.

// The first makes a new trial for the current model. The second adds the scene and its code.
void judge_replace_trial(Judge *judge, int64_t most_work);
void judge_add_model_code(Judge *judge);

int64_t judge_most_work(const Judge *judge);
void judge_begin_trials(Judge *judge);

// Compares the Logo's drawing and turtle with those of the current model. Unless they are the same,
// a phrase is added to `phrase`.
Mark judge_figure(Judge *judge, Logo *logo, Text *phrase);

// Makes the Logo's picture the verdict's, marked against the model's drawing if that is compared.
// `part`, unless it is NULL, stands for the whole. What the marks mean is added to `legend`.
void judge_show(Judge *judge, Logo *logo, const Drawing *part, Text *legend);

#endif
