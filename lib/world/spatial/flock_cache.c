#include "world/spatial/flock_cache.h"

#include "world/caches.h"
#include "world/moves.h"

void census_forget(World *world) {
  ARRAY_EACH (Census, census, &world->scratch->censuses) census->fresh = false;
}

void census_free(Census *census) {
  crowd_free(&census->crowd);
  array_free(&census->xs);
  array_free(&census->ys);
}

static int ascending(const void *first, const void *second) {
  double a = *(const double *)first, b = *(const double *)second;
  return (a > b) - (a < b);
}

static bool sort_coordinates(Census *census, const Members *members) {
  if (!array_reserve(&census->xs, members->count + 1) ||
      !array_reserve(&census->ys, members->count + 1))
    return false;
  ARRAY_EACH (const Member, member, members) {
    array_push(&census->xs, member->at.x);
    array_push(&census->ys, member->at.y);
  }
  qsort(census->xs.items, members->count, sizeof(double), ascending);
  qsort(census->ys.items, members->count, sizeof(double), ascending);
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

Vec census_offsets(const Census *census, const Space *space, Vec from) {
  double count = (double)census->crowd.members.count;
  return vec_add(vec_sub(census->offsets, vec_scale(vec_sub(from, census->origin), count)),
                 (Vec){wrapping_part(&census->xs, from.x, space->period.x),
                       wrapping_part(&census->ys, from.y, space->period.y)});
}

static bool take(World *world, Census *census, double range) {
  Scratch *scratch = world->scratch;
  size_t count = kind_chain(world, census->kind)->count;
  scratch->members.count = scratch->mates.count = 0;
  if (!array_reserve(&scratch->members, count) || !array_reserve(&scratch->mates, count + 1))
    return false;
  KIND_EACH (turtle, world, census->kind)
    array_push(&scratch->members,
               (Member){turtle->at, turtle_motion(world, turtle), id_slot(turtle->id)});
  census->offsets = census->velocities = (Vec){0, 0};
  census->origin = count ? scratch->members.items[0].at : (Vec){0, 0};
  ARRAY_EACH (const Member, member, &scratch->members) {
    census->offsets = vec_add(census->offsets, vec_sub(member->at, census->origin));
    census->velocities = vec_add(census->velocities, member->velocity);
  }
  census->xs.count = census->ys.count = 0;
  if (isinf(range) && world->space.edges == EDGES_WRAP &&
      !sort_coordinates(census, &scratch->members))
    return false;
  return crowd_fill(&census->crowd, &world->space, &scratch->members, range);
}

const Census *census_of(World *world, KindId kind, double range) {
  Scratch *scratch = world->scratch;
  int class = range_class(range);
  Census *spare = NULL;
  ARRAY_EACH (Census, census, &scratch->censuses) {
    if (census->fresh && census->kind == kind && census->range_class == class) return census;
    if (!census->fresh && !spare) spare = census;
  }
  if (!spare) {
    array_push(&scratch->censuses, (Census){0});
    spare = &array_last(&scratch->censuses);
  }
  spare->kind = kind;
  spare->range_class = class;
  spare->fresh = take(world, spare, range) || world_fail(world, FAULT_NO_MEMORY);
  return spare->fresh ? spare : NULL;
}
