#include "data/procedure.h"

#include <math.h>
#include <strings.h>

#include "data/list.h"
#include "data/number.h"
#include "data/print.h"

static void trace_procedure(Heap *heap, Object *object) {
  const Procedure *procedure = (Procedure *)object;
  heap_mark(heap, procedure->name);
  heap_mark(heap, procedure->datum);
  heap_mark(heap, procedure->inputs);
  heap_mark(heap, procedure->lines);
  heap_mark_object(heap, procedure->code);
}

static const ObjectType PROCEDURE_TYPE = {.trace = trace_procedure};

static Procedure *blank_procedure(Store *store, Value name) {
  Procedure *procedure = heap_object(&store->heap, &PROCEDURE_TYPE, sizeof *procedure);
  procedure->name = name;
  procedure->datum = NOTHING;
  procedure->inputs = procedure->lines = EMPTY_LIST;
  return procedure;
}

bool next_declared(const char **words, Span *word) {
  *words += strspn(*words, " ");
  *word = (Span){*words, strcspn(*words, " ")};
  *words += word->length;
  return word->length > 0;
}

bool is_among(const char *words, Span word) {
  for (Span each; next_declared(&words, &each);)
    if (each.length == word.length && strncasecmp(each.bytes, word.bytes, word.length) == 0)
      return true;
  return false;
}

static Arity declared_arity(const char *inputs) {
  Arity arity = {0};
  for (Span input; next_declared(&inputs, &input);) {
    if (input.bytes[0] == '.') arity.most = ANY_NUMBER;
    if (arity.most != ANY_NUMBER) arity.most++;
    if (input.bytes[0] == '.' || input.bytes[0] == '(') continue;
    arity.usual++;
    if (input.bytes[input.length - 1] != '?') arity.least++;
  }
  return arity;
}

Procedure *procedure_from_declaration(Store *store, const Declaration *declaration, Value name) {
  Procedure *procedure = blank_procedure(store, name);
  procedure->declaration = declaration;
  procedure->run = declaration->run;
  procedure->arity = declared_arity(declaration->inputs);
  return procedure;
}

static InputRole role_of(Span input) {
  char opening = input.bytes[input.bytes[0] == '('];
  return opening == '[' ? INPUT_INSTRUCTIONS : opening == '{' ? INPUT_TEMPLATE : INPUT_VALUE;
}

InputRole procedure_input_role(const Procedure *procedure, size_t index, size_t count) {
  const char *inputs = procedure->declaration ? procedure->declaration->inputs : "";
  Span input;
  for (size_t i = 0; next_declared(&inputs, &input); i++) {
    if (input.bytes[0] == '.') // what is declared after the dots is the last input
      return index + 1 == count && next_declared(&inputs, &input) ? role_of(input) : INPUT_VALUE;
    if (i == index) return role_of(input);
  }
  return INPUT_VALUE;
}

Name *input_name(Store *store, Value input) {
  return name_of(store, is_list(input) ? as_pair(input)->first : input);
}

// inputs = {name} {"[" name default "]"} ["[" name "]"] [number]
static const Pair *read_inputs(Store *store, Value inputs, Arity *arity, uint32_t *named) {
  const Pair *cell = list_start(store, inputs);
  double usual;
  *named = 0;
  for (; cell && is_word(cell->first) && !to_number(cell->first, &usual); cell = cell->rest)
    ++*named;
  *arity = (Arity){*named, *named, *named};
  for (; cell && is_pair(cell->first) && arity->most != ANY_NUMBER; cell = cell->rest) {
    if (!is_word(as_pair(cell->first)->first)) return cell;
    arity->most = as_pair(cell->first)->rest ? ++*named : ANY_NUMBER;
  }
  if (!cell || !to_number(cell->first, &usual)) return cell;
  if (usual != floor(usual) || usual < arity->least || usual > arity->most || usual > UINT16_MAX)
    return cell;
  arity->usual = (uint32_t)usual;
  return cell->rest;
}

const Pair *procedure_check_inputs(Store *store, Value inputs) {
  return read_inputs(store, inputs, &(Arity){0}, &(uint32_t){0});
}

// Copies the outer cells, so that changing the list that was given cannot spoil the procedure.
static Value copy_of(Store *store, Value list) {
  ListBuilder copy = {0};
  LIST_EACH (cell, store, list) list_add_placed(store, &copy, cell->first, pair_place(cell));
  return list_finish(&copy);
}

static const char *rule_broken_by(Value input) {
  if (to_number(input, &(double){0}))
    return "An input is a name, such as :size. Its value comes when the procedure is used.";
  return "Inputs go in this order: :needed [:optional default] [:rest], then how many are usual.";
}

Procedure *procedure_new(Store *store, Value name, Value inputs, Value lines) {
  Procedure *procedure = blank_procedure(store, name);
  const Pair *fault = read_inputs(store, inputs, &procedure->arity, &procedure->named);
  if (fault)
    fail_at(store, pair_place(fault), ERROR_BAD_INPUT, "%s can't be an input of %s there\n%s",
            describe(store, fault->first), describe(store, name), rule_broken_by(fault->first));
  procedure->inputs = copy_of(store, inputs);
  LIST_EACH (cell, store, procedure->inputs)
    if (is_list(cell->first)) cell->first = copy_of(store, cell->first);
  procedure->lines = copy_of(store, lines);
  LIST_EACH (cell, store, lines)
    if (!is_list(cell->first))
      fail(store, ERROR_BAD_INPUT, "Each line of %s must be a list, but one is %s",
           describe(store, name), describe(store, cell->first));
  return procedure;
}
