#include "lessons/judge.h"

#include <strings.h>

#include "base/memory.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "data/number.h"
#include "drawing/compare.h"

#define GAPS " \t\n[]"

enum { LONGEST_VALUE = 200, LONGEST_QUOTE = 60 };

static Span next_word(const char **text) {
  const char *start = *text + strspn(*text, GAPS);
  *text = start + strcspn(start, GAPS);
  return (Span){start, (size_t)(*text - start)};
}

static bool same_word(Span one, Span other) {
  const double tolerance = 1e-6;
  double x, y;
  if (number_parse(one, &x) && number_parse(other, &y))
    return fabs(x - y) <= tolerance * greater(1, fabs(x));
  return one.length == other.length && strncasecmp(one.bytes, other.bytes, one.length) == 0;
}

bool same_words(const char *one, const char *other) {
  while (*one || *other)
    if (!same_word(next_word(&one), next_word(&other))) return false;
  return true;
}

// On one line, and cut short.
static void add_quoted(Text *how, const char *printed) {
  size_t start = how->length;
  for (Span word; (word = next_word(&printed)).length && how->length - start < LONGEST_QUOTE;)
    text_format(how, "%s%.*s", how->length > start ? " " : "",
                (int)lesser((double)word.length, LONGEST_QUOTE), word.bytes);
  text_add(how, how->length == start ? "nothing" : *printed ? "..." : "");
}

// Adds what an expression of the lesson outputs. If it fails, the store's error says why.
static bool evaluate(const Judge *judge, Logo *logo, size_t line, Span code, Text *value) {
  Text program = {0}, printed = {.limit = LONGEST_VALUE};
  text_format(&program, "type run [%.*s\n]", (int)code.length, code.bytes);
  Streams before = logo->streams;
  logo->streams.capture = &printed;
  logo->streams.writer = NULL;
  const Source *source = part_source(logo, judge->exercise.lesson, line, text_string(&program));
  signals_set_timeout(exercise_patience(&judge->exercise));
  bool has_worked = source && logo_run(logo, source, INT64_MAX, &(Value){0}) == OUTCOME_DONE;
  signals_reset();
  logo->streams.capture = before.capture;
  logo->streams.column = before.column;
  ARRAY_EACH (Stream *, open, &logo->streams.open)
    if (*open == before.writer) logo->streams.writer = *open;
  text_add(value, has_worked ? text_string(&printed) : "?");
  text_free(&program);
  text_free(&printed);
  return has_worked;
}

// Each {expression} in it gives way to its value.
static void add_miss(const Judge *judge, Logo *logo, const Part *miss, Text *how) {
  const char *text = part_text(miss);
  for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));) {
    text_add_bytes(how, text, (size_t)(open - text));
    evaluate(judge, logo, miss->line, (Span){open + 1, (size_t)(close - open - 1)}, how);
    text = close + 1;
  }
  text_add(how, text);
}

// The first that does not hold, or NULL. One that cannot be worked out does not hold.
static const Part *missed_goal(const Judge *judge, Logo *logo, bool *has_failed) {
  PART_EACH (goal, judge->exercise.step, PART_GOAL) {
    Text value = {0};
    *has_failed = !evaluate(judge, logo, goal->line, span_of(part_text(goal)), &value);
    bool holds = same_words(text_string(&value), "true");
    text_free(&value);
    if (!holds) return goal;
  }
  return NULL;
}

Mark judge_goals(const Judge *judge, Logo *logo, Text *how) {
  const Step *step = judge->exercise.step;
  const Part *goal = missed_goal(judge, logo, &(bool){false});
  if (!goal) return MARK_RIGHT;
  if (goal < &array_last(step) && goal[1].kind == PART_MISS)
    add_miss(judge, logo, goal + 1, how);
  else
    text_format(how, "This is not so yet: `%s`", part_text(goal));
  return goal == step_part(step, PART_GOAL) ? MARK_UNFINISHED : MARK_ASTRAY;
}

static Likeness compare(const Judge *judge, const Result *model, Logo *logo, Text *phrase) {
  signals_set_timeout(exercise_patience(&judge->exercise));
  Likeness likeness = drawing_compare(model->drawing, logo->simulation.drawing,
                                      &logo_store(logo)->interrupt, phrase);
  signals_reset();
  return likeness;
}

// The phrase may end in a question.
static void add_not_yet(Text *how, const Text *phrase) {
  bool asks = phrase->length && phrase->bytes[phrase->length - 1] == '?';
  text_format(how, "Not yet: %s%s", text_string(phrase), asks ? "" : ".");
}

// Half of a straight line has the shape of the whole, and yet it is on its way.
static Mark mark_of(Likeness likeness, const Result *model, Logo *logo) {
  switch (likeness) {
  case LIKENESS_SAME: return MARK_RIGHT;
  case LIKENESS_MISSING: return MARK_UNFINISHED;
  case LIKENESS_DIFFERENT:
  case LIKENESS_UNKNOWN: return MARK_ASTRAY;
  default:
    return drawing_is_within(model->drawing, logo->simulation.drawing, &logo_store(logo)->interrupt)
               ? MARK_UNFINISHED
               : MARK_WRONG;
  }
}

Mark judge_drawing(const Judge *judge, Logo *logo, Text *how) {
  Text phrase = {0};
  const Result *model = judge->results.items;
  Mark mark = mark_of(compare(judge, model, logo, &phrase), model, logo);
  if (mark == MARK_UNFINISHED && drawing_count(logo->simulation.drawing) == 0) {
    text_add(how, "Nothing is drawn yet.");
  } else if (mark == MARK_UNFINISHED) {
    text_format(how, "So far, so good. There is more to draw: %s.", text_string(&phrase));
  } else if (mark != MARK_RIGHT) {
    add_not_yet(how, &phrase);
    text_add(how, " `undo` takes back a line, and `again` starts afresh.");
  }
  text_free(&phrase);
  return mark;
}

