// What a target stands for, as one turtle sees it: a point, a named turtle, the members of a kind,
// or the nearest point of the nearest wall.
#ifndef ELSIE_WORLD_BEHAVIOUR_TARGETS_H
#define ELSIE_WORLD_BEHAVIOUR_TARGETS_H

#include "world/spatial/nearby.h"

static inline Target target_point(Vec point) { return (Target){TARGET_POINT, .point = point}; }
static inline Target target_kind(KindId kind) {
  return (Target){.form = TARGET_KIND, .kind = kind};
}
static inline Target target_name(KindId kind, uint64_t number) {
  return (Target){TARGET_NAME, kind, .number = number};
}

static inline bool target_is_wall(Target target) {
  return target.form == TARGET_KIND && target.kind == KIND_WALL;
}

// Is it a kind of turtle, which may have many members?
static inline bool target_is_group(Target target) {
  return target.form == TARGET_KIND && target.kind != KIND_WALL;
}

bool target_equal(Target a, Target b);

// Fails for a kind that is unknown, or a name that has never been given.
bool target_check(World *world, Target target);

// The nearest thing that a checked target stands for; false if there is none in range.
bool target_nearest(World *world, const Turtle *self, Target target, double range,
                    Stimulus *nearest);

// The same at any range, where finding nothing is a fault. A turtle can find itself by name.
bool target_find(World *world, const Turtle *self, Target target, Stimulus *found);
bool target_place(World *world, const Turtle *self, Target target, Vec *place);

// Checks a target, and lists all that it stands for within range, in order of birth. The array
// lasts until the next question. NULL on a fault.
const Stimuli *target_sources(World *world, const Turtle *self, Target target, double range);

static inline double stimulus_strength(const Stimulus *source) {
  return source->turtle ? source->turtle->strength : DEFAULT_STRENGTH;
}

#endif
