#include "session/session.h"

#include <strings.h>
#include <unistd.h>

#include "cli/repl/line_editor.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "render/formats/export.h"

static Desk *desk_from(void *data) { return data; }

static bool on_read_line(void *data, const char *prompt, Text *line) {
  Desk *desk = data;
  display_end_run(&desk->display);
  if (desk->display.screen.canvas) display_show(&desk->display);
  Typed typed = editor_read(&desk->display, prompt, line);
  display_begin_run(&desk->display);
  desk->diary.is_aside = true;
  return typed == TYPED_LINE;
}

static void on_attend(void *data) { display_attend(&desk_from(data)->display); }
static void on_idle(void *data) { display_idle(&desk_from(data)->display); }
static void on_mark(void *data, Heap *heap) { diary_mark(&desk_from(data)->diary, heap); }

static void on_text(void *data, Span text, bool is_message) {
  display_overhear(&desk_from(data)->display, text, is_message);
}

static void on_lend(void *data, bool is_lent) {
  Desk *desk = data;
  desk->diary.is_aside = true;
  signals_ignore_key(is_lent);
  display_lend(&desk->display, is_lent);
}

static void on_step(void *data) {
  Desk *desk = data;
  Stage *stage = &desk->logo->stage;
  if (desk->steps++ == desk->options->most_steps)
    fail(logo_store(desk->logo), HALT_QUIETLY, "That was the last step");
  Picture picture;
  if (stage->film && film_step(&desk->film) && stage_picture(stage, &picture))
    film_add(&desk->film, picture.drawing, picture.scene);
  if (desk->display.is_live) display_step(&desk->display);
}

static void start_filming(Desk *desk) {
  desk->logo->stage.film = &desk->film;
  desk->logo->console.step = on_step;
}

bool desk_open(Desk *desk, const Options *options) {
  Logo *logo = workspace_new(options);
  if (!logo) return false;
  *desk = (Desk){.options = options, .logo = logo};
  display_open(&desk->display, logo, options);
  transcript_open(&desk->diary.transcript, logo, options->seed, options_notation(options));
  bool follows_steps = desk->display.is_live || options->most_steps != UINT64_MAX;
  logo->console = (Console){.read_line = isatty(STDIN_FILENO) ? on_read_line : NULL,
                            .attend = on_attend,
                            .idle = on_idle,
                            .overhear = desk->display.has_terminal ? on_text : NULL,
                            .lend_terminal = on_lend,
                            .step = follows_steps ? on_step : NULL,
                            .mark = on_mark,
                            .data = desk};
  if (options->prompts) start_filming(desk);
  ARRAY_EACH (const char *, path, &options->outputs)
    if (export_is_animated(*path)) start_filming(desk);
  return true;
}

bool desk_close(Desk *desk) {
  display_close(&desk->display);
  desk->logo->console = (Console){0};
  diary_free(&desk->diary);
  film_free(&desk->film);
  return workspace_free(desk->logo);
}

// A film costs time and memory, so one is kept only for a program that may `export` it.
static bool mentions_gif(const Source *source) {
  for (const char *dot = source->text; (dot = strchr(dot, '.')); dot++)
    if (strncasecmp(dot, ".gif", strlen(".gif")) == 0) return true;
  return false;
}

static Outcome run_source_at(Desk *desk, const Source *source, Value *left_over) {
  *left_over = NOTHING;
  if (!source)
    return logo_store(desk->logo)->error.code == HALT_INTERRUPTED ? OUTCOME_INTERRUPTED
                                                                  : OUTCOME_FAILED;
  if (mentions_gif(source)) start_filming(desk);
  return logo_run(desk->logo, source, left_over);
}

Outcome desk_run(Desk *desk, const Source *source, Value *left_over) {
  desk->steps = 0;
  diary_begin_line(&desk->diary, desk->logo);
  display_begin_run(&desk->display);
  Outcome outcome = run_source_at(desk, source, left_over);
  display_end_run(&desk->display);
  if (outcome == OUTCOME_INTERRUPTED) display_wipe_row(&desk->display);
  if (status_of(outcome) != STATUS_OK && desk->options->task != TASK_COMPARE)
    logo_report(desk->logo);
  return outcome;
}

bool desk_record(Desk *desk, const char *text) {
  return diary_end_line(&desk->diary, desk->logo, text);
}

static bool write_picture(Desk *desk, const char *path) {
  Picture picture;
  Text error = {0};
  display_mention(&desk->display, "Writing the picture");
  if (!stage_picture(&desk->logo->stage, &picture))
    text_format(&error, "I can't write %s: memory is short", path);
  bool written =
      !error.length && export_picture(path, &picture, &desk->film, desk->options->size, &error);
  display_mention(&desk->display, NULL);
  if (!written) logo_note(desk->logo, "%s", text_string(&error));
  text_free(&error);
  return written;
}

bool desk_write_pictures(Desk *desk) {
  bool written = true;
  ARRAY_EACH (const char *, path, &desk->options->outputs)
    written &= !signals_are_ending() && write_picture(desk, *path);
  return written;
}
