// Any bytes, as a program to be run under --safe; and then again a line at a time, going on after
// each error as the prompt does. Its length chooses the test switches.
#include "fuzz.h"

// False if it is out of time.
static bool run(Logo *logo, const char *name, Span text) {
  const Source *source = logo_add_text(logo, name, text, NOTATION_LOGO);
  if (!source || logo_run(logo, source, INT32_MAX, &(Value){0}) != OUTCOME_FAILED) return true;
  logo_report(logo);
  return logo_store(logo)->error.code != HALT_FAILED;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Text printed;
  Logo *logo = fuzz_begin(&printed);
  logo->machine.compiler.inlining = size % 3 != 0;
  logo_store(logo)->heap.stressed = size % 4 == 0;
  machine_request_collection(&logo->machine);
  const char *text = (const char *)data;
  bool has_time = run(logo, "fuzz", (Span){text, size});
  for (size_t start = 0, at = 0; at < size && has_time; at++) {
    if (text[at] != '\n') continue;
    has_time = run(logo, "", (Span){text + start, at - start});
    start = at + 1;
  }
  return fuzz_end(logo, &printed);
}
