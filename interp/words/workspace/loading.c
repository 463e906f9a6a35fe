// Running the text of a file, or of a word.
#include "runtime/loader.h"
#include "runtime/sandbox.h"
#include "words/declare.h"

#define TOPIC "workspace"

COMMAND(load, "load", "file",
        "Runs a file of Logo, or of book notation if its name ends in .tg. It looks beside the "
        "running file too.",
        "to hi print \"hello end\nsave \"hi.logo erall load \"hi.logo hi ; => hello", RESERVED) {
  const char *path = path_to_read(call, 0);
  const Source *source = source_from_file(call->store, path, notation_of(path));
  set_path(&logo_of(call)->paths.last_program, string_input(call, 0));
  logo_of(call)->loaded = source;
  return run_loaded_source(call, source, call->inputs[0]);
}

// A loop that executes a few texts again and again must not fill the memory with copies of them.
static const Source *book_source(Store *store, const char *text) {
  enum { SOURCES_SEARCHED = 100 };
  const Sources *sources = &store->sources;
  for (size_t back = 1; back <= sources->count && back <= SOURCES_SEARCHED; back++) {
    const Source *source = sources->items[sources->count - back];
    if (source->notation == NOTATION_BOOK && !*source->name && strcmp(source->text, text) == 0)
      return source;
  }
  return source_from_text(store, "", span_of(text), NOTATION_BOOK);
}

CONTROL(execute, "execute", "text",
        "Runs text in the notation of Turtle Geometry, and outputs whatever it outputs.",
        "execute \"|PRINT SQRT (9) + 1| ; => 4") {
  return run_source(call, book_source(call->store, value_string(call->store, call->inputs[0])));
}

COMMAND(cslsload, "cslsload", "name",
        "Loads one of the programs of Computer Science Logo Style, from the folder that setcslsloc "
        "names, or else from where Berkeley Logo installs them.",
        "savel [] \"empty setcslsloc \". cslsload \"empty", RESERVED) {
  const char *folder =
      logo_of(call)->paths.book ? logo_of(call)->paths.book : "/usr/share/ucblogo/csls";
  call->inputs[0] =
      word_from_string(call->store, path_in(call->store, folder, string_input(call, 0)));
  return run_source(call, source_from_file(call->store, path_to_read(call, 0), NOTATION_LOGO));
}

COMMAND(setcslsloc, "setcslsloc", "folder", "Says where cslsload finds its programs.",
        "setcslsloc \"programs", RESERVED) {
  set_path(&logo_of(call)->paths.book, string_input(call, 0));
  return NOTHING;
}

COMMAND(setlibloc, "setlibloc", "folder",
        "Names a folder of files, each called after the procedure that it defines, to look in for "
        "any that Logo does not know. A file NAME.lg in the present folder is always looked for.",
        "to hi print \"hello end\nsave \"hi erall setlibloc \". hi ; => hello", RESERVED) {
  set_path(&logo_of(call)->paths.library, string_input(call, 0));
  compiler_new_epoch(&call->machine->compiler);
  ARRAY_EACH (Name *, name, &call->store->names.all) (*name)->is_consulted = false;
  return NOTHING;
}
