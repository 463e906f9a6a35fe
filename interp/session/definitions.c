#include "session/definitions.h"

#include "words/workspace/printout.h"

typedef struct {
  NameWriter *write;
  Printout out;
  const Name *name;
} Writing;

static void attempt(void *data) {
  const Writing *writing = data;
  writing->write(writing->out, writing->name);
}

static void add_whole(Text *text, Store *store, NameWriter *write, const Name *name, size_t limit) {
  Text one = {.limit = limit};
  if (error_guard(&store->error, attempt, &(Writing){write, {store, &one, true}, name}) &&
      !one.full)
    text_add_bytes(text, text_string(&one), one.length);
  text_free(&one);
}

void add_procedure_text(Text *text, Store *store, const Name *name, Notation notation) {
  Place place = name->procedure->text;
  const Source *source = sources_find(&store->sources, place.offset);
  if (notation == NOTATION_LOGO)
    add_whole(text, store, write_procedure, name, store->heap.limit);
  else if (source && source->notation == NOTATION_BOOK)
    text_format(text, "%.*s\n\n", (int)place.width, source->text + (place.offset - source->start));
}

void add_variable_text(Text *text, Store *store, const Name *name, Notation notation,
                       size_t limit) {
  if (notation == NOTATION_LOGO)
    add_whole(text, store, write_variable, name, limit);
  else if (is_number(name->value) && !strpbrk(name->key, " \t\n()[]{}+-*/=<>,;:'\"|"))
    text_format(text, "%s <- %.17g\n", name->key, as_number(name->value));
}

void add_properties_text(Text *text, Store *store, const Name *name, size_t limit) {
  add_whole(text, store, write_properties, name, limit);
}
