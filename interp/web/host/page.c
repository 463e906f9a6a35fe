#include "web/host/page.h"

#include <sys/stat.h>

#include "base/memory.h"
#include "data/print.h"
#include "data/properties.h"
#include "read/reader.h"
#include "runtime/language.h"
#include "session/definitions.h"
#include "vm/debugger.h"
#include "web/host/lesson.h"
#include "web/host/runner.h"
#include "web/host/view.h"
#include "words/library.h"

enum {
  HEAP_BYTES = 256 << 20, // a tablet has little more to give
  STACK_BYTES = 1 << 19,  // of the browser's own stack, which C cannot see
  MOST_VARIABLE_BYTES = 10000
};

IMPORT(void, write, (bool is_message, const char *bytes, size_t length));

PageState page;

static bool write_text(void *data, Channel channel, Span text) {
  (void)data;
  browser_write(channel == CHANNEL_MESSAGE, text.bytes, text.length);
  return true;
}

static void move_cursor(void *data, size_t column, size_t row, bool clears) {
  (void)data;
  if (clears && column == 0 && row == 0) send_text("cleartext", "");
}

static void note_use_of_keys(void *data) {
  (void)data;
  if (!page.uses_keys) send_text("keys", "");
  page.uses_keys = true;
}

static void start_tone(void *data, double hertz, double seconds) {
  (void)data;
  event_begin("tone");
  json_number("pitch", hertz);
  json_number("seconds", seconds);
  event_send();
}

static double tell_time(void *data) {
  (void)data;
  return browser_now();
}

Logo *page_new_logo(uint64_t seed) {
  store_set_stack_size(STACK_BYTES);
  Logo *logo = logo_new(seed, library_install);
  if (!logo) memory_exhausted();
  logo_store(logo)->heap.limit = HEAP_BYTES;
  return logo;
}

bool run_quietly(Logo *logo, const char *text) {
  enum { FUEL = 10000000 };
  const Host host = logo->host;
  logo->host = (Host){0};
  const Source *source = logo_add_text(logo, "", span_of(text), NOTATION_LOGO);
  bool is_done = source && logo_run(logo, source, FUEL, &(Value){0}) == OUTCOME_DONE;
  logo->host = host;
  return is_done;
}

static void close_workspace(void) {
  view_forget();
  lesson_leave();
  session_close(&page.session);
  memory_release_spare();
  logo_free(page.logo);
  text_free(&page.keyboard.bytes);
}

// No run may be in hand.
EXPORT(void, open, (double seed, bool is_book, const char *language)) {
  umask(022); // Emscripten starts with one that makes every file unreadable
  if (page.logo) close_workspace();
  page = (PageState){.logo = page_new_logo((uint64_t)seed),
                     .notation = is_book ? NOTATION_BOOK : NOTATION_LOGO};
  memory_keep_spare(&logo_store(page.logo)->heap.trap);
  page.logo->host = (Host){.write = write_text,
                           .move_cursor = move_cursor,
                           .keyboard = &page.keyboard,
                           .poll_keyboard = note_use_of_keys,
                           .mouse = &page.pointer.mouse,
                           .start_tone = start_tone,
                           .time = tell_time,
                           .holds_step = runner_holds_step,
                           .has_editor = true,
                           .has_typist = true,
                           .is_watched = true};
  if (*language && !logo_set_language(page.logo, language)) logo_report(page.logo);
  session_open(&page.session, page.logo, (uint64_t)seed, page.notation);
}

EXPORT(void, run_unseen, (const char *program)) {
  Logo *logo = page_new_logo(1);
  run_quietly(logo, program);
  logo_free(logo);
}

EXPORT(void, teach, (const char *definition)) { run_quietly(page.logo, definition); }

static void add_definition(const char *mark, const Name *name, Text *text) {
  Text key = {0};
  text_format(&key, "%s%s", mark, name->key);
  json_string(text_string(&key), text_string(text));
  text_free(&key);
  text_free(text);
}

// Her procedures and variables, as `Taught`. They are in Logo, whatever her notation.
EXPORT(const char *, definitions, (void)) {
  Store *store = logo_store(page.logo);
  Text text = {0};
  json_begin('{');
  for (size_t i = 0; i < store->names.all.count; i++) {
    const Name *name = store->names.all.items[i];
    if (is_own_procedure(name)) add_procedure_text(&text, store, name, NOTATION_LOGO);
    if (text.length) add_definition("", name, &text);
    if (is_own_variable(name))
      add_variable_text(&text, store, name, NOTATION_LOGO, MOST_VARIABLE_BYTES);
    if (text.length) add_definition(":", name, &text);
  }
  return json_end('}');
}

// Sliders and menus.

static void add_readable(const char *key, Value value) {
  Store *store = logo_store(page.logo);
  Text *text = store_scratch(store);
  text->limit = MOST_VARIABLE_BYTES;
  if (!is_absent(value)) print_value(store, text, value, (PrintStyle){.readable = true});
  json_string(key, text_string(text));
}

// `default` keeps each name's choices as a property, the newest first.
static void send_settings(void *data) {
  enum { MOST_CHOICES = 200 };
  Store *store = data;
  const Name *offers = name_public(store, "default.choices")->twin;
  Value latest_last = offers ? list_reversed(store, offers->properties) : EMPTY_LIST;
  event_begin("settings");
  json_open("settings", '[');
  for (const Pair *cell = as_pair(latest_last); cell; cell = cell->rest->rest) {
    if (!is_list(cell->first)) continue;
    Name *name = name_of(store, cell->rest->first);
    json_open(NULL, '{');
    json_string("name", name->key);
    add_readable("value", *machine_global_value(&page.logo->machine, name));
    json_open("choices", '[');
    size_t count = 0;
    for (const Pair *choice = as_pair(cell->first); choice && count++ < MOST_CHOICES;
         choice = choice->rest)
      add_readable(NULL, choice->first);
    json_close(']');
    json_close('}');
  }
  json_close(']');
  event_send();
}

EXPORT(void, send_settings, (void)) {
  error_guard(&logo_store(page.logo)->error, send_settings, logo_store(page.logo));
}

static void set_variable(void *data) {
  const char *const *name_and_value = data;
  Store *store = logo_store(page.logo);
  Name *name = name_of(store, word_from_string(store, name_and_value[0]));
  Value read = read_word_as_list(store, word_from_string(store, name_and_value[1]), false);
  if (is_pair(read)) *machine_global_value(&page.logo->machine, name) = as_pair(read)->first;
}

// The value is read as data, and never run.
EXPORT(void, set_variable, (const char *name, const char *value)) {
  error_guard(&logo_store(page.logo)->error, set_variable, (const char *[]){name, value});
}
