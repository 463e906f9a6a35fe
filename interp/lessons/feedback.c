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

static bool procedures_have_changed(Feedback *feedback) {
  Text fresh = {0};
  write_procedures(feedback->logo, NULL, &fresh);
  return replace(&feedback->procedures, fresh);
}

static bool variables_have_changed(Feedback *feedback) {
  Text fresh = {0};
  write_variables(feedback->logo, &fresh);
  return replace(&feedback->variables, fresh);
}

static bool world_has_changed(Feedback *feedback) {
  uint64_t now = snapshot_fingerprint(&feedback->logo->simulation);
  bool differs = now != feedback->fingerprint;
  feedback->fingerprint = now;
  return differs;
}

static void forget_printing(Feedback *feedback) {
  text_free(&feedback->printed);
  feedback->printed.limit = MOST_PRINTED;
  feedback->starts.count = 0;
  array_push(&feedback->starts, 0);
}

void feedback_begin(Feedback *feedback, Logo *logo, const Judge *judge) {
  feedback_end(feedback);
  *feedback = (Feedback){.logo = logo, .judge = judge, .ticks = logo->simulation.world->ticks};
  forget_printing(feedback);
  procedures_have_changed(feedback);
  variables_have_changed(feedback);
  world_has_changed(feedback);
}

void feedback_end(Feedback *feedback) {
  text_free(&feedback->printed);
  array_free(&feedback->starts);
  text_free(&feedback->procedures);
  text_free(&feedback->variables);
  text_free(&feedback->how);
}

void feedback_note_output(Feedback *feedback, Span text) {
  if (feedback->judge && feedback->judge->test == TEST_PRINTING)
    text_add_bytes(&feedback->printed, text.bytes, text.length);
}

typedef struct {
  Feedback *feedback;
  Value value;
} Hearing;

static void hear_value(void *data) {
  const Hearing *hearing = data;
  print_value(logo_store(hearing->feedback->logo), &hearing->feedback->printed, hearing->value,
              (PrintStyle){0});
}

// A value that is left over is as good as printed.
static bool has_printed(Feedback *feedback, Value left_over) {
  if (!same(left_over, NOTHING))
    error_guard(&logo_store(feedback->logo)->error, hear_value, &(Hearing){feedback, left_over});
  if (feedback->printed.full) forget_printing(feedback);
  if (feedback->printed.length == array_last(&feedback->starts)) return false;
  text_add_byte(&feedback->printed, '\n');
  array_push(&feedback->starts, feedback->printed.length);
  return true;
}

// What is wanted may have been printed by her last line, or by her last few together.
static Mark judge_latest_printing(Feedback *feedback) {
  const char *printed = text_string(&feedback->printed);
  size_t lines = feedback->starts.count - 1;
  for (size_t joined = 2; joined <= lines && joined <= MOST_LINES_JOINED; joined++)
    if (same_words(printed + feedback->starts.items[lines - joined],
                   feedback->judge->results.items[0].printed))
      return MARK_RIGHT;
  return judge_printing(feedback->judge, printed + (lines ? feedback->starts.items[lines - 1] : 0),
                        &feedback->how);
}

Mark feedback_judge(Feedback *feedback) {
  text_free(&feedback->how);
  switch (feedback->judge->test) {
  case TEST_DRAWING: return judge_drawing(feedback->judge, feedback->logo, &feedback->how);
  case TEST_GOALS: return judge_goals(feedback->judge, feedback->logo, &feedback->how);
  case TEST_TRIALS: return judge_trials(feedback->judge, feedback->logo, &feedback->how);
  default: return judge_latest_printing(feedback);
  }
}

static bool was_suggested(const Feedback *feedback, const char *line) {
  PART_EACH (trying, feedback->judge->exercise.step, PART_TRY)
    if (same_words(line, part_text(trying))) return true;
  return false;
}

// What she was told to try may have left ink that would spoil the figure.
static News after_suggestion(Feedback *feedback, Mark mark) {
  if (feedback->judge->test != TEST_DRAWING || mark == MARK_UNFINISHED) return NEWS_NONE;
  text_free(&feedback->how);
  text_add(&feedback->how, "Play as long as you like. `again` wipes the picture for the task.");
  feedback->told = MARK_ASTRAY;
  return NEWS_REMARK;
}

// Has she done something that bears on the task?
static bool has_acted(Feedback *feedback, Value left_over) {
  switch (feedback->judge->test) {
  case TEST_PRINTING: return has_printed(feedback, left_over);
  case TEST_TRIALS: return procedures_have_changed(feedback);
  default: return world_has_changed(feedback);
  }
}

// A value, a definition or a run of the clock is an attempt, where a move may be only a move.
static bool is_worth_telling(const Feedback *feedback, Mark mark, bool has_simulated) {
  bool is_first = feedback->told == MARK_RIGHT;
  switch (feedback->judge->test) {
  case TEST_DRAWING:
    return mark == MARK_UNFINISHED
               ? is_first && drawing_count(feedback->logo->simulation.drawing) > 0
               : mark != feedback->told;
  case TEST_GOALS: return has_simulated || mark != feedback->told;
  default: return mark == MARK_WRONG;
  }
}

News feedback_after_line(Feedback *feedback, const char *line, Outcome outcome, Value left_over) {
  TestKind test = feedback->judge->test;
  bool has_simulated = feedback->logo->simulation.world->ticks > feedback->ticks;
  feedback->ticks = feedback->logo->simulation.world->ticks;
  bool is_attempt = has_acted(feedback, left_over);
  bool may_be_right =
      test == TEST_GOALS || (test == TEST_TRIALS && variables_have_changed(feedback));
  if (!is_attempt && !may_be_right) return NEWS_NONE;
  Mark mark = feedback_judge(feedback);
  if (mark == MARK_RIGHT) return NEWS_RIGHT;
  if (!is_attempt || outcome != OUTCOME_DONE) return NEWS_NONE;
  if (was_suggested(feedback, line)) return after_suggestion(feedback, mark);
  bool is_told = is_worth_telling(feedback, mark, has_simulated);
  if (is_told || feedback->told != MARK_RIGHT) feedback->told = mark;
  return is_told ? NEWS_REMARK : NEWS_NONE;
}
