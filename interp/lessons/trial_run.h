// A trial run: a fresh Logo that nobody sees, with bounds on its steps, time and memory. A step's
// answer is run in one, and so are the pupil's procedures, which can then cost her nothing.
#ifndef ELSIE_LESSONS_TRIAL_RUN_H
#define ELSIE_LESSONS_TRIAL_RUN_H

#include "cli/console.h"
#include "lessons/lesson.h"

// A step of a lesson.
typedef struct {
  const Options *options;
  const Lesson *lesson;
  const Step *step;
} Exercise;

typedef struct {
  Options options;
  Console console;
  const Lesson *lesson;
  Store *outer; // the store that had the signals before
  Text printed;
  Outcome outcome; // once a run has gone wrong, no more are made
} TrialRun;

// In seconds: the most for one run, or for one comparison.
double exercise_patience(const Exercise *exercise);

// It starts with all that the step builds on, and must then stay where it is.
void trial_open(TrialRun *trial, const Exercise *exercise, uint64_t seed);

// Outputs its drawing, for the caller to free.
Drawing *trial_close(TrialRun *trial);

// Each outputs whether all has gone well so far. `part` may be NULL.
bool trial_run_part(TrialRun *trial, const Part *part);
bool trial_run_text(TrialRun *trial, const char *text);

// Sets the scene first. Only what the part itself prints is kept.
bool trial_run_in_scene(TrialRun *trial, const Exercise *exercise, const Part *part);

// Says what went wrong, as a sentence.
void trial_explain(const TrialRun *trial, Text *why);

// A part as a source whose mistakes are placed in the lesson's file. NULL as `logo_add_text`.
const Source *part_source(Logo *logo, const Lesson *lesson, size_t line, const char *text);

// Adds, as Logo, each procedure of `from` that `unless_in` lacks; that may be NULL.
void write_procedures(Logo *from, Logo *unless_in, Text *text);
void write_variables(Logo *from, Text *text);

// Is it one that the user has defined?
bool knows_procedure(Logo *logo, Span name);

#endif
