#include "lessons/feedback.h"

#include "data/print.h"
#include "lessons/vocabulary.h"

#define INQUIRIES "help printout pot pots pops poall explain"

enum { MOST_TEXT = 1 << 20, MOST_LINES_JOINED = 50 };

static Logo *pupil_of(const Feedback *feedback) { return feedback->judge->exercise.pupil; }

static bool variables_have_changed(Feedback *feedback) {
  Text fresh = {0};
  write_variables(pupil_of(feedback), &fresh);
  bool differs = strcmp(text_string(&feedback->variables), text_string(&fresh)) != 0;
  text_free(&feedback->variables);
  feedback->variables = fresh;
  return differs;
}

static bool world_has_changed(Feedback *feedback) {
  uint64_t now = snapshot_fingerprint(&pupil_of(feedback)->simulation);
  bool differs = now != feedback->fingerprint;
  feedback->fingerprint = now;
  return differs;
}

static void forget_printing(Feedback *feedback) {
  text_free(&feedback->printed);
  feedback->printed.limit = MOST_TEXT;
  feedback->starts.count = 0;
  array_push(&feedback->starts, 0);
}

static void add_checkpoint(Feedback *feedback, Outcome outcome) {
  const Logo *logo = pupil_of(feedback);
  size_t before = feedback->checkpoints.count ? array_last(&feedback->checkpoints).items_drawn : 0;
  size_t now = drawing_count(logo->simulation.drawing);
  feedback->has_drawn_much = now > before + 1;
  checkpoints_add(
      &feedback->checkpoints,
      (Checkpoint){now, logo_pose(logo), feedback->was_suggested, outcome == OUTCOME_FAILED});
}

void feedback_begin(Feedback *feedback, Judge *judge) {
  feedback_end(feedback);
  *feedback = (Feedback){.judge = judge,
                         .typed = {.limit = MOST_TEXT},
                         .ticks = judge->exercise.pupil->simulation.world->ticks};
  forget_printing(feedback);
  add_checkpoint(feedback, OUTCOME_DONE);
  if (judge->test == TEST_TRIALS) variables_have_changed(feedback);
  world_has_changed(feedback);
}

void feedback_end(Feedback *feedback) {
  text_free(&feedback->typed);
  text_free(&feedback->printed);
  array_free(&feedback->starts);
  array_free(&feedback->checkpoints);
  text_free(&feedback->variables);
  text_free(&feedback->remark);
  feedback->judge = NULL;
}

void feedback_note_output(Feedback *feedback, Span text) {
  if (feedback->judge && feedback->judge->test == TEST_PRINTING)
    text_add_bytes(&feedback->printed, text.bytes, text.length);
}

typedef struct {
  Feedback *feedback;
  Value value;
} LeftOver;

static void print_left_over(void *data) {
  const LeftOver *left_over = data;
  print_value(logo_store(pupil_of(left_over->feedback)), &left_over->feedback->printed,
              left_over->value, (PrintStyle){0});
}

// A value that is left over is as good as printed.
static bool has_printed(Feedback *feedback, Value value) {
  if (!same(value, NOTHING))
    error_guard(&logo_store(pupil_of(feedback))->error, print_left_over,
                &(LeftOver){feedback, value});
  if (feedback->printed.full) forget_printing(feedback);
  if (feedback->printed.length == array_last(&feedback->starts)) return false;
  text_add_byte(&feedback->printed, '\n');
  array_push(&feedback->starts, feedback->printed.length);
  return true;
}

// What her last line printed; or her last few together, if that is what is wanted.
static const char *latest_printing(const Feedback *feedback) {
  const char *printed = text_string(&feedback->printed);
  size_t lines = feedback->starts.count - 1;
  for (size_t joined = 2; joined <= lines && joined <= MOST_LINES_JOINED; joined++) {
    const char *together = printed + feedback->starts.items[lines - joined];
    if (same_words(together, feedback->judge->models.items[0].printed)) return together;
  }
  return printed + (lines ? feedback->starts.items[lines - 1] : 0);
}

