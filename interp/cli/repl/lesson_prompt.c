// --lesson: the tutor at the prompt. This shows its events, and tells it what she types.
#include "cli/lesson_files.h"
#include "cli/repl/lesson_text.h"
#include "cli/repl/prompt.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "lessons/tutor.h"

enum { TEXT_ROWS = 11, FUEL = 1000000 };

typedef struct {
  Console console;
  Tutor tutor;
} LessonPrompt;

static void run_for_tutor(LessonPrompt *prompt, const Source *source) {
  signals_set_timeout(prompt->console.options->timeout);
  Outcome outcome = console_run(&prompt->console, source);
  signals_reset();
  tutor_after_run(&prompt->tutor, outcome);
}

static void clear_text(LessonPrompt *prompt) {
  Logo *logo = prompt->console.logo;
  if (!prompt->console.view.screen.canvas) return;
  logo->host.move_cursor(logo->host.data, 0, 0, true);
  logo->streams.row = logo->streams.column = 0;
}

static void show_event(LessonPrompt *prompt, TutorEvent event) {
  Logo *logo = prompt->console.logo;
  LiveView *view = &prompt->console.view;
  switch (event.kind) {
  case TUTOR_IDLE:
  case TUTOR_BUSY: break;
  case TUTOR_RUN: run_for_tutor(prompt, event.source); break;
  case TUTOR_NEW_PAGE: clear_text(prompt); break;
  case TUTOR_STEP:
    live_view_show(view);
    say_step(logo, &prompt->tutor.place.lesson, prompt->tutor.place.step);
    break;
  case TUTOR_TARGET: live_view_set_target(view, event.picture.drawing); break;
  case TUTOR_ATTEMPT: live_view_set_override(view, event.picture); break;
  case TUTOR_ANSWER: say_logo(logo, "One way: ", event.text); break;
  case TUTOR_SHOW: say_logo(logo, "That is right. Now watch: ", event.text); break;
  case TUTOR_HINT: say_prose(logo, "Hint: ", event.text); break;
  case TUTOR_REMARK:
    live_view_erase_echo(view); // she may have stopped a trial
    say_prose(logo, "", event.text);
    break;
  case TUTOR_PASSED:
    live_view_show(view);
    say_prose(logo, "Yes! ", event.text);
    break;
  case TUTOR_ASIDE: say_aside(logo, event.text); break;
  case TUTOR_END:
    say_prose(logo, "That is the end. ",
              "The prompt is yours: play on. For another lesson, type `bye`, and then "
              "`elsie --lesson`");
    break;
  case TUTOR_WARNING: logo_note(logo, "%s", event.text); break;
  case TUTOR_FAULT: print_lesson_fault(event.text); break;
  }
}

// False if the lesson cannot go on.
static bool take_events(LessonPrompt *prompt) {
  Tutor *tutor = &prompt->tutor;
  TutorEvent event;
  while (!signals_are_ending() && (event = tutor_next(tutor, FUEL)).kind != TUTOR_IDLE) {
    if (signals_interrupt() == INTERRUPT_KEY) tutor_stop(tutor);
    if (event.kind != TUTOR_BUSY) signals_reset();
    show_event(prompt, event);
  }
  signals_reset();
  return tutor->state != TUTOR_BROKEN;
}

static bool run_command(void *data, size_t command) {
  LessonPrompt *prompt = data;
  tutor_ask(&prompt->tutor, (Request)command);
  return take_events(prompt);
}

static void before_line(void *data) {
  LessonPrompt *prompt = data;
  if (tutor_hide_attempt(&prompt->tutor))
    live_view_set_override(&prompt->console.view, (Picture){0});
}

// Her procedures are kept with her place, so there is no need to ask her to save them.
static void after_line(void *data, const char *line, Outcome outcome) {
  LessonPrompt *prompt = data;
  tutor_after_line(&prompt->tutor, line, outcome);
  take_events(prompt);
  if (!prompt->tutor.has_warned) prompt->console.logo->changes = 0;
}

static void greet(void *data) {
  say_aside(((LessonPrompt *)data)->console.logo,
            "At any step you can type: hint, answer, check, task, again, skip, help or bye.");
}

static bool teach(LessonPrompt *prompt, const Course *course) {
  Console *console = &prompt->console;
  console->view.screen.least_text_rows = TEXT_ROWS;
  tutor_open(&prompt->tutor, &console->session, course, console->options->lesson,
             signal_watcher(console->logo));
  PromptHooks hooks = {.greet = greet,
                       .commands = REQUEST_WORDS,
                       .run_command = run_command,
                       .before_line = before_line,
                       .after_line = after_line,
                       .data = prompt};
  bool has_gone_well =
      take_events(prompt) && prompt_run(console, hooks) && prompt->tutor.state != TUTOR_BROKEN;
  before_line(prompt);
  console->view.target = NULL;
  screen_set_target(&console->view.screen, NULL);
  tutor_close(&prompt->tutor);
  return has_gone_well;
}

Status run_lessons(const Options *options) {
  LessonPrompt prompt;
  if (!console_open(&prompt.console, options)) return STATUS_FAILED;
  Course course = find_course(!options->is_safe);
  bool has_gone_well = teach(&prompt, &course);
  course_free(&course);
  return console_close(&prompt.console) && has_gone_well ? STATUS_OK : STATUS_FAILED;
}
