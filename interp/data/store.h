// The store holds all of Logo's data: the heap, the names, the source texts and the current error.
// Every part of the interpreter is handed one.
#ifndef ELSIE_DATA_STORE_H
#define ELSIE_DATA_STORE_H

#include "base/cancel.h"
#include "data/error.h"
#include "data/heap.h"
#include "data/name.h"
#include "data/source.h"

typedef enum { INTERRUPT_NONE, INTERRUPT_KEY, INTERRUPT_TIMEOUT } Interrupt;

struct Store {
  Heap heap;
  Value true_word, false_word, empty_word;
  Value tight_minus;     // the token for the - in `-:x`, which negates rather than subtracts
  Value characters[128]; // the one-letter words
  NameTable names;
  Name *caseignoredp, *allowvectors, *fullprintp, *printdepthlimit, *printwidthlimit;
  Sources sources;
  uint32_t library_end; // places before this offset are in the library's own text
  Error error;

  // An Interrupt. A signal handler sets it, then `heap.trap`; long work in `lib/` watches it.
  volatile sig_atomic_t interrupt;
  double timeout; // in seconds, for the message

  // Called once for each unknown procedure that is parsed, in case a file can supply it. May be
  // NULL.
  void (*discover)(Store *store, Name *name);

  uint64_t list_changes; // how often `.setfirst` or `.setbf` has changed a list
  bool may_have_cycles;  // `.setbf` may have made a list with no end
  ARRAY(Value) work;     // the stack for walking nested lists
  Text scratch;          // for making one word
};

void store_init(Store *store);
void store_free(Store *store);
void store_mark(Store *store);

// The first line of the message says what is wrong, and any others the hint. A value goes into it
// through `describe`.
_Noreturn void fail(Store *store, ErrorCode code, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void fail_at(Store *store, Place place, ErrorCode code, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void fail_interrupted(Store *store);

// For loops that may be long: ends the run on Ctrl-C or a time-out.
static inline void store_poll(Store *store) {
  if (is_cancelled(&store->interrupt)) fail_interrupted(store);
}

// Every C function that recurses as deeply as its input is nested calls this on the way in, and
// `store_ascend` on the way out. It fails, at `place`, well before the C stack would overflow. It
// counts levels rather than measure the stack, because WebAssembly cannot see its stack.
void store_descend(Store *store, Place place);
static inline void store_ascend(Store *store) { store->error.depth--; }

// Tells every store how large the C stack is. They assume 8 MB otherwise.
void store_set_stack_size(size_t bytes);

// Pushes on `work`. It fails once `work` is larger than the whole heap, which can only happen when
// the list that is being walked contains itself.
void store_push_work(Store *store, Value value);

static inline Value truth_value(const Store *store, bool truth) {
  return truth ? store->true_word : store->false_word;
}

// The scratch text, emptied.
Text *store_scratch(Store *store);

#endif