void feedback_judge(Feedback *feedback) {
  feedback->has_judged = true;
  const char *typed = text_string(&feedback->typed);
  judge_begin(feedback->judge, (Attempt){typed, typed + feedback->latest, latest_printing(feedback),
                                         &feedback->checkpoints, feedback->is_program});
}

static bool was_suggested(const Feedback *feedback, const char *code) {
  PART_EACH (suggestion, feedback->judge->exercise.step, PART_TRY)
    if (same_words(code, part_text(suggestion))) return true;
  return false;
}

// The last procedure that the line defined, or NULL.
static const Definition *newly_defined(Line line) {
  const Definition *last = NULL;
  ARRAY_EACH (const Definition, definition, line.after)
    if (definition_is_new(definition, line.before) && (!last || definition->place > last->place))
      last = definition;
  return last;
}

// Has the line defined or erased the wanted procedure, or one that it calls? The first time that
// she runs it counts too, since she may have written it on another day. A definition that is
// refused is no run.
static bool bears_on_procedure(const Feedback *feedback, Line line) {
  Span name = step_procedure(feedback->judge->exercise.step);
  const Definition *wanted = definitions_find(line.after, name);
  if (!wanted) return false;
  Text called = {0}, run = {0};
  add_words_of_body(&called, wanted, line.after);
  add_words_of_code(&run, line.text, line.after);
  bool bears =
      definition_is_new(wanted, line.before) ||
      (!feedback->has_judged && !feedback->has_failed && is_among(text_string(&run), name));
  ARRAY_EACH (const Definition, now, line.after)
    bears |=
        definition_is_new(now, line.before) && is_among(text_string(&called), span_of(now->name));
  ARRAY_EACH (const Definition, old, line.before)
    bears |= !definitions_find(line.after, span_of(old->name)) &&
             is_among(text_string(&called), span_of(old->name));
  text_free(&called);
  text_free(&run);
  return bears;
}

static void remark_on_definition(Feedback *feedback, const Definition *defined) {
  Span wanted = step_procedure(feedback->judge->exercise.step);
  text_format(&feedback->remark, "Logo now knows `%s`.", defined->name);
  if (feedback->judge->test == TEST_TRIALS && !feedback->was_suggested)
    text_format(&feedback->remark, " The task is to teach it one called `%.*s`.",
                (int)wanted.length, wanted.bytes);
  else
    text_format(&feedback->remark, " To run it, type its name%s.",
                defined->inputs > 1 ? " and its inputs"
                : defined->inputs   ? " and its input"
                                    : "");
  if (strchr(defined->name, ':'))
    text_add(&feedback->remark, " An input's colon has a space before it, and none after it.");
}

// Told that her procedure leaves the turtle turned, she may turn it back at the prompt.
static void remark_on_loose_move(Feedback *feedback, Line line, Span wanted) {
  Text words = {0};
  add_words_of_code(&words, line.text, line.after);
  if (feedback->told == MARK_WRONG && line.outcome == OUTCOME_DONE &&
      !is_among(text_string(&words), wanted) &&
      first_used("forward back left right", &words, pupil_of(feedback)).length) {
    text_format(&feedback->remark,
                "That moved the turtle, but it did not change `%.*s`. To do that, teach it again, "
                "starting with `to`.",
                (int)wanted.length, wanted.bytes);
    feedback->told = MARK_UNFINISHED; // once is enough
  }
  text_free(&words);
}

