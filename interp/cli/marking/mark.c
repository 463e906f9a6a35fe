// --mark: runs a lesson's trials on each file's procedures.
#include <strings.h>

#include "base/memory.h"
#include "cli/lesson_files.h"
#include "cli/marking/class.h"
#include "cli/tasks.h"
#include "cli/workspace.h"
#include "lessons/judge.h"
#include "runtime/loader.h"

// The lesson's steps that ask for a procedure.
typedef struct {
  const Lesson *lesson;
  ARRAY(const Step *) steps;
  TableCells titles;
} Tasks;

static bool ask_for_same_procedure(const Step *one, const Step *other) {
  Span a = step_procedure(one), b = step_procedure(other);
  return a.length == b.length && strncasecmp(a.bytes, b.bytes, a.length) == 0;
}

// A later step may have had her change the procedure, and her file then holds only the new one. So
// the step is done if any such later one is.
static bool is_done(const Tasks *tasks, size_t index, Logo *pupil, Text *why_not) {
  for (size_t i = index; i < tasks->steps.count; i++) {
    if (!ask_for_same_procedure(tasks->steps.items[index], tasks->steps.items[i])) continue;
    Text how = {0};
    bool passes = passes_trials((Exercise){.lesson = tasks->lesson,
                                           .step = tasks->steps.items[i],
                                           .pupil = pupil,
                                           .watcher = signal_watcher(pupil),
                                           .is_words_only = true},
                                i == index ? why_not : &how);
    text_free(&how);
    if (passes) return true;
  }
  return false;
}

static void mark_task(const Tasks *tasks, size_t index, Logo *pupil, Verdict *verdict,
                      size_t *done) {
  Text why_not = {0};
  Span wanted = step_procedure(tasks->steps.items[index]);
  const Name *name = name_find(logo_store(pupil), word_new(logo_store(pupil), wanted));
  bool passes = is_done(tasks, index, pupil, &why_not);
  const char *cell = passes                             ? "done"
                     : !name || !is_own_procedure(name) ? "not written"
                                                        : text_string(&why_not);
  for (size_t at = 0; at < why_not.length; at++)
    if (why_not.bytes[at] == '\n') why_not.bytes[at] = ' ';
  array_push(&verdict->cells, memory_string(cell));
  if (!passes) text_format(&verdict->details, "%s: %s\n", tasks->titles.items[index], cell);
  *done += passes;
  text_free(&why_not);
}

// For a file that draws nothing itself: the last trial that she has a procedure for.
static void draw_something(const Tasks *tasks, Console *console, const char *name,
                           const Verdict *verdict) {
  for (size_t i = tasks->steps.count;
       i-- > 0 && drawing_count(console->logo->simulation.drawing) == 0;) {
    if (strcmp(verdict->cells.items[i], "not written") == 0) continue;
    const Step *step = tasks->steps.items[i];
    const Part *parts[] = {lesson_scene(tasks->lesson, step), step_part(step, PART_TRIAL)};
    for (size_t j = 0; j < COUNT_OF(parts); j++)
      if (parts[j])
        run_unseen(console, name,
                   lesson_source(console->logo, tasks->lesson, 0, part_text(parts[j])));
  }
}

// The file is run for the variables that it makes. If it stops early, its procedures still count.
static bool mark_file(void *data, Console *console, Program program, Verdict *verdict) {
  const Tasks *tasks = data;
  Logo *logo = console->logo;
  const Source *source = workspace_add(logo, console->options, program);
  if (source) logo_define_ahead(logo, source);
  Outcome outcome = run_unseen(console, program_name(program), source);
  if (outcome == OUTCOME_INTERRUPTED) return false;
  if (outcome == OUTCOME_FAILED)
    add_run_error(source ? &verdict->details : &verdict->summary, logo_store(logo));
  if (!source) return true;
  text_add(&verdict->details, outcome == OUTCOME_FAILED ? "\n" : "");
  size_t done = 0;
  for (size_t i = 0; i < tasks->steps.count; i++) mark_task(tasks, i, logo, verdict, &done);
  verdict->passes = done == tasks->steps.count;
  text_format(&verdict->summary, "%zu of %zu done", done, tasks->steps.count);
  draw_something(tasks, console, program_name(program), verdict);
  return true;
}

static Status mark_lesson(const Options *options, const Lesson *lesson) {
  Tasks tasks = {.lesson = lesson};
  ARRAY_EACH (const Step, step, &lesson->steps) {
    if (!step_part(step, PART_TRIAL)) continue;
    Text title = {0};
    Span name = step_procedure(step);
    text_format(&title, "step %td (%.*s)", step - lesson->steps.items + 1, (int)name.length,
                name.bytes);
    array_push(&tasks.steps, step);
    array_push(&tasks.titles, text_take(&title));
  }
  Status status = tasks.steps.count
                      ? mark_class(options, &(Marker){mark_file, &tasks, tasks.titles})
                      : STATUS_FAILED;
  if (!tasks.steps.count)
    print_error("No step of %s asks for a procedure, so there is nothing to mark. --same-as "
                "compares drawings",
                options->lesson);
  ARRAY_EACH (char *, title, &tasks.titles) free(*title);
  array_free(&tasks.titles);
  array_free(&tasks.steps);
  return status;
}

static Status check_its_lesson(const Options *options, FILE *out) {
  (void)out;
  return check_lesson(options, options->lesson);
}

Status mark_programs(const Options *options) {
  if (!check_marking_outputs(options)) return STATUS_MISUSED;
  Course course = find_course(false);
  Bookmarked place = {0};
  Text fault = {0};
  course.storage = (Storage){0}; // the teacher's own progress has no part in this
  bool is_open = course_open_lesson(&course, options->lesson, &place, &fault);
  if (!is_open) print_lesson_fault(text_string(&fault));
  Options by_path = *options;
  by_path.lesson = place.lesson.path;
  Status status = is_open ? prepare_in_child(&by_path, check_its_lesson, &fault) : STATUS_FAILED;
  if (status == STATUS_OK) status = mark_lesson(options, &place.lesson);
  text_free(&fault);
  bookmarked_free(&place);
  course_free(&course);
  return status;
}
