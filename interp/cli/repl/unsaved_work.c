#include "cli/repl/unsaved_work.h"

#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "cli/repl/line_editor.h"
#include "cli/state_files.h"
#include "cli/terminal/signals.h"
#include "cli/workspace.h"
#include "read/entries.h"
#include "runtime/loader.h"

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
  bool saved = !is_taken(path) && transcript_save(&console->session.undo_history.transcript,
                                                  console->logo, text_string(path));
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
  ReadResult typed;
  do {
    text_free(&answer);
    typed = line_editor_read(&console->view, text_string(&question), &answer);
  } while (typed == READ_LINE && !refuses(&answer) &&
           !save(console, says(&answer, "yes") ? &suggestion : &answer));
  signals_reset();
  text_free(&suggestion);
  text_free(&question);
  text_free(&answer);
  return typed != READ_CANCELLED;
}

// The names that the definitions in a program give, each once.
static void add_defined_names(Text *names, Store *store, const Source *source) {
  enum { MOST_BYTES = 60 };
  uint64_t stamp = names_new_stamp(&store->names);
  for (Reader reader = reader_for(store, source, 0); !reader_is_done(&reader);)
    LIST_EACH (entry, store, read_entries(&reader)) {
      Name *name = entry_procedure(entry->first)
                       ? name_of(store, entry_procedure(entry->first)->name)
                       : NULL;
      if (!name || name->stamp == stamp) continue;
      name->stamp = stamp;
      text_add(names, names->length ? ", " : "");
      if (names->length > MOST_BYTES) {
        text_add(names, "and more");
        return;
      }
      text_add_printable(names, name->key, name->length);
    }
}

typedef struct {
  Store *store;
  const Source *source;
  Text names;
} Offer;

static void list_names(void *data) {
  Offer *offer = data;
  add_defined_names(&offer->names, offer->store, offer->source);
}

// A refusal is easily typed by mistake, so the latest file that was refused is kept.
static void set_aside(Console *console, const Autosave *left) {
  char *path = state_path("declined.logo", true);
  if (rename(left->path, path) == 0) logo_note(console->logo, "They are in %s for now.", path);
  free(path);
}

static void ask_to_recover(Console *console, Autosave *left, const Source *source) {
  Text answer = {0};
  ReadResult typed = line_editor_read(&console->view, "Bring them back? (yes or no) ", &answer);
  signals_reset();
  if (typed == READ_LINE && refuses(&answer)) {
    set_aside(console, left);
  } else if (typed == READ_LINE) {
    bool has_worked = console_run(console, source) == OUTCOME_DONE;
    session_record(&console->session, NULL);
    autosave_update(&console->autosave, console->logo);
    if (has_worked && console->autosave.file)
      autosave_close(left, false);
    else
      set_aside(console, left);
  }
  text_free(&answer);
}

static void offer_file(Console *console, Autosave *left) {
  Logo *logo = console->logo;
  Text program = {.limit = SOURCE_BYTES_MOST};
  stream_read(left->file, &program);
  Span text = {text_string(&program), program.length};
  Offer offer = {.store = logo_store(logo),
                 .source = logo_add_text(logo, left->path, text, NOTATION_LOGO)};
  if (offer.source) error_guard(&offer.store->error, list_names, &offer);
  if (offer.names.length && logo->host.has_typist) {
    logo_note(logo, "Last time ended before these were saved: %s.", offer.names.bytes);
    ask_to_recover(console, left, offer.source);
  } else if (offer.names.length) {
    logo_note(logo, "Last time ended before these were saved: %s. To bring them back: load \"%s",
              offer.names.bytes, left->path);
  }
  text_free(&offer.names);
  text_free(&program);
}

void offer_unsaved_work(Console *console) {
  if (console->options->is_safe || console->options->task == TASK_LESSON) return;
  Autosaves abandoned = autosave_find_abandoned();
  ARRAY_EACH (Autosave, left, &abandoned) {
    offer_file(console, left);
    autosave_close(left, true);
  }
  array_free(&abandoned);
}
