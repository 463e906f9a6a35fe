// Behaviours, and the tick that acts on them. The owner takes a world through a tick like this:
//
//   tick_begin(world);
//   (run the processes)
//   tick_start_deciding(world);
//   while (tick_decide(world, &question) == TICK_ASKS) (run its code, and answer)
//   tick_finish(world);
//
// Between any two of these calls the owner may change the world in any way, or even clear it.
#ifndef ELSIE_WORLD_TICK_H
#define ELSIE_WORLD_TICK_H

#include "world/world.h"

// A wire adds to those that there are. Any other behaviour replaces the one of its name and, if it
// steers, its target; all points count as one target.
bool behaviour_add(World *world, Turtle *turtle, Behaviour behaviour);

// False if it has none of that name.
bool behaviour_remove(World *world, Turtle *turtle, Opaque name);
void behaviour_remove_all(World *world, Turtle *turtle);

// Code of the owner's that a behaviour needs to have run, as the turtle that `tick_current_turtle`
// gives.
typedef struct {
  enum { ASK_CURVE, ASK_WHEELS } type;
  Opaque code;
  double signal; // the input of a curve
  Vec shares;    // of the curve's output, for each wheel
} Question;

typedef enum { TICK_DECIDED, TICK_ASKS, TICK_FAILED } TickProgress;

void tick_begin(World *world);
bool tick_start_deciding(World *world);
TickProgress tick_decide(World *world, Question *question);
void tick_answer_curve(World *world, double output);
void tick_answer_wheels(World *world, Vec speeds);

// Steers, moves every turtle that has decided, and parts the solid ones.
bool tick_finish(World *world);

// Ends a tick that has failed.
static inline void tick_abandon(World *world) { world->ticking = false; }

// The turtle whose question or fault it is; NULL if it has died, or the fault is nobody's.
Turtle *tick_current_turtle(const World *world);

#endif
