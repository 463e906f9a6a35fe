#include "lessons/unseen_run.h"

enum { MOST_PRINTED = 1 << 20 };

const Source *lesson_source(Logo *logo, const Lesson *lesson, size_t line, const char *text) {
  if (line == 0) return logo_add_text(logo, "", span_of(text), NOTATION_LOGO);
  Text placed = {0};
  text_repeat(&placed, '\n', line - 1);
  text_add(&placed, text);
  const Source *source =
      logo_add_text(logo, lesson->path, span_of(text_string(&placed)), NOTATION_LOGO);
  if (source) array_last(&logo_store(logo)->sources)->is_file = true;
  text_free(&placed);
  return source;
}

void unseen_begin(UnseenRun *run, Logo *logo, int64_t most_work, RunWatcher watcher) {
  text_free(&run->printed);
  *run = (UnseenRun){.logo = logo,
                     .watcher = watcher,
                     .work_left = most_work,
                     .printed = {.limit = MOST_PRINTED},
                     .host = logo->host,
                     .streams = logo->streams};
  logo->host = (Host){0};
  logo->streams.capture = &run->printed;
  logo->streams.writer = NULL;
}

// The run may have closed the file that was being written.
static void give_back(UnseenRun *run) {
  Streams *streams = &run->logo->streams;
  run->logo->host = run->host;
  streams->capture = run->streams.capture;
  streams->column = run->streams.column;
  ARRAY_EACH (Stream *, open, &streams->open)
    if (*open == run->streams.writer) streams->writer = *open;
  run->logo = NULL;
}

static void halt(UnseenRun *run, Interrupt cause) {
  Store *store = logo_store(run->logo);
  store->interrupt = cause;
  store->heap.trap = 1;
  do run->outcome = logo_resume(run->logo, 1, &(Value){0});
  while (run->outcome == OUTCOME_PAUSED);
  store->interrupt = INTERRUPT_NONE;
}

static void tell_watcher(const UnseenRun *run, Store *store) {
  if (run->watcher.watch) run->watcher.watch(run->watcher.data, store);
}

// Outputs the work done. Drawing and printing count for more than the calls that do them.
static int64_t run_slice(UnseenRun *run, int64_t fuel) {
  enum { MOST_FUEL = 10000, WORK_AN_ITEM = 50 };
  Logo *logo = run->logo;
  uint64_t work_before = machine_work(&logo->machine);
  size_t drawn = drawing_count(logo->simulation.drawing), printed = run->printed.length;
  tell_watcher(run, logo_store(logo));
  run->outcome = logo_resume(logo, fuel < MOST_FUEL ? fuel : MOST_FUEL, &(Value){0});
  tell_watcher(run, NULL);
  if (drawing_count(logo->simulation.drawing) > drawn)
    machine_charge(&logo->machine,
                   WORK_AN_ITEM * (drawing_count(logo->simulation.drawing) - drawn));
  machine_charge(&logo->machine, run->printed.length - printed);
  int64_t work = (int64_t)(machine_work(&logo->machine) - work_before);
  return work > 0 ? work : 1;
}

bool unseen_resume(UnseenRun *run, int64_t *fuel) {
  while (run->logo && *fuel > 0) {
    int64_t work = run_slice(run, *fuel < run->work_left ? *fuel : run->work_left);
    *fuel -= work;
    run->work_left -= work;
    bool is_endless =
        run->work_left <= 0 || (run->printed.full && run->printed.limit == MOST_PRINTED);
    if (run->outcome == OUTCOME_PAUSED && is_endless) halt(run, INTERRUPT_TIMEOUT);
    if (run->outcome != OUTCOME_PAUSED) give_back(run);
  }
  return !run->logo;
}

void unseen_stop(UnseenRun *run) {
  if (!run->logo) return;
  halt(run, INTERRUPT_KEY);
  run->outcome = OUTCOME_INTERRUPTED;
  give_back(run);
}

void unseen_free(UnseenRun *run) {
  unseen_stop(run);
  text_free(&run->printed);
}
