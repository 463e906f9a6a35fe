// The tutor: takes the pupil through lessons at the prompt, one step at a time.
#include <errno.h>

#include "cli/repl/lesson_text.h"
#include "cli/repl/prompt.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "lessons/course.h"
#include "lessons/feedback.h"
#include "lessons/progress.h"

enum { TEXT_ROWS = 11 };

typedef enum {
  STANDING_AT_WORK,
  STANDING_PASSED, // she may play on, until she presses Enter
  STANDING_FREE,   // the lessons are over, and the prompt is hers
  STANDING_BROKEN, // the lesson has a mistake in it
} Standing;

typedef struct {
  Console console;
  Reached reached;
  Judge judge;
  Feedback feedback;
  Standing standing;
  const Part *hint; // the last one given
  bool has_warned;  // that progress cannot be kept
} Tutor;

typedef enum { ASK_HINT, ASK_ANSWER, ASK_AGAIN, ASK_SKIP, ASK_CHECK, ASK_TASK, ASK_NEXT } Request;

static const char *const REQUESTS[] = {
    [ASK_HINT] = "hint",   [ASK_ANSWER] = "answer", [ASK_AGAIN] = "again", [ASK_SKIP] = "skip",
    [ASK_CHECK] = "check", [ASK_TASK] = "task",     [ASK_NEXT] = "",       NULL};

static const Step *step_of(const Tutor *tutor) {
  return &tutor->reached.lesson.steps.items[tutor->reached.step];
}

static bool is_last_step(const Tutor *tutor) {
  return tutor->reached.step + 1 == tutor->reached.lesson.steps.count;
}

static void say(Tutor *tutor, const char *lead, const char *prose) {
  say_prose(tutor->console.logo, lead, prose);
}

// Runs in her workspace, as if she had typed it, but leaves her nothing more to save.
static void run_for_her(Tutor *tutor, size_t line, const char *text) {
  Console *console = &tutor->console;
  size_t changes = console->logo->changes;
  const Source *source = part_source(console->logo, &tutor->reached.lesson, line, text);
  signals_set_timeout(console->options->timeout);
  Outcome outcome = console_run(console, source);
  signals_reset();
  session_record(&console->session, outcome == OUTCOME_DONE ? text : NULL);
  console->logo->changes = changes;
}

static void run_part(Tutor *tutor, const Part *part) {
  if (part) run_for_her(tutor, part->line, part_text(part));
}

// Whatever the step builds on and she lacks, as after a resume or an `erase`.
static void supply_procedures(Tutor *tutor) {
  TrialRun model;
  Text lacking = {0};
  trial_open(&model, &tutor->judge.exercise, 1);
  write_procedures(model.console.logo, tutor->console.logo, &lacking);
  drawing_free(trial_close(&model));
  if (lacking.length) run_for_her(tutor, 1, text_string(&lacking));
  text_free(&lacking);
}

static void set_scene(Tutor *tutor) {
  run_for_her(tutor, 1, "clearworld");
  run_part(tutor, lesson_scene(&tutor->reached.lesson, step_of(tutor)));
}

static void present_step(Tutor *tutor) {
  Console *console = &tutor->console;
  supply_procedures(tutor);
  set_scene(tutor);
  undo_forget_steps(&console->session.undo_history);
  live_view_set_target(&console->view, judge_target(&tutor->judge));
  live_view_show(&console->view);
  say_step(tutor->console.logo, &tutor->reached.lesson, tutor->reached.step);
  feedback_begin(&tutor->feedback, console->logo, &tutor->judge);
  tutor->standing = STANDING_AT_WORK;
}

static void end_step(Tutor *tutor) {
  live_view_set_target(&tutor->console.view, NULL);
  judge_close(&tutor->judge);
}

static void begin_step(Tutor *tutor) {
  Exercise exercise = {tutor->console.options, &tutor->reached.lesson, step_of(tutor)};
  tutor->standing = STANDING_BROKEN;
  tutor->hint = NULL;
  if (!judge_open(&tutor->judge, exercise)) return;
  run_part(tutor, step_part(exercise.step, PART_GIVEN));
  present_step(tutor);
}

static void begin_lesson(Tutor *tutor) {
  run_part(tutor, step_part(&tutor->reached.lesson.opening, PART_GIVEN));
  for (size_t i = 0; i < tutor->reached.step; i++)
    run_part(tutor, step_part(&tutor->reached.lesson.steps.items[i], PART_GIVEN));
  begin_step(tutor);
}

static void note_step_behind(Tutor *tutor) {
  bool is_last = is_last_step(tutor);
  if (tutor->console.options->is_safe ||
      progress_note(tutor->reached.name, is_last ? 0 : tutor->reached.step + 1, is_last))
    return;
  if (!tutor->has_warned)
    logo_note(tutor->console.logo, "I can't keep your place for next time: %s", strerror(errno));
  tutor->has_warned = true;
}

static void go_on(Tutor *tutor) {
  end_step(tutor);
  if (!is_last_step(tutor)) {
    tutor->reached.step++;
    begin_step(tutor);
  } else if (!tutor->console.options->lesson && course_go_on(&tutor->reached)) {
    tutor->standing = STANDING_BROKEN;
    if (tutor->reached.lesson.steps.count) begin_lesson(tutor);
  } else {
    tutor->standing = STANDING_FREE;
    say(tutor, "That is the end. ",
        "The prompt is yours: play on, or type `bye`. To see all the lessons: `elsie --lessons`");
  }
}

