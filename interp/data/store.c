#include "data/store.h"

#include "data/word.h"

enum { STACK_BYTES_PER_LEVEL = 512 }; // about twice what the parser takes

static size_t depth_most = (8 << 20) / STACK_BYTES_PER_LEVEL;

static void make_fixed_words(void *data) {
  Store *store = data;
  store->true_word = word_from_string(store, "true");
  store->false_word = word_from_string(store, "false");
  store->empty_word = word_from_string(store, "");
  store->tight_minus = word_from_string(store, "-");
  for (size_t code = 0; code < COUNT_OF(store->characters); code++)
    store->characters[code] = word_new(store, (Span){&(char){(char)code}, 1});
  store->caseignoredp = name_public(store, "caseignoredp");
  store->allowvectors = name_public(store, "allowvectors");
  store->fullprintp = name_public(store, "fullprintp");
  store->printdepthlimit = name_public(store, "printdepthlimit");
  store->printwidthlimit = name_public(store, "printwidthlimit");
}

void store_init(Store *store) {
  *store = (Store){.error.subject = NOTHING};
  heap_init(&store->heap, &store->error);
  error_guard(&store->error, make_fixed_words, store);
}

void store_free(Store *store) {
  heap_free(&store->heap);
  names_free(&store->names);
  sources_free(&store->sources);
  error_free(&store->error);
  array_free(&store->work);
  text_free(&store->scratch);
}

void store_mark(Store *store) {
  const Value fixed[] = {store->true_word, store->false_word, store->empty_word, store->tight_minus,
                         store->error.subject};
  for (size_t i = 0; i < COUNT_OF(fixed); i++) heap_mark(&store->heap, fixed[i]);
  for (size_t i = 0; i < COUNT_OF(store->characters); i++)
    heap_mark(&store->heap, store->characters[i]);
  names_mark(&store->names, &store->heap);
}

void fail(Store *store, ErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  error_vset(&store->error, code, format, arguments);
  va_end(arguments);
  error_throw(&store->error);
}

void fail_at(Store *store, Place place, ErrorCode code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  error_vset(&store->error, code, format, arguments);
  va_end(arguments);
  store->error.place = place;
  error_throw(&store->error);
}

void fail_interrupted(Store *store) {
  Interrupt interrupt = store->interrupt;
  store->interrupt = INTERRUPT_NONE;
  if (interrupt == INTERRUPT_TIMEOUT)
    fail(store, HALT_FAILED, "Out of time: the time-out is %g second%s (--timeout)", store->timeout,
         store->timeout == 1 ? "" : "s");
  fail(store, HALT_INTERRUPTED, "Stopped");
}

void store_set_stack_size(size_t bytes) { depth_most = bytes / STACK_BYTES_PER_LEVEL; }

void store_descend(Store *store, Place place) {
  if (++store->error.depth > depth_most)
    fail_at(store, place, ERROR_LIMIT,
            "This is nested too deeply: the stack has room for only %zu levels", depth_most);
}

void store_push_work(Store *store, Value value) {
  if (store->work.count > store->heap.bytes / sizeof(Value))
    fail(store, ERROR_IMPOSSIBLE_INPUT, "This list is circular: it contains itself");
  if (!array_reserve(&store->work, 1)) heap_fail_exhausted(&store->heap);
  array_push(&store->work, value);
}

Text *store_scratch(Store *store) {
  text_truncate(&store->scratch, 0);
  store->scratch.limit = store->heap.limit;
  return &store->scratch;
}
