#include "vm/frames.h"

#include "vm/backtrace.h"

enum {
  FIRST_FRAMES = 4,
  FIRST_VALUES = 9,
  SPARE_BINDINGS = 3,
  CALL_DEPTH_MOST = 1000000,
  FRAMES_MOST = 1 << 23, // a call may take several: one for each list that it is run through
};

static void trace_process(Heap *heap, Object *object) {
  const Process *process = (Process *)object;
  if (!process->frames) return;
  for (const Frame *frame = process->frames; frame <= process->frame; frame++)
    if (has_code(frame)) heap_mark_object(heap, frame->code);
  for (const Value *value = process->values; value < process->top; value++) heap_mark(heap, *value);
  for (const Binding *binding = process->bindings; binding < process->bound; binding++)
    heap_mark(heap, binding->saved);
  heap_mark(heap, process->caught);
  heap_mark_object(heap, process->resumer);
}

void process_release_stacks(Process *process) {
  free(process->frames);
  free(process->values);
  free(process->bindings);
  array_free(&process->first_bindings);
  *process = (Process){.object = process->object};
  process->object.size = sizeof *process;
}

static void release_process(Object *object) { process_release_stacks((Process *)object); }

static const ObjectType PROCESS_TYPE = {trace_process, release_process};

Process *process_alloc(Store *store, const Instruction *end, size_t bindings) {
  Process *process = heap_object(&store->heap, &PROCESS_TYPE, sizeof *process);
  process->caught = EMPTY_LIST;
  bindings += SPARE_BINDINGS;
  process->frame = process->frames = malloc(FIRST_FRAMES * sizeof(Frame));
  process->top = process->values = malloc(FIRST_VALUES * sizeof(Value));
  process->bound = process->bindings = malloc(bindings * sizeof(Binding));
  if (!process->frames || !process->values || !process->bindings) heap_fail_exhausted(&store->heap);
  process->frames_end = process->frames + FIRST_FRAMES;
  process->values_end = process->values + FIRST_VALUES;
  process->bindings_end = process->bindings + bindings;
  *process->frame = (Frame){.pc = end, .values = process->top, .bindings = process->bound};
  heap_charge(&store->heap, &process->object,
              FIRST_FRAMES * sizeof(Frame) + FIRST_VALUES * sizeof(Value) +
                  bindings * sizeof(Binding));
  return process;
}

_Noreturn static void fail_too_deep(Store *store) {
  fail(store, ERROR_TOO_DEEP, "Calls are nested too deeply: the limit is 1,000,000");
}

// A copy of a stack with room for at least `extra` more items, and twice the size or more.
static void *grown_copy(Machine *machine, const void *start, const void *end, size_t extra,
                        size_t *size) {
  Heap *heap = &machine->store.heap;
  size_t old_size = (size_t)((const char *)end - (const char *)start);
  *size = old_size + (extra > old_size ? extra : old_size);
  void *block = *size <= heap->limit ? malloc(*size) : NULL;
  if (!block && machine->process->frame - machine->process->frames > CALL_DEPTH_MOST / 100)
    fail(&machine->store, ERROR_TOO_DEEP,
         "Calls are nested too deeply: there is no more memory for them");
  if (!block) (*size <= heap->limit ? heap_fail_exhausted : heap_fail_limit)(heap);
  heap_charge(heap, &machine->process->object, *size - old_size);
  return memcpy(block, start, old_size);
}

// The limit on depth is checked only here, when the stack is full, so that calls need not count.
static void grow_frames(Machine *machine) {
  Process *process = machine->process;
  size_t count = (size_t)(process->frames_end - process->frames), calls = 0, size;
  for (const Frame *frame = process->frames; frame <= process->frame; frame++)
    calls += frame->kind == FRAME_PROCEDURE && !frame->code->is_library;
  if (calls > CALL_DEPTH_MOST || count >= FRAMES_MOST) fail_too_deep(&machine->store);
  Frame *old = process->frames;
  process->frames = grown_copy(machine, old, process->frames_end, 0, &size);
  process->frame = process->frames + (process->frame - old);
  process->frames_end = process->frames + size / sizeof(Frame);
  free(old);
}

static void grow_values(Machine *machine, size_t extra) {
  Process *process = machine->process;
  size_t size;
  Value *old = process->values;
  process->values = grown_copy(machine, old, process->values_end, extra * sizeof(Value), &size);
  for (Frame *frame = process->frames; frame <= process->frame; frame++)
    frame->values = process->values + (frame->values - old);
  process->top = process->values + (process->top - old);
  process->values_end = process->values + size / sizeof(Value);
  machine->call.inputs = process->top - machine->call.count;
  free(old);
}

static void grow_bindings(Machine *machine, size_t extra) {
  Process *process = machine->process;
  size_t size;
  Binding *old = process->bindings;
  process->bindings =
      grown_copy(machine, old, process->bindings_end, extra * sizeof(Binding), &size);
  for (Frame *frame = process->frames; frame <= process->frame; frame++)
    frame->bindings = process->bindings + (frame->bindings - old);
  process->bound = process->bindings + (process->bound - old);
  process->bindings_end = process->bindings + size / sizeof(Binding);
  free(old);
}

void process_grow(Machine *machine, size_t values, size_t bindings) {
  const Process *process = machine->process;
  if (process->frame + 1 >= process->frames_end) grow_frames(machine);
  if (values > (size_t)(process->values_end - process->top)) grow_values(machine, values);
  if (bindings > (size_t)(process->bindings_end - process->bound)) grow_bindings(machine, bindings);
}

void frame_return(Machine *machine, Value result) {
  Process *process = machine->process;
  if (!want_allows(process->frame->want, result)) fail_return(machine, result);
  bool is_delivered = process->frame->asked != WANT_NOTHING;
  frame_pop(process);
  if (is_delivered) *process->top++ = result;
}

Frame *procedure_frame(const Process *process, bool allows_library) {
  for (Frame *frame = process->frame; frame > process->frames; frame--)
    if (frame->kind == FRAME_PROCEDURE && (allows_library || !frame->code->is_library))
      return frame;
  return NULL;
}

// In `repeat 3 [local "x]`, x must outlast repcount. So the new binding goes at the bottom of the
// owner's, beneath those of any loops and lists that are running.
static void insert_binding(Process *process, Frame *owner, Name *name) {
  Binding inserted = {name, name->value};
  for (Binding *place = owner->bindings; place < process->bound; place++) {
    Binding displaced = *place;
    *place = inserted;
    inserted = displaced;
  }
  *process->bound++ = inserted;
  for (Frame *frame = owner + 1; frame <= process->frame; frame++) {
    frame->bindings++;
    frame->is_scanned = false;
  }
}

void bind_local(Machine *machine, Frame *owner, Name *name, Value value) {
  Process *process = machine->process;
  if (!owner && same(value, UNSET) && !same(name->value, NOTHING)) return;
  if (owner && !frame_binds(process, owner, name)) {
    if (process->bound == process->bindings_end) grow_bindings(machine, 1);
    insert_binding(process, owner, name);
  }
  name->value = value;
}
