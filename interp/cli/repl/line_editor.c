#include "cli/repl/line_editor.h"

#include <locale.h>
#include <stdio.h>

#include <readline/readline.h>

#include "base/memory.h"
#include "cli/repl/multiline.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "read/decode.h"
#include "session/completion.h"

// Global, since readline's callbacks take no argument.
static struct {
  LiveView *view;
  const char *const *extra_words;
  Completions matches;
  char *line; // NULL at the end of input
  bool is_done, has_explained_keys, is_on_one_row;
} editor;

static int read_key(FILE *stream) {
  int ahead = keyboard_pop();
  return ahead != EOF ? ahead : rl_getc(stream);
}

static int has_key(void) {
  enum { SEQUENCE_GAP_MS = 100 };
  return keyboard_has_queued() || keyboard_is_ready(SEQUENCE_GAP_MS);
}

static char *next_match(__attribute__((unused)) const char *start, __attribute__((unused)) int n) {
  return editor.matches.count ? memory_string(array_pop(&editor.matches)) : NULL;
}

static char **complete(const char *word, int start, int end) {
  rl_attempted_completion_over =
      complete_word(editor.view->logo, (Span){rl_line_buffer, (size_t)end}, (size_t)start,
                    editor.extra_words, &editor.matches);
  char **matches = rl_completion_matches(word, next_match);
  array_free(&editor.matches);
  return matches;
}

// A tab that follows no word is only white space, as in a pasted program.
static int on_tab(int count, int key) {
  bool follows_word = rl_point > 0 && !strchr(" \t\n", rl_line_buffer[rl_point - 1]);
  return follows_word ? rl_complete(count, key) : rl_insert(count, key);
}

static void redraw(void) {
  rl_clear_visible_line();
  live_view_redraw_all(editor.view);
  rl_set_screen_size(screen_text_rows(&editor.view->screen), terminal_size().columns);
  rl_forced_update_display();
}

static int on_clear(int count, int key) {
  if (!editor.view->screen.canvas) return rl_clear_screen(count, key);
  text_truncate(&editor.view->screen.recent, 0);
  redraw();
  return 0;
}

static void show_on_one_row(bool is_on) {
  if (is_on != editor.is_on_one_row)
    rl_variable_bind("horizontal-scroll-mode", is_on ? "on" : "off");
  editor.is_on_one_row = is_on;
}

// Readline cannot move its cursor to a row that has scrolled out of sight. So the picture makes way
// for a tall entry, and one that is taller than the terminal is shown on one row.
static void fit_entry(int lines) {
  Screen *screen = &editor.view->screen;
  bool needs_room = screen->canvas && lines >= screen_text_rows(screen);
  bool is_too_tall = lines >= terminal_size().rows;
  bool explains = lines > 1 && !is_too_tall && !editor.has_explained_keys;
  if (!terminal_is_capable() || !(needs_room || explains || is_too_tall != editor.is_on_one_row))
    return;
  rl_clear_visible_line();
  if (needs_room) screen_unsplit(screen);
  if (is_too_tall)
    live_view_say_dim(editor.view,
                      "This is too tall to show, so ^J marks each line. edit is easier.");
  if (explains)
    live_view_say_dim(
        editor.view,
        "Arrows move about. Enter at the end of a line adds one; Enter again finishes.");
  editor.has_explained_keys |= explains;
  show_on_one_row(is_too_tall);
  rl_set_screen_size(screen_text_rows(screen), terminal_size().columns);
  rl_forced_update_display();
}

// This waits until inputrc has been read, since Debian's makes Home and End span the whole entry.
static int bind_line_keys(void) {
  multiline_bind_keys(fit_entry);
  rl_startup_hook = NULL; // or it would run before every line
  return 0;
}