// She may type the right commands, and forget to make a procedure of them.
static void remark_on_drawing(Feedback *feedback, Line line) {
  const Drawing *target = judge_target(feedback->judge);
  Span wanted = step_procedure(feedback->judge->exercise.step);
  Text phrase = {0};
  if (definitions_find(line.after, wanted))
    remark_on_loose_move(feedback, line, wanted);
  else if (target ? figure_compare(target, pupil_of(feedback)->simulation.drawing, NULL, &phrase) ==
                        FIGURE_SAME
                  : feedback->has_simulated && !feedback->was_suggested)
    text_format(&feedback->remark,
                "%s teach it to Logo: begin with `to %.*s`, and finish with `end`.",
                target ? "That is the figure. Now" : "When it does what you want,",
                (int)strcspn(wanted.bytes, "\n;"), wanted.bytes);
  text_free(&phrase);
}

// She may try to run it before she has taught it, or after teaching it under another name.
static void remark_on_early_call(Feedback *feedback, Line line) {
  Span wanted = step_procedure(feedback->judge->exercise.step);
  if (!definitions_find(line.after, wanted) && times_used(wanted, line.text, pupil_of(feedback)))
    text_format(&feedback->remark, "Logo has not been taught `%.*s` yet. Begin with `to %.*s`.",
                (int)wanted.length, wanted.bytes, (int)strcspn(wanted.bytes, "\n;"), wanted.bytes);
}

static void note_any_drawing(Feedback *feedback) {
  if (feedback->told != MARK_RIGHT || !drawing_count(pupil_of(feedback)->simulation.drawing))
    return;
  text_add(&feedback->remark, "Draw as much as you like. Press Enter when you are happy with it.");
  feedback->told = MARK_UNFINISHED;
}

// She may write `penup 20`, keep the `print` of the line that she was given to try, or only turn.
static void remark_on_idle_line(Feedback *feedback, Line line) {
  Logo *logo = pupil_of(feedback);
  if (line.outcome != OUTCOME_DONE || feedback->was_suggested) return;
  bool is_blank = drawing_count(logo->simulation.drawing) == 0;
  if (is_number(line.left_over))
    text_add(&feedback->remark,
             "A number moves the turtle only straight after a word such as `forward` or `right`.");
  else if (is_blank && times_used(span_of("print"), line.text, logo))
    text_add(&feedback->remark, "`print` only shows things. To draw, walk with `forward`.");
  else if (is_blank && times_used(span_of("repeat"), line.text, logo))
    text_add(&feedback->remark, "Nothing is drawn yet. The turtle draws only when it walks.");
}

// What `help` or `po` prints is no answer. Nor is what she finds out with the lesson's procedures,
// though that may turn out to be right.
static bool is_inquiry(const Feedback *feedback, const char *code) {
  Text words = {0};
  add_words_of_code(&words, code, &(Definitions){0});
  bool is = first_used(INQUIRIES, &words, pupil_of(feedback)).length > 0;
  ARRAY_EACH (const Definition, given, &feedback->judge->basis)
    is |= feedback->judge->test == TEST_PRINTING &&
          is_among(text_string(&words), span_of(given->name));
  text_free(&words);
  return is;
}

// Sets `is_attempt`. Work may also become right by a line that is no attempt, such as a `make`.
static bool may_be_right(Feedback *feedback, Line line) {
  bool has_moved = world_has_changed(feedback);
  switch (feedback->judge->test) {
  case TEST_READING: return false;
  case TEST_ANY_DRAWING:
    if (has_moved) note_any_drawing(feedback);
    return false;
  case TEST_DRAWING: remark_on_idle_line(feedback, line); return feedback->is_attempt = has_moved;
  case TEST_PRINTING:
    if (has_moved && !feedback->was_suggested && line.outcome == OUTCOME_DONE)
      text_add(&feedback->remark,
               "Draw as much as you like, but this task is to `print` something.");
    return feedback->is_attempt = has_printed(feedback, line.left_over);
  case TEST_GOALS: feedback->is_attempt = has_moved; return true;
  case TEST_TRIALS: break;
  }
  if (feedback->has_failed && logo_store(pupil_of(feedback))->error.code == ERROR_UNKNOWN_PROCEDURE)
    remark_on_early_call(feedback, line);
  else if (has_moved)
    remark_on_drawing(feedback, line);
  feedback->is_attempt = bears_on_procedure(feedback, line);
  return variables_have_changed(feedback) || feedback->is_attempt;
}

