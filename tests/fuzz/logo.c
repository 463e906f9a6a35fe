// Any bytes, as Logo to be read and checked.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return fuzz_reader(data, size, NOTATION_LOGO);
}
