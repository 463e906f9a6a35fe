// Judging her procedure: it is run in each trial in turn, until one fails.
//
// The fault may lie in an earlier procedure of hers that this one calls. So a trial that fails is
// run again, with more and more of the lesson's own procedures in place of hers. If it then passes,
// the last one to be replaced is to blame.
#include "lessons/advice/slips.h"
#include "lessons/vocabulary.h"

static const Definition *her_procedure(const Judge *judge) {
  return definitions_find(&judge->hers, step_procedure(judge->exercise.step));
}

static void run_hers(Judge *judge, JudgeStage *then) {
  Text work = {0};
  // Leave out the lesson's procedures that she has not changed. The trial has them already, and an
  // error must not quote them as her lines.
  ARRAY_EACH (const Definition, definition, &judge->hers) {
    const Definition *given = definitions_find(&judge->basis, span_of(definition->name));
    if (!given || strcmp(given->text, definition->text) != 0) text_add(&work, definition->text);
  }
  write_variables(judge->exercise.pupil, &work);
  for (size_t i = 0; i < judge->replaced; i++) text_add(&work, judge->basis.items[i].text);
  text_add(&work, her_procedure(judge)->text);
  judge_replace_trial(judge, judge_most_work(judge));
  trial_add_text(judge->trial, text_string(&work));
  judge_add_model_code(judge);
  judge->then = then;
  text_free(&work);
}

// A procedure that only prints is not judged by the scene, which her other procedures may draw.
static bool only_prints(const Judge *judge) {
  const ModelRun *model = &judge->models.items[judge->at];
  return *model->printed && !model->has_drawn && !trial_has_drawn(judge->trial);
}

static bool does_as_model(Judge *judge, Text *why) {
  const char *printed = text_string(&judge->trial->run.printed);
  const char *wanted = judge->models.items[judge->at].printed;
  Text phrase = {0};
  bool draws = only_prints(judge) || judge_figure(judge, judge->trial->logo, &phrase) == MARK_RIGHT;
  if (!draws) add_sentence(why, "Not yet: ", &phrase);
  if (strstr(text_string(&phrase), ENDS_WRONGLY))
    text_add(why, " Mend that inside the procedure, before `end`.");
  text_free(&phrase);
  if (!draws || !*wanted || same_words(printed, wanted)) return draws;
  text_add(why, "Yours gives ");
  add_printed(why, printed);
  text_add(why, ", where I get ");
  add_printed(why, wanted);
  text_add(why, ".");
  return false;
}

static bool has_passed(Judge *judge, Text *why) {
  if (!trial_went_well(judge->trial)) {
    trial_explain(judge->trial, why);
    return false;
  }
  if (!step_part(judge->exercise.step, PART_GOAL)) return does_as_model(judge, why);
  text_add(why, text_string(&judge->goals.miss));
  return !judge->goals.goal;
}

static JudgeStage after_trial;

// Of a drawing that never ended only the beginning is shown, or it would dwarf the figure.
static void show_failure(Judge *judge) {
  TrialRun *trial = judge->trial;
  if (only_prints(judge) || (!trial_went_well(trial) && !trial_has_drawn(trial))) return;
  size_t enough = 2 * drawing_count(judge->models.items[judge->at].drawing);
  Drawing *part =
      trial_was_endless(trial) ? drawing_beginning(trial->logo->simulation.drawing, enough) : NULL;
  if (!trial_went_well(trial))
    text_format(&judge->how, "\nThe picture shows how %s.", part ? "it began" : "far it got");
  judge_show(judge, trial->logo, part, &judge->how);
  if (part) drawing_free(part);
  judge->failure = trial;
  judge->trial = NULL;
}

// Is it one of the lesson's procedures that hers or the scene calls, and that she has her own
// version of?
static bool is_suspect(const Judge *judge, const Definition *lessons) {
  const Definition *hers = definitions_find(&judge->hers, span_of(lessons->name));
  return hers && hers != her_procedure(judge) && !same_words(hers->text, lessons->text) &&
         is_among(text_string(&judge->words), span_of(lessons->name));
}

static void try_next_suspect(Judge *judge) {
  while (judge->replaced < judge->basis.count)
    if (is_suspect(judge, &judge->basis.items[judge->replaced++])) {
      run_hers(judge, after_trial);
      return;
    }
  text_add(&judge->how, text_string(&judge->slip));
}

static void after_rerun(Judge *judge) {
  show_failure(judge);
  try_next_suspect(judge);
}

