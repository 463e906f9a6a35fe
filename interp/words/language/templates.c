// Applying templates. The words that do it over a list are written in Logo, in the prelude.
#include "words/declare.h"

#define TOPIC "templates"

CONTROL(apply, "apply", "{template} inputs",
        "Runs a template with the list's members as its inputs. A template is a procedure's name, "
        "a list with ? slots, "
        "[[a b] instructions] with names for them, or a procedure's text.",
        "print apply [?1 * ?2] [6 7] ; => 42", RESERVED) {
  Value template = call->inputs[0], inputs = list_input(call, 1);
  call_drop_to(call, 0);
  LIST_EACH (cell, call->store, inputs) call_keep(call, cell->first);
  return run_template(call, template);
}

CONTROL(invoke, "invoke", "{template} input? ...",
        "Like apply, but the inputs follow the template one by one.",
        "print (invoke \"sum 1 2 3) ; => 6") {
  Value template = call->inputs[0];
  for (size_t i = 1; i < call->count; i++) call->inputs[i - 1] = call->inputs[i];
  call_drop_to(call, call->count - 1);
  return run_template(call, template);
}

REPORTER(slot, "?", "(number)",
         "In a template, outputs its input. ?1, ?2 and so on are the first and second, when it has "
         "several.",
         "show map [? * ?] [1 2 3] ; => [1 4 9]", RESERVED) {
  const Compiler *compiler = &call->machine->compiler;
  int64_t number = call->count ? whole_input(call, 0) : 1;
  if (number == 1 && !is_absent(compiler->slot->value)) return compiler->slot->value;
  int64_t place = 2;
  for (const Pair *cell = as_pair(compiler->other_slots->value); cell; cell = cell->rest)
    if (place++ == number) return cell->first;
  fail(call->store, ERROR_IMPOSSIBLE_INPUT,
       "?%lld has no value here\nIt stands for an input inside a template, which must be given "
       "that many.",
       (long long)number);
}
