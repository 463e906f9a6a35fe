// What the fuzzers share: libFuzzer's entry, and a Logo that can do no harm.
#ifndef ELSIE_TESTS_FUZZ_H
#define ELSIE_TESTS_FUZZ_H

#include <sys/time.h>

#include "runtime/check.h"
#include "words/library.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Store *fuzzed_store;
static volatile sig_atomic_t fuzz_is_late;

static inline void time_is_up(int signal_number) {
  (void)signal_number;
  fuzz_is_late = true;
  fuzzed_store->interrupt = INTERRUPT_TIMEOUT;
  fuzzed_store->heap.trap = 1;
}

// As --safe, --memory 16M and a short --timeout, with all that it prints kept in `printed`.
static inline Logo *fuzz_begin(Text *printed) {
  Logo *logo = logo_new(1, library_install);
  fuzzed_store = logo_store(logo);
  fuzzed_store->heap.limit = 16 << 20;
  logo_sandbox(logo, "/nonexistent");
  *printed = (Text){.limit = 1 << 16};
  logo->streams.capture = printed;
  fuzz_is_late = false;
  sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = time_is_up}, NULL);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, 50000}, {0, 50000}}, NULL);
  return logo;
}

static inline int fuzz_end(Logo *logo, Text *printed) {
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
  logo_free(logo);
  text_free(printed);
  return 0;
}

// Checking reads all of a text, and parses every list in it that could be run.
static inline int fuzz_reader(const uint8_t *data, size_t size, Notation notation) {
  Text printed;
  Logo *logo = fuzz_begin(&printed);
  const Source *source = logo_add_text(logo, "fuzz", (Span){(const char *)data, size}, notation);
  if (source) logo_check(logo, source);
  return fuzz_end(logo, &printed);
}

#endif
