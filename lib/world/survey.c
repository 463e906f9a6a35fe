#include "world/survey.h"

#include "world/moves.h"
#include "world/scratch.h"

void survey_forget(World *world) {
  ARRAY_EACH (Survey, survey, &world->scratch->surveys) survey->fresh = false;
}

static bool take(World *world, Survey *survey, double range) {
  Scratch *scratch = world->scratch;
  size_t count = kind_chain(world, survey->kind)->count;
  scratch->members.count = scratch->mates.count = 0;
  if (!array_reserve(&scratch->members, count) || !array_reserve(&scratch->mates, count + 1))
    return false;
  KIND_EACH (turtle, world, survey->kind)
    array_push(&scratch->members,
               (Member){turtle->at, turtle_motion(world, turtle), id_slot(turtle->id)});
  survey->offsets = survey->velocities = (Vec){0, 0};
  survey->origin = count ? scratch->members.items[0].at : (Vec){0, 0};
  ARRAY_EACH (const Member, member, &scratch->members) {
    survey->offsets = vec_add(survey->offsets, vec_sub(member->at, survey->origin));
    survey->velocities = vec_add(survey->velocities, member->velocity);
  }
  return crowd_fill(&survey->crowd, &world->space, &scratch->members, range);
}

const Survey *survey_of(World *world, KindId kind, double range) {
  Scratch *scratch = world->scratch;
  int class = range_class(range);
  Survey *spare = NULL;
  ARRAY_EACH (Survey, survey, &scratch->surveys) {
    if (survey->fresh && survey->kind == kind && survey->range_class == class) return survey;
    if (!survey->fresh && !spare) spare = survey;
  }
  if (!spare) {
    array_push(&scratch->surveys, (Survey){0});
    spare = &array_last(&scratch->surveys);
  }
  spare->kind = kind;
  spare->range_class = class;
  spare->fresh = take(world, spare, range) || world_fail(world, FAULT_NO_MEMORY);
  return spare->fresh ? spare : NULL;
}
