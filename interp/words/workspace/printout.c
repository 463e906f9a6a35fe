#include "words/workspace/printout.h"

#include <errno.h>

#include "diagnose/messages.h"
#include "read/entries.h"
#include "read/reader.h"
#include "read/tokens.h"
#include "runtime/language.h"
#include "runtime/loader.h"
#include "runtime/sandbox.h"
#include "words/agents/accessors.h"
#include "words/library.h"

#define TOPIC "workspace"

// Unlike `name_word`, this leaves the scratch text alone.
static void write_name(Text *text, const Name *name) {
  bool needs_bars = name->length == 0 || name->length != strcspn(name->key, " \t\n\r[]{}();~|\\");
  for (size_t at = 0; at < name->length; at++)
    needs_bars |= space_size((Span){name->key + at, name->length - at}) > 0;
  if (needs_bars) text_add_byte(text, '|');
  for (size_t at = 0; at < name->length; at++) {
    if (strchr("|\\\r", name->key[at])) text_add_byte(text, '\\');
    text_add_byte(text, name->key[at]);
  }
  if (needs_bars) text_add_byte(text, '|');
}

// So does this.
static const char *keyword(Store *store, const char *english) {
  const Name *translation = name_public(store, english)->translation;
  return translation ? translation->key : english;
}

static void write_line(Printout out, Value line) {
  print_value(out.store, out.text, line,
              (PrintStyle){.bare = true, .readable = true, .exact = out.exact});
}

void write_title(Printout out, const Name *name) {
  text_format(out.text, "%s ", name->procedure->is_macro ? ".macro" : keyword(out.store, "to"));
  write_name(out.text, name);
  LIST_EACH (cell, out.store, name->procedure->inputs) {
    text_add(out.text, is_list(cell->first)                   ? " [:"
                       : to_number(cell->first, &(double){0}) ? " "
                                                              : " :");
    write_line(out, cell->first);
    if (is_list(cell->first)) text_add_byte(out.text, ']');
  }
  text_add_byte(out.text, '\n');
}

Span typed_text(const Store *store, const Procedure *procedure) {
  const Source *source = sources_find(&store->sources, procedure->text.offset);
  if (!source || source->notation != NOTATION_LOGO) return span_of("");
  return (Span){source->text + (procedure->text.offset - source->start), procedure->text.width};
}

static bool is_named_for(const Name *name) {
  return is_text(name->procedure->name) && as_text(name->procedure->name)->name &&
         strcmp(as_text(name->procedure->name)->name->key, name->key) == 0;
}

void write_procedure(Printout out, const Name *name) {
  const Procedure *procedure = name->procedure;
  Span typed = typed_text(out.store, procedure);
  if (procedure->run && name->twin && procedure == library_procedure(name)) {
    text_format(out.text, "; %s is a primitive\n", name->key);
  } else if (procedure->run) {
    text_add(out.text, "copydef \"");
    write_name(out.text, name);
    text_add_byte(out.text, ' ');
    print_literal(out.store, out.text, procedure->name, out.exact);
    text_add_byte(out.text, '\n');
  } else if (typed.length > 0 && is_named_for(name)) {
    text_add_bytes(out.text, typed.bytes, typed.length);
    text_add(out.text, "\n\n");
  } else {
    write_title(out, name);
    LIST_EACH (line, out.store, procedure->lines) {
      write_line(out, line->first);
      text_add_byte(out.text, '\n');
    }
    text_format(out.text, "%s\n\n", keyword(out.store, "end"));
  }
}

void write_variable(Printout out, const Name *name) {
  text_add(out.text, "Make \"");
  write_name(out.text, name);
  text_add_byte(out.text, ' ');
  print_literal(out.store, out.text, name->value, out.exact);
  text_add_byte(out.text, '\n');
}

void write_property(Printout out, const Name *name, const Pair *cell) {
  text_add(out.text, "Pprop \"");
  write_name(out.text, name);
  for (size_t i = 0; i < 2; i++, cell = cell->rest) {
    text_add_byte(out.text, ' ');
    print_literal(out.store, out.text, cell->first, out.exact);
  }
  text_add_byte(out.text, '\n');
}

// Oldest first, so that loading them keeps their order.
void write_properties(Printout out, const Name *name) {
  Value keys = EMPTY_LIST;
  for (const Pair *cell = as_pair(name->properties); cell; cell = cell->rest->rest)
    keys = list_prepend(out.store, list_value(cell), keys);
  LIST_EACH (key, out.store, keys) write_property(out, name, as_pair(key->first));
}

