// Any bytes, as lines typed at the prompt under --safe, with `undo` and a transcript. The
// transcript is then saved, as by `savesession`, and run.
#include "base/file.h"
#include "typist.h"

// False at the end of the input.
static bool read_entry(Typist *typist, TypedEntry *entry) {
  Store *store = logo_store(typist->session.logo);
  for (;; text_add_byte(&entry->text, '\n')) {
    while (!input_take_line(&typist->keyboard, &entry->text)) {
      input_commit(&typist->keyboard);
      if (typist->untyped.length == 0) return false;
      input_add(&typist->keyboard, typist_next_line(typist));
    }
    input_commit(&typist->keyboard);
    if (!entry_is_unfinished(entry, store, NOTATION_LOGO)) return true;
  }
}

static void type_entries(Typist *typist) {
  TypedEntry entry = {0};
  Outcome outcome = OUTCOME_DONE;
  while (outcome != OUTCOME_BYE && !typist_is_tired(typist) && read_entry(typist, &entry)) {
    outcome = typist_run_text(typist, "", (Span){text_string(&entry.text), entry.text.length});
    session_left_over(&typist->session, &typist->printed);
    session_record_entry(&typist->session, text_string(&entry.text), outcome);
    entry_free(&entry);
  }
  entry_free(&entry);
}

// A file that is already open is written directly, with no wait for the disk.
static void replay_transcript(Typist *typist) {
  FILE *file = tmpfile();
  assert(file);
  char path[32];
  snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
  Text saved = {0};
  if (undo_save(&typist->session.undo_history, typist->session.logo, path) &&
      file_read(path, &saved))
    typist_run_text(typist, "saved", (Span){text_string(&saved), saved.length});
  text_free(&saved);
  fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Typist typist;
  typist_begin(&typist, data, size);
  type_entries(&typist);
  if (!fuzz_is_late) replay_transcript(&typist);
  return typist_end(&typist);
}
