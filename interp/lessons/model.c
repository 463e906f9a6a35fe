// Opening a judge: running the step's answer to learn what is wanted, and checking that it works.
#include "base/memory.h"
#include "lessons/judge.h"
#include "lessons/vocabulary.h"

// Some seconds' worth of the lightest work.
enum { MOST_MODEL_WORK = 300000000 };

PRINTF_LIKE(3, 4) static void refuse(Judge *judge, const Part *part, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format(&judge->fault, "%s:%zu: ", judge->exercise.lesson->path, part->line);
  text_vformat(&judge->fault, format, arguments);
  va_end(arguments);
}

static void report_error(Judge *judge) {
  Store *store = logo_store(judge->trial->logo);
  error_report(&store->error, &store->sources, false, &judge->fault);
}

// If it is false, the fault is set.
static bool has_run_to_its_end(Judge *judge) {
  const TrialRun *trial = judge->trial;
  if (trial_went_well(trial)) return true;
  if (trial_was_endless(trial) || trial->run.outcome == OUTCOME_BYE)
    refuse(judge, &(Part){.line = trial->texts.items[trial->texts_begun - 1].line},
           "This does not come to its end");
  else
    report_error(judge);
  return false;
}

static TestKind test_for(const Judge *judge) {
  const Step *step = judge->exercise.step;
  if (!step_part(step, PART_TASK)) return TEST_READING;
  if (step_part(step, PART_ACCEPT)) return TEST_ANY_DRAWING;
  if (step_part(step, PART_TRIAL)) return TEST_TRIALS;
  if (step_part(step, PART_GOAL)) return TEST_GOALS;
  return *judge->models.items[0].printed ? TEST_PRINTING : TEST_DRAWING;
}

static bool has_something_to_test(const Judge *judge) {
  const Step *step = judge->exercise.step;
  ARRAY_EACH (const ModelRun, model, &judge->models)
    if (*model->printed || drawing_count(model->drawing)) return true;
  return judge->test <= TEST_ANY_DRAWING || step_part(step, PART_GOAL) ||
         step_part(step, PART_ENDS);
}

static void check_answers_words(Judge *judge, const Part *answer) {
  Definitions known = definitions_of(judge->trial->logo);
  const Definition *procedure = definitions_find(&known, step_procedure(judge->exercise.step));
  Text words = {0}, how = {0};
  judge->inputs = procedure ? procedure->inputs : 0;
  if (judge->test == TEST_TRIALS && procedure)
    add_words_of_body(&words, procedure, &known);
  else
    add_words_of_code(&words, part_text(answer), &known);
  const Part *rule = broken_word_rule(judge->exercise.lesson, judge->exercise.step, &words,
                                      judge->trial->logo, &how);
  if (rule) refuse(judge, rule, "The answer breaks this rule about words");
  text_free(&words);
  text_free(&how);
  definitions_free(&known);
}

static void finish_opening(Judge *judge) {
  const Part *answer = step_part(judge->exercise.step, PART_ANSWER);
  judge->test = test_for(judge);
  if (!has_something_to_test(judge))
    refuse(judge, answer,
           "This answer draws nothing and prints nothing, so it needs a trial: or a goal:");
  else if (answer)
    check_answers_words(judge, answer);
  judge->is_open = true;
}

static JudgeStage run_model;

static void after_goals(Judge *judge) {
  ModelRun *model = &judge->models.items[judge->at];
  Logo *logo = judge->trial->logo;
  model->work = (int64_t)machine_work(&logo->machine);
  if (judge->goals.run.outcome == OUTCOME_INTERRUPTED) {
    report_error(judge);
  } else if (judge->goals.error.length) {
    text_add(&judge->fault, text_string(&judge->goals.error));
  } else if (judge->goals.goal) {
    refuse(judge, judge->goals.goal, "The answer misses this goal, after line %zu",
           model->code->line);
  } else {
    Drawing *blank = model->drawing;
    model->drawing = logo->simulation.drawing;
    logo->simulation.drawing = blank;
    judge->then = ++judge->at < judge->models.count ? run_model : finish_opening;
  }
}

static void after_model(Judge *judge) {
  ModelRun *model = &judge->models.items[judge->at];
  TrialRun *trial = judge->trial;
  if (!has_run_to_its_end(judge)) return;
  model->printed = memory_string(text_string(&trial->run.printed));
  model->first_pose = trial->start.pose;
  model->has_drawn = trial_has_drawn(trial);
  model->last_pose = logo_pose(trial->logo);
  if (model->code) goals_begin(&judge->goals, &judge->exercise, trial->logo, MOST_MODEL_WORK);
  judge->then = after_goals;
}

static void begin_answer(Judge *judge) {
  judge_replace_trial(judge, MOST_MODEL_WORK);
  if (step_part(judge->exercise.step, PART_TRIAL))
    trial_add_part(judge->trial, step_part(judge->exercise.step, PART_ANSWER));
}

static void run_model(Judge *judge) {
  begin_answer(judge);
  judge_add_model_code(judge);
  judge->then = after_model;
}

static void after_basis(Judge *judge) {
  if (!has_run_to_its_end(judge)) return;
  judge->basis = definitions_of(judge->trial->logo);
  judge->then = run_model;
}

static void add_model(Judge *judge, const Part *code, const Part *start) {
  array_push(&judge->models, (ModelRun){.code = code, .start = start, .drawing = drawing_new()});
}

void judge_open(Judge *judge, Exercise exercise) {
  *judge = (Judge){.exercise = exercise, .then = after_basis};
  PART_EACH (trial, exercise.step, PART_TRIAL) add_model(judge, trial, NULL);
  PART_EACH (start, exercise.step, PART_START)
    add_model(judge, step_part(exercise.step, PART_TRIAL), start);
  if (judge->models.count == 0) add_model(judge, step_part(exercise.step, PART_ANSWER), NULL);
  judge_replace_trial(judge, MOST_MODEL_WORK);
}

static void finish(Judge *judge) {
  while (!judge_resume(judge, &(int64_t){INT32_MAX})) continue;
}

bool passes_trials(Exercise exercise, Text *how) {
  Judge judge;
  judge_open(&judge, exercise);
  finish(&judge);
  if (!judge.fault.length) judge_begin(&judge, (Attempt){0});
  finish(&judge);
  bool passes = !judge.fault.length && judge.mark == MARK_RIGHT;
  text_add(how, text_string(judge.fault.length ? &judge.fault : &judge.how));
  judge_close(&judge);
  return passes;
}

// A show may go on for ever, since she can stop it.
static void after_show(Judge *judge) {
  if (!trial_was_endless(judge->trial)) has_run_to_its_end(judge);
}

static void begin_show(Judge *judge) {
  const Step *step = judge->exercise.step;
  judge->at = 0;
  begin_answer(judge);
  trial_add_part(judge->trial, lesson_scene(judge->exercise.lesson, step));
  trial_add_part(judge->trial, step_part(step, PART_SHOW));
  judge->then = after_show;
}

bool lesson_is_sound(const Lesson *lesson, Logo *pupil, RunWatcher watcher, Text *fault) {
  for (size_t i = 0; i < lesson->steps.count && !fault->length; i++) {
    Judge judge;
    judge_open(&judge, (Exercise){.lesson = lesson,
                                  .step = &lesson->steps.items[i],
                                  .pupil = pupil,
                                  .watcher = watcher});
    finish(&judge);
    if (!judge.fault.length) begin_show(&judge);
    finish(&judge);
    text_add(fault, text_string(&judge.fault));
    judge_close(&judge);
  }
  return !fault->length;
}
