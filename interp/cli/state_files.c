#include "cli/state_files.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/workspace.h"

enum { MOST_BYTES = 64 << 20 };

static void make_folders(char *path) {
  for (char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    mkdir(path, 0700);
    *slash = '/';
  }
}

char *state_path(const char *name, bool will_write) {
  const char *folder = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
  Text path = {0};
  if (folder && *folder == '/')
    text_format(&path, "%s/elsie/%s", folder, name);
  else if (home && *home)
    text_format(&path, "%s/.local/state/elsie/%s", home, name);
  if (will_write && path.length) make_folders(path.bytes);
  return text_take(&path);
}

static void add_heading(Text *text, StateFile file) {
  text_format(text, "elsie %s %d\n", file.name, file.version);
}

void state_rename_damaged(StateFile file) {
  char *path = state_path(file.name, false);
  Text aside = {0};
  for (int number = 1; number == 1 || access(text_string(&aside), F_OK) == 0; number++) {
    text_truncate(&aside, 0);
    text_format(&aside, "%s.damaged-%d", path, number);
  }
  if (rename(path, text_string(&aside)) == 0)
    print_error("I can't read %s, so I have set it aside as %s", path, text_string(&aside));
  text_free(&aside);
  free(path);
}

bool state_read(StateFile file, Text *body) {
  char *path = state_path(file.name, false);
  Text whole = {.limit = MOST_BYTES}, heading = {0};
  add_heading(&heading, file);
  bool exists = file_is_regular(path);
  bool is_sound = exists && file_read(path, &whole) &&
                  strncmp(text_string(&whole), text_string(&heading), heading.length) == 0;
  if (is_sound) text_add_bytes(body, whole.bytes + heading.length, whole.length - heading.length);
  if (exists && !is_sound) state_rename_damaged(file);
  text_free(&whole);
  text_free(&heading);
  free(path);
  return is_sound;
}

bool state_write(StateFile file, const char *body) {
  char *path = state_path(file.name, true);
  Text whole = {0};
  add_heading(&whole, file);
  text_add(&whole, body);
  errno = whole.full ? ENOMEM : ENOENT;
  bool written = *path && !whole.full && file_write(path, whole.bytes, whole.length);
  text_free(&whole);
  free(path);
  return written;
}