bool feedback_note_line(Feedback *feedback, Line line) {
  uint64_t ticks = pupil_of(feedback)->simulation.world->ticks;
  const Definition *defined = newly_defined(line);
  feedback->has_simulated = ticks > feedback->ticks;
  feedback->ticks = ticks;
  feedback->was_suggested = was_suggested(feedback, line.text);
  feedback->is_attempt = false;
  feedback->is_program = feedback->awaits_program;
  feedback->awaits_program = false;
  feedback->has_failed = line.outcome == OUTCOME_FAILED;
  text_free(&feedback->remark);
  add_checkpoint(feedback, line.outcome);
  uint64_t fingerprint = feedback->fingerprint;
  bool is_due = may_be_right(feedback, line);
  if (defined && !feedback->is_attempt && !feedback->has_failed && !feedback->remark.length)
    remark_on_definition(feedback, defined);
  bool has_moved = fingerprint != feedback->fingerprint;
  if (has_moved && feedback->has_failed && !feedback->is_program &&
      (feedback->judge->test == TEST_DRAWING || feedback->judge->test == TEST_GOALS))
    text_format(&feedback->remark, "The %s before that mistake. `undo` takes that back.",
                feedback->has_simulated ? "clock ran" : "turtle moved");
  if (has_moved || (line.outcome == OUTCOME_DONE && !defined)) {
    feedback->latest = feedback->typed.length;
    text_format(&feedback->typed, "%s\n", line.text);
  }
  // A procedure is judged even if it came with a run that failed, or that she had to stop.
  if (!defined || feedback->judge->test != TEST_TRIALS)
    feedback->is_attempt &=
        line.outcome == OUTCOME_DONE && (defined || !is_inquiry(feedback, line.text));
  return is_due;
}

// She may then think that she has finished, as when she backs up after going too far, or has
// forgotten to put the pen down.
static bool has_walked_to_finish(const Feedback *feedback, Mark mark) {
  const Checkpoint *now = &array_last(&feedback->checkpoints);
  Vec finish = feedback->judge->models.items[0].last_pose.at;
  if (mark == MARK_UNFINISHED && now->pose.pen_down) return false;
  return feedback->checkpoints.count > 1 && vec_distance(now->pose.at, finish) < 1 &&
         !vec_equal(now[-1].pose.at, now->pose.at);
}

// A value, a definition, a run of the clock or several strokes are surely an attempt. A single
// move may be only a move.
static bool is_news(const Feedback *feedback, Mark mark) {
  switch (feedback->judge->test) {
  case TEST_DRAWING:
    if (feedback->has_drawn_much || has_walked_to_finish(feedback, mark)) return true;
    return mark == MARK_UNFINISHED ? feedback->told != MARK_UNFINISHED &&
                                         drawing_count(pupil_of(feedback)->simulation.drawing) > 0
                                   : mark != feedback->told;
  case TEST_GOALS: return feedback->has_simulated || mark == MARK_WRONG || mark != feedback->told;
  default: return mark == MARK_WRONG;
  }
}

bool feedback_is_worth_telling(Feedback *feedback) {
  Mark mark = feedback->judge->mark;
  if (!feedback->is_attempt) return false;
  // A goal may be reached by running the line to try again and again.
  if (feedback->was_suggested &&
      !(feedback->has_tried_suggestion && feedback->judge->test == TEST_GOALS)) {
    feedback->has_tried_suggestion = true;
    if (feedback->judge->test == TEST_DRAWING && mark != MARK_UNFINISHED)
      text_add(&feedback->remark,
               "Play as long as you like. `again` wipes the picture for the task.");
    return false;
  }
  bool is_told = is_news(feedback, mark);
  if (is_told || feedback->told != MARK_RIGHT) feedback->told = mark;
  return is_told;
}
