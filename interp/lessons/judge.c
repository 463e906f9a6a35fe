#include "lessons/judge.h"

#include "lessons/advice/sides.h"
#include "lessons/advice/slips.h"
#include "lessons/vocabulary.h"

// Her code may do this many times the work of the answer, and always the least.
enum { WORK_ALLOWANCE = 10, LEAST_WORK = 10000000 };

void judge_replace_trial(Judge *judge, int64_t most_work) {
  goals_free(&judge->goals);
  trial_free(judge->trial);
  judge->trial = trial_new(&judge->exercise, judge->at + 1, most_work);
}

void judge_add_model_code(Judge *judge) {
  const ModelRun *model = &judge->models.items[judge->at];
  trial_add_part(judge->trial, lesson_scene(judge->exercise.lesson, judge->exercise.step));
  trial_add_part(judge->trial, model->start);
  trial_add_part(judge->trial, model->code);
}

int64_t judge_most_work(const Judge *judge) {
  return LEAST_WORK + WORK_ALLOWANCE * judge->models.items[judge->at].work;
}

static void drop_work(Judge *judge) {
  goals_free(&judge->goals);
  trial_free(judge->trial);
  judge->trial = NULL;
  judge->then = NULL;
}

static void forget_verdict(Judge *judge) {
  drop_work(judge);
  trial_free(judge->failure);
  if (judge->marked) drawing_free(judge->marked);
  judge->failure = NULL;
  judge->marked = NULL;
  judge->picture = (Picture){0};
  text_free(&judge->how);
  text_free(&judge->slip);
  text_free(&judge->words);
  definitions_free(&judge->hers);
}

void judge_close(Judge *judge) {
  forget_verdict(judge);
  ARRAY_EACH (ModelRun, model, &judge->models) {
    drawing_free(model->drawing);
    free(model->printed);
  }
  array_free(&judge->models);
  definitions_free(&judge->basis);
  text_free(&judge->fault);
  judge->is_open = false;
}

void judge_stop(Judge *judge) {
  if (!judge->is_open || !judge->then) return;
  forget_verdict(judge);
  judge->mark = MARK_WRONG;
  text_add(&judge->how, "You stopped me before I had finished trying it. `check` tries again.");
}

static bool was_interrupted(const Judge *judge) {
  return judge->goals.run.outcome == OUTCOME_INTERRUPTED ||
         (judge->trial && judge->trial->run.outcome == OUTCOME_INTERRUPTED);
}

bool judge_resume(Judge *judge, int64_t *fuel) {
  while (judge->then) {
    if (judge->trial && !trial_resume(judge->trial, fuel)) return false;
    if (!goals_resume(&judge->goals, fuel)) return false;
    if (was_interrupted(judge)) judge_stop(judge);
    JudgeStage *stage = judge->then;
    judge->then = NULL;
    if (stage) stage(judge);
  }
  drop_work(judge);
  return true;
}

static bool compares_drawings(const Judge *judge) {
  return (judge->test == TEST_DRAWING || judge->test == TEST_TRIALS) &&
         !step_part(judge->exercise.step, PART_GOAL);
}

const Drawing *judge_target(const Judge *judge) {
  const Drawing *drawing = judge->models.items[0].drawing;
  return compares_drawings(judge) && drawing_count(drawing) ? drawing : NULL;
}

static Mark judge_ink(const Judge *judge, const Drawing *drawing, Text *phrase) {
  static const Mark MARKS[] = {[FIGURE_SAME] = MARK_RIGHT,
                               [FIGURE_BEGUN] = MARK_UNFINISHED,
                               [FIGURE_MISPLACED] = MARK_WRONG,
                               [FIGURE_OTHER] = MARK_ASTRAY};
  Cancel cancel = &logo_store(judge->exercise.pupil)->interrupt;
  return MARKS[figure_compare(judge->models.items[judge->at].drawing, drawing, cancel, phrase)];
}

