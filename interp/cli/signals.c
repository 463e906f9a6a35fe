#include "cli/signals.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "cli/options.h"
#include "prims/streams.h"

// An interrupt that has had no answer for this long never will.
static const double PATIENCE = 0.5;

// Handlers can be given no argument.
static struct {
  Store *volatile store;
  volatile sig_atomic_t ending;
  double interrupted_at;
} signals;

static double clock_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void interrupt(Interrupt cause) {
  Store *store = signals.store;
  if (!store) return;
  store->interrupt = cause;
  store->heap.trap = 1;
}

static void on_key(__attribute__((unused)) int number) {
  bool is_second = signals.store && signals.store->interrupt == INTERRUPT_KEY;
  if (!is_second) signals.interrupted_at = clock_seconds();
  if (!signals.store || clock_seconds() - signals.interrupted_at > PATIENCE) {
    keyboard_take_lines();
    _exit(STATUS_INTERRUPTED);
  }
  interrupt(INTERRUPT_KEY);
}

static void on_ending(int number) {
  signals.ending = number;
  interrupt(INTERRUPT_KEY);
}

static void on_timeout(__attribute__((unused)) int number) { interrupt(INTERRUPT_TIMEOUT); }

// The write then fails, and is reported. Ignoring the signal would be passed on to `shell`.
static void on_failed_write(__attribute__((unused)) int number) {}

// With no SA_RESTART, so that a read or write which is stuck gives up.
static void handle(int number, void (*handler)(int)) {
  sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static bool is_ignored(int number) {
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void signals_install(void) {
  handle(SIGINT, on_key);
  handle(SIGTERM, on_ending);
  if (!is_ignored(SIGHUP)) handle(SIGHUP, on_ending);
  handle(SIGALRM, on_timeout);
  handle(SIGPIPE, on_failed_write);
  handle(SIGXFSZ, on_failed_write);
}

Store *signals_aim(Store *store) {
  Store *former = signals.store;
  signals.store = store;
  return former;
}

void signals_set_timeout(double seconds) {
  double whole, part = modf(fmin(seconds, 1e8), &whole);
  struct timeval delay = {(time_t)whole, (suseconds_t)fmin(ceil(part * 1e6), 999999)};
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

bool signals_are_ending(void) { return signals.ending != 0; }

void signals_finish(void) {
  if (!signals.ending) return;
  handle(signals.ending, SIG_DFL);
  raise(signals.ending);
}
