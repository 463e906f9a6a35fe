#include "world/census.h"

#include "world/moves.h"
#include "world/scratch.h"

void census_forget(World *world) {
  ARRAY_EACH (Census, census, &world->scratch->censuses) census->fresh = false;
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
