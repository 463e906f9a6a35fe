// Which turtles are near this one? A turtle never counts as near itself.
//
// A kind is indexed when it is first asked about. The index follows its members as they move, and
// is dropped if the questions stop. No answer depends on whether there is one.
#ifndef ELSIE_WORLD_SPATIAL_NEARBY_H
#define ELSIE_WORLD_SPATIAL_NEARBY_H

#include "world/spatial/points.h"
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

// The circle of places that are no further from a turtle than `range`.
Circle nearby_circle(const World *world, const Turtle *self, double range);

// Of those equally near, the eldest. False if there is none in range.
bool nearby_nearest(World *world, const Turtle *self, KindId kind, double range, Stimulus *nearest);

typedef enum { ORDER_BIRTH, ORDER_NEAREST } Order;

// The members in range, in an array that lasts until the next question. NULL on a fault.
const Stimuli *nearby_all(World *world, const Turtle *self, KindId kind, double range, Order order);

// All of a kind, in order of birth, for the senses that add up what each gives off.
typedef struct {
  Points points;           // the ids are slots
  ARRAY(double) strengths; // with three zeros after the last
} Emitters;

// They last until one of them changes. NULL if memory is short.
const Emitters *nearby_emitters(World *world, KindId kind);

// Keeps the indexes up to date. Call it before a death, and after any other change.
typedef enum { CHANGE_BIRTH, CHANGE_DEATH, CHANGE_PLACE, CHANGE_STRENGTH } Change;
void nearby_update(World *world, const Turtle *turtle, Change change);

// Puts a turtle at a place in the world, without drawing.
static inline void turtle_place(World *world, Turtle *turtle, Vec at) {
  turtle->at = at;
  if (world_kind(world, turtle->kind)->index || world_kind(world, KIND_ANY)->index)
    nearby_update(world, turtle, CHANGE_PLACE);
}

static inline void turtle_set_strength(World *world, Turtle *turtle, double strength) {
  turtle->strength = strength;
  nearby_update(world, turtle, CHANGE_STRENGTH);
}

void nearby_drop_index(Kind *kind);

#endif
