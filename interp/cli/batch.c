#include "cli/batch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/vec.h"
#include "cli/terminal/signals.h"

enum { PATIENCE_MS = 100 }; // a signal that comes just before `poll` is noticed this much later

typedef struct {
  enum { JOB_RUNNING, JOB_DONE, JOB_DIED } state;
  Text result;
} BatchJob;

typedef struct {
  pid_t pid;
  size_t job;
} Child;

typedef struct {
  const Batch *batch;
  ARRAY(BatchJob) jobs; // those that have been started, from the one numbered `first`
  size_t first, taken;
  ARRAY(Child) children;
  ARRAY(struct pollfd) pipes; // one from each child
} Workers;

static size_t started(const Workers *workers) { return workers->first + workers->jobs.count; }
static BatchJob *job_of(const Workers *workers, size_t job) {
  return &workers->jobs.items[job - workers->first];
}

_Noreturn static void be_child(const Workers *workers, size_t job, int pipe_end) {
  const Batch *batch = workers->batch;
  if (signals_set_target(NULL)->interrupt) _exit(EXIT_FAILURE); // it came during the fork
  ARRAY_EACH (const struct pollfd, other, &workers->pipes) close(other->fd);
  rlim_t seconds = (rlim_t)(batch->most_seconds < INT32_MAX ? batch->most_seconds : INT32_MAX);
  if (seconds) setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
  Text result = {0};
  FILE *stream = batch->work(batch->data, job, &result) ? fdopen(pipe_end, "w") : NULL;
  bool is_sent = stream && !result.full &&
                 fwrite(text_string(&result), 1, result.length, stream) == result.length &&
                 fflush(stream) == 0;
  _exit(is_sent ? EXIT_SUCCESS : EXIT_FAILURE);
}

// False if the system has no room for another child.
static bool start_job(Workers *workers) {
  int ends[2];
  if (pipe(ends) != 0) return false;
  fcntl(ends[1], F_SETFD, FD_CLOEXEC); // or a command that `shell` leaves running holds it open
  fflush(NULL);
  pid_t pid = fork();
  if (pid == 0) {
    close(ends[0]);
    be_child(workers, started(workers), ends[1]);
  }
  close(ends[1]);
  if (pid < 0) {
    close(ends[0]);
    return false;
  }
  array_push(&workers->children, (Child){pid, started(workers)});
  array_push(&workers->pipes, (struct pollfd){.fd = ends[0], .events = POLLIN});
  array_push(&workers->jobs, (BatchJob){.state = JOB_RUNNING});
  return true;
}

// True if the child had sent all of its result.
static bool reap(Workers *workers, size_t index) {
  int status = -1;
  close(workers->pipes.items[index].fd);
  while (waitpid(workers->children.items[index].pid, &status, 0) < 0 && errno == EINTR) continue;
  workers->pipes.items[index] = array_pop(&workers->pipes);
  workers->children.items[index] = array_pop(&workers->children);
  return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
}

static void read_results(Workers *workers) {
  if (!workers->pipes.count || poll(workers->pipes.items, workers->pipes.count, PATIENCE_MS) <= 0)
    return;
  for (size_t i = workers->pipes.count; i-- > 0 && !signals_interrupt();) {
    if (!workers->pipes.items[i].revents) continue;
    BatchJob *job = job_of(workers, workers->children.items[i].job);
    char bytes[1 << 14];
    ssize_t length = read(workers->pipes.items[i].fd, bytes, sizeof bytes);
    if (length > 0)
      text_add_bytes(&job->result, bytes, (size_t)length);
    else if (length == 0 || errno != EINTR)
      job->state = reap(workers, i) && !job->result.full ? JOB_DONE : JOB_DIED;
  }
}

// Hands over the results that are next in order or, at the end, all that there are.
static bool take_results(Workers *workers, bool is_last_chance) {
  const Batch *batch = workers->batch;
  for (; workers->taken < started(workers); workers->taken++) {
    BatchJob *job = job_of(workers, workers->taken);
    if (is_last_chance && job->state != JOB_DONE) continue;
    if (job->state == JOB_RUNNING) return true;
    if (!batch->take(batch->data, workers->taken, job->state == JOB_DONE ? &job->result : NULL))
      return false;
    text_free(&job->result);
  }
  return true;
}

// Forgets the jobs that have been taken, once they are half of all, so that each is moved once.
static void compact(Workers *workers) {
  size_t gone = workers->taken - workers->first;
  if (gone == 0 || 2 * gone < workers->jobs.count) return;
  workers->jobs.count -= gone;
  memmove(workers->jobs.items, workers->jobs.items + gone, workers->jobs.count * sizeof(BatchJob));
  workers->first = workers->taken;
}

static void fill(Workers *workers, size_t at_once) {
  while (started(workers) < workers->batch->count && workers->children.count < at_once) {
    if (start_job(workers)) continue;
    if (!workers->children.count) array_push(&workers->jobs, (BatchJob){.state = JOB_DIED});
    return;
  }
}

// Each is asked to end, so that it leaves no half-written file, and is killed if it does not.
static void end_children(Workers *workers) {
  ARRAY_EACH (const Child, child, &workers->children) kill(child->pid, SIGTERM);
  for (double deadline = clock_now() + 1; workers->children.count; reap(workers, 0)) {
    struct pollfd hang_up = {.fd = workers->pipes.items[0].fd};
    poll(&hang_up, 1, (int)greater(1000 * (deadline - clock_now()), 0));
    kill(workers->children.items[0].pid, SIGKILL);
  }
}

bool batch_run(const Batch *batch) {
  long processors = sysconf(_SC_NPROCESSORS_ONLN);
  size_t at_once = batch->at_once ? batch->at_once : processors > 0 ? (size_t)processors : 1;
  Store *flags = memory_zeroed(sizeof *flags), *former = signals_set_target(flags);
  Workers workers = {.batch = batch};
  bool goes_on = true;
  while (goes_on && workers.taken < batch->count && !signals_interrupt()) {
    fill(&workers, at_once);
    read_results(&workers);
    goes_on = signals_interrupt() || take_results(&workers, false);
    compact(&workers);
  }
  bool is_whole = workers.taken == batch->count;
  if (goes_on) take_results(&workers, true);
  end_children(&workers);
  ARRAY_EACH (BatchJob, job, &workers.jobs) text_free(&job->result);
  array_free(&workers.jobs);
  array_free(&workers.children);
  array_free(&workers.pipes);
  signals_set_target(former);
  free(flags);
  return is_whole;
}
