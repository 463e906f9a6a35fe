// Following a path. The turtle chases a lure that runs ahead of it along the path, which rounds the
// corners; the lure stays in its sight, which keeps it from cutting them through a wall.
#ifndef ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H
#define ELSIE_WORLD_BEHAVIOUR_PATH_FOLLOWER_H

#include "world/world.h"

bool course_set(World *world, Turtle *turtle, const Vec *points, size_t count);

// Moves the lure of a course that has points, to lie about `lead` from the turtle.
void course_lead(World *world, Turtle *turtle, double lead);

#endif
