// Any bytes, as a program to be run under --safe. Its own lines are also what is typed to it.
#include "typist.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Typist typist;
  typist_begin(&typist, data, size);
  typist_run_text(&typist, "fuzz", typist.untyped);
  return typist_end(&typist);
}
