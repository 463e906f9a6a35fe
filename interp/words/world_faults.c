// The world's faults, in a pupil's words; see world_words.h.
#include <inttypes.h>

#include "words/world_words.h"
#include "world/fields/fields.h"

static const char *shown(Call *call, const char *text) {
  return describe(call->store, word_from_string(call->store, text));
}

void fail_unknown(Call *call, const char *what, Suggestion suggestion, const char *advice) {
  const char *wrong = shown(call, suggestion.wrong);
  if (suggestion.best)
    fail(call->store, ERROR_BAD_INPUT, "I don't know the %s %s\nDid you mean %s?", what, wrong,
         shown(call, suggestion.best));
  fail(call->store, ERROR_BAD_INPUT, "I don't know the %s %s\n%s", what, wrong, advice);
}

Suggestion suggest_kind(const World *world, const char *wrong) {
  Suggestion suggestion = suggestion_for(wrong);
  ARRAY_EACH (const Kind, kind, &world->kinds)
    if (kind->known) suggestion_offer(&suggestion, kind->name);
  ARRAY_EACH (const Field, field, &world->fields) suggestion_offer(&suggestion, field->kind_name);
  return suggestion;
}

// Outside a tick the first turtle takes over from one that has gone.
Turtle *turtle_after_death(Call *call) {
  if (running_process(call))
    fail(call->store, ERROR_OTHER, "This turtle has died, so it can't use %s", call_name(call));
  return world_turtle(world_of(call), FIRST_TURTLE);
}

static const char *kinds_so_far(Call *call) {
  enum { MOST_LISTED = 12 };
  Text *text = &simulation_of(call)->text;
  text_truncate(text, 0);
  size_t count = 0;
  ARRAY_EACH (const Kind, kind, &world_of(call)->kinds)
    if (kind->known && count < MOST_LISTED)
      text_format(text, "%s%s", count++ ? ", " : "It can be ", shown(call, kind->name));
  text_add(text, ", or a kind that you have made with hatch.");
  return text_string(text);
}

_Noreturn static void fail_target(Call *call, FaultCause cause, Target target) {
  const World *world = world_of(call);
  const Kind *kind = world_kind(world, target.kind);
  if (field_of_target(world, target_kind(target.kind)))
    fail(call->store, ERROR_BAD_INPUT,
         "%s is a field, and not a kind of turtle\nTo sense a field, use scent, smell, "
         "signal.left, signal.right or wire.",
         shown(call, kind->name));
  if (cause == FAULT_UNKNOWN_KIND)
    fail_unknown(call, "kind", suggest_kind(world, kind->name), kinds_so_far(call));
  const char *name = shown(call, kind->name);
  if (cause == FAULT_NO_SUCH_TURTLE)
    fail(call->store, ERROR_BAD_INPUT,
         "There is no turtle called %s.%" PRIu64 "\nIt has died, or has not been hatched.", name,
         target.number);
  bool is_own = target.kind == self(call)->kind || target.kind == KIND_ANY;
  fail(call->store, ERROR_IMPOSSIBLE_INPUT, "There is no %s%s for %s to find",
       is_own ? "other " : "", target.kind == KIND_ANY ? "turtle" : name, call_name(call));
}

void fail_world(Call *call) {
  static const struct {
    ErrorCode code;
    const char *message;
  } PLAIN[] = {
      [FAULT_TOO_FAR] = {ERROR_OUT_OF_BOUNDS,
                         "The turtle can't go so far: the limit is 1e50 steps from home"},
      [FAULT_FENCE] =
          {ERROR_OUT_OF_BOUNDS,
           "Turtle out of bounds\nIt has met the fence. Use window or wrap to let it pass."},
      [FAULT_MANY_TURTLES] = {ERROR_LIMIT, "There are too many turtles: the limit is 2,000,000"},
      [FAULT_MANY_KINDS] = {ERROR_LIMIT, "There are too many kinds of turtle: the limit is 10,000"},
      [FAULT_MANY_WALLS] = {ERROR_LIMIT, "There are too many walls: the limit is 10,000,000"},
      [FAULT_MANY_LINKS] = {ERROR_LIMIT, "There are too many links: the limit is 10,000,000"},
      [FAULT_MANY_BEHAVIOURS] = {ERROR_LIMIT,
                                 "This turtle has too many behaviours: the limit is 1,000\nWires "
                                 "add up, and stay from tick to tick, so give each just once."},
      [FAULT_MIXED_BEHAVIOURS] = {ERROR_OTHER,
                                  "A turtle can't both steer and have wheel behaviours\nUse "
                                  "(unbehave) to take away those that it has."},
      [FAULT_LARGE_GRID] = {ERROR_LIMIT,
                            "The world is too large for its cells: the limit is 4,096 cells a "
                            "side\nUse a smaller setworld, a larger setcellsize, or a map."},
      [FAULT_LARGE_FIELDS] = {ERROR_LIMIT,
                              "The fields are too many or too large: the limit is 100 fields, and "
                              "40,000,000 cells in all\nUse fewer, or a larger setcellsize."},
      [FAULT_OFF_CELLS] = {ERROR_OUT_OF_BOUNDS,
                           "That place is outside the world, so it has no cell to set\nUse wrap or "
                           "fence to keep the turtles in."},
      [FAULT_NO_FREE_PLACE] = {ERROR_OTHER, "The map has no free place for the turtle"},
  };
  Store *store = call->store;
  Fault fault = world_of(call)->fault;
  store_poll(store);
  switch (fault.cause) {
  case FAULT_CANCELLED: fail_interrupted(store);
  case FAULT_NO_MEMORY: heap_fail_exhausted(&store->heap);
  case FAULT_DRAWING: fail(store, ERROR_LIMIT, "%s", draw_status_text(fault.drawing));
  case FAULT_UNKNOWN_KIND:
  case FAULT_NO_SUCH_TURTLE:
  case FAULT_NO_MEMBERS: fail_target(call, fault.cause, fault.target);
  default: fail(store, PLAIN[fault.cause].code, "%s", PLAIN[fault.cause].message);
  }
}
