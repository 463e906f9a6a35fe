// Reading standard input, which may be a terminal; see streams.h. A terminal is read a byte at a
// time, so that what is typed ahead stays there for an editor or the shell.
#include <errno.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "read/decode.h"
#include "runtime/logo.h"

// There is one terminal for the process, and a signal handler must be able to restore it.
static struct {
  struct termios for_lines;
  volatile sig_atomic_t takes_keys;
  unsigned char ahead[4096]; // a ring of bytes that have been looked at but not taken
  size_t kept, taken;
} keyboard;

static bool has_ahead(void) { return keyboard.taken < keyboard.kept; }

bool keyboard_keep_ahead(int byte) {
  if (byte == EOF || keyboard.kept - keyboard.taken == sizeof keyboard.ahead) return false;
  keyboard.ahead[keyboard.kept++ % sizeof keyboard.ahead] = (unsigned char)byte;
  return true;
}

int keyboard_take_ahead(void) {
  return has_ahead() ? keyboard.ahead[keyboard.taken++ % sizeof keyboard.ahead] : EOF;
}

void keyboard_take_keys(void) {
  if (keyboard.takes_keys || tcgetattr(STDIN_FILENO, &keyboard.for_lines) != 0) return;
  struct termios for_keys = keyboard.for_lines;
  for_keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
  for_keys.c_cc[VMIN] = 1;
  for_keys.c_cc[VTIME] = 0;
  keyboard.takes_keys = true;
  tcsetattr(STDIN_FILENO, TCSANOW, &for_keys);
}

void keyboard_take_lines(void) {
  if (keyboard.takes_keys) tcsetattr(STDIN_FILENO, TCSANOW, &keyboard.for_lines);
  keyboard.takes_keys = false;
}

bool keyboard_is_ready(int milliseconds) {
  return has_ahead() || poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

// Shows what has been printed and drawn, before waiting for an answer to it.
static void await_input(Logo *logo) {
  enum { PATIENCE_MS = 50 };
  if (keyboard_is_ready(0)) return;
  streams_flush(logo);
  do {
    store_poll(logo_store(logo));
    if (logo->console.idle) logo->console.idle(logo->console.data);
  } while (!keyboard_is_ready(PATIENCE_MS));
}

static int next_byte(Logo *logo) {
  if (logo->streams.has_no_keyboard) return EOF;
  while (!has_ahead()) {
    store_poll(logo_store(logo));
    await_input(logo);
    if (has_ahead()) break; // the view has read it, while asking the terminal something
    ssize_t count =
        read(STDIN_FILENO, keyboard.ahead, isatty(STDIN_FILENO) ? 1 : sizeof keyboard.ahead);
    if (count == 0 || (count < 0 && errno != EINTR)) return EOF;
    keyboard.taken = 0;
    keyboard.kept = count > 0 ? (size_t)count : 0;
  }
  return keyboard_take_ahead();
}

int keyboard_read_byte(Logo *logo) {
  if (!logo->streams.has_no_keyboard) keyboard_take_keys();
  return next_byte(logo);
}

bool keyboard_at_end(Logo *logo) {
  if (logo->streams.has_no_keyboard) return true;
  if (has_ahead() || isatty(STDIN_FILENO)) return false;
  if (next_byte(logo) == EOF) return true;
  keyboard.taken--;
  return false;
}

bool keyboard_has_key(Logo *logo) {
  if (logo->streams.has_no_keyboard) return false;
  keyboard_take_keys();
  streams_flush(logo);
  return keyboard_is_ready(0) && !keyboard_at_end(logo);
}

static bool read_plain_line(Logo *logo, Text *line) {
  Text *bytes = &logo->streams.line;
  text_truncate(bytes, 0);
  bytes->limit = logo_store(logo)->heap.limit;
  int byte = next_byte(logo);
  if (byte == EOF) return false;
  for (; byte != EOF && byte != '\n' && !bytes->full; byte = next_byte(logo))
    text_add_byte(bytes, (char)byte);
  if (bytes->full) heap_fail_limit(&logo_store(logo)->heap);
  bool has_return = bytes->length > 0 && bytes->bytes[bytes->length - 1] == '\r';
  decode_bytes((Span){text_string(bytes), bytes->length - has_return}, line);
  return true;
}

bool keyboard_read_line(Logo *logo, const char *prompt, Text *line) {
  const Console *console = &logo->console;
  size_t start = line->length;
  keyboard_take_lines();
  bool is_edited = prompt && console->read_line && !logo->streams.has_no_keyboard;
  if (prompt && !is_edited && isatty(STDIN_FILENO)) streams_tell(logo, prompt);
  if (is_edited) streams_flush(logo);
  bool was_read =
      is_edited ? console->read_line(console->data, prompt, line) : read_plain_line(logo, line);
  store_poll(logo_store(logo));
  if (!was_read) return false;
  if (isatty(STDIN_FILENO)) logo->streams.column = 0;
  streams_dribble(logo, (Span){text_string(line) + start, line->length - start});
  streams_dribble(logo, span_of("\n"));
  return true;
}