static void write_plist_line(Printout out, const Name *name) {
  text_add(out.text, "Plist \"");
  write_name(out.text, name);
  text_add(out.text, " = ");
  print_literal(out.store, out.text, name->properties, out.exact);
  text_add_byte(out.text, '\n');
}

Printout printout_start(Store *store) { return (Printout){store, store_scratch(store), false}; }

void printout_show(Logo *logo, Printout out) {
  if (out.text->full) heap_fail_limit(&out.store->heap);
  streams_write(logo, (Span){text_string(out.text), out.text->length});
}

typedef struct {
  NameWriter *writers[ASPECT_COUNT];
  Printout out;
  bool for_editing;
} Listing;

static const Listing DEFINITIONS = {.writers = {write_procedure, write_variable, write_properties}};
static const Listing TITLES = {.writers = {write_title, write_variable, write_plist_line}};

static void check_one(Call *call, Name *name, Aspect aspect, void *data) {
  if (((Listing *)data)->for_editing) return;
  if (aspect == ASPECT_PROCEDURE && !name->procedure)
    mistake_unknown_by_name(call->store, name);
  else if (aspect == ASPECT_VARIABLE && is_absent(name->value))
    mistake_no_value(call->store, name_word(call->store, name));
  else
    return;
  error_throw(&call->store->error);
}

static void write_one(Call *call, Name *name, Aspect aspect, void *data) {
  const Listing *listing = data;
  (void)call;
  Text *text = listing->out.text;
  if (aspect == ASPECT_PROCEDURE && !name->procedure) {
    text_format(text, "%s ", keyword(call->store, "to"));
    write_name(text, name);
    text_format(text, "\n\n%s\n\n", keyword(call->store, "end"));
  } else if (aspect == ASPECT_PROCEDURE && name->procedure->run) {
    write_procedure(listing->out, name);
  } else if (aspect != ASPECT_VARIABLE || !is_absent(name->value)) {
    listing->writers[aspect](listing->out, name);
  }
}

// Each word gets its name first, since looking one up uses the scratch text too.
static Printout write_listing(Call *call, Value contents, Listing listing, bool exact) {
  contents_visit(call, contents, check_one, &listing);
  listing.out = (Printout){call->store, store_scratch(call->store), exact};
  contents_visit(call, contents, write_one, &listing);
  if (listing.out.text->full) heap_fail_limit(&call->store->heap);
  return listing.out;
}

Text *write_contents(Call *call, Value contents, bool for_editing) {
  Listing listing = DEFINITIONS;
  listing.for_editing = for_editing;
  return write_listing(call, contents, listing, true).text;
}

COMMAND(printout, "printout po", "contents",
        "Prints a procedure's definition, or those of all that a contents list names.",
        "make \"size 5 po [[] [size]] ; => Make \"size 5", RESERVED) {
  printout_show(logo_of(call), write_listing(call, call->inputs[0], DEFINITIONS, false));
  return NOTHING;
}

COMMAND(pot, "pot", "contents", "Like po, but prints only the title of each procedure.",
        "to box :size end\npot \"box ; => to box :size", RESERVED) {
  printout_show(logo_of(call), write_listing(call, call->inputs[0], TITLES, false));
  return NOTHING;
}

// The saved procedures may use the words that `own` and `field` have made.
static void write_declaration(Printout out, Opaque label, Value fallback, bool is_field) {
  const Name *name = as_name((Value){label});
  if (!name->procedure || !procedure_is_made(name->procedure) ||
      is_field_word(name->procedure) != is_field)
    return;
  text_add(out.text, is_field ? "Field \"" : "Own \"");
  write_name(out.text, name);
  text_add_byte(out.text, ' ');
  print_literal(out.store, out.text, fallback, out.exact);
  text_add_byte(out.text, '\n');
}

static void write_own_variables(Printout out, const World *world) {
  ARRAY_EACH (const OwnVariable, variable, &world->own)
    write_declaration(out, variable->name, (Value){variable->fallback}, false);
  ARRAY_EACH (const Field, field, &world->fields)
    write_declaration(out, field->name, number_value(field->fallback), true);
}

typedef struct {
  Store *store;
  Text text;
} Saving;

