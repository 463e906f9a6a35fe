#include "lessons/trial_run.h"

#include <strings.h>

#include "base/memory.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "words/workspace/printout.h"

enum { USUAL_SECONDS = 3, MOST_STEPS = 100000, MOST_MEMORY = 64 << 20, MOST_TEXT = 1 << 20 };

double exercise_patience(const Exercise *exercise) {
  return exercise->options->timeout > 0 ? exercise->options->timeout : USUAL_SECONDS;
}

const Source *part_source(Logo *logo, const Lesson *lesson, size_t line, const char *text) {
  Text placed = {0};
  text_repeat(&placed, '\n', line - 1);
  text_add(&placed, text);
  const Source *source =
      logo_add_text(logo, lesson->path, span_of(text_string(&placed)), NOTATION_LOGO);
  if (source) array_last(&logo_store(logo)->sources)->is_file = true;
  text_free(&placed);
  return source;
}

static bool run(TrialRun *trial, const Source *source) {
  signals_set_timeout(trial->options.timeout);
  trial->outcome = console_run(&trial->console, source);
  signals_reset();
  if (trial->outcome == OUTCOME_STOPPED && trial->console.session.steps <= MOST_STEPS)
    trial->outcome = OUTCOME_DONE; // it threw to the top level, which is one way to stop
  return trial->outcome == OUTCOME_DONE;
}

bool trial_run_part(TrialRun *trial, const Part *part) {
  if (trial->outcome != OUTCOME_DONE) return false;
  Logo *logo = trial->console.logo;
  return !part || run(trial, part_source(logo, trial->lesson, part->line, part_text(part)));
}

bool trial_run_text(TrialRun *trial, const char *text) {
  return trial->outcome == OUTCOME_DONE &&
         run(trial, logo_add_text(trial->console.logo, "", span_of(text), NOTATION_LOGO));
}

bool trial_run_in_scene(TrialRun *trial, const Exercise *exercise, const Part *part) {
  trial_run_part(trial, lesson_scene(exercise->lesson, exercise->step));
  text_truncate(&trial->printed, 0);
  return trial_run_part(trial, part);
}

void trial_open(TrialRun *trial, const Exercise *exercise, uint64_t seed) {
  *trial = (TrialRun){.options = {.task = TASK_COMPARE,
                                  .seed = seed,
                                  .most_steps = MOST_STEPS,
                                  .timeout = exercise_patience(exercise),
                                  .memory = MOST_MEMORY},
                      .lesson = exercise->lesson,
                      .outer = signals_set_target(NULL),
                      .printed = {.limit = MOST_TEXT}};
  if (!console_open(&trial->console, &trial->options)) memory_exhausted();
  Logo *logo = trial->console.logo;
  char *folder = file_folder(exercise->lesson->path);
  logo_sandbox(logo, folder);
  free(folder);
  logo->streams.capture = &trial->printed;
  logo->host.keyboard = NULL;

  trial_run_part(trial, step_part(&exercise->lesson->opening, PART_GIVEN));
  for (const Step *step = exercise->lesson->steps.items; step <= exercise->step; step++) {
    trial_run_part(trial, step_part(step, PART_GIVEN));
    if (step < exercise->step && step_part(step, PART_TRIAL))
      trial_run_part(trial, step_part(step, PART_ANSWER));
  }
}

Drawing *trial_close(TrialRun *trial) {
  Simulation *simulation = &trial->console.logo->simulation;
  Drawing *drawn = simulation->drawing;
  simulation->drawing = drawing_new();
  console_close(&trial->console);
  text_free(&trial->printed);
  signals_set_target(trial->outer);
  if (trial->outer) memory_keep_spare(&trial->outer->heap.trap);
  signals_reset();
  return drawn;
}

void trial_explain(const TrialRun *trial, Text *why) {
  const Error *error = &logo_store(trial->console.logo)->error;
  const char *message = text_string(&error->message);
  if (trial->outcome == OUTCOME_INTERRUPTED)
    text_add(why, "You stopped it before it had finished.");
  else if (trial->outcome == OUTCOME_BYE)
    text_add(why, "It said bye before it had finished.");
  else if (trial->outcome == OUTCOME_STOPPED || error->code == HALT_FAILED ||
           error->code == ERROR_TOO_DEEP || error->code == ERROR_LIMIT)
    text_add(why, "It went on and on, so I stopped it. What should make it stop?");
  else
    text_format(why, "It ran into trouble: %s", message);
}

bool knows_procedure(Logo *logo, Span wanted) {
  ARRAY_EACH (Name *, name, &logo_store(logo)->names.all)
    if (is_own_procedure(*name) && (*name)->length == wanted.length &&
        strncasecmp((*name)->key, wanted.bytes, wanted.length) == 0)
      return true;
  return false;
}

typedef struct {
  NameWriter *write;
  Printout out;
  const Name *name;
} Writing;

static void attempt_writing(void *data) {
  const Writing *writing = data;
  writing->write(writing->out, writing->name);
}

// Whatever is too large, or has no end, is left out.
static void write_name(Logo *logo, NameWriter *write, const Name *name, Text *text) {
  Store *store = logo_store(logo);
  Text one = {.limit = MOST_TEXT};
  Writing writing = {write, {store, &one, true}, name};
  if (error_guard(&store->error, attempt_writing, &writing) && !one.full)
    text_add(text, text_string(&one));
  text_free(&one);
}

void write_procedures(Logo *from, Logo *unless_in, Text *text) {
  const NameTable *names = &logo_store(from)->names;
  for (size_t i = 0; i < names->all.count; i++) {
    const Name *name = names->all.items[i];
    if (is_own_procedure(name) && !name->procedure->run &&
        !(unless_in && knows_procedure(unless_in, span_of(name->key))))
      write_name(from, write_procedure, name, text);
  }
}

void write_variables(Logo *from, Text *text) {
  const NameTable *names = &logo_store(from)->names;
  for (size_t i = 0; i < names->all.count; i++) {
    const Name *name = names->all.items[i];
    if (!name->is_private && !is_absent(name->value) && !name->flags[FLAG_BURIED][ASPECT_VARIABLE])
      write_name(from, write_variable, name, text);
  }
}
