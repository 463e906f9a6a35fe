#include "cli/terminal/keyboard.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

static struct {
  struct termios for_lines;
  volatile sig_atomic_t takes_keys;
  InputQueue queue;
} keyboard;

InputQueue *keyboard_queue(void) { return &keyboard.queue; }

bool keyboard_is_ready(int milliseconds) {
  return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

// A terminal is read a byte at a time, so that what is typed ahead stays there for an editor or the
// shell.
bool keyboard_fill(void) {
  char block[1 << 12];
  ssize_t count = read(STDIN_FILENO, block, isatty(STDIN_FILENO) ? 1 : sizeof block);
  if (count <= 0) return keyboard.queue.has_ended = count == 0 || errno != EINTR;
  input_add(&keyboard.queue, (Span){block, (size_t)count});
  return memchr(block, '\n', (size_t)count);
}

void keyboard_keep_ahead(char byte) { input_add(&keyboard.queue, (Span){&byte, 1}); }
bool keyboard_has_ahead(void) { return input_count(&keyboard.queue) > 0; }

int keyboard_take_ahead(void) {
  int byte = input_take_byte(&keyboard.queue);
  input_commit(&keyboard.queue);
  return byte;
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
