// The last phase of a tick: solid turtles that overlap are pushed apart.
#ifndef ELSIE_WORLD_SOLIDS_H
#define ELSIE_WORLD_SOLIDS_H

#include "world/world.h"

bool solids_part(World *world);

#endif
