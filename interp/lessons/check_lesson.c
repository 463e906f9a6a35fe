// --check of a lesson: plays each step as its author means it to go.
#include "cli/tasks.h"
#include "cli/workspace.h"
#include "lessons/judge.h"

static bool show_runs(const Exercise *exercise) {
  TrialRun model;
  trial_open(&model, exercise, 1);
  if (step_part(exercise->step, PART_TRIAL))
    trial_run_part(&model, step_part(exercise->step, PART_ANSWER));
  trial_run_in_scene(&model, exercise, step_part(exercise->step, PART_SHOW));
  bool has_failed = model.outcome == OUTCOME_FAILED;
  if (has_failed) logo_report(model.console.logo);
  drawing_free(trial_close(&model));
  return !has_failed;
}

Status check_lesson(const Options *options, const char *path) {
  Lesson lesson;
  Text error = {0};
  bool is_read = lesson_read(&lesson, path, &error), is_right = is_read;
  if (!is_read) print_error("%s", text_string(&error));
  for (size_t i = 0; is_right && i < lesson.steps.count; i++) {
    Judge judge;
    is_right = judge_open(&judge, (Exercise){options, &lesson, &lesson.steps.items[i]}) &&
               show_runs(&judge.exercise);
    judge_close(&judge);
  }
  lesson_free(&lesson);
  text_free(&error);
  return is_right ? STATUS_OK : STATUS_FAILED;
}
