// What steered turtles see of each kind. Nothing moves while they decide, so a kind is sorted once
// for all who look at it.
#ifndef ELSIE_WORLD_CENSUS_H
#define ELSIE_WORLD_CENSUS_H

#include "world/crowd.h"
#include "world/world.h"

typedef struct {
  KindId kind;
  int range_class;
  bool fresh;
  Crowd crowd;                     // ids are slots
  Vec origin, offsets, velocities; // sums over all, with offsets from the first member
} Census;

// Call this when turtles may have moved.
void census_forget(World *world);

// One that suits searches of this range, until the next call. NULL on a fault.
const Census *census_of(World *world, KindId kind, double range);

#endif
