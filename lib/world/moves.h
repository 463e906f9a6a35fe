// The ways in which a turtle gets from one place to another.
#ifndef ELSIE_WORLD_MOVES_H
#define ELSIE_WORLD_MOVES_H

#include "world/world.h"

// These two draw. Outside a tick, one that meets the fence stops there and then fails.
bool move_forward(World *world, Turtle *turtle, double distance);
bool move_to(World *world, Turtle *turtle, Vec point); // over any wall but the fence

// The line that `move_to` follows. In a wrapping world, a turtle that was sent beyond an edge goes
// on from there if that is nearer, so that `setx 600 setx 601` is a line of one step.
Vec move_way_to(const World *world, const Turtle *turtle, Vec point);

// Turns and goes forward as a vehicle does.
bool move_wheels(World *world, Turtle *turtle, double left, double right);

// Takes a step, sliding along any wall that is in the way.
bool move_sliding(World *world, Turtle *turtle, Vec step);

// Takes a step that is known to be clear.
bool move_freely(World *world, Turtle *turtle, Vec step);

// These two do not draw.
void move_jump(World *world, Turtle *turtle, Vec point);
bool move_scatter(World *world, Turtle *turtle);

// What others take its velocity to be: its own if it is steered, or else its move in the last tick.
static inline Vec turtle_motion(const World *world, const Turtle *turtle) {
  if (turtle_is_steered(turtle)) return turtle->velocity;
  uint64_t age = world->ticks - turtle->moved_in;
  return age > 1 ? (Vec){0, 0} : turtle->moves[1 - age];
}

#endif