Mark judge_printing(const Judge *judge, const char *printed, Text *how) {
  if (same_words(printed, judge->results.items[0].printed)) return MARK_RIGHT;
  text_add(how, "You printed ");
  add_quoted(how, printed);
  text_add(how, ", which is not what I get.");
  return same_words(printed, "") ? MARK_UNFINISHED : MARK_WRONG;
}

static bool does_as_model(const Judge *judge, TrialRun *hers, const Result *model, Text *how) {
  Text phrase = {0};
  bool draws = compare(judge, model, hers->console.logo, &phrase) == LIKENESS_SAME;
  if (!draws) add_not_yet(how, &phrase);
  text_free(&phrase);
  const char *printed = text_string(&hers->printed);
  if (!draws || !*model->printed || same_words(printed, model->printed)) return draws;
  text_add(how, "Yours gives ");
  add_quoted(how, printed);
  text_add(how, ", where I get ");
  add_quoted(how, model->printed);
  text_add(how, ".");
  return false;
}

static bool passes_trial(const Judge *judge, const char *work, const Part *trial, size_t number,
                         Text *how) {
  TrialRun hers;
  trial_open(&hers, &judge->exercise, number + 1);
  trial_run_text(&hers, work);
  bool passes = trial_run_in_scene(&hers, &judge->exercise, trial);
  if (!passes)
    trial_explain(&hers, how);
  else if (step_part(judge->exercise.step, PART_GOAL))
    passes = judge_goals(judge, hers.console.logo, how) == MARK_RIGHT;
  else
    passes = does_as_model(judge, &hers, &judge->results.items[number], how);
  drawing_free(trial_close(&hers));
  return passes;
}

Mark judge_trials(const Judge *judge, Logo *logo, Text *how) {
  Span name = step_procedure(judge->exercise.step);
  if (!knows_procedure(logo, name)) {
    text_format(how, "I am waiting for a procedure called `%.*s`.", (int)name.length, name.bytes);
    return MARK_UNFINISHED;
  }
  Text work = {0}, why = {0};
  write_procedures(logo, NULL, &work);
  write_variables(logo, &work);
  const Part *trial = step_part(judge->exercise.step, PART_TRIAL);
  for (size_t i = 0; trial && passes_trial(judge, text_string(&work), trial, i, &why); i++)
    trial = step_next_part(judge->exercise.step, trial);
  if (trial) text_format(how, "I tried `%s`. %s", part_text(trial), text_string(&why));
  text_free(&work);
  text_free(&why);
  return trial ? MARK_WRONG : MARK_RIGHT;
}

static bool is_sound(const Judge *judge, TrialRun *model, const Part *part) {
  const char *path = judge->exercise.lesson->path;
  bool has_failed = model->outcome == OUTCOME_FAILED || model->outcome == OUTCOME_INTERRUPTED;
  bool has_ended = model->outcome == OUTCOME_DONE;
  const Part *goal = has_ended ? missed_goal(judge, model->console.logo, &has_failed) : NULL;
  if (has_failed)
    logo_report(model->console.logo);
  else if (goal)
    print_error("%s:%zu: The answer misses this goal, after line %zu", path, goal->line,
                part->line);
  else if (!has_ended)
    print_error("%s:%zu: This does not come to its end", path, part->line);
  return has_ended && !goal;
}

// `part` is a trial, or the answer itself.
static bool add_result(Judge *judge, const Part *part) {
  TrialRun model;
  trial_open(&model, &judge->exercise, judge->results.count + 1);
  if (part->kind == PART_TRIAL)
    trial_run_part(&model, step_part(judge->exercise.step, PART_ANSWER));
  trial_run_in_scene(&model, &judge->exercise, part);
  model.console.logo->streams.column = 0;
  bool has_worked = is_sound(judge, &model, part);
  char *printed = memory_string(text_string(&model.printed));
  array_push(&judge->results, (Result){trial_close(&model), printed});
  return has_worked;
}

static bool has_something_to_test(const Judge *judge) {
  const Step *step = judge->exercise.step;
  ARRAY_EACH (const Result, result, &judge->results)
    if (*result->printed || drawing_count(result->drawing)) return true;
  if (step_part(step, PART_GOAL)) return true;
  print_error(
      "%s:%zu: This answer draws nothing and prints nothing, so it needs a trial: or a goal:",
      judge->exercise.lesson->path, step_part(step, PART_ANSWER)->line);
  return false;
}

bool judge_open(Judge *judge, Exercise exercise) {
  *judge = (Judge){.exercise = exercise, .test = TEST_TRIALS};
  PART_EACH (trial, exercise.step, PART_TRIAL)
    if (!add_result(judge, trial)) return false;
  if (judge->results.count == 0) {
    if (!add_result(judge, step_part(exercise.step, PART_ANSWER))) return false;
    judge->test = step_part(exercise.step, PART_GOAL) ? TEST_GOALS
                  : *judge->results.items[0].printed  ? TEST_PRINTING
                                                      : TEST_DRAWING;
  }
  return has_something_to_test(judge);
}

void judge_close(Judge *judge) {
  ARRAY_EACH (Result, result, &judge->results) {
    drawing_free(result->drawing);
    free(result->printed);
  }
  array_free(&judge->results);
}

const Drawing *judge_target(const Judge *judge) {
  const Drawing *drawing = judge->results.items[0].drawing;
  bool is_compared = judge->test != TEST_PRINTING && !step_part(judge->exercise.step, PART_GOAL);
  return is_compared && drawing_count(drawing) ? drawing : NULL;
}
