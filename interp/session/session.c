#include "session/session.h"

#include <strings.h>
#include <unistd.h>

#include "cli/repl/line_editor.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "render/formats/export.h"

static Session *session_from(void *data) { return data; }

static bool on_read_line(void *data, const char *prompt, Text *line) {
  Session *session = data;
  live_view_end_run(&session->view);
  if (session->view.screen.canvas) live_view_show(&session->view);
  Typed typed = editor_read(&session->view, prompt, line);
  live_view_begin_run(&session->view);
  session->undo_history.is_aside = true;
  return typed == TYPED_LINE;
}

static void on_attend(void *data) { live_view_attend(&session_from(data)->view); }
static void on_idle(void *data) { live_view_idle(&session_from(data)->view); }
static void on_mark(void *data, Heap *heap) { undo_mark(&session_from(data)->undo_history, heap); }

static void on_text(void *data, Span text, bool is_message) {
  live_view_note_output(&session_from(data)->view, text, is_message);
}

static void on_lend(void *data, bool is_lent) {
  Session *session = data;
  session->undo_history.is_aside = true;
  signals_ignore_key(is_lent);
  live_view_lend(&session->view, is_lent);
}

static void on_step(void *data) {
  Session *session = data;
  Simulation *simulation = &session->logo->simulation;
  if (session->steps++ == session->options->most_steps)
    fail(logo_store(session->logo), HALT_QUIETLY, "That was the last step");
  Picture picture;
  if (simulation->animation && animation_step(&session->animation) &&
      simulation_picture(simulation, &picture))
    animation_add(&session->animation, picture.drawing, picture.scene);
  if (session->view.is_live) live_view_step(&session->view);
}

static void start_recording(Session *session) {
  session->logo->simulation.animation = &session->animation;
  session->logo->console.step = on_step;
}

bool session_open(Session *session, const Options *options) {
  Logo *logo = workspace_new(options);
  if (!logo) return false;
  *session = (Session){.options = options, .logo = logo};
  live_view_open(&session->view, logo, options);
  transcript_open(&session->undo_history.transcript, logo, options->seed,
                  options_notation(options));
  bool follows_steps = session->view.is_live || options->most_steps != UINT64_MAX;
  logo->console = (Console){.read_line = isatty(STDIN_FILENO) ? on_read_line : NULL,
                            .attend = on_attend,
                            .idle = on_idle,
                            .overhear = session->view.has_terminal ? on_text : NULL,
                            .lend_terminal = on_lend,
                            .step = follows_steps ? on_step : NULL,
                            .mark = on_mark,
                            .data = session};
  if (options->prompts) start_recording(session);
  ARRAY_EACH (const char *, path, &options->outputs)
    if (export_is_animated(*path)) start_recording(session);
  return true;
}

bool session_close(Session *session) {
  live_view_close(&session->view);
  session->logo->console = (Console){0};
  undo_free(&session->undo_history);
  animation_free(&session->animation);
  return workspace_free(session->logo);
}

// An animation costs time and memory, so one is kept only for a program that may `export` it.
static bool mentions_gif(const Source *source) {
  for (const char *dot = source->text; (dot = strchr(dot, '.')); dot++)
    if (strncasecmp(dot, ".gif", strlen(".gif")) == 0) return true;
  return false;
}

static Outcome run_source_at(Session *session, const Source *source, Value *left_over) {
  *left_over = NOTHING;
  if (!source)
    return logo_store(session->logo)->error.code == HALT_INTERRUPTED ? OUTCOME_INTERRUPTED
                                                                     : OUTCOME_FAILED;
  if (mentions_gif(source)) start_recording(session);
  return logo_run(session->logo, source, left_over);
}

Outcome session_run(Session *session, const Source *source, Value *left_over) {
  session->steps = 0;
  undo_begin_line(&session->undo_history, session->logo);
  live_view_begin_run(&session->view);
  Outcome outcome = run_source_at(session, source, left_over);
  live_view_end_run(&session->view);
  if (outcome == OUTCOME_INTERRUPTED) live_view_wipe_row(&session->view);
  if (status_of(outcome) != STATUS_OK && session->options->task != TASK_COMPARE)
    logo_report(session->logo);
  return outcome;
}

bool session_record(Session *session, const char *text) {
  return undo_end_line(&session->undo_history, session->logo, text);
}

static bool write_picture(Session *session, const char *path) {
  Picture picture;
  Text error = {0};
  live_view_mention(&session->view, "Writing the picture");
  if (!simulation_picture(&session->logo->simulation, &picture))
    text_format(&error, "I can't write %s: memory is short", path);
  bool written = !error.length && export_picture(path, &picture, &session->animation,
                                                 session->options->size, &error);
  live_view_mention(&session->view, NULL);
  if (!written) logo_note(session->logo, "%s", text_string(&error));
  text_free(&error);
  return written;
}

bool session_write_pictures(Session *session) {
  bool written = true;
  ARRAY_EACH (const char *, path, &session->options->outputs)
    written &= !signals_are_ending() && write_picture(session, *path);
  return written;
}
