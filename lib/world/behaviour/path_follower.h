// Following a path by pure pursuit. The turtle chases a look-ahead point, which moves along the
// path in front of it, and so it rounds the corners. The point is kept in the turtle's sight, so
// that no corner is cut through a wall.
#ifndef ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H
#define ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H

#include "world/world.h"

bool path_follower_start(World *world, Turtle *turtle, const Vec *points, size_t count);

// Moves the look-ahead point of a path that is not empty, to lie about `lead` from the turtle.
void path_follower_advance(World *world, Turtle *turtle, double lead);

#endif
