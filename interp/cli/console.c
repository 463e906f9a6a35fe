#include "cli/console.h"

#include "cli/repl/line_editor.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/posix_host.h"
#include "cli/terminal/signals.h"
#include "cli/terminal/subprocess.h"
#include "cli/workspace.h"
#include "render/formats/export.h"

// Signals pause a run whenever the command has something to do, so its fuel can be endless.
enum { FUEL = INT32_MAX };

bool console_open(Console *console, const Options *options) {
  Logo *logo = workspace_new(options);
  if (!logo) return false;
  *console = (Console){.options = options, .logo = logo};
  live_view_open(&console->view, logo, options);
  logo->host = posix_host(&console->view);
  signals_start_pause_timer();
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

// The view may add keys to the queue too: those pressed in the window, or while it asks the
// terminal what it can show.
void console_await_input(Console *console, bool wants_line) {
  enum { REDRAW_MS = 50 };
  const InputQueue *queue = keyboard_queue();
  size_t before = input_count(queue);
  size_t enough = wants_line ? logo_store(console->logo)->heap.limit : before;
  (wants_line ? keyboard_use_line_mode : keyboard_use_key_mode)();
  while (!signals_interrupt() && input_count(queue) <= enough && !queue->bytes.full) {
    if (keyboard_is_ready(0)) {
      if (keyboard_fill()) return;
      continue;
    }
    before = input_count(queue);
    fflush(stdout);
    live_view_idle(&console->view);
    if (input_count(queue) == before) live_view_await_key(&console->view, REDRAW_MS);
    if (input_count(queue) > before) return;
  }
}

// The prompt of a `pause` has the same editing as the main one.
static void edit_line(Console *console, const char *prompt) {
  Text line = {0};
  live_view_end_run(&console->view);
  if (live_view_is_open(&console->view)) live_view_show(&console->view);
  if (line_editor_read(&console->view, prompt, &line) == READ_LINE)
    text_add_byte(&line, '\n');
  else
    keyboard_queue()->has_ended = !signals_interrupt();
  input_add(keyboard_queue(), (Span){text_string(&line), line.length});
  live_view_begin_run(&console->view);
  text_free(&line);
}

// An editor fills the screen at once, so the way out of it goes on the first line of the text.
static bool edit_text(const char *editor, Text *text, const char *exit_keys) {
  Text advice = {0}, whole = {0};
  if (exit_keys) text_format(&advice, "; To finish editing, %s.\n", exit_keys);
  text_format(&whole, "%s%s", text_string(&advice), text_string(text));
  bool succeeded = !whole.full && subprocess_edit_text(editor, &whole);
  bool has_advice = strncmp(text_string(&whole), text_string(&advice), advice.length) == 0;
  size_t start = has_advice ? advice.length : 0;
  text_truncate(text, 0);
  text_add_bytes(text, text_string(&whole) + start, whole.length - start);
  text_free(&advice);
  text_free(&whole);
  return succeeded;
}

// Nothing may be added to her own file, so she reads the way out before the editor starts.
static bool edit_file(Console *console, const char *editor, const char *path,
                      const char *exit_keys) {
  Text question = {0}, answer = {0};
  if (exit_keys) text_format(&question, "To finish editing, %s. Ready? (Enter) ", exit_keys);
  bool is_ready =
      !exit_keys || line_editor_read(&console->view, text_string(&question), &answer) == READ_LINE;
  text_free(&question);
  text_free(&answer);
  return is_ready && subprocess_edit_file(editor, path);
}

static void run_editor(Console *console, Wait *wait) {
  const char *editor = console->logo->paths.editor;
  bool has_reader = console->logo->host.has_typist && console->view.has_terminal;
  const char *exit_keys = has_reader ? subprocess_editor_exit_keys(editor) : NULL;
  live_view_suspend(&console->view);
  if (has_reader && !exit_keys)
    live_view_say_dim(&console->view, "To finish editing, save the file and close the editor.");
  wait->has_failed = wait->kind == WAIT_EDIT_FILE
                         ? !edit_file(console, editor, text_string(&wait->text), exit_keys)
                         : !edit_text(editor, &wait->text, exit_keys);
  live_view_resume(&console->view);
}

static void autosave(Console *console) {
  if (console->options->prompts && !console->options->is_safe)
    autosave_update(&console->autosave, console->logo);
}

// A program may define procedures all the time, so they are kept only now and then.
static void monitor_run(Console *console, const Wait *wait) {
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

static void serve_wait(Console *console, Wait *wait) {
  monitor_run(console, wait);
  switch (wait->kind) {
  case WAIT_NOTHING:
  case WAIT_STATEMENT: live_view_poll(&console->view); break;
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
    live_view_poll(&console->view);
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
    serve_wait(console, &console->logo->wait);
  keyboard_use_line_mode();                               // which also stops the mouse
  if (console->options->prompts) keyboard_use_key_mode(); // see `line_editor_read`
  return outcome;
}

Outcome console_run(Console *console, const Source *source) {
  console->view.idle_session = NULL;
  live_view_begin_run(&console->view);
  Outcome outcome = run_to_end(console, source);
  live_view_end_run(&console->view);
  console->view.idle_session = &console->session;
  console->was_interrupted = outcome == OUTCOME_INTERRUPTED;
  if (outcome == OUTCOME_INTERRUPTED) live_view_erase_echo(&console->view);
  if (status_of(outcome) != STATUS_OK && console->options->task != TASK_COMPARE)
    logo_report(console->logo);
  autosave(console);
  return outcome;
}

static bool write_picture(Console *console, const char *path) {
  Picture picture;
  Text error = {0};
  live_view_show_status(&console->view, "Writing the picture");
  if (!simulation_picture(&console->logo->simulation, &picture))
    text_format(&error, "I can't write %s: memory is short", path);
  bool written = !error.length && export_picture(path, &picture, &console->session.animation,
                                                 console->options->page, &error);
  live_view_show_status(&console->view, NULL);
  if (error.length) logo_note(console->logo, "%s", text_string(&error));
  text_free(&error);
  return written;
}

bool console_write_pictures(Console *console) {
  bool written = true;
  signals_defer_key(!console->was_interrupted);
  ARRAY_EACH (const char *, path, &console->options->outputs)
    written &= !signals_are_ending() && write_picture(console, *path);
  signals_defer_key(false);
  return written;
}
