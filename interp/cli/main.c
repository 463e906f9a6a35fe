// The command: runs files and -e code.
#include "base/memory.h"
#include "prims/logo.h"
#include "prims/programs.h"

int main(int count, char **arguments) {
  Logo *logo = logo_new(1);
  Store *store = logo_store(logo);
  memory_keep_spare(&store->heap.trap);
  logo->machine.compiler.inlining = !getenv("ELSIE_NO_INLINING");
  store->heap.stressed = getenv("ELSIE_COLLECT_ALWAYS") != NULL;
  if (store->heap.stressed) machine_request_collection(&logo->machine);
  Outcome outcome = OUTCOME_DONE;
  for (int i = 1; i < count && outcome == OUTCOME_DONE; i++) {
    const Source *source = strcmp(arguments[i], "-e") == 0 && i + 1 < count
                               ? logo_add_text(logo, "-e", span_of(arguments[++i]), NOTATION_LOGO)
                               : logo_add_file(logo, arguments[i], notation_of(arguments[i]));
    outcome = source ? logo_run(logo, source, &(Value){0}) : OUTCOME_FAILED;
  }
  if (outcome == OUTCOME_FAILED) logo_report(logo);
  bool written = logo_free(logo);
  memory_release_spare();
  return outcome == OUTCOME_FAILED || !written;
}