Mark judge_figure(Judge *judge, Logo *logo, Text *phrase) {
  const Part *ends = step_part(judge->exercise.step, PART_ENDS);
  Mark mark = judge_ink(judge, logo->simulation.drawing, phrase);
  if (mark != MARK_RIGHT || !ends) return mark;
  Pose wanted = judge->models.items[judge->at].last_pose;
  return pose_matches(wanted, logo_pose(logo), part_text(ends), phrase) ? MARK_RIGHT : MARK_WRONG;
}

void judge_show(Judge *judge, Logo *logo, const Drawing *part, Text *legend) {
  static const Scene NO_TURTLES;
  const Simulation *simulation = &logo->simulation;
  bool is_blank = !compares_drawings(judge) && drawing_count(simulation->drawing) == 0 &&
                  simulation->world->everyone.count <= 1;
  if (is_blank || judge->exercise.is_words_only ||
      !simulation_picture(&logo->simulation, &judge->picture)) {
    judge->picture = (Picture){0};
  } else if (compares_drawings(judge)) {
    judge->marked = figure_mark(judge->models.items[judge->at].drawing,
                                part ? part : simulation->drawing, legend);
    judge->picture.drawing = judge->marked;
    if (part) judge->picture.scene = &NO_TURTLES;
  }
}

// The result is right. Was it come by as the step asks?
static void judge_words(Judge *judge) {
  const Exercise *exercise = &judge->exercise;
  judge->mark = MARK_RIGHT;
  Text rule = {0};
  if (broken_word_rule(exercise->lesson, exercise->step, &judge->words, exercise->pupil, &rule)) {
    judge->mark = MARK_WRONG;
    text_format(&judge->how,
                "You got there, but not in the way that this step asks. %s `again` starts afresh.",
                text_string(&rule));
  }
  text_free(&rule);
}

// If her last line began elsewhere, the fault may lie in an earlier one.
static bool began_at_start(const ModelRun *model, const Checkpoints *checkpoints) {
  if (checkpoints->count < 2) return false;
  Pose pose = checkpoints->items[checkpoints->count - 2].pose;
  return vec_distance(pose.at, model->first_pose.at) < 1 &&
         turn_between(pose.heading, model->first_pose.heading) == 0;
}

// `fresh` is her latest attempt, or NULL if that is all her ink.
static void explain_wrong_drawing(Judge *judge, const Drawing *fresh, Attempt attempt,
                                  const Text *phrase) {
  Logo *logo = judge->exercise.pupil;
  const char *lead = "Not yet: ";
  const char *advice = " `undo` takes back the last thing that you ran, and `again` starts afresh.";
  if (fresh) {
    lead = "I looked only at your newest try. Not yet: ";
    advice = "";
  } else if (strayed_before_last_line(judge->models.items[0].drawing, logo->simulation.drawing,
                                      attempt.checkpoints)) {
    lead = "Not yet. An earlier line left wrong ink, which is still there: ";
    advice = " The word `again` starts afresh.";
  }
  add_sentence(&judge->how, lead, phrase);
  judge_show(judge, logo, fresh, &judge->how);
  if (fresh || began_at_start(judge->models.items, attempt.checkpoints))
    mention_slip_in_line(judge, attempt.latest);
  if (!attempt.is_program) text_add(&judge->how, advice);
}

static void explain_unfinished_drawing(Judge *judge, const Text *phrase) {
  Logo *logo = judge->exercise.pupil;
  if (drawing_count(logo->simulation.drawing) == 0)
    text_add(&judge->how, "Nothing is drawn yet.");
  else
    add_sentence(&judge->how, "So far, so good, but ", phrase);
  figure_advise_on_next(judge->models.items[0].drawing, logo->simulation.drawing, logo_pose(logo),
                        &judge->how);
  if (!logo_pose(logo).pen_down)
    text_add(&judge->how, " The pen is up: when you want to draw, `pendown` puts it down.");
}

