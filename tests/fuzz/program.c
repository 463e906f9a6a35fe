// Any bytes, as a program to be run under --safe. Its length chooses the test switches.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Text printed;
  Logo *logo = fuzz_begin(&printed);
  logo->machine.compiler.inlining = size % 3 != 0;
  logo_store(logo)->heap.stressed = size % 4 == 0;
  machine_request_collection(&logo->machine);
  const Source *source =
      logo_add_text(logo, "fuzz", (Span){(const char *)data, size}, NOTATION_LOGO);
  if (source && logo_run(logo, source, &(Value){0}) == OUTCOME_FAILED) logo_report(logo);
  return fuzz_end(logo, &printed);
}