// These go by the screen, not by the turtle, so they spoil a procedure that may start anywhere.
static void mention_fixed_word(Judge *judge) {
  const char *fixed = "home setpos setxy setx sety setheading jumpto clearscreen";
  Span word = first_used(fixed, &judge->words, judge->exercise.pupil);
  if (!word.length) return;
  text_free(&judge->slip);
  text_format(&judge->slip,
              "\n`%.*s` jumps to a fixed place or direction. Moves and turns work from anywhere.",
              (int)word.length, word.bytes);
}

// A trial may call a procedure of the lesson's that she has never heard of.
static bool is_familiar(const Judge *judge, const char *code) {
  Text words = {0}, first = {0};
  add_words_of_code(&words, code, &(Definitions){0});
  text_format(&first, "`%.*s", (int)strcspn(code, " "), code);
  bool is = is_among(text_string(&words), span_of(her_procedure(judge)->name)) ||
            strstr(part_text(step_part(judge->exercise.step, PART_TASK)), text_string(&first));
  text_free(&words);
  text_free(&first);
  return is;
}

static void add_what_was_tried(Judge *judge, const ModelRun *model) {
  const char *name = her_procedure(judge)->name;
  if (is_familiar(judge, part_text(model->code)))
    text_format(&judge->how, "I tried `%s`", part_text(model->code));
  else
    text_format(&judge->how,
                judge->at ? "Your `%s` worked once, so I tried it again" : "I tried your `%s`",
                name);
  text_add(&judge->how, model->start ? " with the turtle starting somewhere else. " : ". ");
}

static void explain_failure(Judge *judge, const char *why) {
  const ModelRun *model = &judge->models.items[judge->at];
  Span title = step_procedure(judge->exercise.step);
  judge->mark = MARK_WRONG;
  add_what_was_tried(judge, model);
  if (her_procedure(judge)->inputs != judge->inputs) {
    text_format(&judge->how, "Yours has too %s inputs. Its first line should be `to %.*s`.",
                her_procedure(judge)->inputs < judge->inputs ? "few" : "many",
                (int)strcspn(title.bytes, "\n;"), title.bytes);
    if (strstr(her_procedure(judge)->text, ": "))
      text_add(&judge->how, " Leave no space after a colon.");
    return;
  }
  explain_with_slip(judge, her_procedure(judge), why);
  if (model->start) mention_fixed_word(judge);
}

static void blame_suspect(Judge *judge) {
  const char *suspect = judge->basis.items[judge->replaced - 1].name;
  text_format(&judge->how,
              "\nThe trouble is in your `%s`: with mine, this works. Teach it again, or type "
              "`erase \"%s` to use mine.",
              suspect, suspect);
}

static void fail_trial(Judge *judge, const Text *why) {
  explain_failure(judge, text_string(why));
  if (her_procedure(judge)->inputs != judge->inputs) return; // a picture would only distract her
  if (judge->goals.goal)
    run_hers(judge, after_rerun); // testing the goals may have changed the trial's picture
  else
    after_rerun(judge);
}

static void after_goals(Judge *judge) {
  Text why = {0};
  bool passes = has_passed(judge, &why);
  if (judge->replaced && passes) {
    blame_suspect(judge);
  } else if (judge->replaced) {
    try_next_suspect(judge);
  } else if (passes) {
    if (++judge->at < judge->models.count) run_hers(judge, after_trial);
  } else {
    fail_trial(judge, &why);
  }
  text_free(&why);
}

static void after_trial(Judge *judge) {
  if (trial_went_well(judge->trial))
    goals_begin(&judge->goals, &judge->exercise, judge->trial->logo, judge_most_work(judge));
  judge->then = after_goals;
}

void judge_begin_trials(Judge *judge) {
  Span name = step_procedure(judge->exercise.step);
  judge->replaced = 0;
  if (!her_procedure(judge)) {
    judge->mark = MARK_UNFINISHED;
    text_format(&judge->how, "I am waiting for a procedure called `%.*s`.", (int)name.length,
                name.bytes);
    return;
  }
  add_words_of_body(&judge->words, her_procedure(judge), &judge->hers);
  if (broken_word_rule(judge->exercise.lesson, judge->exercise.step, &judge->words,
                       judge->exercise.pupil, &judge->how)) {
    judge->mark = MARK_WRONG;
    return;
  }
  const Part *scene = lesson_scene(judge->exercise.lesson, judge->exercise.step);
  if (scene) add_words_of_code(&judge->words, part_text(scene), &judge->hers);
  run_hers(judge, after_trial);
}
