#include "cli/terminal/capabilities.h"

#include <poll.h>
#include <unistd.h>

#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "cli/terminal/terminal.h"

#define ASK_CELL_SIZE "\033[16t"
#define ASK_ATTRIBUTES "\033[c" // nearly every terminal answers this, so it goes last

// In seconds. A reply that came after the end of the run would be typed at the shell.
static const double REPLY_TIMEOUT = 0.3, REPLY_TIMEOUT_OVER_SSH = 2;
enum { LONGEST_REPLY = 128, MOST_KEYS = 2048 };

// The first row that matches wins, because a terminal that is started from another inherits its
// variables. A multiplexer passes no images on, whatever it claims. LC_TERMINAL counts only if no
// other program has named itself. Konsole has images, but scrolls them with the text below.
static const struct {
  const char *variable, *start;
  ViewKind kind; // VIEW_AUTO is to ask the terminal
} KNOWN_TERMINALS[] = {
    {"TERM", "tmux", VIEW_BRAILLE},        {"TERM", "screen", VIEW_BRAILLE},
    {"TMUX", "/", VIEW_BRAILLE},           {"ZELLIJ", "", VIEW_BRAILLE},
    {"TERM", "xterm-kitty", VIEW_KITTY},   {"TERM", "xterm-ghostty", VIEW_KITTY},
    {"TERM_PROGRAM", "iTerm", VIEW_ITERM}, {"TERM_PROGRAM", "WezTerm", VIEW_ITERM},
    {"KONSOLE_VERSION", "", VIEW_BRAILLE}, {"TERM_PROGRAM", "", VIEW_AUTO},
    {"LC_TERMINAL", "iTerm", VIEW_ITERM},
};

static ViewKind kind_from_environment(void) {
  for (size_t i = 0; i < COUNT_OF(KNOWN_TERMINALS); i++) {
    const char *value = getenv(KNOWN_TERMINALS[i].variable), *start = KNOWN_TERMINALS[i].start;
    if (value && strncmp(value, start, strlen(start)) == 0) return KNOWN_TERMINALS[i].kind;
  }
  return VIEW_AUTO;
}

static int read_byte_before(double deadline) {
  unsigned char byte;
  int milliseconds = (int)((deadline - clock_now()) * 1000);
  bool is_ready =
      milliseconds > 0 && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
  return is_ready && read(STDIN_FILENO, &byte, 1) == 1 ? byte : EOF;
}

// Could these bytes be the start of ESC [ and some numbers?
static bool is_reply_so_far(const char *reply) {
  if (reply[0] != '\033' || !reply[1]) return reply[0] == '\033';
  return reply[1] == '[' && !reply[2 + strspn(reply + 2, "?;0123456789")];
}

static void keep_as_keys(const char *bytes, size_t length) {
  input_add(keyboard_queue(), (Span){bytes, length});
}

// Reads ESC [ 6 ; height ; width. False if the reply is another.
static bool take_cell_size(const char *reply, Capabilities *capabilities) {
  static const char START[] = "\033[6;";
  if (strncmp(reply, START, strlen(START)) != 0) return false;
  char *rest;
  capabilities->cell_height = (int)clamp(strtod(reply + strlen(START), &rest), 0, 500);
  capabilities->cell_width = *rest ? (int)clamp(strtod(rest + 1, NULL), 0, 500) : 0;
  return true;
}

static bool offers_sixel(const char *attributes) {
  for (const char *at = attributes; (at = strstr(at, ";4")); at++)
    if (at[2] == ';' || !at[2]) return true;
  return false;
}

static void read_replies(Capabilities *capabilities) {
  char reply[LONGEST_REPLY] = "";
  size_t length = 0;
  const char *remote = getenv("SSH_TTY");
  double deadline = clock_now() + (remote && *remote ? REPLY_TIMEOUT_OVER_SSH : REPLY_TIMEOUT);
  for (int byte, count = 0; count < MOST_KEYS && (byte = read_byte_before(deadline)) != EOF;
       count++) {
    reply[length] = '\0';
    if (byte == 'c' && length > 2 && reply[2] == '?') {
      if (offers_sixel(reply)) capabilities->kind = CANVAS_SIXEL;
      return;
    }
    if (byte == 't' && take_cell_size(reply, capabilities)) {
      length = 0;
      continue;
    }
    if (byte == '\033') {
      keep_as_keys(reply, length);
      length = 0;
    }
    reply[length++] = (char)byte;
    reply[length] = '\0';
    if (byte != '\0' && length + 1 < sizeof reply && is_reply_so_far(reply)) continue;
    keep_as_keys(reply, length);
    length = 0;
  }
  keep_as_keys(reply, length);
}

// The driver's size follows a change of font, so it is preferred if it agrees with the reply. It is
// 640 by 480 pixels, whatever the window, when the ssh of Windows has set it.
static bool trusts_driver(const Capabilities *reply) {
  TerminalSize size = terminal_size();
  if (reply->cell_width && reply->cell_height)
    return size.cell_width == reply->cell_width && size.cell_height == reply->cell_height;
  return size.cell_width != 640 / size.columns || size.cell_height != 480 / size.rows;
}

Capabilities capabilities_detect(ViewKind wanted, bool will_read_keys) {
  ViewKind kind = wanted == VIEW_AUTO ? kind_from_environment() : wanted;
  Capabilities capabilities = {.kind = kind == VIEW_AUTO ? CANVAS_BRAILLE : (CanvasKind)kind};
  if ((kind == VIEW_AUTO || kind == VIEW_SIXEL) && isatty(STDIN_FILENO) &&
      terminal_is_foreground()) {
    keyboard_use_key_mode();
    if (will_read_keys || !(keyboard_has_queued() || keyboard_is_ready(0))) {
      fputs(ASK_CELL_SIZE ASK_ATTRIBUTES, stderr);
      read_replies(&capabilities);
    }
  }
  capabilities.trusts_driver = trusts_driver(&capabilities);
  return capabilities;
}