static void configure(void) {
  static const char *const SETTINGS[][2] = {{"blink-matching-paren", "on"},
                                            {"completion-ignore-case", "on"},
                                            {"show-all-if-ambiguous", "on"},
                                            {"enable-active-region", "off"},
                                            {"convert-meta", "off"},
                                            {"output-meta", "on"},
                                            {"input-meta", "on"},
                                            {"bell-style", "none"}};
  rl_basic_quote_characters = ""; // or the quote before a Logo word would start a string
  // Readline complains of a setting that it lacks, as 8.1 lacks enable-active-region.
  for (size_t i = 0; i < COUNT_OF(SETTINGS); i++)
    if (rl_variable_value(SETTINGS[i][0])) rl_variable_bind(SETTINGS[i][0], SETTINGS[i][1]);
  rl_bind_key('\t', on_tab);
  rl_bind_key(CTRL('L'), on_clear);
  rl_bind_keyseq("\\e[", rl_skip_csi_sequence); // such as a terminal's late reply
  rl_startup_hook = bind_line_keys;
}

void line_editor_add_completions(const char *const *extra_words) {
  editor.extra_words = extra_words;
}

// Readline calls `setlocale` with the user's LANG. In a Turkish locale, strcasecmp would then not
// match I with i, and in the C locale Backspace would delete half of a letter. A locale that is set
// for the thread overrides it.
static void use_utf8_locale(void) {
  static locale_t utf8;
  utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  uselocale(utf8);
}

static void init_readline(void) {
  use_utf8_locale();
  rl_readline_name = "elsie";
  rl_outstream = stderr;
  rl_catch_signals = rl_catch_sigwinch = rl_change_environment = false;
  rl_getc_function = read_key;
  rl_input_available_hook = has_key;
  rl_attempted_completion_function = complete;
  rl_completer_word_break_characters = COMPLETION_BREAKS;
  configure();
  rl_initialize();
}

static bool has_bracketed_paste(void) {
  return strcmp(rl_variable_value("enable-bracketed-paste"), "on") == 0;
}

static void on_line(char *line) {
  editor.line = line;
  editor.is_done = true;
  rl_callback_handler_remove();
}

// After a resize, or after Ctrl-Z and `fg`, when the shell will have changed the terminal's modes.
static void reset_and_redraw(void) {
  rl_deprep_terminal();
  rl_prep_terminal(true);
  terminal_note_mode(MODE_PASTE, has_bracketed_paste());
  redraw();
}

static void cancel_line(void) {
  rl_free_line_state();
  rl_callback_sigcleanup();
  rl_point = rl_end;
  rl_redisplay();
  fputs("^C\n", stderr);
  rl_callback_handler_remove();
}

static void await_line(const char *prompt) {
  enum { SIGNAL_CHECK_MS = 250 }; // a signal may come just before the wait
  Store *store = logo_store(editor.view->logo);
  editor.is_done = false;
  editor.line = NULL;
  terminal_note_mode(MODE_PASTE, has_bracketed_paste());
  rl_callback_handler_install(prompt, on_line);
  rl_set_screen_size(screen_text_rows(&editor.view->screen), terminal_size().columns);
  while (!editor.is_done && !store->interrupt) {
    if (terminal_take_needs_redraw()) reset_and_redraw();
    if ((keyboard_has_queued() || live_view_await_key(editor.view, SIGNAL_CHECK_MS)) &&
        !store->interrupt)
      rl_callback_read_char();
  }
  if (!editor.is_done) cancel_line();
  show_on_one_row(false);
  terminal_note_mode(MODE_PASTE, false);
}

// Starts a new row after Ctrl-D. With bracketed paste on, readline has done that itself, and 8.2
// would do it again after every later line unless its flag is cleared.
static void end_row(void) {
  if (!has_bracketed_paste()) fputc('\n', stderr);
#if RL_READLINE_VERSION >= 0x0802
  rl_eof_found = false;
#endif
}

// Between lines the terminal does not echo. Otherwise what is typed ahead would be shown twice, the
// second time by readline.
ReadResult line_editor_read(LiveView *view, const char *prompt, Text *line) {
  if (!editor.view) init_readline();
  editor.view = view;
  keyboard_use_line_mode();
  await_line(prompt);
  keyboard_use_key_mode();
  if (editor.is_done && !editor.line) end_row();
  if (!editor.is_done) return signals_are_ending() ? READ_END : READ_CANCELLED;
  if (!editor.line) return READ_END;
  decode_bytes(span_of(editor.line), line);
  const char *const echo[] = {prompt, editor.line, "\n"};
  for (size_t i = 0; i < COUNT_OF(echo); i++)
    screen_note_output(&editor.view->screen, span_of(echo[i]));
  free(editor.line);
  return READ_LINE;
}
