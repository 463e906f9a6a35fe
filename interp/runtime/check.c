#include "runtime/check.h"

#include "diagnose/check.h"
#include "runtime/loader.h"
#include "runtime/sandbox.h"

typedef struct {
  Logo *logo;
  size_t findings;
} Checking;

static const Source *open_loaded(void *data, const Source *loader, const char *name) {
  Logo *logo = ((Checking *)data)->logo;
  logo->running_source->value = loader->is_file ? source_handle(loader) : NOTHING;
  const char *path = find_readable(logo, name);
  return path && file_is_regular(path) ? logo_add_file(logo, path, notation_of(path)) : NULL;
}

static void report(void *data) {
  Checking *checking = data;
  checking->findings++;
  logo_report(checking->logo);
}

size_t logo_check(Logo *logo, const Source *source) {
  Checking checking = {logo, 0};
  check_source(&logo->machine.compiler, source, (CheckHost){open_loaded, report, &checking});
  return checking.findings;
}
