#include "cli/repl/prompt.h"

#include <strings.h>
#include <unistd.h>

#include "cli/repl/history.h"
#include "cli/repl/line_editor.h"
#include "cli/repl/unsaved_work.h"
#include "cli/terminal/signals.h"
#include "data/print.h"

typedef struct {
  Session *session;
  Guide guide;
  bool is_edited;    // there is a terminal to edit lines on
  bool has_advised;  // about values that are left over
  bool is_written;   // the files of -o are current
  Text entry, shown; // what was typed, and the value that it left
  Value left_over;
  Typed typed;
} Prompt;

static void read_plain_line(void *data) {
  Prompt *prompt = data;
  bool was_read = keyboard_read_line(prompt->session->logo, NULL, &prompt->entry);
  prompt->typed = was_read ? TYPED_LINE : TYPED_END;
}

static Typed read_one_line(Prompt *prompt, const char *sign) {
  Logo *logo = prompt->session->logo;
  if (prompt->is_edited) return editor_read(&prompt->session->view, sign, &prompt->entry);
  if (error_guard(&logo_store(logo)->error, read_plain_line, prompt)) return prompt->typed;
  logo_report(logo);
  return TYPED_END;
}

// A line, or as many as it takes to finish a definition or close a bracket. An entry that the end
// of input cuts short is run, so that it gets its message.
static Typed read_entry(Prompt *prompt) {
  Session *session = prompt->session;
  Text *entry = &prompt->entry;
  text_free(entry);
  streams_tell(session->logo, ""); // the prompt starts on a row of its own
  Typed typed = read_one_line(prompt, "? ");
  while (typed == TYPED_LINE && logo_is_unfinished(session->logo, text_string(entry),
                                                   options_notation(session->options))) {
    text_add_byte(entry, '\n');
    typed = read_one_line(prompt, "> ");
  }
  while (entry->length && entry->bytes[entry->length - 1] == '\n')
    text_truncate(entry, entry->length - 1);
  return typed == TYPED_END && entry->length && !signals_are_ending() ? TYPED_LINE : typed;
}

// The index of the guide's command that the entry is, or SIZE_MAX.
static size_t command_in(const Prompt *prompt) {
  const char *word = text_string(&prompt->entry);
  word += strspn(word, " \t");
  for (size_t i = 0; prompt->guide.commands && prompt->guide.commands[i]; i++) {
    size_t length = strlen(prompt->guide.commands[i]);
    if (strncasecmp(word, prompt->guide.commands[i], length) == 0 &&
        !word[length + strspn(word + length, " \t")])
      return i;
  }
  return SIZE_MAX;
}

static void print_left_over(void *data) {
  enum { MOST_BYTES = 2000 };
  Prompt *prompt = data;
  Store *store = logo_store(prompt->session->logo);
  Text *value = store_scratch(store);
  value->limit = MOST_BYTES;
  print_value(store, value, prompt->left_over, (PrintStyle){0});
  text_add_printable(&prompt->shown, text_string(value), value->length);
  if (value->full) text_add(&prompt->shown, "...");
}

static void show_left_over(Prompt *prompt) {
  Session *session = prompt->session;
  text_free(&prompt->shown);
  error_guard(&logo_store(session->logo)->error, print_left_over, prompt);
  live_view_say(&session->view, text_string(&prompt->shown));
  if (!prompt->has_advised)
    live_view_say_dim(&session->view, "That value was left over. In a program, say what to do with "
                                      "it, as print does.");
  prompt->has_advised = true;
}

// In a file, a value that is left over would be an error.
static bool record(Prompt *prompt, Outcome outcome) {
  Session *session = prompt->session;
  const char *entry = text_string(&prompt->entry);
  if (outcome != OUTCOME_DONE || same(prompt->left_over, NOTHING))
    return session_record(session, outcome == OUTCOME_DONE ? entry : NULL);
  bool can_wrap = options_notation(session->options) == NOTATION_LOGO && !strpbrk(entry, "\n;");
  Text wrapped = {0};
  text_format(&wrapped, "ignore run [%s]", entry);
  bool is_kept = can_wrap && snapshot_has_passed(&session->undo_history.before, session->logo);
  bool has_drawn = session_record(session, is_kept ? text_string(&wrapped) : NULL);
  text_free(&wrapped);
  return has_drawn;
}

static Outcome run_entry(Prompt *prompt) {
  Session *session = prompt->session;
  Span text = {text_string(&prompt->entry), prompt->entry.length};
  const Source *source = logo_add_text(session->logo, "", text, options_notation(session->options));
  signals_set_timeout(session->options->timeout);
  Outcome outcome = session_run(session, source, &prompt->left_over);
  signals_reset();
  if (!same(prompt->left_over, NOTHING)) show_left_over(prompt);
  bool has_drawn = record(prompt, outcome);
  if (has_drawn || session->view.screen.canvas) live_view_show(&session->view);
  if (has_drawn || !prompt->is_written) prompt->is_written = session_write_pictures(session);
  return outcome;
}

// False if it is time to leave.
static bool take_entry(Prompt *prompt) {
  Session *session = prompt->session;
  const Guide *guide = &prompt->guide;
  const char *entry = text_string(&prompt->entry);
  bool is_blank = !entry[strspn(entry, " \t")];
  if (prompt->is_edited && !is_blank) {
    history_remember(entry, !session->options->is_safe);
    streams_dribble(session->logo, span_of(entry));
    streams_dribble(session->logo, span_of("\n"));
  }
  size_t command = command_in(prompt);
  if (command != SIZE_MAX) return guide->obey(guide->data, command);
  if (is_blank) return true;
  Outcome outcome = run_entry(prompt);
  if (outcome == OUTCOME_BYE || signals_are_ending()) return false;
  if (guide->after_line) guide->after_line(guide->data, entry, outcome, prompt->left_over);
  return true;
}

static void greet(const Prompt *prompt) {
  Session *session = prompt->session;
  if (prompt->guide.greet)
    prompt->guide.greet(prompt->guide.data);
  else if (prompt->is_edited && session->options->programs.count == 0)
    live_view_say(&session->view, "Welcome to Elsie " ELSIE_VERSION
                                  ". Try forward 100, or help. Type bye to leave.");
}

bool prompt_run(Session *session, Guide guide) {
  Prompt prompt = {
      .session = session, .guide = guide, .is_edited = session->logo->console.read_line};
  if (prompt.is_edited) {
    history_load();
    editor_offer(guide.commands);
  }
  if (!picture_is_blank(&session->logo->simulation)) live_view_show(&session->view);
  prompt.is_written = session->options->programs.count == 0 || session_write_pictures(session);
  greet(&prompt);
  for (bool goes_on = true; goes_on && !signals_are_ending();) {
    Typed typed = read_entry(&prompt);
    goes_on = typed == TYPED_CANCEL || (typed == TYPED_LINE && take_entry(&prompt));
    signals_reset();
    if (!goes_on && prompt.is_edited && !signals_are_ending()) goes_on = !may_leave(session);
  }
  text_free(&prompt.entry);
  text_free(&prompt.shown);
  return prompt.is_written;
}
