#include "vm/debugger.h"

#include "vm/frames.h"

void machine_set_single_stepping(Machine *machine, bool is_on) {
  if (machine->compiler.marks_statements == is_on) return;
  machine->compiler.marks_statements = is_on;
  compiler_new_epoch(&machine->compiler);
}

Place machine_statement_place(const Machine *machine) {
  const Node *statement = machine->statement;
  if (!statement) return (Place){0};
  Place whole = pair_place(statement->start);
  const Pair *end = statement->next ? statement->next->start : NULL;
  for (const Pair *token = statement->start; token != end; token = token->rest) {
    Place place = pair_place(token);
    if (place.offset > whole.offset) whole.width = place.offset + place.width - whole.offset;
  }
  return whole;
}

// A name holds its innermost value. An outer one is saved in the next binding of the same name.
static Value value_of(const Process *process, const Binding *binding) {
  for (const Binding *later = binding + 1; later < process->bound; later++)
    if (later->name == binding->name) return later->saved;
  return binding->name->value;
}

void machine_visit_calls(const Machine *machine, size_t most, CallVisitor visitor) {
  const Process *process = machine->process;
  const Binding *end = process->bound;
  for (const Frame *frame = process->frame; most > 0; frame--) {
    bool is_top_level = frame == process->frames;
    const Procedure *procedure = frame->kind == FRAME_PROCEDURE ? frame->code->procedure : NULL;
    if (!is_top_level && (!procedure || procedure->is_library)) continue;
    visitor.call(visitor.data, procedure);
    for (const Binding *binding = frame->bindings; binding < end; binding++)
      if (!binding->name->is_private || binding->name == machine->compiler.repcount)
        visitor.variable(visitor.data, binding->name, value_of(process, binding));
    end = frame->bindings;
    most = is_top_level ? 0 : most - 1;
  }
}

Value *machine_global_value(Machine *machine, Name *name) {
  const Process *process = machine->process;
  for (Binding *binding = process->bindings; binding < process->bound; binding++)
    if (binding->name == name) return &binding->saved;
  return &name->value;
}
