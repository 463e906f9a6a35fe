// Following a path. The turtle chases a look-ahead point that runs ahead of it along the path,
// which rounds the corners; the look-ahead point stays in its sight, which keeps it from cutting
// them through a wall.
#ifndef ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H
#define ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H

#include "world/world.h"

bool path_follower_start(World *world, Turtle *turtle, const Vec *points, size_t count);

// Moves the look-ahead point of a course that has points, to lie about `lead` from the turtle.
void path_follower_advance(World *world, Turtle *turtle, double lead);

#endif
