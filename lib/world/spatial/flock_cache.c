#include "world/spatial/flock_cache.h"

#include "world/caches.h"
#include "world/moves.h"

void flock_cache_forget(World *world) {
  ARRAY_EACH (FlockCache, flock_cache, &world->scratch->flock_caches) flock_cache->fresh = false;
}

void flock_cache_free(FlockCache *flock_cache) {
  spatial_grid_free(&flock_cache->grid);
  array_free(&flock_cache->xs);
  array_free(&flock_cache->ys);
}

static int ascending(const void *first, const void *second) {
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static bool sort_coordinates(FlockCache *flock_cache, const Members *members) {
  if (!array_reserve(&flock_cache->xs, members->count + 1) ||
      !array_reserve(&flock_cache->ys, members->count + 1))
    return false;
  ARRAY_EACH (const Member, member, members) {
    array_push(&flock_cache->xs, member->at.x);
    array_push(&flock_cache->ys, member->at.y);
  }
  qsort(flock_cache->xs.items, members->count, sizeof(double), ascending);
  qsort(flock_cache->ys.items, members->count, sizeof(double), ascending);
  return true;
}

static size_t count_below(const Coordinates *sorted, double from, double offset) {
  size_t low = 0, high = sorted->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (sorted->items[middle] - from < offset)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Each member that is nearer the other way round moves the sum by a period.
static double wrapping_part(const Coordinates *sorted, double from, double period) {
  if (sorted->count == 0) return 0;
  size_t behind = count_below(sorted, from, -period / 2),
         beyond = sorted->count - count_below(sorted, from, period / 2);
  return period * ((double)behind - (double)beyond);
}

Vec flock_cache_offsets(const FlockCache *flock_cache, const Space *space, Vec from) {
  double count = (double)flock_cache->grid.members.count;
  return vec_add(
      vec_sub(flock_cache->offsets, vec_scale(vec_sub(from, flock_cache->origin), count)),
      (Vec){wrapping_part(&flock_cache->xs, from.x, space->period.x),
            wrapping_part(&flock_cache->ys, from.y, space->period.y)});
}

static bool take(World *world, FlockCache *flock_cache, double range) {
  Scratch *scratch = world->scratch;
  size_t count = kind_chain(world, flock_cache->kind)->count;
  scratch->members.count = scratch->neighbours.count = 0;
  if (!array_reserve(&scratch->members, count) || !array_reserve(&scratch->neighbours, count + 1))
    return false;
  KIND_EACH (turtle, world, flock_cache->kind)
    array_push(&scratch->members,
               (Member){turtle->at, turtle_motion(world, turtle), id_slot(turtle->id)});
  flock_cache->offsets = flock_cache->velocities = (Vec){0, 0};
  flock_cache->origin = count ? scratch->members.items[0].at : (Vec){0, 0};
  ARRAY_EACH (const Member, member, &scratch->members) {
    flock_cache->offsets = vec_add(flock_cache->offsets, vec_sub(member->at, flock_cache->origin));
    flock_cache->velocities = vec_add(flock_cache->velocities, member->velocity);
  }
  flock_cache->xs.count = flock_cache->ys.count = 0;
  if (isinf(range) && world->space.edges == EDGES_WRAP &&
      !sort_coordinates(flock_cache, &scratch->members))
    return false;
  return spatial_grid_fill(&flock_cache->grid, &world->space, &scratch->members, range);
}

const FlockCache *flock_cache_of(World *world, KindId kind, double range) {
  Scratch *scratch = world->scratch;
  int class = range_class(range);
  FlockCache *spare = NULL;
  ARRAY_EACH (FlockCache, flock_cache, &scratch->flock_caches) {
    if (flock_cache->fresh && flock_cache->kind == kind && flock_cache->range_class == class)
      return flock_cache;
    if (!flock_cache->fresh && !spare) spare = flock_cache;
  }
  if (!spare) {
    array_push(&scratch->flock_caches, (FlockCache){0});
    spare = &array_last(&scratch->flock_caches);
  }
  spare->kind = kind;
  spare->range_class = class;
  spare->fresh = take(world, spare, range) || world_fail(world, FAULT_NO_MEMORY);
  return spare->fresh ? spare : NULL;
}
