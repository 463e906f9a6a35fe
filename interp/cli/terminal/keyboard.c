#include "cli/terminal/keyboard.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "cli/terminal/terminal.h"

static struct {
  struct termios line_settings;
  bool is_in_key_mode;
  InputQueue queue;
  MouseHandler *on_mouse;
  void *mouse_data;
} keyboard;

InputQueue *keyboard_queue(void) { return &keyboard.queue; }

bool keyboard_is_ready(int milliseconds) {
  return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

// xterm's SGR report is ESC [ < code ; column ; row, then M for a press or a move and m for a
// release. The code's low two bits are the button; 32 is added for a move and 64 for the wheel.
static bool take_mouse_report(const char *sequence) {
  enum { MOVE_BIT = 32, WHEEL_BIT = 64 };
  static const int BUTTONS[] = {1, 3, 2, 0};
  if (strncmp(sequence, "\033[<", 3) != 0) return false;
  int numbers[3] = {0};
  char *at = (char *)sequence + 2;
  for (size_t i = 0; i < COUNT_OF(numbers) && *at; i++)
    numbers[i] = (int)(strtoul(at + 1, &at, 10) % INT16_MAX);
  MouseReport report = {MOUSE_MOVED, BUTTONS[numbers[0] & 3], numbers[1], numbers[2]};
  if (numbers[0] < MOVE_BIT) report.action = *at == 'M' ? MOUSE_PRESSED : MOUSE_RELEASED;
  if (numbers[0] < WHEEL_BIT && keyboard.on_mouse) keyboard.on_mouse(keyboard.mouse_data, report);
  return true;
}

// Does more follow these bytes, if they are the start of an escape sequence?
static bool sequence_continues(const char *bytes, size_t length) {
  return length == 1 || ((bytes[1] == '[' || bytes[1] == 'O') &&
                         (length == 2 || (bytes[length - 1] >= ' ' && bytes[length - 1] < '@')));
}

// Reads the rest of a sequence whose ESC is in `bytes`, and outputs the whole length. Only the
// silence after it tells the Escape key from the start of an arrow.
static size_t read_sequence(char *bytes, size_t room) {
  enum { SEQUENCE_GAP_MS = 50 };
  size_t length = 1;
  while (length + 1 < room && sequence_continues(bytes, length) &&
         keyboard_is_ready(SEQUENCE_GAP_MS) && read(STDIN_FILENO, bytes + length, 1) == 1)
    length++;
  bytes[length] = '\0';
  return length;
}

// A terminal is read a key at a time, so that what is typed ahead stays there for an editor or the
// shell.
bool keyboard_fill(void) {
  char block[1 << 12];
  ssize_t count = read(STDIN_FILENO, block, isatty(STDIN_FILENO) ? 1 : sizeof block);
  if (count <= 0) return keyboard.queue.has_ended = count == 0 || errno != EINTR;
  if (keyboard.is_in_key_mode && block[0] == '\033') {
    count = (ssize_t)read_sequence(block, sizeof block);
    if (take_mouse_report(block)) return false;
  }
  input_add(&keyboard.queue, (Span){block, (size_t)count});
  return memchr(block, '\n', (size_t)count);
}

bool keyboard_has_queued(void) { return input_count(&keyboard.queue) > 0; }

int keyboard_pop(void) {
  if (!keyboard_has_queued()) return EOF;
  int byte = input_take_byte(&keyboard.queue);
  input_commit(&keyboard.queue);
  return byte;
}

void keyboard_use_key_mode(void) {
  if (keyboard.is_in_key_mode || tcgetattr(STDIN_FILENO, &keyboard.line_settings) != 0) return;
  struct termios key_settings = keyboard.line_settings;
  key_settings.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
  key_settings.c_cc[VMIN] = 1;
  key_settings.c_cc[VTIME] = 0;
  keyboard.is_in_key_mode = true;
  tcsetattr(STDIN_FILENO, TCSANOW, &key_settings);
}

void keyboard_report_mouse(MouseHandler *handler, void *data) {
  keyboard_use_key_mode();
  if (!keyboard.is_in_key_mode || terminal_has_mode(MODE_MOUSE)) return;
  keyboard.on_mouse = handler;
  keyboard.mouse_data = data;
  terminal_note_mode(MODE_MOUSE, true);
  fputs("\033[?1006h\033[?1003h", stderr);
}

// Reports that are already on their way would be typed at the prompt or the shell.
static void stop_mouse(void) {
  enum { STRAGGLER_MS = 30 };
  terminal_reset_mode(MODE_MOUSE);
  while (!keyboard.queue.has_ended && keyboard_is_ready(STRAGGLER_MS) && !keyboard_fill()) continue;
}

void keyboard_use_line_mode(void) {
  if (terminal_has_mode(MODE_MOUSE)) stop_mouse();
  if (keyboard.is_in_key_mode) tcsetattr(STDIN_FILENO, TCSANOW, &keyboard.line_settings);
  keyboard.is_in_key_mode = false;
}
