#include "cli/terminal/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/array.h"
#include "cli/terminal/signals.h"

// There is one terminal for the process, and signal handlers must be able to restore it.
static struct {
  struct termios saved_settings;
  volatile sig_atomic_t has_settings, needs_redraw;
  volatile sig_atomic_t modes[MODE_COUNT];
} terminal;

static bool is_capable(int descriptor) {
  const char *name = getenv("TERM");
  return isatty(descriptor) && !(name && strcmp(name, "dumb") == 0);
}

bool terminal_is_capable(void) { return is_capable(STDERR_FILENO); }

bool terminal_takes_colour(FILE *stream) {
  const char *refusal = getenv("NO_COLOR");
  return is_capable(fileno(stream)) && !(refusal && *refusal);
}

bool terminal_is_foreground(void) {
  pid_t owner = tcgetpgrp(STDERR_FILENO);
  return owner <= 0 || owner == getpgrp();
}

TerminalSize terminal_size(void) {
  struct winsize size;
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row)
    return (TerminalSize){80, 24, 0, 0};
  return (TerminalSize){size.ws_col, size.ws_row, size.ws_xpixel / size.ws_col,
                        size.ws_ypixel / size.ws_row};
}

// Carries on after a signal, unless the process is ending: a terminal that got half an escape
// sequence would swallow the text after it.
static void write_whole(const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t written = write(STDERR_FILENO, bytes, length);
    if (written < 0 && (errno != EINTR || signals_are_ending())) return;
    if (written < 0) continue;
    bytes += written;
    length -= (size_t)written;
  }
}

void terminal_send(Text *text) {
  sigset_t suspension, former;
  sigemptyset(&suspension);
  sigaddset(&suspension, SIGTSTP);
  fflush(stdout);
  sigprocmask(SIG_BLOCK, &suspension, &former);
  if (!text->full) write_whole(text->bytes, text->length);
  sigprocmask(SIG_SETMASK, &former, NULL);
  text_free(text);
}

void terminal_note_mode(TerminalMode mode, bool is_set) { terminal.modes[mode] = is_set; }
bool terminal_has_mode(TerminalMode mode) { return terminal.modes[mode]; }

void terminal_reset_mode(TerminalMode mode) {
  static const char *const RESETS[MODE_COUNT] = {[MODE_SPLIT] = "\0337\033[r\0338\033[?25h",
                                                 [MODE_PASTE] = "\033[?2004l",
                                                 [MODE_MOUSE] = "\033[?1003l\033[?1006l"};
  if (terminal.modes[mode]) write_whole(RESETS[mode], strlen(RESETS[mode]));
  terminal.modes[mode] = false;
}

void terminal_restore(void) {
  if (!terminal_is_foreground()) return;
  for (TerminalMode mode = 0; mode < MODE_COUNT; mode++) terminal_reset_mode(mode);
  if (terminal.has_settings) tcsetattr(STDIN_FILENO, TCSANOW, &terminal.saved_settings);
}

static void request_redraw(__attribute__((unused)) int number) {
  terminal.needs_redraw = true;
  signals_request_pause();
}

static void on_suspend(int number) {
  int cause = errno;
  struct termios in_use;
  bool has_settings = terminal.has_settings && tcgetattr(STDIN_FILENO, &in_use) == 0;
  terminal_restore();
  signals_raise_default(number);
  signals_handle(number, on_suspend);
  if (has_settings && terminal_is_foreground()) tcsetattr(STDIN_FILENO, TCSANOW, &in_use);
  request_redraw(number);
  errno = cause;
}

static void on_crash(int number) {
  terminal_restore();
  signals_raise_default(number);
}

void terminal_init(void) {
  static const int CRASHES[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGXCPU};
  terminal.has_settings =
      terminal_is_foreground() && tcgetattr(STDIN_FILENO, &terminal.saved_settings) == 0;
  atexit(terminal_restore);
  signals_handle(SIGWINCH, request_redraw);
  signals_handle(SIGCONT, request_redraw);
  if (signals_has_default_action(SIGTSTP)) signals_handle(SIGTSTP, on_suspend);
  for (size_t i = 0; i < COUNT_OF(CRASHES); i++)
    if (signals_has_default_action(CRASHES[i])) signals_handle(CRASHES[i], on_crash);
}

bool terminal_take_needs_redraw(void) {
  if (!terminal.needs_redraw) return false;
  terminal.needs_redraw = false;
  return true;
}
