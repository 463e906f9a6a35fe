// While `filled` runs its instructions, the words that move its turtle or draw round it report
// here.
#ifndef ELSIE_WORDS_DRAWING_FILLED_H
#define ELSIE_WORDS_DRAWING_FILLED_H

#include "words/world_words.h"

static inline bool is_filling(const Call *call, const Turtle *turtle) {
  Value outline = simulation_of(call)->outline->value;
  return is_pair(outline) && as_id(as_pair(outline)->first) == turtle->id;
}

// Adds a corner. `way` is roughly how the turtle got there from the last one, which tells how often
// it crossed the edges of a wrapping world.
void filled_add_corner(Call *call, Vec point, Vec way);

// Adds an arc round the turtle, as a shape of its own.
void filled_add_arc(Call *call, Arc arc);

// For after a move along the turtle's heading.
static inline void filled_follow_walk(Call *call, Turtle *turtle, double distance) {
  if (!is_filling(call, turtle)) return;
  Vec direction = heading_direction(turtle_heading(turtle));
  filled_add_corner(call, turtle->at, vec_scale(direction, turtle->bumped ? 0 : distance));
}

#endif
