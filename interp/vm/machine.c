#include "vm/machine.h"

#include "base/memory.h"
#include "vm/frames.h"

enum { IDLE_BYTES_MOST = 1 << 20 }; // larger stacks are given back when a run ends

static Process *first_process(Store *store) {
  static const Instruction HALT[] = {{.want = WANT_EITHER}, {.op = OP_HALT}};
  return process_alloc(store, &HALT[1], 0);
}

void machine_init(Machine *machine, const MachineHooks *hooks) {
  Store *store = &machine->store;
  machine->hooks = hooks;
  machine->call = (Call){.machine = machine, .store = store};
  compiler_init(&machine->compiler, store);
  machine->process = first_process(store);
  machine->allowgetset = name_public(store, "allowgetset");
  machine->erract = name_public(store, "erract");
  machine->atomic_process = name_private(store, "atomic_process");
  machine->trace_depth = name_private(store, "trace.depth");
  machine->trace_depth->value = number_value(0);
}

void machine_free(Machine *machine) {
  compiler_free(&machine->compiler);
  store_free(&machine->store);
}

static void collect(Machine *machine) {
  Heap *heap = &machine->store.heap;
  heap_clear_marks(heap);
  store_mark(&machine->store);
  heap_mark_object(heap, machine->process);
  machine->hooks->mark(machine);
  heap_trace(heap);
  compiler_mark_weakly(&machine->compiler);
  heap_sweep(heap);
}

void machine_request_collection(Machine *machine) {
  machine->store.heap.threshold = 0;
  machine->store.heap.trap = 1;
}

void machine_handle_trap(Machine *machine) {
  Heap *heap = &machine->store.heap;
  heap->trap = 0;
  store_poll(&machine->store);
  if (memory_spare_was_spent()) {
    bool is_news = heap->threshold > 0; // `heap_fail_exhausted` zeroes it when it reports
    heap->threshold = 0;
    collect(machine);
    memory_keep_spare(&heap->trap);
    if (is_news) heap_fail_exhausted(heap);
  } else if (heap->bytes > heap->threshold) {
    enum { BYTES_A_CALL = 16 }; // so a word that builds a long list is charged for it in the end
    if (!heap->stressed) machine_charge(machine, heap->bytes / BYTES_A_CALL);
    collect(machine);
    heap_enforce_limit(heap);
  }
}

void machine_start(Machine *machine, Primitive *start, Value input) {
  machine->start = start;
  machine->start_input = input;
}

static void call_start(Machine *machine) {
  Primitive *start = machine->start;
  machine->start = NULL;
  if (machine->process->object.size > IDLE_BYTES_MOST) {
    Value caught = machine->process->caught;
    machine->process = first_process(&machine->store);
    machine->process->caught = caught;
  }
  *machine->process->top++ = machine->start_input;
  call_finish(&machine->call, start(call_begin(machine, NULL, 1)));
}

typedef struct {
  Machine *machine;
  bool has_error; // the last attempt threw
  Outcome outcome;
} Slice;

static Outcome outcome_of(ErrorCode code) {
  switch (code) {
  case HALT_INTERRUPTED: return OUTCOME_INTERRUPTED;
  case HALT_QUIETLY: return OUTCOME_STOPPED;
  case HALT_BYE: return OUTCOME_BYE;
  default: return OUTCOME_FAILED;
  }
}

static void attempt(void *data) {
  Slice *slice = data;
  Machine *machine = slice->machine;
  if (machine->start) call_start(machine);
  if (slice->has_error && !recover(machine))
    slice->outcome = outcome_of(machine->store.error.code);
  else
    slice->outcome = interpret(machine) ? OUTCOME_DONE : OUTCOME_PAUSED;
}

Outcome machine_resume(Machine *machine, int64_t fuel, Value *result) {
  Slice slice = {.machine = machine};
  machine->fuel_given = machine_work(machine) + (uint64_t)fuel;
  machine->fuel = fuel;
  machine->statement = NULL;
  while (!error_guard(&machine->store.error, attempt, &slice)) slice.has_error = true;
  *result = NOTHING;
  if (slice.outcome == OUTCOME_DONE) {
    *result = *--machine->process->top;
    machine->process->frame->pc--; // back to OP_HALT, for the next run
  }
  return slice.outcome;
}
