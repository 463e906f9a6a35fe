#include "runtime/sandbox.h"

#include <errno.h>
#include <unistd.h>

#include "base/memory.h"
#include "data/print.h"
#include "runtime/loader.h"

void refuse_if_sandboxed(Call *call, const char *deed) {
  if (is_sandboxed(logo_of(call)))
    fail(call->store, ERROR_FILE, "%s can't %s under --safe", call_name(call), deed);
}

void set_path(char **setting, const char *path) {
  char *copy = path ? memory_string(path) : NULL;
  free(*setting);
  *setting = copy;
}

void fail_file(Store *store, const char *deed, const char *path) {
  const char *cause =
      errno == ENOENT && strcmp(deed, "open") == 0 ? "there is no such file" : strerror(errno);
  Text *shown = store_scratch(store);
  text_add_printable(shown, path, strlen(path));
  fail(store, ERROR_CANNOT_OPEN, "I can't %s %s: %s", deed, text_string(shown), cause);
}

const char *path_in(Store *store, const char *folder, const char *name) {
  if (!folder || name[0] == '/' || strcmp(folder, ".") == 0) return name;
  Text *path = store_scratch(store);
  text_format(path, "%s/%s", folder, name);
  return span_string(store, span_of(text_string(path)));
}

static const char *file_name_input(Call *call, size_t index) {
  if (!is_word(call->inputs[index]))
    reject(call, call->inputs[index], "a file's name, such as \"house.logo");
  return span_string(call->store, word_span(word_of(call->store, call->inputs[index])));
}

const char *path_to_write(Call *call, size_t index) {
  refuse_if_sandboxed(call, "write or erase files");
  return path_in(call->store, logo_of(call)->paths.prefix, file_name_input(call, index));
}

static bool is_inside(const char *path, const char *folder) {
  size_t length = strlen(folder);
  return strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

// Links are followed first. A device or a pipe could keep the program waiting, so is refused.
static bool is_readable(const Logo *logo, const char *path) {
  if (access(path, F_OK) != 0) return false;
  if (!is_sandboxed(logo)) return true;
  char *real = realpath(path, NULL);
  bool allowed = real && is_inside(real, logo->paths.safe_folder) && file_is_regular(real);
  free(real);
  return allowed;
}

static const char *beside_running_file(Logo *logo, const char *name) {
  Store *store = logo_store(logo);
  const Source *source = handled_source(store, logo->running_source->value);
  char *folder = source ? file_folder(source->name) : NULL;
  const char *lasting = folder ? span_string(store, span_of(folder)) : logo->paths.safe_folder;
  free(folder);
  return path_in(store, lasting, name);
}

// Under --safe, a file that is outside and one that is missing look alike, which gives nothing
// away.
const char *find_readable(Logo *logo, const char *name) {
  const char *path = path_in(logo_store(logo), logo->paths.prefix, name);
  if (is_readable(logo, path)) return path;
  const char *beside = beside_running_file(logo, path);
  if (is_readable(logo, beside)) return beside;
  return is_sandboxed(logo) ? NULL : path;
}

const char *path_to_read(Call *call, size_t index) {
  const char *path = find_readable(logo_of(call), file_name_input(call, index));
  if (!path)
    fail(call->store, ERROR_CANNOT_OPEN,
         "I can't open %s: under --safe, only files in the program's folder can be read",
         describe(call->store, call->inputs[index]));
  return path;
}
