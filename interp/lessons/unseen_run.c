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

bool unseen_resume(UnseenRun *run, int64_t *fuel) {
  while (run->logo && *fuel > 0) {
    Logo *logo = run->logo;
    uint64_t before = machine_work(&logo->machine);
    tell_watcher(run, logo_store(logo));
    run->outcome = logo_resume(logo, *fuel < run->work_left ? *fuel : run->work_left, &(Value){0});
    tell_watcher(run, NULL);
    int64_t work = (int64_t)(machine_work(&logo->machine) - before);
    *fuel -= work > 0 ? work : 1;
    run->work_left -= work > 0 ? work : 1;
    if (run->outcome == OUTCOME_PAUSED && run->work_left <= 0) halt(run, INTERRUPT_TIMEOUT);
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
