// Steering. Each behaviour gives a desired velocity. The turtle takes their weighted sum, as nearly
// as its limits of speed, force and turn allow.
#ifndef ELSIE_WORLD_BEHAVIOUR_STEERING_H
#define ELSIE_WORLD_BEHAVIOUR_STEERING_H

#include "world/world.h"

// What a behaviour is given: a target, the most that it turns (in `numbers.x`), or a path.
typedef enum { STEER_BY_TARGET, STEER_BY_ANGLE, STEER_BY_PATH } SteerInput;

// A behaviour's style is its place in this list. NULL past the last.
const char *steering_name(size_t style);
SteerInput steering_input(size_t style);

// Call this before either function below, and again whenever a turtle may have changed.
void steering_start(World *world);

// Gives, for each of its behaviours, the weighted velocity that it now desires, or zero. The run is
// not changed: no random number is drawn, and no path is advanced.
void steering_desires(World *world, Turtle *turtle, Vec *desired);

// The velocity that it will take in this tick.
bool steering_decide(World *world, Turtle *turtle, Vec *velocity);

#endif
