#include "cli/repl/autosave.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/state_files.h"
#include "runtime/language.h"
#include "session/definitions.h"

#define PREFIX "unsaved-"
#define HEADING "; Elsie unsaved procedures, format 1\n"

void autosave_close(Autosave *autosave, bool keeps_file) {
  if (autosave->file && !keeps_file) unlink(autosave->path);
  if (autosave->file) fclose(autosave->file);
  free(autosave->path);
  autosave->file = NULL;
  autosave->path = NULL;
}

// Takes over the descriptor, which may be -1. A shell that outlives us must not hold the lock.
static FILE *lock(int descriptor) {
  if (descriptor < 0) return NULL;
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return fdopen(descriptor, "r+");
  close(descriptor);
  return NULL;
}

static bool is_unsaved(const Store *store, const Name *name) {
  if (!is_own_procedure(name) || name->procedure->run) return false;
  const Source *source = sources_find(&store->sources, name->procedure->text.offset);
  return !source || !source->is_file;
}

static bool append(const Autosave *autosave, const Text *text) {
  return autosave->file && !text->full && fputs(text_string(text), autosave->file) != EOF &&
         fflush(autosave->file) == 0;
}

// The old file goes only once the new one is whole.
static bool rewrite(Autosave *autosave, Logo *logo) {
  Store *store = logo_store(logo);
  Text text = {0};
  text_add(&text, HEADING);
  add_language_line(logo, &text);
  size_t heading = text.length;
  for (size_t i = 0; i < store->names.all.count; i++)
    if (is_unsaved(store, store->names.all.items[i]))
      add_procedure_text(&text, store, store->names.all.items[i], NOTATION_LOGO);
  Autosave fresh = {.definitions = autosave->definitions, .has_warned = autosave->has_warned};
  bool written = text.length == heading;
  if (!written) {
    fresh.path = state_path(PREFIX "XXXXXX", true);
    fresh.file = lock(mkstemp(fresh.path));
    written = append(&fresh, &text);
  }
  int cause = errno;
  autosave_close(written ? autosave : &fresh, false);
  if (written) *autosave = fresh;
  text_free(&text);
  errno = cause;
  return written;
}

// One new definition is added at the end, where it overrides any earlier one of its name.
static bool add_last_definition(const Autosave *autosave, Logo *logo) {
  if (!autosave->file || !is_unsaved(logo_store(logo), logo->last_defined)) return false;
  Text text = {0};
  add_procedure_text(&text, logo_store(logo), logo->last_defined, NOTATION_LOGO);
  bool written = append(autosave, &text);
  text_free(&text);
  return written;
}

void autosave_update(Autosave *autosave, Logo *logo) {
  uint64_t made = logo->definitions - autosave->definitions;
  autosave->definitions = logo->definitions;
  if (logo->changes == 0) autosave_close(autosave, false);
  if (logo->changes == 0 || made == 0 || (made == 1 && add_last_definition(autosave, logo))) return;
  if (rewrite(autosave, logo) || autosave->has_warned) return;
  logo_note(logo, "I can't keep a spare copy of your procedures (%s), so save them often",
            strerror(errno));
  autosave->has_warned = true;
}

Autosaves autosave_find_abandoned(void) {
  Autosaves found = {0};
  char *folder = state_path("", false);
  DIR *listing = opendir(folder);
  for (const struct dirent *entry; listing && (entry = readdir(listing));) {
    if (strncmp(entry->d_name, PREFIX, strlen(PREFIX)) != 0) continue;
    Autosave left = {.path = state_path(entry->d_name, false)};
    left.file = lock(open(left.path, O_RDWR));
    if (left.file)
      array_push(&found, left);
    else
      free(left.path);
  }
  if (listing) closedir(listing);
  free(folder);
  return found;
}
