// Running the programs that the command line names, and what follows: the prompt, or the picture.
#include <unistd.h>

#include "cli/repl/prompt.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"

static void record_program(Console *console, const Source *source, bool has_worked) {
  Text text = {0};
  char *path = source->is_file ? realpath(source->name, NULL) : NULL;
  if (path && !console->options->is_book) {
    text_add(&text, "load \"");
    for (const char *at = path; *at; at++) {
      if (strchr(" \t\n[](){};~|\\", *at)) text_add_byte(&text, '\\');
      text_add_byte(&text, *at);
    }
  }
  session_record(&console->session, !has_worked   ? NULL
                                    : text.length ? text_string(&text)
                                                  : source->text);
  text_free(&text);
  free(path);
}

// Stops at the first program that fails. `*started` counts those that could be read.
static Outcome run_in_order(Console *console, size_t *started) {
  const Options *options = console->options;
  while (*started < options->programs.count) {
    const Source *source = workspace_add(console->logo, options, options->programs.items[*started]);
    Outcome outcome = console_run(console, source);
    if (!source) return outcome;
    if (++*started < options->programs.count || options->prompts)
      record_program(console, source, outcome == OUTCOME_DONE);
    if (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED) return outcome;
  }
  return OUTCOME_DONE;
}

// The last procedure that was defined, if nothing was run, printed or drawn.
static const Name *uncalled_procedure(Logo *logo) {
  const Name *last = NULL;
  if (logo->streams.row || logo->streams.column || !picture_is_blank(&logo->simulation))
    return NULL;
  ARRAY_EACH (Name *, name, &logo_store(logo)->names.all) {
    if (!is_own_procedure(*name)) continue;
    if ((*name)->procedure->was_called) return NULL;
    if (!last || (*name)->procedure->title.offset > last->procedure->title.offset) last = *name;
  }
  return last;
}

static void note_if_nothing_ran(Logo *logo) {
  const Name *name = isatty(STDERR_FILENO) ? uncalled_procedure(logo) : NULL;
  if (!name) return;
  logo_note(logo, "This only defines procedures, such as %s, and runs none of them.", name->key);
  streams_tell(logo, "  Call one on the last line, or add -i to try them at the prompt.\n");
}

// Ctrl-C may still come while the picture is being made.
static Status finish_run(Console *console, Status status) {
  if (console->options->outputs.count == 0 && !signals_are_ending() && !console->view.uses_window)
    live_view_print_picture(&console->view);
  bool written = console_write_pictures(console);
  if (logo_store(console->logo)->interrupt || signals_has_deferred_key()) return STATUS_INTERRUPTED;
  if (status != STATUS_INTERRUPTED && live_view_stays_open(&console->view)) {
    written &= streams_close_all(console->logo);
    live_view_await_close(&console->view);
  }
  return written || status != STATUS_OK ? status : STATUS_FAILED;
}

static Status run_prompt(Console *console) {
  bool written = prompt_run(console, (PromptHooks){0});
  if (!console->view.is_live && console->options->outputs.count == 0 && !signals_are_ending())
    live_view_print_picture(&console->view);
  return written ? STATUS_OK : STATUS_FAILED;
}

// If the first program cannot even be read, the files of -o are left as they were.
static Status run_session(Console *console) {
  size_t started = 0;
  signals_set_timeout(console->options->timeout);
  Outcome outcome = run_in_order(console, &started);
  signals_reset();
  if (outcome == OUTCOME_FAILED && started == 0) return STATUS_FAILED;
  if (console->options->prompts && outcome != OUTCOME_BYE) return run_prompt(console);
  if (outcome == OUTCOME_DONE) note_if_nothing_ran(console->logo);
  return finish_run(console, status_of(outcome));
}

Status run_programs(const Options *options) {
  Console console;
  if (!console_open(&console, options)) return STATUS_MISUSED;
  Status status = run_session(&console);
  return console_close(&console) || status != STATUS_OK ? status : STATUS_FAILED;
}
