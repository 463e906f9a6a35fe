// What `trace` and `step` show.
#include "data/print.h"
#include "vm/frames.h"

static Text *start_line(Machine *machine) {
  Text *line = store_scratch(&machine->store);
  text_repeat(line, ' ', (size_t)as_number(machine->trace_depth->value));
  return line;
}

static void end_line(Machine *machine, Text *line) {
  text_add_byte(line, '\n');
  machine->hooks->print(machine, line);
}

static Value show_result(Call *call, Value result) {
  Machine *machine = call->machine;
  machine->trace_depth->value = number_value(as_number(machine->trace_depth->value) - 1);
  Text *line = start_line(machine);
  text_format(line, "%s %s", as_name(call->inputs[call->count - 1])->key,
              same(result, NOTHING) ? "stops" : "outputs ");
  if (!same(result, NOTHING)) print_literal(call->store, line, result, false);
  end_line(machine, line);
  return result;
}

Value call_traced(Call *call, Name *name) {
  Machine *machine = call->machine;
  Text *line = start_line(machine);
  text_format(line, "( %s ", name->key);
  size_t count = call->count;
  for (size_t i = 0; i < count; i++) {
    print_literal(call->store, line, call->inputs[i], false);
    text_add_byte(line, ' ');
  }
  text_add_byte(line, ')');
  end_line(machine, line);
  if (name->procedure->run) return call_procedure(call, name->procedure);
  call_keep(call, name_value(name));
  call_bind(call, machine->trace_depth, number_value(as_number(machine->trace_depth->value) + 1));
  call_then(call, WANT_EITHER, show_result);
  for (size_t i = 0; i < count; i++) call_keep(call, machine->process->frame->values[i]);
  return call_procedure(call, name->procedure);
}

void show_step(Machine *machine, Value line) {
  Text *text = start_line(machine);
  print_value(&machine->store, text, line, (PrintStyle){0});
  text_add(text, " >>> ");
  machine->hooks->print(machine, text);
  call_finish(&machine->call, machine->hooks->await_step(call_begin(machine, NULL, 0)));
}

void show_shadowing(Machine *machine, const Name *name) {
  if (!name->flags[FLAG_STEPPED][ASPECT_VARIABLE]) return;
  Text *line = start_line(machine);
  text_format(line, "%s shadowed by local in procedure call", name->key);
  end_line(machine, line);
}
