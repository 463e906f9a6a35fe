// What steered turtles see of each kind. Nothing moves while they decide, so a kind is sorted into
// a grid once a tick, for all who look at it from about the same range.
#ifndef ELSIE_WORLD_SPATIAL_FLOCK_CACHE_H
#define ELSIE_WORLD_SPATIAL_FLOCK_CACHE_H

#include "world/spatial/spatial_grid.h"
#include "world/world.h"

typedef ARRAY(double) Coordinates;

typedef struct {
  SpatialGrid grid; // for a limited range; the ids are slots

  // A turtle with unlimited vision sees the whole kind, so it needs only these totals.
  size_t count;
  Vec origin;              // the first member's place
  Vec offsets, velocities; // the offsets are from the origin
  Coordinates xs, ys;      // sorted; only in a wrapping world
} FlockCache;

typedef struct {
  ARRAY(FlockCache) all; // those beyond `used` are kept for their memory
  size_t used;
  Table by_kind_and_range;
} FlockCaches;

// Call this when turtles may have moved.
void flock_caches_forget(FlockCaches *caches);
void flock_caches_free(FlockCaches *caches);

// One that suits searches of this range. It lasts until the next call. NULL on a fault.
const FlockCache *flock_cache_of(World *world, KindId kind, double range);

// The sum of the shortest ways from a place to every member, for an unlimited range.
Vec flock_cache_offsets(const FlockCache *cache, const Space *space, Vec from);

#endif
