// Which senses each turtle has used, and on what, so that `showsenses` can draw them. It is kept
// outside the world, because looking at something is no change for `undo` to take back.
#ifndef ELSIE_RUNTIME_SENSE_LOG_H
#define ELSIE_RUNTIME_SENSE_LOG_H

#include "world/world.h"

typedef enum {
  USE_EYES,
  USE_FORWARD_EYE,
  USE_SIGNALS,
  USE_SMELL,
  USE_BEARING,
  USE_COUNT
} SenseKind;

enum { MOST_FEELERS = 5 };

typedef struct {
  TurtleId turtle;
  Target targets[USE_COUNT];
  bool used[USE_COUNT];
  bool has_compared, was_weaker; // `smell` has been asked, and its last answer
  uint8_t feeler_count;
  float feelers[MOST_FEELERS]; // the latest bearings that `feel` was given
} SenseUse;

// By the turtles' slots. A zeroed one is empty.
typedef ARRAY(SenseUse) SenseLog;

// The turtle's entry, which lasts until the next call. If memory is short, it is one that is not
// kept.
SenseUse *sense_log_entry(SenseLog *log, TurtleId turtle);

static inline SenseUse *sense_log_note(SenseLog *log, TurtleId turtle, SenseKind kind,
                                       Target target) {
  SenseUse *use = sense_log_entry(log, turtle);
  use->used[kind] = true;
  use->targets[kind] = target;
  return use;
}

void sense_log_note_feeler(SenseLog *log, TurtleId turtle, double bearing);

// Describes what the turtle senses now. It does not change the run.
void sense_view_describe(SenseView *view, World *world, const Turtle *turtle, const SenseUse *use);

#endif
