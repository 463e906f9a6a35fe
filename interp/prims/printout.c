#include "prims/printout.h"

#include "compile/mistake.h"
#include "prims/access.h"
#include "prims/declare.h"
#include "prims/library.h"

#define TOPIC "workspace"

// Unlike `name_word`, this leaves the scratch text alone.
static void write_name(Text *text, const Name *name) {
  bool needs_bars = name->length == 0 || name->length != strcspn(name->key, " \t\n\r[]{}();~|\\");
  if (needs_bars) text_add_byte(text, '|');
  for (size_t at = 0; at < name->length; at++) {
    if (strchr("|\\\r", name->key[at])) text_add_byte(text, '\\');
    text_add_byte(text, name->key[at]);
  }
  if (needs_bars) text_add_byte(text, '|');
}

static void write_line(Store *store, Text *text, Value line) {
  print_value(store, text, line, (PrintStyle){.bare = true, .readable = true});
}

void write_title(Store *store, Text *text, const Name *name) {
  text_add(text, name->procedure->is_macro ? ".macro " : "to ");
  write_name(text, name);
  LIST_EACH (cell, store, name->procedure->inputs) {
    text_add(text, is_list(cell->first)                   ? " [:"
                   : to_number(cell->first, &(double){0}) ? " "
                                                          : " :");
    write_line(store, text, cell->first);
    if (is_list(cell->first)) text_add_byte(text, ']');
  }
  text_add_byte(text, '\n');
}

Span typed_text(const Store *store, const Procedure *procedure) {
  const Source *source = sources_find(&store->sources, procedure->text.offset);
  if (!source || source->notation != NOTATION_LOGO) return span_of("");
  return (Span){source->text + (procedure->text.offset - source->start), procedure->text.width};
}

static bool is_named_for(const Name *name) {
  return is_text(name->procedure->name) && as_word(name->procedure->name)->name &&
         strcmp(as_word(name->procedure->name)->name->key, name->key) == 0;
}

void write_procedure(Store *store, Text *text, const Name *name) {
  const Procedure *procedure = name->procedure;
  Span typed = typed_text(store, procedure);
  if (procedure->run && name->twin && procedure == library_procedure(name)) {
    text_format(text, "; %s is a primitive\n", name->key);
  } else if (procedure->run) {
    text_add(text, "copydef \"");
    write_name(text, name);
    text_add_byte(text, ' ');
    print_literal(store, text, procedure->name);
    text_add_byte(text, '\n');
  } else if (typed.length > 0 && is_named_for(name)) {
    text_add_bytes(text, typed.bytes, typed.length);
    text_add(text, "\n\n");
  } else {
    write_title(store, text, name);
    LIST_EACH (line, store, procedure->lines) {
      write_line(store, text, line->first);
      text_add_byte(text, '\n');
    }
    text_add(text, "end\n\n");
  }
}

void write_variable(Store *store, Text *text, const Name *name) {
  text_add(text, "Make \"");
  write_name(text, name);
  text_add_byte(text, ' ');
  print_literal(store, text, name->value);
  text_add_byte(text, '\n');
}

void write_property(Store *store, Text *text, const Name *name, const Pair *cell) {
  text_add(text, "Pprop \"");
  write_name(text, name);
  for (size_t i = 0; i < 2; i++, cell = cell->rest) {
    text_add_byte(text, ' ');
    print_literal(store, text, cell->first);
  }
  text_add_byte(text, '\n');
}

// Oldest first, so that loading them keeps their order.
static void write_properties(Store *store, Text *text, const Name *name) {
  Value keys = EMPTY_LIST;
  for (const Pair *cell = as_pair(name->properties); cell; cell = cell->rest->rest)
    keys = list_prepend(store, list_value(cell), keys);
  LIST_EACH (key, store, keys) write_property(store, text, name, as_pair(key->first));
}

static void write_plist_line(Store *store, Text *text, const Name *name) {
  text_add(text, "Plist \"");
  write_name(text, name);
  text_add(text, " = ");
  print_literal(store, text, name->properties);
  text_add_byte(text, '\n');
}

