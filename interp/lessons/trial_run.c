#include "lessons/trial_run.h"

#include "base/memory.h"
#include "runtime/language.h"
#include "words/library.h"

enum { MOST_MEMORY = 64 << 20 };

Pose logo_pose(const Logo *logo) {
  const Turtle *turtle = world_turtle(logo->simulation.world, FIRST_TURTLE);
  return (Pose){turtle->at, turtle_heading(turtle), turtle->pen_down};
}

void trial_add_part(TrialRun *trial, const Part *part) {
  if (part) array_push(&trial->texts, (TrialText){part->line, memory_string(part_text(part))});
}

void trial_add_text(TrialRun *trial, const char *text) {
  array_push(&trial->texts, (TrialText){0, memory_string(text)});
}

TrialRun *trial_new(const Exercise *exercise, uint64_t seed, int64_t most_work) {
  TrialRun *trial = memory_zeroed(sizeof *trial);
  *trial = (TrialRun){
      .exercise = exercise, .logo = logo_new(seed, library_install), .most_work = most_work};
  if (!trial->logo) memory_exhausted();
  logo_store(trial->logo)->heap.limit = MOST_MEMORY;
  logo_set_language(trial->logo, logo_language(exercise->pupil));
  char *folder = file_folder(exercise->lesson->path);
  logo_sandbox(trial->logo, folder);
  free(folder);
  session_open(&trial->session, trial->logo, seed, NOTATION_LOGO);
  session_limit_steps(&trial->session, TRIAL_MOST_STEPS);

  trial_add_part(trial, step_part(&exercise->lesson->opening, PART_GIVEN));
  for (const Step *step = exercise->lesson->steps.items; step <= exercise->step; step++) {
    trial_add_part(trial, step_part(step, PART_GIVEN));
    if (step < exercise->step && step_part(step, PART_TRIAL))
      trial_add_part(trial, step_part(step, PART_ANSWER));
  }
  return trial;
}

void trial_free(TrialRun *trial) {
  if (!trial) return;
  unseen_free(&trial->run);
  session_close(&trial->session);
  logo_free(trial->logo);
  // If memory ran short, the spare block's alarm was moved to the Logo that has just been freed.
  memory_keep_spare(&logo_store(trial->exercise->pupil)->heap.trap);
  ARRAY_EACH (TrialText, text, &trial->texts) free(text->text);
  array_free(&trial->texts);
  free(trial);
}

static void begin_text(TrialRun *trial, const TrialText *text) {
  const Source *source =
      lesson_source(trial->logo, trial->exercise->lesson, text->line, text->text);
  trial->start = (Checkpoint){.items_drawn = drawing_count(trial->logo->simulation.drawing),
                              .pose = logo_pose(trial->logo)};
  session_start(&trial->session, source);
  if (source)
    unseen_begin(&trial->run, trial->logo, trial->most_work, trial->exercise->watcher);
  else
    trial->run.outcome = OUTCOME_FAILED;
}

bool trial_resume(TrialRun *trial, int64_t *fuel) {
  while (unseen_resume(&trial->run, fuel)) {
    if (trial->run.outcome == OUTCOME_STOPPED && trial->session.steps <= TRIAL_MOST_STEPS)
      trial->run.outcome = OUTCOME_DONE; // it threw to the top level, which is one way to stop
    if (!trial_went_well(trial) || trial->texts_begun == trial->texts.count) return true;
    begin_text(trial, &trial->texts.items[trial->texts_begun++]);
  }
  return false;
}

// Sides that grow without end soon take the turtle to the edge of its world.
bool trial_was_endless(const TrialRun *trial) {
  const double far = 1e15;
  ErrorCode code = logo_store(trial->logo)->error.code;
  return trial->run.outcome == OUTCOME_STOPPED ||
         (trial->run.outcome == OUTCOME_FAILED &&
          (code == HALT_FAILED || code == ERROR_TOO_DEEP || code == ERROR_LIMIT ||
           vec_length(logo_pose(trial->logo).at) > far));
}

// Adds the error, and its line if that is hers.
static void add_trouble(Text *why, const Store *store) {
  enum { LONGEST_LINE = 77 };
  const Source *source = sources_find(&store->sources, store->error.place.offset);
  text_add(why, "It ran into trouble");
  if (source && !*source->name) {
    Position position = sources_locate(&store->sources, store->error.place);
    const char *line = position.line_start + strspn(position.line_start, " \t");
    if (position.line_end - line <= LONGEST_LINE)
      text_format(why, " at the line `%.*s`", (int)(position.line_end - line), line);
  }
  text_format(why, ":\n%s", text_string(&store->error.message));
}

void trial_explain(const TrialRun *trial, Text *why) {
  if (trial->run.outcome == OUTCOME_BYE)
    text_add(why, "It said bye before it had finished.");
  else if (trial_was_endless(trial))
    text_add(why, "It went on and on, so I stopped it.");
  else
    add_trouble(why, logo_store(trial->logo));
}
