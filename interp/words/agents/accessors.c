#include "words/agents/accessors.h"

static Value prefixed(Call *call, const char *prefix, Opaque name) {
  return word_format(call->store, "%s%s", prefix, label_text(name));
}

Opaque accessor_name_input(Call *call, const char *example, const char *what) {
  Store *store = call->store;
  Opaque name = label_input(call, 0);
  if (!*label_text(name) || to_number(call->inputs[0], &(double){0}))
    reject(call, call->inputs[0],
           value_string(store, word_format(store, "a name, such as %s", example)));
  Value words[] = {prefixed(call, "", name), prefixed(call, "set", name)};
  for (size_t i = 0; i < COUNT_OF(words); i++)
    if (name_of(store, words[i])->is_reserved)
      fail(store, ERROR_PRIMITIVE, "%s is a primitive\nChoose another name for %s.",
           describe(store, words[i]), what);
  return name;
}

void accessors_define(Call *call, Opaque name, const Accessors accessors) {
  const Procedure *old = as_name((Value){name})->procedure;
  if (!old || !procedure_is_made(old))
    compiler_new_epoch(&call->machine->compiler); // a `make` of the name may have been inlined
  for (size_t i = 0; i < 2; i++) {
    Value word = prefixed(call, accessors[i].names, name);
    Procedure *procedure = procedure_from_declaration(call->store, &accessors[i], word);
    procedure->datum = (Value){name};
    compiler_define(&call->machine->compiler, name_of(call->store, word), procedure);
  }
}
