#include "lessons/goals.h"

#include "data/print.h"
#include "lessons/vocabulary.h"

enum { LONGEST_VALUE = 200 };

// Starts a run that prints the expression's value.
static void evaluate(GoalCheck *check, Span expression) {
  Text program = {0};
  text_format(&program, "type run [%.*s\n]", (int)expression.length, expression.bytes);
  const Source *source =
      lesson_source(check->logo, check->exercise->lesson, check->goal->line, text_string(&program));
  text_free(&program);
  check->run.outcome = OUTCOME_FAILED;
  if (!source) return;
  logo_start(check->logo, source);
  unseen_begin(&check->run, check->logo, check->most_work, check->exercise->watcher);
  check->run.printed.limit = LONGEST_VALUE;
}

static void test_goal(GoalCheck *check, const Part *goal) {
  check->goal = goal;
  if (goal)
    evaluate(check, span_of(part_text(goal)));
  else
    check->logo = NULL;
}

// Copies up to the next {expression}, and starts on that.
static void fill_in(GoalCheck *check, const char *rest) {
  const char *open = strchr(rest, '{'), *close = open ? strchr(open, '}') : NULL;
  text_add_bytes(&check->miss, rest, close ? (size_t)(open - rest) : strlen(rest));
  check->rest = close ? close + 1 : NULL;
  if (close)
    evaluate(check, (Span){open + 1, (size_t)(close - open - 1)});
  else
    check->logo = NULL;
}

static void explain_miss(GoalCheck *check) {
  const Part *miss = step_miss(check->exercise->step, check->goal);
  if (!miss) text_format(&check->miss, "This is not so yet: `%s`", part_text(check->goal));
  fill_in(check, miss ? part_text(miss) : "");
}

static bool says_true(Logo *logo, const char *value) {
  Store *store = logo_store(logo);
  return same_words(value, "true") || same_words(value, value_string(store, store->true_word));
}

static void take_value(GoalCheck *check) {
  const Step *step = check->exercise->step;
  bool has_worked = check->run.outcome == OUTCOME_DONE;
  const char *value = has_worked ? text_string(&check->run.printed) : "?";
  if (check->rest) {
    text_add(&check->miss, value);
    fill_in(check, check->rest);
  } else if (says_true(check->logo, value)) {
    test_goal(check, step_next_part(step, check->goal));
  } else {
    Store *store = logo_store(check->logo);
    if (!has_worked) error_report(&store->error, &store->sources, false, &check->error);
    explain_miss(check);
  }
}

void goals_begin(GoalCheck *check, const Exercise *exercise, Logo *logo, int64_t most_work) {
  goals_free(check);
  *check = (GoalCheck){.exercise = exercise, .logo = logo, .most_work = most_work};
  test_goal(check, step_part(exercise->step, PART_GOAL));
}

bool goals_resume(GoalCheck *check, int64_t *fuel) {
  while (check->logo && unseen_resume(&check->run, fuel))
    if (check->run.outcome == OUTCOME_INTERRUPTED)
      check->logo = NULL;
    else
      take_value(check);
  return !check->logo;
}

void goals_free(GoalCheck *check) {
  unseen_free(&check->run);
  text_free(&check->miss);
  text_free(&check->error);
  *check = (GoalCheck){0};
}
