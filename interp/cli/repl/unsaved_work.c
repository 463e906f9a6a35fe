#include "cli/repl/unsaved_work.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "cli/repl/line_editor.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"

static bool has_unsaved_work(const Console *console) {
  if (console->logo->changes == 0 || console->options->is_safe) return false;
  ARRAY_EACH (Name *, name, &logo_store(console->logo)->names.all)
    if (is_own_procedure(*name)) return true;
  return false;
}

static bool is_taken(const Text *path) { return access(text_string(path), F_OK) == 0; }

static const char *usual_ending(const Console *console) {
  return console->options->is_book ? ".tg" : ".logo";
}

static void suggest_name(const Console *console, Text *name) {
  text_format(name, "session%s", usual_ending(console));
  for (int number = 2; is_taken(name); number++) {
    text_truncate(name, 0);
    text_format(name, "session-%d%s", number, usual_ending(console));
  }
}

static bool says(const Text *answer, const char *word) {
  return strncasecmp(text_string(answer), word, answer->length) == 0;
}

// A bare Enter saves, since it is so easily pressed.
static bool refuses(const Text *answer) {
  return answer->length > 0 && (says(answer, "no") || says(answer, "bye"));
}

static bool save(Console *console, Text *path) {
  if (!*file_ending(text_string(path))) text_add(path, usual_ending(console));
  errno = EEXIST;
  bool saved = !is_taken(path) &&
               transcript_save(&console->session.undo_history.transcript, text_string(path));
  if (saved)
    logo_note(console->logo, "Saved. To carry on another time: elsie -i %s", text_string(path));
  else
    logo_note(console->logo, "I can't write %s: %s", text_string(path), strerror(errno));
  return saved;
}

bool may_leave(Console *console) {
  if (!has_unsaved_work(console)) return true;
  Text suggestion = {0}, question = {0}, answer = {0};
  suggest_name(console, &suggestion);
  text_format(&question, "Save the session as %s? (yes, no, or another name) ",
              text_string(&suggestion));
  live_view_say(&console->view, "You have procedures that are not saved.");
  Typed typed;
  do {
    text_free(&answer);
    typed = editor_read(&console->view, text_string(&question), &answer);
  } while (typed == TYPED_LINE && !refuses(&answer) &&
           !save(console, says(&answer, "yes") ? &suggestion : &answer));
  signals_reset();
  text_free(&suggestion);
  text_free(&question);
  text_free(&answer);
  return typed != TYPED_CANCEL;
}
