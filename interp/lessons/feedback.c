#include "lessons/feedback.h"

#include "data/print.h"

enum { MOST_PRINTED = 1 << 20, MOST_LINES_JOINED = 50 };

// Takes the fresh text, and outputs whether it differs from the old.
static bool replace(Text *old, Text fresh) {
  bool differs = strcmp(text_string(old), text_string(&fresh)) != 0;
  text_free(old);
  *old = fresh;
  return differs;
}

static bool procedures_have_changed(Watch *watch) {
  Text fresh = {0};
  write_procedures(watch->logo, NULL, &fresh);
  return replace(&watch->procedures, fresh);
}

static bool variables_have_changed(Watch *watch) {
  Text fresh = {0};
  write_variables(watch->logo, &fresh);
  return replace(&watch->variables, fresh);
}

static bool world_has_changed(Watch *watch) {
  uint64_t now = moment_fingerprint(&watch->logo->stage);
  bool differs = now != watch->fingerprint;
  watch->fingerprint = now;
  return differs;
}

static void forget_printing(Watch *watch) {
  text_free(&watch->printed);
  watch->printed.limit = MOST_PRINTED;
  watch->starts.count = 0;
  array_push(&watch->starts, 0);
}

void watch_begin(Watch *watch, Logo *logo, const Judge *judge) {
  watch_end(watch);
  *watch = (Watch){.logo = logo, .judge = judge, .ticks = logo->stage.world->ticks};
  forget_printing(watch);
  procedures_have_changed(watch);
  variables_have_changed(watch);
  world_has_changed(watch);
}

void watch_end(Watch *watch) {
  text_free(&watch->printed);
  array_free(&watch->starts);
  text_free(&watch->procedures);
  text_free(&watch->variables);
  text_free(&watch->how);
}

void watch_overhear(Watch *watch, Span text) {
  if (watch->judge && watch->judge->test == TEST_PRINTING)
    text_add_bytes(&watch->printed, text.bytes, text.length);
}

typedef struct {
  Watch *watch;
  Value value;
} Hearing;

static void hear_value(void *data) {
  const Hearing *hearing = data;
  print_value(logo_store(hearing->watch->logo), &hearing->watch->printed, hearing->value,
              (PrintStyle){0});
}

// A value that is left over is as good as printed.
static bool has_printed(Watch *watch, Value left_over) {
  if (!same(left_over, NOTHING))
    error_guard(&logo_store(watch->logo)->error, hear_value, &(Hearing){watch, left_over});
  if (watch->printed.full) forget_printing(watch);
  if (watch->printed.length == array_last(&watch->starts)) return false;
  text_add_byte(&watch->printed, '\n');
  array_push(&watch->starts, watch->printed.length);
  return true;
}

// What is wanted may have been printed by her last line, or by her last few together.
static Mark judge_latest_printing(Watch *watch) {
  const char *printed = text_string(&watch->printed);
  size_t lines = watch->starts.count - 1;
  for (size_t joined = 2; joined <= lines && joined <= MOST_LINES_JOINED; joined++)
    if (same_words(printed + watch->starts.items[lines - joined],
                   watch->judge->results.items[0].printed))
      return MARK_RIGHT;
  return judge_printing(watch->judge, printed + (lines ? watch->starts.items[lines - 1] : 0),
                        &watch->how);
}

Mark watch_judge(Watch *watch) {
  text_free(&watch->how);
  switch (watch->judge->test) {
  case TEST_DRAWING: return judge_drawing(watch->judge, watch->logo, &watch->how);
  case TEST_GOALS: return judge_goals(watch->judge, watch->logo, &watch->how);
  case TEST_TRIALS: return judge_trials(watch->judge, watch->logo, &watch->how);
  default: return judge_latest_printing(watch);
  }
}

static bool was_suggested(const Watch *watch, const char *line) {
  PART_EACH (trying, watch->judge->exercise.step, PART_TRY)
    if (same_words(line, part_text(trying))) return true;
  return false;
}

// What she was told to try may have left ink that would spoil the figure.
static News after_suggestion(Watch *watch, Mark mark) {
  if (watch->judge->test != TEST_DRAWING || mark == MARK_UNFINISHED) return NEWS_NONE;
  text_free(&watch->how);
  text_add(&watch->how, "Play as long as you like. `again` wipes the picture for the task.");
  watch->told = MARK_ASTRAY;
  return NEWS_REMARK;
}

// Has she done something that bears on the task?
static bool has_acted(Watch *watch, Value left_over) {
  switch (watch->judge->test) {
  case TEST_PRINTING: return has_printed(watch, left_over);
  case TEST_TRIALS: return procedures_have_changed(watch);
  default: return world_has_changed(watch);
  }
}

// A value, a definition or a run of the clock is an attempt, where a move may be only a move.
static bool is_worth_telling(const Watch *watch, Mark mark, bool has_simulated) {
  bool is_first = watch->told == MARK_RIGHT;
  switch (watch->judge->test) {
  case TEST_DRAWING:
    return mark == MARK_UNFINISHED ? is_first && drawing_count(watch->logo->stage.drawing) > 0
                                   : mark != watch->told;
  case TEST_GOALS: return has_simulated || mark != watch->told;
  default: return mark == MARK_WRONG;
  }
}

News watch_line(Watch *watch, const char *line, Outcome outcome, Value left_over) {
  TestKind test = watch->judge->test;
  bool has_simulated = watch->logo->stage.world->ticks > watch->ticks;
  watch->ticks = watch->logo->stage.world->ticks;
  bool is_attempt = has_acted(watch, left_over);
  bool may_be_right = test == TEST_GOALS || (test == TEST_TRIALS && variables_have_changed(watch));
  if (!is_attempt && !may_be_right) return NEWS_NONE;
  Mark mark = watch_judge(watch);
  if (mark == MARK_RIGHT) return NEWS_RIGHT;
  if (!is_attempt || outcome != OUTCOME_DONE) return NEWS_NONE;
  if (was_suggested(watch, line)) return after_suggestion(watch, mark);
  bool is_told = is_worth_telling(watch, mark, has_simulated);
  if (is_told || watch->told != MARK_RIGHT) watch->told = mark;
  return is_told ? NEWS_REMARK : NEWS_NONE;
}
