#include "runtime/logo.h"

#include "base/memory.h"
#include "runtime/loader.h"

static void mark_outside(Machine *machine) {
  const SessionHooks *session = &((Logo *)machine)->session;
  if (session->mark) session->mark(session->data, &machine->store.heap);
  streams_mark(&((Logo *)machine)->streams, &machine->store.heap);
  simulation_mark(&((Logo *)machine)->simulation, &machine->store.heap);
}

static void print_text(Machine *machine, const Text *text) {
  streams_write((Logo *)machine, (Span){text_string(text), text->length});
}

static Value read_step_key(Call *call, Value result) {
  Logo *logo = logo_of(call);
  streams_read_typed_line(logo, store_scratch(call->store));
  if (!streams_finish_reading(logo, WAIT_LINE)) return pause_then(call, read_step_key);
  if (!logo->host.has_typist) streams_write(logo, span_of("\n"));
  return result;
}

static Value await_step(Call *call) { return read_step_key(call, NOTHING); }

static void report(Machine *machine) { logo_report((Logo *)machine); }

static const MachineHooks HOOKS = {mark_outside, print_text, await_step, report};

static void make_buried(Store *store, const char *key, Value value) {
  Name *name = name_public(store, key);
  name->value = value;
  name->flags[FLAG_BURIED][ASPECT_VARIABLE] = true;
}

typedef struct {
  Logo *logo;
  WordInstaller *install_words;
} Start;

static void start(void *data) {
  Logo *logo = ((Start *)data)->logo;
  Store *store = logo_store(logo);
  machine_init(&logo->machine, &HOOKS);
  ((Start *)data)->install_words(logo);
  simulation_init(&logo->simulation, store, &logo->random);
  store->discover = discover_procedure;
  logo->test = name_private(store, "test");
  logo->test->is_inherited = true;
  logo->running_source = name_private(store, "running.source");
  make_buried(store, "allowgetset", store->true_word);
  make_buried(store, "caseignoredp", store->true_word);
  make_buried(store, "unburyonedit", store->true_word);
  make_buried(store, "fullprintp", store->false_word);
  make_buried(store, "command.line", EMPTY_LIST);
  make_buried(store, "logoversion", number_value(6.2));
  make_buried(store, "logoplatform", word_from_string(store, "Elsie"));
}

Logo *logo_new(uint64_t seed, WordInstaller *install_words) {
  Logo *logo = memory_zeroed(sizeof *logo);
  Store *store = logo_store(logo);
  store_init(store);
  logo->random = random_seeded(seed);
  if (store->error.code != ERROR_NONE ||
      !error_guard(&store->error, start, &(Start){logo, install_words})) {
    logo_free(logo);
    return NULL;
  }
  return logo;
}

static void free_paths(Paths *paths) {
  char *all[] = {paths->prefix,       paths->library,     paths->book,       paths->editor,
                 paths->last_program, paths->last_edited, paths->safe_folder};
  for (size_t i = 0; i < COUNT_OF(all); i++) free(all[i]);
}

bool logo_free(Logo *logo) {
  bool written = streams_close_all(logo);
  simulation_free(&logo->simulation);
  machine_free(&logo->machine);
  free_paths(&logo->paths);
  text_free(&logo->last_edit);
  entry_free(&logo->paused_entry);
  text_free(&logo->wait.text);
  ARRAY_EACH (void *, block, &logo->library_blocks) free(*block);
  array_free(&logo->library_blocks);
  free(logo);
  return written;
}

void logo_report(Logo *logo) {
  Store *store = logo_store(logo);
  Text message = {0};
  error_report(&store->error, &store->sources, logo->host.takes_colour[CHANNEL_MESSAGE], &message);
  streams_tell(logo, text_string(&message));
  text_free(&message);
}

void logo_note(Logo *logo, const char *format, ...) {
  Text note = {0}, line = {0};
  va_list arguments;
  va_start(arguments, format);
  if (logo->notes_about) text_format(&note, "%s: ", logo->notes_about);
  text_vformat(&note, format, arguments);
  va_end(arguments);
  text_add(&line, "elsie: ");
  text_add_printable(&line, text_string(&note), note.length);
  text_add_byte(&line, '\n');
  streams_tell(logo, text_string(&line));
  text_free(&note);
  text_free(&line);
}

void logo_sandbox(Logo *logo, const char *folder) {
  free(logo->paths.safe_folder);
  logo->paths.safe_folder = realpath(folder, NULL);
  if (!logo->paths.safe_folder) logo->paths.safe_folder = memory_string("/nonexistent");
}
