// Steering: each behaviour wishes for a velocity, and the turtle does its best to meet their sum.
#ifndef ELSIE_WORLD_BEHAVIOUR_STEERING_H
#define ELSIE_WORLD_BEHAVIOUR_STEERING_H

#include "world/world.h"

// What a behaviour is given: a target, the most that it turns (in `numbers.x`), or a course.
typedef enum { STEER_BY_TARGET, STEER_BY_ANGLE, STEER_BY_PATH } SteerInput;

// A behaviour's style is its place in this list. NULL past the last.
const char *steering_name(size_t style);
SteerInput steering_input(size_t style);

// The velocity that it will take in this tick. Nothing may have moved since `flock_cache_forget`.
bool steering_decide(World *world, Turtle *turtle, Vec *velocity);

#endif
