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

static bool run(Rehearsal *rehearsal, const Source *source) {
  signals_set_timeout(rehearsal->options.timeout);
  rehearsal->outcome = desk_run(&rehearsal->desk, source, &(Value){0});
  signals_calm();
  if (rehearsal->outcome == OUTCOME_STOPPED && rehearsal->desk.steps <= MOST_STEPS)
    rehearsal->outcome = OUTCOME_DONE; // it threw to the top level, which is one way to stop
  return rehearsal->outcome == OUTCOME_DONE;
}

bool rehearse(Rehearsal *rehearsal, const Part *part) {
  if (rehearsal->outcome != OUTCOME_DONE) return false;
  Logo *logo = rehearsal->desk.logo;
  return !part || run(rehearsal, part_source(logo, rehearsal->lesson, part->line, part_text(part)));
}

bool rehearse_text(Rehearsal *rehearsal, const char *text) {
  return rehearsal->outcome == OUTCOME_DONE &&
         run(rehearsal, logo_add_text(rehearsal->desk.logo, "", span_of(text), NOTATION_LOGO));
}

bool rehearse_in_scene(Rehearsal *rehearsal, const Exercise *exercise, const Part *part) {
  rehearse(rehearsal, lesson_scene(exercise->lesson, exercise->step));
  text_truncate(&rehearsal->printed, 0);
  return rehearse(rehearsal, part);
}

void rehearsal_open(Rehearsal *rehearsal, const Exercise *exercise, uint64_t seed) {
  *rehearsal = (Rehearsal){.options = {.task = TASK_COMPARE,
                                       .seed = seed,
                                       .most_steps = MOST_STEPS,
                                       .timeout = exercise_patience(exercise),
                                       .memory = MOST_MEMORY},
                           .lesson = exercise->lesson,
                           .outer = signals_aim(NULL),
                           .printed = {.limit = MOST_TEXT}};
  if (!desk_open(&rehearsal->desk, &rehearsal->options)) memory_exhausted();
  Logo *logo = rehearsal->desk.logo;
  char *folder = file_folder(exercise->lesson->path);
  logo_confine(logo, folder);
  free(folder);
  logo->streams.capture = &rehearsal->printed;
  logo->streams.has_no_keyboard = true;

  rehearse(rehearsal, step_part(&exercise->lesson->opening, PART_GIVEN));
  for (const Step *step = exercise->lesson->steps.items; step <= exercise->step; step++) {
    rehearse(rehearsal, step_part(step, PART_GIVEN));
    if (step < exercise->step && step_part(step, PART_TRIAL))
      rehearse(rehearsal, step_part(step, PART_ANSWER));
  }
}

Drawing *rehearsal_close(Rehearsal *rehearsal) {
  Stage *stage = &rehearsal->desk.logo->stage;
  Drawing *drawn = stage->drawing;
  stage->drawing = drawing_new();
  desk_close(&rehearsal->desk);
  text_free(&rehearsal->printed);
  signals_aim(rehearsal->outer);
  if (rehearsal->outer) memory_keep_spare(&rehearsal->outer->heap.trap);
  signals_calm();
  return drawn;
}

void rehearsal_explain(const Rehearsal *rehearsal, Text *why) {
  const Error *error = &logo_store(rehearsal->desk.logo)->error;
  const char *message = text_string(&error->message);
  if (rehearsal->outcome == OUTCOME_INTERRUPTED)
    text_add(why, "You stopped it before it had finished.");
  else if (rehearsal->outcome == OUTCOME_BYE)
    text_add(why, "It said bye before it had finished.");
  else if (rehearsal->outcome == OUTCOME_STOPPED || error->code == HALT_FAILED ||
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
