// --check: finds the mistakes in each file by itself, without running it.
#include "runtime/check.h"

#include <strings.h>

#include "cli/tasks.h"
#include "cli/workspace.h"
#include "lessons/lesson.h"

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
