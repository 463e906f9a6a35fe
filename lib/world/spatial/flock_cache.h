// What steered turtles see of each kind. Nothing moves while they decide, so a kind is sorted once
// for all who look at it.
#ifndef ELSIE_WORLD_SPATIAL_FLOCK_CACHE_H
#define ELSIE_WORLD_SPATIAL_FLOCK_CACHE_H

#include "world/spatial/spatial_grid.h"
#include "world/world.h"

typedef ARRAY(double) Coordinates;

typedef struct {
  KindId kind;
  int range_class;
  bool fresh;
  SpatialGrid grid;                // ids are slots
  Vec origin, offsets, velocities; // sums over all, with offsets from the first member
  Coordinates xs, ys;              // in order; only for unlimited vision in a wrapping world
} FlockCache;

// Call this when turtles may have moved.
void flock_cache_forget(World *world);

// One that suits searches of this range, until the next call. NULL on a fault.
const FlockCache *flock_cache_of(World *world, KindId kind, double range);

// The sum of the shortest ways from a place to every member, in a flock cache of unlimited range.
Vec flock_cache_offsets(const FlockCache *flock_cache, const Space *space, Vec from);

void flock_cache_free(FlockCache *flock_cache);

#endif
