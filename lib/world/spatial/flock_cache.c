#include "world/spatial/flock_cache.h"

#include "world/caches.h"
#include "world/moves.h"

void flock_caches_forget(FlockCaches *caches) {
  caches->used = 0;
  table_free(&caches->by_kind_and_range);
}

void flock_caches_free(FlockCaches *caches) {
  flock_caches_forget(caches);
  ARRAY_EACH (FlockCache, cache, &caches->all) {
    spatial_grid_free(&cache->grid);
    array_free(&cache->xs);
    array_free(&cache->ys);
  }
  array_free(&caches->all);
}

static int ascending(const void *first, const void *second) {
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static bool sort_coordinates(FlockCache *cache, const GridMembers *members) {
  if (!array_reserve(&cache->xs, members->count + 1) ||
      !array_reserve(&cache->ys, members->count + 1))
    return false;
  ARRAY_EACH (const GridMember, member, members) {
    array_push(&cache->xs, member->at.x);
    array_push(&cache->ys, member->at.y);
  }
  qsort(cache->xs.items, members->count, sizeof(double), ascending);
  qsort(cache->ys.items, members->count, sizeof(double), ascending);
  return true;
}

// How many lie less than `offset` beyond `from`? A binary search.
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

// What wrapping adds to a sum of offsets: a period, one way or the other, for each member that is
// nearer across the edge.
static double wrapping_part(const Coordinates *sorted, double from, double period) {
  if (sorted->count == 0) return 0;
  size_t behind = count_below(sorted, from, -period / 2),
         beyond = sorted->count - count_below(sorted, from, period / 2);
  return period * ((double)behind - (double)beyond);
}

Vec flock_cache_offsets(const FlockCache *cache, const Space *space, Vec from) {
  double count = (double)cache->count;
  return vec_add(vec_sub(cache->offsets, vec_scale(vec_sub(from, cache->origin), count)),
                 (Vec){wrapping_part(&cache->xs, from.x, space->period.x),
                       wrapping_part(&cache->ys, from.y, space->period.y)});
}

static bool find_totals(FlockCache *cache, const Space *space, const GridMembers *members) {
  cache->count = members->count;
  cache->offsets = cache->velocities = (Vec){0, 0};
  cache->origin = members->count ? members->items[0].at : (Vec){0, 0};
  ARRAY_EACH (const GridMember, member, members) {
    cache->offsets = vec_add(cache->offsets, vec_sub(member->at, cache->origin));
    cache->velocities = vec_add(cache->velocities, member->velocity);
  }
  cache->xs.count = cache->ys.count = 0;
  return space->edges != EDGES_WRAP || sort_coordinates(cache, members);
}

static bool fill(World *world, FlockCache *cache, KindId kind, double range) {
  Scratch *scratch = world->scratch;
  GridMembers *members = &scratch->grid_members;
  size_t count = kind_count(world, kind);
  members->count = 0;
  if (!array_reserve(members, count) || !points_reserve(&scratch->neighbours, count) ||
      !points_reserve(&scratch->found, count))
    return false;
  KIND_EACH (turtle, world, kind)
    array_push(members,
               (GridMember){turtle->at, turtle_motion(world, turtle), .id = id_slot(turtle->id)});
  return isinf(range) ? find_totals(cache, &world->space, members)
                      : spatial_grid_fill(&cache->grid, &world->space, members, range);
}

const FlockCache *flock_cache_of(World *world, KindId kind, double range) {
  FlockCaches *caches = &world->scratch->flock_caches;
  uint64_t key = (uint64_t)kind << 32 | (uint32_t)range_class(range);
  uint32_t index = table_get(&caches->by_kind_and_range, key);
  if (index != NO_INDEX) return &caches->all.items[index];
  if (caches->used == caches->all.count) array_push(&caches->all, (FlockCache){0});
  if (fill(world, &caches->all.items[caches->used], kind, range) &&
      table_put(&caches->by_kind_and_range, key, (uint32_t)caches->used))
    return &caches->all.items[caches->used++];
  world_fail(world, FAULT_NO_MEMORY);
  return NULL;
}
