#include "cli/repl/prompt.h"

#include <strings.h>
#include <unistd.h>

#include "cli/repl/history.h"
#include "cli/repl/line_editor.h"
#include "cli/repl/unsaved_work.h"
#include "cli/terminal/keyboard.h"
#include "cli/terminal/signals.h"
#include "read/language.h"

typedef struct {
  Console *console;
  PromptHooks hooks;
  bool is_interactive; // there is a terminal to edit lines on
  bool has_explained_left_over, has_explained_bracket, has_explained_end;
  bool are_pictures_current; // the files of -o are current
  TypedEntry entry;
  Text shown; // the value that the entry left over
} Prompt;

// For piped input. A line that is too long to hold ends the input.
static ReadResult read_plain_line(Prompt *prompt) {
  Logo *logo = prompt->console->logo;
  const InputQueue *queue = keyboard_queue();
  while (!signals_interrupt() && !queue->bytes.full &&
         input_count(queue) <= logo_store(logo)->heap.limit) {
    bool was_read = streams_read_typed_line(logo, &prompt->entry.text);
    if (streams_finish_reading(logo, WAIT_LINE)) return was_read ? READ_LINE : READ_END;
    console_await_input(prompt->console, true);
  }
  logo_note(logo, signals_interrupt() ? "Stopped" : "That line is too long");
  return READ_END;
}

static ReadResult read_one_line(Prompt *prompt, const char *sign) {
  return prompt->is_interactive
             ? line_editor_read(&prompt->console->view, sign, &prompt->entry.text)
             : read_plain_line(prompt);
}

// Is the text just this word, in any letter case?
static bool is_only(const char *text, const char *word) {
  text += strspn(text, " \t");
  size_t length = strlen(word);
  return strncasecmp(text, word, length) == 0 && !text[length + strspn(text + length, " \t")];
}

// The index of the word that the text is, or SIZE_MAX. The words end with NULL, or are NULL.
static size_t find_word(const char *const *words, const char *text) {
  for (size_t i = 0; words && words[i]; i++)
    if (is_only(text, words[i])) return i;
  return SIZE_MAX;
}

// Is the line a call for help or a lesson's command, and not a part of what is open? It is not if
// it is indented, comes in a paste, or names a procedure of her own.
static bool asks_for_help(const Prompt *prompt, const char *line) {
  static const char *const USUAL[] = {"help", "hint", "undo", "bye", "exit", "quit", NULL};
  if (!prompt->is_interactive || strchr(" \t", *line) || keyboard_has_queued() ||
      keyboard_is_ready(0))
    return false;
  const char *const *words = find_word(USUAL, line) != SIZE_MAX ? USUAL : prompt->hooks.commands;
  size_t index = find_word(words, line);
  return index != SIZE_MAX &&
         !is_own_procedure(name_public(logo_store(prompt->console->logo), words[index]));
}

static void add_how_to_close(const Prompt *prompt, Text *advice) {
  const TypedEntry *entry = &prompt->entry;
  const char *start = text_string(&entry->text);
  text_add(advice, "You are still typing what began with: ");
  text_add_printable(advice, start, strcspn(start, "\n"));
  text_add(advice, "\nTo finish it, ");
  if (entry->open.count == 0)
    text_add(advice, prompt->console->options->is_book ? "enter an empty line" : "type the rest");
  for (size_t i = entry->open.count; i-- > 0;) {
    char opener = entry->open.items[i].opener;
    text_format(advice, "%s %s", i + 1 == entry->open.count ? "type" : ", then",
                opener == 't'   ? word_translated(logo_store(prompt->console->logo), "end")
                : opener == '[' ? "]"
                : opener == '{' ? "}"
                : opener == '(' ? ")"
                                : "|");
  }
  text_add(advice, ". To give it up, press Ctrl-C.");
}

// The next line of an entry that is unfinished. A call for help is answered, and left out.
static ReadResult read_continuation(Prompt *prompt) {
  Text *entry = &prompt->entry.text;
  size_t start = entry->length;
  ReadResult result;
  while ((result = read_one_line(prompt, "> ")) == READ_LINE &&
         asks_for_help(prompt, text_string(entry) + start)) {
    Text advice = {0};
    add_how_to_close(prompt, &advice);
    live_view_say(&prompt->console->view, text_string(&advice));
    text_truncate(&advice, 0);
    text_format(&advice, "To make %s a part of it, type a space first.",
                text_string(entry) + start);
    live_view_say_dim(&prompt->console->view, text_string(&advice));
    text_free(&advice);
    text_truncate(entry, start);
  }
  return result;
}

