#include "cli/terminal/signals.h"

#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "cli/options.h"
#include "cli/terminal/terminal.h"

// A second Ctrl-C quits only if the first has gone unheeded for this many seconds. Quitting loses
// the workspace, so pressing it several times quickly must not do that.
static const double FORCE_QUIT_AFTER = 2;
enum { TERMINATE_GRACE_SECONDS = 10 };

// Global, since a signal handler takes no argument.
static struct {
  Store *volatile store;
  volatile sig_atomic_t ending, ignores_key, defers_key, has_deferred_key;
  double interrupted_at;
} signals;

double clock_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void signals_request_pause(void) {
  if (signals.store) signals.store->heap.trap = 1;
}

static void interrupt(Interrupt cause) {
  if (signals.store) signals.store->interrupt = cause;
  signals_request_pause();
}

_Noreturn static void quit(void) {
  terminal_restore();
  signals_raise_pending();
  _exit(STATUS_INTERRUPTED);
}

static void defer_key(void) {
  static const char NOTE[] = "\rStill writing the picture. Ctrl-C again gives it up.\n";
  signals.has_deferred_key = true;
  (void)!write(STDERR_FILENO, NOTE, sizeof NOTE - 1);
}

// SIGTERM and SIGHUP are sent only once, so an alarm makes sure that the process does end.
static void on_interrupt(int number) {
  if (number == SIGINT && signals.ignores_key) return;
  if (number == SIGINT && signals.defers_key && !signals.has_deferred_key) {
    defer_key();
    return;
  }
  bool is_second = signals.store && signals.store->interrupt == INTERRUPT_KEY;
  if (!is_second) signals.interrupted_at = clock_now();
  if (number != SIGINT) {
    signals.ending = number;
    alarm(TERMINATE_GRACE_SECONDS);
  }
  if (!signals.store || clock_now() - signals.interrupted_at > FORCE_QUIT_AFTER) quit();
  interrupt(INTERRUPT_KEY);
}

static void on_timeout(__attribute__((unused)) int number) {
  if (signals.ending) quit();
  interrupt(INTERRUPT_TIMEOUT);
}

static void on_pause_timer(__attribute__((unused)) int number) { signals_request_pause(); }

// With this handler the write fails, and is reported. SIG_IGN would do the same, but the commands
// that `shell` starts would inherit it.
static void on_failed_write(__attribute__((unused)) int number) {}

// With no SA_RESTART, so that a read or write which is stuck gives up.
static void handle_without_restart(int number, void (*handler)(int)) {
  sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void signals_handle(int number, void (*handler)(int)) {
  sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

void signals_raise_default(int number) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  handle_without_restart(number, SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &only, NULL);
  raise(number);
}

bool signals_has_default_action(int number) {
  struct sigaction action;
  return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_DFL;
}

void signals_install(void) {
  handle_without_restart(SIGINT, on_interrupt);
  handle_without_restart(SIGTERM, on_interrupt);
  if (signals_has_default_action(SIGHUP)) handle_without_restart(SIGHUP, on_interrupt);
  handle_without_restart(SIGALRM, on_timeout);
  handle_without_restart(SIGPIPE, on_failed_write);
  handle_without_restart(SIGXFSZ, on_failed_write);
}

Store *signals_set_target(Store *store) {
  Store *previous = signals.store;
  signals.store = store;
  return previous;
}

void signals_set_timeout(double seconds) {
  double whole, part = modf(fmin(seconds, 1e8), &whole);
  struct timeval delay = {(time_t)whole, (suseconds_t)fmin(ceil(part * 1e6), 999999)};
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

void signals_ignore_key(bool ignores) { signals.ignores_key = ignores; }

void signals_defer_key(bool defers) { signals.defers_key = defers; }
bool signals_has_deferred_key(void) { return signals.has_deferred_key; }

void signals_reset(void) {
  signals.has_deferred_key = false;
  signals_set_timeout(0);
  if (signals.store) signals.store->interrupt = signals.ending ? INTERRUPT_KEY : INTERRUPT_NONE;
}

// The timer counts processor time, so it does not wake a process that is waiting.
void signals_start_pause_timer(void) {
  const struct timeval period = {.tv_usec = 20000};
  signals_handle(SIGVTALRM, on_pause_timer);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){period, period}, NULL);
}

Interrupt signals_interrupt(void) {
  return signals.store ? signals.store->interrupt : INTERRUPT_NONE;
}

bool signals_are_ending(void) { return signals.ending != 0; }

void signals_raise_pending(void) {
  if (signals.ending) signals_raise_default(signals.ending);
}
