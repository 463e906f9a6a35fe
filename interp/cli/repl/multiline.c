#include "cli/repl/multiline.h"

#include <stdbool.h>
#include <stdio.h>

#include <readline/readline.h>

#include "base/array.h"

static void (*change_handler)(int lines);

// Positions are in bytes of `rl_line_buffer`.
static int line_start(int at) {
  while (at > 0 && rl_line_buffer[at - 1] != '\n') at--;
  return at;
}

static int line_end(int at) {
  while (at < rl_end && rl_line_buffer[at] != '\n') at++;
  return at;
}

static bool is_inside_character(int at) { return (rl_line_buffer[at] & 0xc0) == 0x80; }

static int count_lines(void) {
  int lines = 1;
  for (int at = 0; at < rl_end; at++) lines += rl_line_buffer[at] == '\n';
  return lines;
}

// Goes to the line that holds `target`. The cursor keeps its column, or stays at the line's end.
static int move_to_line(int target) {
  int column = 0;
  for (int at = line_start(rl_point); at < rl_point; at++) column += !is_inside_character(at);
  if (rl_point == line_end(rl_point)) column = rl_end;
  int end = line_end(target);
  for (rl_point = line_start(target); rl_point < end && column > 0; column--) {
    rl_point++;
    while (is_inside_character(rl_point)) rl_point++;
  }
  return 0;
}

static int recall(rl_command_func_t *command, int count, int key) {
  command(count, key);
  change_handler(count_lines());
  return 0;
}

static int on_up(int count, int key) {
  int start = line_start(rl_point);
  return start > 0 ? move_to_line(start - 1) : recall(rl_get_previous_history, count, key);
}

static int on_down(int count, int key) {
  int end = line_end(rl_point);
  return end < rl_end ? move_to_line(end + 1) : recall(rl_get_next_history, count, key);
}

static int on_home(__attribute__((unused)) int count, __attribute__((unused)) int key) {
  rl_point = line_start(rl_point);
  return 0;
}

static int on_end(__attribute__((unused)) int count, __attribute__((unused)) int key) {
  rl_point = line_end(rl_point);
  return 0;
}

static int insert_line(__attribute__((unused)) int count, __attribute__((unused)) int key) {
  rl_insert_text("\n");
  change_handler(count_lines());
  return 0;
}

// At the end of any line but the last, Enter adds a line. Anywhere else it finishes the entry. So
// does a second Enter, which first takes the empty line away again.
static int on_enter(int count, int key) {
  bool is_at_inner_end = rl_point < rl_end && rl_line_buffer[rl_point] == '\n';
  if (is_at_inner_end && rl_point > line_start(rl_point)) return insert_line(count, key);
  if (is_at_inner_end) rl_delete_text(rl_point, rl_point + 1);
  rl_point = rl_end;
  rl_redisplay();
  return rl_newline(count, key);
}

void multiline_bind_keys(void (*on_change)(int lines)) {
  static const struct {
    const char *keys;
    rl_command_func_t *command;
  } BINDINGS[] = {{"\\e[A", on_up},    {"\\eOA", on_up},         {"\\C-p", on_up},
                  {"\\e[B", on_down},  {"\\eOB", on_down},       {"\\C-n", on_down},
                  {"\\e[H", on_home},  {"\\eOH", on_home},       {"\\e[1~", on_home},
                  {"\\C-a", on_home},  {"\\e[F", on_end},        {"\\eOF", on_end},
                  {"\\e[4~", on_end},  {"\\C-e", on_end},        {"\\C-m", on_enter},
                  {"\\C-j", on_enter}, {"\\e\\C-m", insert_line}};
  change_handler = on_change;
  for (size_t i = 0; i < COUNT_OF(BINDINGS); i++)
    rl_bind_keyseq(BINDINGS[i].keys, BINDINGS[i].command);
}
