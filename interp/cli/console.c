#include "cli/console.h"

#include "cli/repl/line_editor.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/posix_host.h"
#include "cli/terminal/signals.h"
#include "cli/terminal/subprocess.h"
#include "cli/workspace.h"
#include "render/formats/export.h"

// Signals make a run pause when there is something to do, so it need never run out.
enum { FUEL = INT32_MAX };

bool console_open(Console *console, const Options *options) {
  Logo *logo = workspace_new(options);
  if (!logo) return false;
  *console = (Console){.options = options, .logo = logo};
  live_view_open(&console->view, logo, options);
  logo->host = posix_host(&console->view);
  signals_start_ticking();
  session_open(&console->session, logo, options->seed, options_notation(options));
  session_limit_steps(&console->session, options->most_steps);
  if (options->prompts) session_record_animation(&console->session);
  ARRAY_EACH (const char *, path, &options->outputs)
    if (export_is_animated(*path)) session_record_animation(&console->session);
  return true;
}

bool console_close(Console *console) {
  autosave_close(&console->autosave, signals_are_ending());
  live_view_close(&console->view);
  console->logo->host = posix_host(NULL);
  session_close(&console->session);
  return workspace_free(console->logo);
}

// The view may itself read some keys, while it asks the terminal something.
void console_await_input(Console *console, bool wants_line) {
  enum { PATIENCE_MS = 50 };
  const InputQueue *queue = keyboard_queue();
  size_t before = input_count(queue);
  size_t enough = wants_line ? logo_store(console->logo)->heap.limit : before;
  (wants_line ? keyboard_take_lines : keyboard_take_keys)();
  while (!signals_interrupt() && input_count(queue) <= enough && !queue->bytes.full) {
    if (keyboard_is_ready(0)) {
      if (keyboard_fill()) return;
      continue;
    }
    before = input_count(queue);
    fflush(stdout);
    live_view_idle(&console->view);
    if (input_count(queue) > before) return;
    keyboard_is_ready(PATIENCE_MS);
  }
}

// The prompt of a `pause` has the same editing as the main one.
static void edit_line(Console *console, const char *prompt) {
  Text line = {0};
  live_view_end_run(&console->view);
  if (console->view.screen.canvas) live_view_show(&console->view);
  if (editor_read(&console->view, prompt, &line) == TYPED_LINE)
    text_add_byte(&line, '\n');
  else
    keyboard_queue()->has_ended = !signals_interrupt();
  input_add(keyboard_queue(), (Span){text_string(&line), line.length});
  live_view_begin_run(&console->view);
  text_free(&line);
}

static void run_editor(Console *console, Wait *wait) {
  const char *editor = console->logo->paths.editor;
  live_view_lend(&console->view, true);
  wait->has_failed = wait->kind == WAIT_EDIT_FILE
                         ? !subprocess_edit_file(editor, text_string(&wait->text))
                         : !subprocess_edit_text(editor, &wait->text);
  live_view_lend(&console->view, false);
}

static void autosave(Console *console) {
  if (console->options->prompts && !console->options->is_safe)
    autosave_update(&console->autosave, console->logo);
}

// A program may define procedures all the time, so they are kept only now and then.
static void watch_over_run(Console *console, const Wait *wait) {
  double now = clock_now();
  if (wait->kind == WAIT_LINE || now > console->next_autosave) {
    autosave(console);
    console->next_autosave = clock_now() + 1;
  }
  Text note = {0};
  if (console->options->task != TASK_COMPARE && session_is_held_up(&console->session, now, &note))
    logo_note(console->logo, "%s", text_string(&note));
  text_free(&note);
}

static void attend(Console *console, Wait *wait) {
  watch_over_run(console, wait);
  switch (wait->kind) {
  case WAIT_NOTHING:
  case WAIT_STATEMENT: live_view_attend(&console->view); break;
  case WAIT_LINE:
    if (wait->text.length && console->logo->host.has_typist)
      edit_line(console, text_string(&wait->text));
    else
      console_await_input(console, true);
    break;
  case WAIT_KEY: console_await_input(console, false); break;
  case WAIT_CLOCK: live_view_sleep_until(&console->view, clock_now() + wait->seconds); break;
  case WAIT_STEP:
    live_view_await_step(&console->view);
    live_view_attend(&console->view);
    break;
  case WAIT_EDIT_TEXT:
  case WAIT_EDIT_FILE: run_editor(console, wait); break;
  }
}

static Outcome run_to_end(Console *console, const Source *source) {
  session_start(&console->session, source);
  if (!source)
    return logo_store(console->logo)->error.code == HALT_INTERRUPTED ? OUTCOME_INTERRUPTED
                                                                     : OUTCOME_FAILED;
  Outcome outcome;
  while ((outcome = session_resume(&console->session, FUEL)) == OUTCOME_PAUSED)
    attend(console, &console->logo->wait);
  keyboard_take_lines();
  return outcome;
}

Outcome console_run(Console *console, const Source *source) {
  live_view_begin_run(&console->view);
  Outcome outcome = run_to_end(console, source);
  live_view_end_run(&console->view);
  if (outcome == OUTCOME_INTERRUPTED) live_view_wipe_row(&console->view);
  if (status_of(outcome) != STATUS_OK && console->options->task != TASK_COMPARE)
    logo_report(console->logo);
  autosave(console);
  return outcome;
}

static bool write_picture(Console *console, const char *path) {
  Picture picture;
  Text error = {0};
  live_view_mention(&console->view, "Writing the picture");
  if (!simulation_picture(&console->logo->simulation, &picture))
    text_format(&error, "I can't write %s: memory is short", path);
  bool written = !error.length && export_picture(path, &picture, &console->session.animation,
                                                 console->options->page, &error);
  live_view_mention(&console->view, NULL);
  if (error.length) logo_note(console->logo, "%s", text_string(&error));
  text_free(&error);
  return written;
}

bool console_write_pictures(Console *console) {
  bool written = true;
  ARRAY_EACH (const char *, path, &console->options->outputs)
    written &= !signals_are_ending() && write_picture(console, *path);
  return written;
}
