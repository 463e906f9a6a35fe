// The command: reads its flags, and hands over to the task that they ask for.
#include <errno.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/examples.h"
#include "cli/tasks.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"

// The parser recurses as deeply as brackets may nest, so it must know how much stack it has.
static void enlarge_stack(void) {
  const rlim_t wanted = 64 << 20;
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) != 0) return;
  struct rlimit larger = {wanted < stack.rlim_max ? wanted : stack.rlim_max, stack.rlim_max};
  if (stack.rlim_cur < wanted && setrlimit(RLIMIT_STACK, &larger) == 0) stack = larger;
  store_set_stack_size(stack.rlim_cur < wanted ? stack.rlim_cur : wanted);
}

// If standard output were closed, the next file to be opened would get its descriptor, and all that
// is printed. /dev/null takes the place, opened the wrong way round so that using it still fails.
static void reserve_standard_descriptors(void) {
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static Status list_examples(void) {
  if (examples_list()) return STATUS_OK;
  print_error("I can't find the examples: they belong in share/elsie/examples, beside my folder");
  return STATUS_FAILED;
}

static Status run_task(const Options *options) {
  switch (options->task) {
  case TASK_LIST_EXAMPLES: return list_examples();
  case TASK_LESSON: return run_lessons(options);
  case TASK_LIST_LESSONS: return list_lessons();
  case TASK_HELP: options_print_help(); return STATUS_OK;
  case TASK_VERSION: puts("Elsie " ELSIE_VERSION); return STATUS_OK;
  case TASK_SWEEP: return sweep_programs(options);
  case TASK_CHECK: return check_programs(options);
  case TASK_COMPARE: return compare_programs(options);
  case TASK_MARK: return mark_programs(options);
  case TASK_TRANSLATE: return translate_programs(options);
  default: return run_programs(options);
  }
}

int main(int count, char **words) {
  reserve_standard_descriptors();
  enlarge_stack();
  if (count > 0) examples_set_command(words[0]);
  signals_install();
  Options options;
  Text error = {0};
  Status status = STATUS_MISUSED;
  if (options_read(&options, words + (count > 0), &error)) {
    status = run_task(&options);
  } else {
    print_error("%s", text_string(&error));
    fputs("  elsie --help lists the flags.\n", stderr);
  }
  // EPIPE is no failure: a reader such as `head` closes the pipe when it has had enough.
  if (fflush(stdout) != 0 && errno != EPIPE && status == STATUS_OK) {
    print_error("I can't write to standard output: %s", strerror(errno));
    status = STATUS_FAILED;
  }
  text_free(&error);
  options_free(&options);
  signals_raise_pending();
  return (int)status;
}
