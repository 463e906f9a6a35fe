// The last phase of a tick: solid turtles that overlap are pushed apart.
#ifndef ELSIE_WORLD_SPATIAL_CONTACT_SOLVER_H
#define ELSIE_WORLD_SPATIAL_CONTACT_SOLVER_H

#include "world/world.h"

bool solids_separate(World *world);

#endif