static void judge_drawing(Judge *judge, Attempt attempt) {
  const ModelRun *model = judge->models.items;
  Logo *logo = judge->exercise.pupil;
  Text phrase = {0};
  judge->mark = judge_figure(judge, logo, &phrase);
  Drawing *fresh = judge->mark > MARK_UNFINISHED && !step_part(judge->exercise.step, PART_ENDS)
                       ? latest_attempt(model->drawing, model->first_pose, logo->simulation.drawing,
                                        attempt.checkpoints)
                       : NULL;
  if (fresh) {
    text_free(&phrase);
    judge->mark = judge_ink(judge, fresh, &phrase);
  }
  if (judge->mark == MARK_RIGHT)
    judge_words(judge);
  else if (judge->mark == MARK_UNFINISHED)
    explain_unfinished_drawing(judge, &phrase);
  else
    explain_wrong_drawing(judge, fresh, attempt, &phrase);
  if (fresh && judge->mark == MARK_RIGHT)
    text_add(&judge->how, "That is the figure, begun from where the turtle stood and the way it "
                          "faced. The rest of the ink is left over from before.");
  if (fresh) drawing_free(fresh);
  text_free(&phrase);
}

static void judge_printing(Judge *judge, const char *printed) {
  if (same_words(printed, judge->models.items[0].printed)) {
    judge_words(judge);
  } else if (same_words(printed, "")) {
    judge->mark = MARK_UNFINISHED;
    text_add(&judge->how, "You have not printed anything yet.");
  } else {
    judge->mark = MARK_WRONG;
    text_add(&judge->how, "You printed ");
    add_printed(&judge->how, printed);
    if (strpbrk(printed, "*/+") && !strpbrk(judge->models.items[0].printed, "*/+"))
      text_add(
          &judge->how,
          " just as it stands. A sum is worked out only if it has no square brackets or quote.");
    else
      text_add(&judge->how, ", which is not what the task asks for. `hint` gives a clue.");
  }
}

// If she has used one, says so at once, as no more work can then pass. False if she has not.
static bool refuse_forbidden_word(Judge *judge) {
  const Exercise *exercise = &judge->exercise;
  Text how = {0};
  const Part *rule =
      broken_word_rule(exercise->lesson, exercise->step, &judge->words, exercise->pupil, &how);
  bool has = rule && rule->kind == PART_AVOIDS;
  if (has) {
    judge->mark = MARK_WRONG;
    text_format(&judge->how, "%s `again` starts afresh.", text_string(&how));
  }
  text_free(&how);
  return has;
}

static void after_goals(Judge *judge) {
  const Part *missed = judge->goals.goal;
  if (!missed) {
    judge_words(judge);
    return;
  }
  if (refuse_forbidden_word(judge)) return;
  text_add(&judge->how, text_string(&judge->goals.miss));
  judge->mark =
      missed == step_part(judge->exercise.step, PART_GOAL) ? MARK_UNFINISHED : MARK_ASTRAY;
}

static void begin_goals(Judge *judge) {
  goals_begin(&judge->goals, &judge->exercise, judge->exercise.pupil, judge_most_work(judge));
  judge->then = after_goals;
}

// The first checkpoint comes after the scene, which may have ink of its own.
static void judge_any_drawing(Judge *judge, const Checkpoints *checkpoints) {
  size_t given = checkpoints->count ? checkpoints->items[0].items_drawn : 0;
  judge->mark = MARK_UNFINISHED;
  if (drawing_count(judge->exercise.pupil->simulation.drawing) > given)
    begin_goals(judge);
  else
    text_add(&judge->how, "Nothing is drawn yet.");
}

void judge_begin(Judge *judge, Attempt attempt) {
  forget_verdict(judge);
  judge->at = 0;
  judge->mark = MARK_RIGHT;
  judge->hers = definitions_of(judge->exercise.pupil);
  if (judge->test != TEST_TRIALS) add_words_of_code(&judge->words, attempt.typed, &judge->hers);
  switch (judge->test) {
  case TEST_READING: break;
  case TEST_ANY_DRAWING: judge_any_drawing(judge, attempt.checkpoints); break;
  case TEST_DRAWING: judge_drawing(judge, attempt); break;
  case TEST_PRINTING: judge_printing(judge, attempt.printed); break;
  case TEST_GOALS: begin_goals(judge); break;
  case TEST_TRIALS: judge_begin_trials(judge); break;
  }
}
