#include "cli/terminal/capabilities.h"

#include <poll.h>
#include <unistd.h>

#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "cli/terminal/terminal.h"

#define ASK_CELL_SIZE "\033[16t"
#define ASK_ATTRIBUTES "\033[c" // nearly every terminal answers this, so it goes last

// In seconds. An answer that came after the end of the run would be typed at the shell.
static const double PATIENCE = 0.3, PATIENCE_OVER_SSH = 2;
enum { LONGEST_REPLY = 128, MOST_KEYS = 2048 };

// A multiplexer comes first: it passes on the variables of the terminal outside, but not images.
// Konsole has images, but scrolls them with the text below.
static const struct {
  const char *variable, *start;
  ViewKind kind;
} CLUES[] = {
    {"TERM", "tmux", VIEW_BRAILLE},        {"TERM", "screen", VIEW_BRAILLE},
    {"TMUX", "/", VIEW_BRAILLE},           {"TERM", "xterm-kitty", VIEW_KITTY},
    {"TERM", "xterm-ghostty", VIEW_KITTY}, {"TERM_PROGRAM", "iTerm", VIEW_ITERM},
    {"LC_TERMINAL", "iTerm", VIEW_ITERM},  {"TERM_PROGRAM", "WezTerm", VIEW_ITERM},
    {"KONSOLE_VERSION", "", VIEW_BRAILLE},
};

static ViewKind kind_from_clues(void) {
  for (size_t i = 0; i < COUNT_OF(CLUES); i++) {
    const char *value = getenv(CLUES[i].variable);
    if (value && strncmp(value, CLUES[i].start, strlen(CLUES[i].start)) == 0) return CLUES[i].kind;
  }
  return VIEW_AUTO;
}

static int read_byte_by(double deadline) {
  unsigned char byte;
  int milliseconds = (int)((deadline - clock_now()) * 1000);
  bool is_ready =
      milliseconds > 0 && poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
  return is_ready && read(STDIN_FILENO, &byte, 1) == 1 ? byte : EOF;
}

// Could these bytes be the start of ESC [ and some numbers?
static bool is_reply_so_far(const char *heard) {
  if (heard[0] != '\033' || !heard[1]) return heard[0] == '\033';
  return heard[1] == '[' && !heard[2 + strspn(heard + 2, "?;0123456789")];
}

static void keep_as_keys(const char *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) keyboard_keep_ahead(bytes[i]);
}

// False if it was no cell size.
static bool take_cell_size(const char *heard, Capabilities *capabilities) {
  static const char START[] = "\033[6;";
  if (strncmp(heard, START, strlen(START)) != 0) return false;
  char *rest;
  capabilities->cell_height = (int)clamp(strtod(heard + strlen(START), &rest), 0, 500);
  capabilities->cell_width = *rest ? (int)clamp(strtod(rest + 1, NULL), 0, 500) : 0;
  return true;
}

static bool offers_sixel(const char *attributes) {
  for (const char *at = attributes; (at = strstr(at, ";4")); at++)
    if (at[2] == ';' || !at[2]) return true;
  return false;
}

static void listen_for_replies(Capabilities *capabilities) {
  char heard[LONGEST_REPLY] = "";
  size_t length = 0;
  const char *remote = getenv("SSH_TTY");
  double deadline = clock_now() + (remote && *remote ? PATIENCE_OVER_SSH : PATIENCE);
  for (int byte, count = 0; count < MOST_KEYS && (byte = read_byte_by(deadline)) != EOF; count++) {
    heard[length] = '\0';
    if (byte == 'c' && length > 2 && heard[2] == '?') {
      if (offers_sixel(heard)) capabilities->kind = CANVAS_SIXEL;
      return;
    }
    if (byte == 't' && take_cell_size(heard, capabilities)) {
      length = 0;
      continue;
    }
    if (byte == '\033') {
      keep_as_keys(heard, length);
      length = 0;
    }
    heard[length++] = (char)byte;
    heard[length] = '\0';
    if (byte != '\0' && length + 1 < sizeof heard && is_reply_so_far(heard)) continue;
    keep_as_keys(heard, length);
    length = 0;
  }
  keep_as_keys(heard, length);
}

Capabilities capabilities_detect(ViewKind wanted, bool will_read_keys) {
  ViewKind kind = wanted == VIEW_AUTO ? kind_from_clues() : wanted;
  Capabilities capabilities = {kind == VIEW_AUTO ? CANVAS_BRAILLE : (CanvasKind)kind, 0, 0};
  bool is_in_doubt = kind == VIEW_AUTO || (kind == VIEW_SIXEL && !terminal_size().cell_width);
  if (!is_in_doubt || !isatty(STDIN_FILENO) || !terminal_is_ours()) return capabilities;
  keyboard_take_keys();
  if (will_read_keys || !(keyboard_has_ahead() || keyboard_is_ready(0))) {
    fputs(ASK_CELL_SIZE ASK_ATTRIBUTES, stderr);
    listen_for_replies(&capabilities);
  }
  return capabilities;
}