// Fails as `load` would. A procedure that `define` made may hold a line such as `end`, which would
// leave the rest of it to be run.
static void read_back(void *data) {
  const Saving *saving = data;
  Store *store = saving->store;
  const Source *source =
      source_from_text(store, "it", (Span){saving->text.bytes, saving->text.length}, NOTATION_LOGO);
  for (Reader reader = reader_for(store, source, 0); !reader_is_done(&reader);)
    LIST_EACH (entry, store, read_entries(&reader))
      if (is_pair(entry->first) &&
          !token_means(store, as_pair(entry->first)->first, "make pprop copydef own field"))
        fail(store, ERROR_BAD_INPUT, "A procedure has a line that reads as its end");
}

static void note_reserved(Call *call, Name *name, Aspect aspect, void *found) {
  (void)call;
  *(bool *)found |=
      aspect == ASPECT_PROCEDURE && name->is_reserved && name->procedure != name->built_in;
}

// `world` may be NULL. The caller frees the text.
static Text workspace_text(Call *call, Value contents, const World *world) {
  bool redefines = false;
  contents_visit(call, contents, note_reserved, &redefines);
  Text *body = write_contents(call, contents, false);
  if (world) write_own_variables((Printout){call->store, body, true}, world);
  Value definitions = word_from_text(call->store, body);
  Text text = {0};
  add_language_line(logo_of(call), &text);
  if (redefines) text_add(&text, "Make \"redefp \"true\n");
  text_add_bytes(&text, word_span(as_text(definitions)).bytes, as_text(definitions)->length);
  text_add(&text, "; Elsie workspace, format 1\n");
  return text;
}

static Value save_contents(Call *call, Value contents, const World *world, size_t file) {
  Store *store = call->store;
  const char *path = path_to_write(call, file);
  if (notation_of(path) == NOTATION_BOOK)
    fail(store, ERROR_FILE,
         "I won't write Logo into %s\nA .tg file is in the book's notation. Choose a name that "
         "ends in .logo.",
         describe(store, call->inputs[file]));
  Saving saving = {store, workspace_text(call, contents, world)};
  size_t sources = store->sources.count;
  bool loads = !saving.text.full && error_guard(&store->error, read_back, &saving);
  bool is_written = loads && file_write(path, saving.text.bytes, saving.text.length);
  bool is_full = saving.text.full;
  int cause = errno;
  text_free(&saving.text);
  while (store->sources.count > sources) sources_drop_last(&store->sources);
  errno = cause;
  if (is_full) heap_fail_limit(&store->heap);
  if (!loads && store->error.code >= HALT_INTERRUPTED) error_throw(&store->error);
  if (!loads) {
    const char *why = text_string(&store->error.message);
    why = span_string(store, (Span){why, strcspn(why, "\n")});
    fail(store, ERROR_FILE, "I haven't written %s, since load could not read it back\n%s.",
         describe(store, call->inputs[file]), why);
  }
  if (!is_written) fail_file(store, "write", path);
  return NOTHING;
}

COMMAND(save, "save", "file?",
        "Writes your procedures, variables and property lists to a file that load reads back. With "
        "no input, it uses the last file saved or loaded.",
        "make \"size 5 save \"work.logo erall load \"work.logo print :size ; => 5", RESERVED) {
  Logo *logo = logo_of(call);
  if (call->count == 0 && !logo->paths.last_program)
    fail(call->store, ERROR_TOO_FEW_INPUTS,
         "Not enough inputs to save\nIt needs a file's name the first time, as in: save "
         "\"work.logo");
  bool is_bare = call->count == 0;
  if (is_bare) call_keep(call, word_from_string(call->store, logo->paths.last_program));
  if (is_bare && logo->loaded && !logo->is_load_done && logo->loaded->notation == NOTATION_LOGO)
    fail(call->store, ERROR_FILE,
         "I won't save over %s, since only part of it was loaded\nThe rest would be lost. Mend it "
         "and load it again, or give another name: save \"new.logo",
         describe(call->store, call->inputs[0]));
  save_contents(call, workspace_contents(call->store), logo->simulation.world, 0);
  set_path(&logo->paths.last_program, string_input(call, 0));
  logo->loaded = NULL;
  logo->changes = 0;
  return NOTHING;
}

COMMAND(savel, "savel", "contents file", "Like save, but writes only what the contents list names.",
        "to hi end\nsavel \"hi \"hi.logo print filep \"hi.logo ; => true") {
  return save_contents(call, call->inputs[0], NULL, 1);
}