// A beginner who forgets a bracket or `end` does not know why nothing happens. She is told of each
// just once.
static void explain_waiting(Prompt *prompt) {
  if (!prompt->is_interactive || keyboard_has_queued() || !prompt->entry.open.count) return;
  char opener = array_last(&prompt->entry.open).opener;
  Text note = {0};
  if (opener == '[' && !prompt->has_explained_bracket)
    text_add(&note, "A [ is still open, so Logo is waiting for its ].");
  if (opener == 't' && !prompt->has_explained_end)
    text_format(&note, "Logo is learning your word, and runs nothing until you type %s.",
                word_translated(logo_store(prompt->console->logo), "end"));
  if (note.length) live_view_say_dim(&prompt->console->view, text_string(&note));
  text_free(&note);
  prompt->has_explained_bracket |= opener == '[';
  prompt->has_explained_end |= opener == 't';
}

// A line, or as many as it takes to finish a definition or close a bracket. If the input ends
// first, the entry is run anyway, so that its error is reported.
static ReadResult read_entry(Prompt *prompt) {
  Console *console = prompt->console;
  Text *entry = &prompt->entry.text;
  entry_free(&prompt->entry);
  streams_tell(console->logo, ""); // the prompt starts on a row of its own
  ReadResult result = read_one_line(prompt, "? ");
  while (result == READ_LINE && entry_is_unfinished(&prompt->entry, logo_store(console->logo),
                                                    options_notation(console->options))) {
    text_add_byte(entry, '\n');
    explain_waiting(prompt);
    result = read_continuation(prompt);
  }
  while (entry->length && entry->bytes[entry->length - 1] == '\n')
    text_truncate(entry, entry->length - 1);
  return result == READ_END && entry->length && !signals_are_ending() ? READ_LINE : result;
}

static void show_left_over(Prompt *prompt) {
  Console *console = prompt->console;
  text_free(&prompt->shown);
  if (!session_left_over(&console->session, &prompt->shown)) return;
  live_view_say(&console->view, text_string(&prompt->shown));
  if (!prompt->has_explained_left_over)
    live_view_say_dim(&console->view,
                      "No word used that value, so I have shown it. A program would need print.");
  prompt->has_explained_left_over = true;
}

static Outcome run_entry(Prompt *prompt) {
  Console *console = prompt->console;
  Span text = {text_string(&prompt->entry.text), prompt->entry.text.length};
  const Source *source = logo_add_text(console->logo, "", text, options_notation(console->options));
  signals_set_timeout(console->options->timeout);
  Outcome outcome = console_run(console, source);
  signals_reset();
  show_left_over(prompt);
  bool has_drawn = session_record_entry(&console->session, text.bytes, outcome);
  if (has_drawn || live_view_is_open(&console->view)) live_view_show(&console->view);
  if (has_drawn || !prompt->are_pictures_current)
    prompt->are_pictures_current = console_write_pictures(console);
  return outcome;
}

// False if it is time to leave.
static bool handle_entry(Prompt *prompt) {
  Console *console = prompt->console;
  const PromptHooks *hooks = &prompt->hooks;
  const char *entry = text_string(&prompt->entry.text);
  bool is_blank = !entry[strspn(entry, " \t")];
  if (prompt->is_interactive && !is_blank) {
    history_add(entry, !console->options->is_safe);
    streams_dribble(console->logo, span_of(entry));
    streams_dribble(console->logo, span_of("\n"));
  }
  size_t command = find_word(hooks->commands, entry);
  if (command != SIZE_MAX) return hooks->run_command(hooks->data, command);
  if (is_blank) return true;
  if (hooks->before_line) hooks->before_line(hooks->data);
  Outcome outcome = run_entry(prompt);
  if (outcome == OUTCOME_BYE || signals_are_ending()) return false;
  if (hooks->after_line) hooks->after_line(hooks->data, entry, outcome);
  return true;
}

static void greet(const Prompt *prompt) {
  Console *console = prompt->console;
  if (prompt->hooks.greet)
    prompt->hooks.greet(prompt->hooks.data);
  else if (prompt->is_interactive && console->options->programs.count == 0)
    live_view_say(&console->view, "Welcome to Elsie " ELSIE_VERSION
                                  ". Try forward 100, or help. Type bye to leave.");
}

bool prompt_run(Console *console, PromptHooks hooks) {
  Prompt prompt = {
      .console = console, .hooks = hooks, .is_interactive = console->logo->host.has_typist};
  if (prompt.is_interactive) {
    history_load();
    line_editor_add_completions(hooks.commands);
  }
  bool opens_at_once = console->view.wants_window && console->view.uses_window;
  console->view.idle_session = &console->session;
  if (opens_at_once || !picture_is_blank(&console->logo->simulation))
    live_view_show(&console->view);
  prompt.are_pictures_current =
      console->options->programs.count == 0 || console_write_pictures(console);
  greet(&prompt);
  offer_unsaved_work(console);
  for (bool continues = true; continues && !signals_are_ending();) {
    ReadResult result = read_entry(&prompt);
    continues = result == READ_CANCELLED || (result == READ_LINE && handle_entry(&prompt));
    signals_reset();
    if (!continues && prompt.is_interactive && !signals_are_ending())
      continues = !may_leave(console);
  }
  entry_free(&prompt.entry);
  text_free(&prompt.shown);
  return prompt.are_pictures_current;
}
