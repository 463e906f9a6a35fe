// Marking a folder of homework: --check and --same-as. Each file is taken by itself.
#include <errno.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/console.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "drawing/compare.h"
#include "lessons/lesson.h"
#include "runtime/check.h"

enum { USUAL_TIMEOUT = 10 };

// How a child that has printed its verdict ends. A failure of any other kind gives neither.
enum { VERDICT_SAME = 10, VERDICT_NOT };

static Status check_program(const Options *options, Program program) {
  if (program.kind == PROGRAM_FILE && strcasecmp(file_ending(program.text), LESSON_ENDING) == 0)
    return check_lesson(options, program.text);
  Logo *logo = workspace_new(options);
  if (!logo) return STATUS_MISUSED;
  const Source *source = workspace_add(logo, options, program);
  if (!source) logo_report(logo);
  Status status = source && logo_check(logo, source) == 0 ? STATUS_OK : STATUS_FAILED;
  Store *store = logo_store(logo);
  if (store->interrupt || store->error.code == HALT_INTERRUPTED) status = STATUS_INTERRUPTED;
  workspace_free(logo);
  return status;
}

Status check_programs(const Options *options) {
  Status worst = STATUS_OK;
  for (size_t i = 0; i < options->programs.count && worst <= STATUS_FAILED; i++) {
    Status status = check_program(options, options->programs.items[i]);
    if (status > worst) worst = status;
  }
  return worst;
}

// Nobody watches it, or types to it.
static Outcome run_unseen(Console *console, Program program) {
  Text printed = {.limit = 1};
  Streams *streams = &console->logo->streams;
  streams->capture = &printed;
  console->logo->host.keyboard = NULL;
  signals_set_timeout(console->options->timeout);
  Outcome outcome = console_run(console, workspace_add(console->logo, console->options, program));
  signals_reset();
  streams->capture = NULL;
  streams->column = 0;
  text_free(&printed);
  return outcome;
}

static void print_verdict(Program program, const char *verdict) {
  const char *name = program.kind == PROGRAM_CODE ? "-e" : program.text;
  Text line = {0};
  text_add_printable(&line, name, strlen(name));
  text_add(&line, ": ");
  text_add_printable(&line, verdict, strcspn(verdict, "\n"));
  puts(text_string(&line));
  fflush(stdout);
  text_free(&line);
}

static void add_error(Store *store, Text *verdict) {
  text_add(verdict, "error");
  if (store->error.place.offset)
    text_format(verdict, " at line %zu", sources_locate(&store->sources, store->error.place).line);
  text_format(verdict, ": %s", text_string(&store->error.message));
}

static bool add_likeness(const Console *console, const Drawing *model, Text *verdict) {
  Text how = {0};
  signals_set_timeout(greater(console->options->timeout, USUAL_TIMEOUT));
  Likeness likeness = drawing_compare(model, console->logo->simulation.drawing,
                                      &logo_store(console->logo)->interrupt, &how);
  if (likeness == LIKENESS_SAME)
    text_add(verdict, "same");
  else if (likeness == LIKENESS_UNKNOWN)
    text_add(verdict, "error: the drawing is too large to compare in time");
  else
    text_format(verdict, "different: %s", text_string(&how));
  text_free(&how);
  return likeness == LIKENESS_SAME;
}

static int judge(const Options *options, const Drawing *model, Program program) {
  Console console;
  if (!console_open(&console, options)) return STATUS_MISUSED;
  Outcome outcome = run_unseen(&console, program);
  if (outcome == OUTCOME_INTERRUPTED) return STATUS_INTERRUPTED;
  Text verdict = {0};
  if (outcome == OUTCOME_FAILED) add_error(logo_store(console.logo), &verdict);
  bool is_same = outcome != OUTCOME_FAILED && add_likeness(&console, model, &verdict);
  print_verdict(program, text_string(&verdict));
  text_free(&verdict);
  return is_same ? VERDICT_SAME : VERDICT_NOT;
}

// In a process of its own, so that nothing it does can spoil the marking of the rest. The limit on
// processor time backs up the time-out.
static bool is_judged_same(const Options *options, const Drawing *model, Program program) {
  pid_t child = fork();
  if (child == 0) {
    rlim_t seconds = (rlim_t)lesser(2 * (options->timeout + USUAL_TIMEOUT), INT32_MAX);
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    _exit(judge(options, model, program));
  }
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  bool has_verdict = child > 0 && WIFEXITED(status) &&
                     (WEXITSTATUS(status) == VERDICT_SAME || WEXITSTATUS(status) == VERDICT_NOT);
  if (!has_verdict) print_verdict(program, "error: it could not be run to the end");
  return has_verdict && WEXITSTATUS(status) == VERDICT_SAME;
}

// Swaps the model's drawing into `*model`.
static Status draw_model(const Options *options, Drawing **model) {
  Console console;
  if (!console_open(&console, options)) return STATUS_MISUSED;
  Outcome outcome = run_unseen(&console, (Program){PROGRAM_FILE, options->model});
  if (outcome == OUTCOME_FAILED) {
    logo_report(console.logo);
    print_error("The model must run without an error, so nothing was compared");
  }
  Drawing *drawn = console.logo->simulation.drawing;
  console.logo->simulation.drawing = *model;
  *model = drawn;
  console_close(&console);
  return status_of(outcome);
}

Status compare_programs(const Options *given) {
  Options options = *given;
  options.is_safe = true;
  if (options.timeout == 0) options.timeout = USUAL_TIMEOUT;
  Drawing *model = drawing_new();
  Status status = draw_model(&options, &model);
  bool has_model = status == STATUS_OK;
  for (size_t i = 0; has_model && i < options.programs.count; i++)
    if (!is_judged_same(&options, model, options.programs.items[i])) status = STATUS_FAILED;
  drawing_free(model);
  return status;
}
