#include "vm/backtrace.h"

#include "data/print.h"
#include "diagnose/messages.h"

enum { BACKTRACE_LINES_MOST = 8 };

// The node that a frame of the user's code is at; else NULL.
static const Node *users_node(const Frame *frame) {
  if (!has_code(frame) || frame->code->is_library || frame->pc == frame->code->instructions.items)
    return NULL;
  return site_of(frame)->node;
}

static const Procedure *users_procedure(const Frame *frame) {
  return frame->kind == FRAME_PROCEDURE && !frame->code->is_library ? frame->code->procedure : NULL;
}

// These search down the frames, and leave the walk at the frame that they find.

static const Node *find_node(FrameWalk *walk, bool needs_place) {
  for (; walk->frame; walk_down(walk)) {
    const Node *node = users_node(walk->frame);
    if (node && (!needs_place || node_place(node).offset)) return node;
  }
  return NULL;
}

static const Procedure *find_procedure(FrameWalk *walk) {
  while (walk->frame && !users_procedure(walk->frame)) walk_down(walk);
  return walk->frame ? users_procedure(walk->frame) : NULL;
}

static const char *caller_name(Machine *machine, FrameWalk walk) {
  const Node *node = find_node(&walk, false);
  return node ? node_text(&machine->store, node) : "Logo";
}

const char *call_name(Call *call) {
  FrameWalk walk = walk_start(call->machine);
  if (call->has_frame) walk_down(&walk);
  const Node *node = users_node(walk.frame);
  bool is_applied = node && call->procedure && node->procedure != call->procedure;
  return is_applied ? describe(call->store, call->procedure->name)
                    : caller_name(call->machine, walk);
}

Notation call_notation(Call *call) {
  FrameWalk walk = walk_start(call->machine);
  const Node *node = find_node(&walk, true);
  const Source *source = node ? sources_find(&call->store->sources, node_place(node).offset) : NULL;
  return source ? source->notation : NOTATION_LOGO;
}

static void set_rejection(Call *call, ErrorCode code, Value input, const char *need) {
  Error *error = &call->store->error;
  error_set(error, code, "%s doesn't like %s as input", call_name(call),
            describe(call->store, input));
  if (need) error_advise(error, "It needs %s.", need);
  error->subject = input;
}

void reject(Call *call, Value input, const char *need) {
  set_rejection(call, ERROR_BAD_INPUT, input, need);
  for (size_t i = call->count; call->procedure && !call->has_frame && i > 0; i--)
    if (same(call->inputs[i - 1], input)) call->machine->error_site.input = &call->inputs[i - 1];
  error_throw(&call->store->error);
}

void reject_impossible(Call *call, Value input, const char *need) {
  set_rejection(call, ERROR_IMPOSSIBLE_INPUT, input, need);
  error_throw(&call->store->error);
}

void fail_in_caller(Call *call, const char *message) {
  call->machine->error_site.is_in_caller = users_node(call->machine->process->frame) != NULL;
  fail(call->store, ERROR_OTHER, "%s", message);
}

void fail_result(Machine *machine, Value result, const Procedure *producer) {
  Store *store = &machine->store;
  FrameWalk walk = walk_start(machine);
  const Node *node = machine->error_site.node ? machine->error_site.node : users_node(walk.frame);
  if (!same(result, NOTHING)) {
    bool is_output = producer && !producer->declaration;
    mistake_unused(store, is_output ? ERROR_UNUSED_OUTPUT : ERROR_UNUSED_VALUE,
                   describe(store, result));
    store->error.subject = result;
  } else if (node) {
    walk_down(&walk);
    const Node *consumer = node_consumer(node);
    mistake_no_output(store, node_text(store, node),
                      consumer ? node_text(store, consumer) : caller_name(machine, walk));
  } else {
    mistake_no_output(store, producer ? describe(store, producer->name) : "The list",
                      caller_name(machine, walk));
  }
  error_throw(&store->error);
}

