// Which turtles are near one? Each kind gets a quadtree when it is asked about, which follows its
// members as they move, and is dropped if the questions stop. No turtle is near itself.
#ifndef ELSIE_WORLD_SPATIAL_NEARBY_H
#define ELSIE_WORLD_SPATIAL_NEARBY_H

#include "world/world.h"

// Something that is sensed.
typedef struct {
  Vec offset;           // the shortest way to it
  double square;        // of its distance
  const Turtle *turtle; // NULL for a point
} Stimulus;

typedef ARRAY(Stimulus) Stimuli;

static inline Stimulus stimulus_at(Vec offset, const Turtle *turtle) {
  return (Stimulus){offset, vec_length_squared(offset), turtle};
}

// Of those equally near, the eldest. False if there is none in range.
bool nearby_nearest(World *world, const Turtle *self, KindId kind, double range, Stimulus *nearest);

typedef enum { ORDER_BIRTH, ORDER_NEAREST } Order;

// The members in range, in an array that lasts until the next question. NULL on a fault.
const Stimuli *nearby_all(World *world, const Turtle *self, KindId kind, double range, Order order);

// These keep the index true.
void nearby_add(World *world, const Turtle *turtle);
void nearby_remove(World *world, const Turtle *turtle);
void nearby_move(World *world, const Turtle *turtle);

// Puts a turtle at a place in the world, without drawing.
static inline void turtle_place(World *world, Turtle *turtle, Vec at) {
  turtle->at = at;
  if (world_kind(world, turtle->kind)->tree.nodes.count) nearby_move(world, turtle);
}

#endif
