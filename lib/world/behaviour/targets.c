#include "world/behaviour/targets.h"

#include "world/caches.h"
#include "world/population.h"
#include "world/walls/walls.h"

bool target_equal(Target a, Target b) {
  if (a.form != b.form) return false;
  if (a.form == TARGET_POINT) return vec_equal(a.point, b.point);
  return a.kind == b.kind && (a.form == TARGET_KIND || a.number == b.number);
}

static bool fail(World *world, FaultCause cause, Target target) {
  world->fault.target = target;
  return world_fail(world, cause);
}

bool target_check(World *world, Target target) {
  if (target.form == TARGET_POINT) return true;
  const Kind *kind = world_kind(world, target.kind);
  if (!kind->known) return fail(world, FAULT_UNKNOWN_KIND, target);
  bool given = target.form == TARGET_KIND || (target.number <= kind->highest &&
                                              (target.number > 0 || target.kind == KIND_TURTLE));
  return given || fail(world, FAULT_NO_SUCH_TURTLE, target);
}

bool target_nearest(World *world, const Turtle *self, Target target, double range,
                    Stimulus *nearest) {
  if (target_is_group(target)) return nearby_nearest(world, self, target.kind, range, nearest);
  const Turtle *named = NULL;
  Vec offset;
  if (target.form == TARGET_POINT) {
    offset = space_way(&world->space, self->at, target.point);
  } else if (target.form == TARGET_NAME) {
    named = turtle_named(world, target.kind, target.number);
    if (!named || named == self) return false;
    offset = space_offset(&world->space, self->at, named->at);
  } else if (!walls_nearest(world, self->at, range, &offset)) {
    return false;
  }
  *nearest = stimulus_at(offset, named);
  return sqrt(nearest->square) <= range;
}

bool target_find(World *world, const Turtle *self, Target target, Stimulus *found) {
  if (!target_check(world, target)) return false;
  if (target_nearest(world, self, target, INFINITY, found)) return true;
  if (target.form == TARGET_KIND) return fail(world, FAULT_NO_MEMBERS, target);
  *found = stimulus_at((Vec){0, 0}, self);
  return target_equal(target, target_name(self->kind, self->number)) ||
         fail(world, FAULT_NO_SUCH_TURTLE, target);
}

bool target_place(World *world, const Turtle *self, Target target, Vec *place) {
  Stimulus found;
  if (!target_find(world, self, target, &found)) return false;
  *place = found.turtle                  ? found.turtle->at
           : target.form == TARGET_POINT ? target.point
                                         : vec_add(self->at, found.offset);
  *place = space_fold(&world->space, *place);
  return true;
}

const Stimuli *target_sources(World *world, const Turtle *self, Target target, double range) {
  if (!target_check(world, target)) return NULL;
  if (target_is_group(target)) return nearby_all(world, self, target.kind, range, ORDER_BIRTH);
  Stimuli *sources = &world->scratch->sources;
  sources->count = 0;
  Stimulus only;
  if (target_nearest(world, self, target, range, &only)) array_push(sources, only);
  return sources;
}
