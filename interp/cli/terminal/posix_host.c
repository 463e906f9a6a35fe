#include "cli/terminal/posix_host.h"

#include <time.h>
#include <unistd.h>

#include "cli/terminal/keyboard.h"
#include "cli/terminal/subprocess.h"

static bool flush(__attribute__((unused)) void *view) {
  bool written = fflush(stdout) == 0;
  clearerr(stdout);
  return written;
}

static bool write_text(void *view, Channel channel, Span text) {
  bool is_message = channel == CHANNEL_MESSAGE;
  FILE *stream = is_message ? stderr : stdout;
  if (is_message) fflush(stdout);
  if (view) live_view_note_output(view, text, is_message);
  fwrite(text.bytes, 1, text.length, stream);
  if (!ferror(stream)) return true;
  clearerr(stream);
  return false;
}

static void move_cursor(void *view, size_t column, size_t row, bool clears) {
  size_t rows_above = view ? (size_t)((LiveView *)view)->screen.rows_above : 0;
  char command[64];
  snprintf(command, sizeof command, "\033[%zu;%zuH%s", rows_above + row + 1, column + 1,
           clears ? "\033[J" : "");
  write_text(view, CHANNEL_OUTPUT, span_of(command));
}

static void poll_mouse(void *view) { live_view_poll_mouse(view); }

static int columns(__attribute__((unused)) void *view) { return terminal_size().columns; }

static void poll_keyboard(__attribute__((unused)) void *view) {
  keyboard_use_key_mode();
  while (!keyboard_has_queued() && keyboard_is_ready(0) && !keyboard_fill()) continue;
}

static double time_now(__attribute__((unused)) void *view) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool holds_step(void *view) { return live_view_pace(view) > 0; }

static bool run_shell(__attribute__((unused)) void *view, const char *command, Text *output) {
  return subprocess_run_shell(command, output);
}

Host posix_host(LiveView *view) {
  bool has_screen = isatty(STDOUT_FILENO), is_live = view && view->is_live;
  return (Host){.data = view,
                .write = write_text,
                .flush = flush,
                .move_cursor = has_screen ? move_cursor : NULL,
                .columns = has_screen ? columns : NULL,
                .keyboard = keyboard_queue(),
                .poll_keyboard = poll_keyboard,
                .mouse = is_live ? &view->pointer.mouse : NULL,
                .poll_mouse = is_live ? poll_mouse : NULL,
                .time = time_now,
                .holds_step = is_live ? holds_step : NULL,
                .run_shell = run_shell,
                .has_editor = true,
                .has_typist = isatty(STDIN_FILENO),
                .is_watched = has_screen || (view && view->uses_window),
                .shares_screen = has_screen && isatty(STDERR_FILENO),
                .takes_colour = {terminal_takes_colour(stdout), terminal_takes_colour(stderr)}};
}