// A procedure passes as soon as it is defined, so she is then shown what it does. A drawing of her
// own gets a moment in view first.
static void give_show(Tutor *tutor) {
  const Part *show = step_part(step_of(tutor), PART_SHOW);
  if (!show) show = step_part(step_of(tutor), PART_TRIAL);
  if (!show) return;
  say_logo(tutor->console.logo, "Now watch: ", part_text(show));
  if (tutor->judge.test == TEST_DRAWING) run_for_her(tutor, 1, "wait 75");
  set_scene(tutor);
  run_part(tutor, show);
  live_view_show(&tutor->console.view);
}

static void pass(Tutor *tutor) {
  const Part *done = step_part(step_of(tutor), PART_DONE);
  tutor->standing = STANDING_PASSED;
  note_step_behind(tutor);
  live_view_set_target(&tutor->console.view, NULL);
  give_show(tutor);
  say(tutor, "Yes! ", done ? part_text(done) : "");
  live_view_say_dim(&tutor->console.view, is_last_step(tutor)
                                              ? "That ends this lesson. Play on, or press Enter."
                                              : "Play on, or press Enter for the next step.");
}

static void turn_page(Tutor *tutor) {
  if (tutor->console.view.screen.canvas) run_for_her(tutor, 1, "cleartext");
  go_on(tutor);
}

static void skip(Tutor *tutor) {
  const Step *step = step_of(tutor);
  if (tutor->standing == STANDING_AT_WORK) {
    note_step_behind(tutor);
    if (step_part(step, PART_TRIAL) && !is_last_step(tutor))
      run_part(tutor, step_part(step, PART_ANSWER));
  }
  go_on(tutor);
}

static void give_hint(Tutor *tutor) {
  const Part *next = tutor->hint ? step_next_part(step_of(tutor), tutor->hint) : NULL;
  tutor->hint = next ? next : step_part(step_of(tutor), PART_HINT);
  say(tutor, "Hint: ",
      tutor->hint ? part_text(tutor->hint)
                  : "`check` says how near you are, and `answer` shows one way.");
}

static void check(Tutor *tutor) {
  if (tutor->standing == STANDING_PASSED)
    say(tutor, "", "You have done this step. Press Enter to go on.");
  else if (feedback_judge(&tutor->feedback) == MARK_RIGHT)
    pass(tutor);
  else
    say(tutor, "", text_string(&tutor->feedback.how));
}

static bool obey(void *data, size_t command) {
  Tutor *tutor = data;
  if (tutor->standing == STANDING_FREE || tutor->standing == STANDING_BROKEN) {
    if (command != ASK_NEXT) say(tutor, "", "The lesson is over. `bye` leaves.");
    return true;
  }
  switch ((Request)command) {
  case ASK_HINT: give_hint(tutor); break;
  case ASK_ANSWER:
    say_logo(tutor->console.logo, "One way: ", part_text(step_part(step_of(tutor), PART_ANSWER)));
    break;
  case ASK_AGAIN: present_step(tutor); break;
  case ASK_SKIP: skip(tutor); break;
  case ASK_CHECK: check(tutor); break;
  case ASK_TASK: say_step(tutor->console.logo, &tutor->reached.lesson, tutor->reached.step); break;
  case ASK_NEXT:
    if (tutor->standing == STANDING_PASSED) turn_page(tutor);
    break;
  }
  return tutor->standing != STANDING_BROKEN;
}

static void after_line(void *data, const char *line, Outcome outcome, Value left_over) {
  Tutor *tutor = data;
  if (tutor->standing != STANDING_AT_WORK) return;
  News news = feedback_after_line(&tutor->feedback, line, outcome, left_over);
  if (news == NEWS_RIGHT) pass(tutor);
  if (news != NEWS_REMARK) return;
  live_view_wipe_row(&tutor->console.view); // she may have stopped a trial
  say(tutor, "", text_string(&tutor->feedback.how));
}

static void greet(void *data) {
  live_view_say_dim(&((Tutor *)data)->console.view,
                    "At any step you can type: hint, answer, check, task, again, skip or bye.");
}

static void note_output(void *data, Span text) {
  Tutor *tutor = data;
  if (tutor->standing == STANDING_AT_WORK) feedback_note_output(&tutor->feedback, text);
}

static bool teach(Tutor *tutor) {
  Console *console = &tutor->console;
  console->logo->on_print = (PrintListener){note_output, tutor};
  console->view.screen.least_text_rows = TEXT_ROWS;
  begin_lesson(tutor);
  Guide guide = {
      .greet = greet, .commands = REQUESTS, .obey = obey, .after_line = after_line, .data = tutor};
  bool is_written = tutor->standing != STANDING_BROKEN && prompt_run(console, guide);
  screen_set_target(&console->view.screen, NULL);
  judge_close(&tutor->judge);
  feedback_end(&tutor->feedback);
  return is_written && tutor->standing != STANDING_BROKEN;
}

Status run_lessons(const Options *options) {
  Tutor tutor = {0};
  Status status = STATUS_FAILED;
  if (course_open(&tutor.reached, options->lesson) && console_open(&tutor.console, options)) {
    bool has_gone_well = teach(&tutor);
    if (console_close(&tutor.console) && has_gone_well) status = STATUS_OK;
  }
  course_close(&tutor.reached);
  return status;
}