static void print_text(Logo *logo, const Text *text) {
  if (text->full) heap_fail_limit(&logo_store(logo)->heap);
  streams_write(logo, (Span){text_string(text), text->length});
}

void print_with(Logo *logo, NameWriter *write, const Name *name) {
  Text *text = store_scratch(logo_store(logo));
  write(logo_store(logo), text, name);
  print_text(logo, text);
}

typedef struct {
  NameWriter *writers[ASPECT_COUNT];
  bool for_editing;
} Listing;

static void check_one(Call *call, Name *name, Aspect aspect, void *data) {
  if (((Listing *)data)->for_editing) return;
  if (aspect == ASPECT_PROCEDURE && !name->procedure)
    mistake_unknown(call->store, name_word(call->store, name));
  else if (aspect == ASPECT_VARIABLE && is_absent(name->value))
    mistake_no_value(call->store, name_word(call->store, name));
  else
    return;
  error_throw(&call->store->error);
}

static void write_one(Call *call, Name *name, Aspect aspect, void *data) {
  const Listing *listing = data;
  Text *text = &call->store->scratch;
  if (aspect == ASPECT_PROCEDURE && !name->procedure) {
    text_add(text, "to ");
    write_name(text, name);
    text_add(text, "\n\nend\n\n");
  } else if (aspect == ASPECT_PROCEDURE && name->procedure->run) {
    write_procedure(call->store, text, name);
  } else if (aspect != ASPECT_VARIABLE || !is_absent(name->value)) {
    listing->writers[aspect](call->store, text, name);
  }
}

// Each word gets its name first, since looking one up uses the scratch text too.
static Text *write_listing(Call *call, Value contents, Listing listing) {
  contents_visit(call, contents, check_one, &listing);
  Text *text = store_scratch(call->store);
  contents_visit(call, contents, write_one, &listing);
  if (text->full) heap_fail_limit(&call->store->heap);
  return text;
}

Text *write_contents(Call *call, Value contents, bool for_editing) {
  return write_listing(call, contents,
                       (Listing){{write_procedure, write_variable, write_properties}, for_editing});
}

COMMAND(printout, "printout po", "contents",
        "Prints a procedure's definition, or those of all that a contents list names.",
        "make \"size 5 po [[] [size]] ; => Make \"size 5") {
  print_text(logo_of(call), write_contents(call, call->inputs[0], false));
  return NOTHING;
}

COMMAND(pot, "pot", "contents", "Like po, but prints only the title of each procedure.",
        "to box :size end\npot \"box ; => to box :size") {
  print_text(logo_of(call),
             write_listing(call, call->inputs[0],
                           (Listing){{write_title, write_variable, write_plist_line}, false}));
  return NOTHING;
}

static Value save_contents(Call *call, Value contents, size_t file) {
  const char *path = path_to_write(call, file);
  Text *text = write_contents(call, contents, false);
  text_add(text, "; Elsie workspace, format 1\n");
  if (text->full) heap_fail_limit(&call->store->heap);
  if (!file_write(path, text_string(text), text->length)) fail_file(call->store, "write", path);
  return NOTHING;
}

COMMAND(save, "save", "file?",
        "Writes your procedures, variables and property lists to a file that load reads back. With "
        "no input, it uses the last file saved or loaded.",
        "make \"size 5 save \"work.logo erall load \"work.logo print :size ; => 5") {
  Logo *logo = logo_of(call);
  if (call->count == 0 && !logo->paths.last_program)
    fail(call->store, ERROR_TOO_FEW_INPUTS,
         "Not enough inputs to save\nIt needs a file's name the first time, as in: save "
         "\"work.logo");
  if (call->count == 0) call_keep(call, word_from_string(call->store, logo->paths.last_program));
  save_contents(call, workspace_contents(call->store), 0);
  set_path(&logo->paths.last_program, string_input(call, 0));
  logo->changes = 0;
  return NOTHING;
}

COMMAND(savel, "savel", "contents file", "Like save, but writes only what the contents list names.",
        "to hi end\nsavel \"hi \"hi.logo print filep \"hi.logo ; => true") {
  return save_contents(call, call->inputs[0], 1);
}
