// --translate: book notation, printed as Logo.
#include "cli/tasks.h"
#include "cli/workspace.h"
#include "read/book/book.h"

Status translate_programs(const Options *options) {
  Logo *logo = workspace_new(options);
  if (!logo) return STATUS_MISUSED;
  Text translation = {0};
  bool is_sound = true;
  for (size_t i = 0; i < options->programs.count && is_sound; i++) {
    const Source *source = workspace_add(logo, options, options->programs.items[i]);
    is_sound = source && book_translate(logo_store(logo), source, &translation);
  }
  if (is_sound)
    fputs(text_string(&translation), stdout);
  else
    logo_report(logo);
  bool was_interrupted = logo_store(logo)->error.code == HALT_INTERRUPTED;
  text_free(&translation);
  workspace_free(logo);
  return is_sound ? STATUS_OK : was_interrupted ? STATUS_INTERRUPTED : STATUS_FAILED;
}