// For a list, the error is placed at its last statement. For a procedure, it is placed at the call.
void fail_return(Machine *machine, Value result) {
  const Frame *frame = machine->process->frame;
  const Procedure *producer = has_code(frame) ? frame->code->procedure : NULL;
  if (producer && want_allows(frame->asked, result) && frame->tail_site && !frame->code->is_library)
    machine->error_site.node = frame->tail_site->node;
  else if (producer || !has_code(frame))
    frame_pop(machine->process);
  fail_result(machine, result, producer);
}

static FrameWalk error_frames(const Machine *machine) {
  FrameWalk walk = walk_start(machine), caller = walk;
  if (!machine->error_site.is_in_caller || !find_procedure(&caller)) return walk;
  walk_down(&caller);
  return caller;
}

// As in: "in square, called from house at line 12".
typedef struct {
  const Procedure *callee, *caller;
  const Node *site;
} BacktraceLine;

// The walk is at the callee's frame, and is left at the caller's.
static BacktraceLine next_line(FrameWalk *walk) {
  BacktraceLine line = {.callee = users_procedure(walk->frame)};
  for (walk_down(walk); walk->frame; walk_down(walk)) {
    const Node *node = users_node(walk->frame);
    if (!line.site && node && node_place(node).offset) line.site = node;
    if ((line.caller = users_procedure(walk->frame))) break;
  }
  return line;
}

static void add_line(Store *store, BacktraceLine line, size_t times) {
  Text *context = &store->error.context;
  text_format(context, "in %s", describe(store, line.callee->name));
  Position at = line.site ? sources_locate(&store->sources, node_place(line.site)) : (Position){0};
  bool has_line = at.source && *at.source->name;
  if (line.caller || has_line) text_add(context, ", called");
  if (line.caller) text_format(context, " from %s", describe(store, line.caller->name));
  if (has_line) text_format(context, " at line %zu", at.line);
  if (has_line && at.source != sources_find(&store->sources, store->error.place.offset))
    text_format(context, " of %s", at.source->name);
  if (times > 1) text_format(context, " (%zu times over)", times);
  text_add_byte(context, '\n');
}

static void add_backtrace(Store *store, FrameWalk walk) {
  if (!find_procedure(&walk)) return;
  BacktraceLine line = next_line(&walk);
  for (size_t lines = 0, times = 1; line.callee; times++) {
    BacktraceLine outer = walk.frame ? next_line(&walk) : (BacktraceLine){0};
    if (outer.callee == line.callee && outer.caller == line.caller && outer.site == line.site)
      continue;
    if (++lines < BACKTRACE_LINES_MOST || !outer.callee) add_line(store, line, times);
    if (lines == BACKTRACE_LINES_MOST && outer.callee) text_add(&store->error.context, "...\n");
    line = outer;
    times = 0;
  }
}

void explain_error(Machine *machine) {
  if (machine->error_site.is_being_explained) return;
  machine->error_site.is_being_explained = true;
  Store *store = &machine->store;
  FrameWalk start = error_frames(machine), walk = start, inside = start;
  const Node *node = machine->error_site.node;
  if (!node || node_is_library(store, node)) node = find_node(&walk, false);
  if (!store->error.place.offset && node) {
    const Node *placed = node_place(node).offset ? node : find_node(&walk, true);
    if (placed) store->error.place = node_place(placed);
    advise(store, node, find_procedure(&inside));
  }
  add_backtrace(store, start);
}

Value error_as_list(Machine *machine) {
  Store *store = &machine->store;
  const char *message = text_string(&store->error.message);
  FrameWalk walk = error_frames(machine);
  const Procedure *procedure = find_procedure(&walk);
  const Node *node = procedure ? users_node(walk.frame) : NULL;
  return LIST(store, number_value(store->error.code),
              word_new(store, (Span){message, strcspn(message, "\n")}),
              procedure ? procedure->name : EMPTY_LIST, node ? node_line(node)->value : EMPTY_LIST);
}
