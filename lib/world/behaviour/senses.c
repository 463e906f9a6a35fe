#include "world/behaviour/senses.h"

#include <string.h>

#include "world/caches.h"
#include "world/fields/fields.h"
#include "world/walls/walls.h"

enum { MOST_SMELLS = 64, LAPS_OF_FEELING = 50 };

double sense_bearing(const Turtle *self, Vec offset) {
  return vec_is_zero(offset) ? 0 : angle_normal(turtle_heading(self) - direction_heading(offset));
}

bool sense_touching(World *world, const Turtle *self, Target target, bool *touching) {
  if (!target_check(world, target)) return false;
  Stimulus nearest;
  // A solid turtle stops a hair short of a wall, and that is touching it.
  double reach = self->radius + (target_is_wall(target) ? 2 * WALL_GAP : 0);
  *touching = target_nearest(world, self, target, INFINITY, &nearest) &&
              sqrt(nearest.square) <= reach + (nearest.turtle ? nearest.turtle->radius : 0);
  return true;
}

static bool scent_of_kind(World *world, const Turtle *self, KindId kind, double *scent) {
  const Emitters *emitters = nearby_emitters(world, kind);
  if (!emitters) return world_fail(world, FAULT_NO_MEMORY);
  double sum = 0;
  for (size_t i = 0; i < emitters->points.count; i++) {
    Vec offset = space_offset(&world->space, self->at, points_at(&emitters->points, i));
    if (emitters->points.ids[i] != id_slot(self->id))
      sum += emitters->strengths.items[i] / (1 + vec_length_squared(offset));
  }
  *scent = sum;
  return true;
}

bool sense_scent(World *world, const Turtle *self, Target target, double *scent) {
  const Field *field = field_of_target(world, target);
  if (field) return field_sample(world, field, self->at, scent);
  if (!target_check(world, target)) return false;
  if (target_is_group(target)) return scent_of_kind(world, self, target.kind, scent);
  Stimulus source;
  bool is_there = target_nearest(world, self, target, INFINITY, &source);
  *scent = is_there ? 0 + stimulus_strength(&source) / (1 + source.square) : 0; // never -0
  return true;
}

// A turtle remembers its last scent of MOST_SMELLS targets. A new one then replaces the oldest.
static Smell *remembered_smell(Turtle *self, Target target) {
  ARRAY_EACH (Smell, smell, &self->smells)
    if (target_equal(smell->target, target)) return smell;
  if (self->smells.count == MOST_SMELLS)
    memmove(self->smells.items, self->smells.items + 1, --self->smells.count * sizeof(Smell));
  if (!array_reserve(&self->smells, 1)) return NULL;
  array_push(&self->smells, (Smell){target, -INFINITY});
  return &array_last(&self->smells);
}

bool sense_smell(World *world, Turtle *self, Target target, bool *weaker) {
  double scent;
  if (!sense_scent(world, self, target, &scent)) return false;
  Smell *last = remembered_smell(self, target);
  if (!last) return world_fail(world, FAULT_NO_MEMORY);
  *weaker = scent < last->scent;
  last->scent = scent;
  return true;
}

const Stimuli *sense_visible(World *world, const Turtle *self, Target target) {
  if (!target_sources(world, self, target, self->vision)) return NULL;
  Stimuli *sources = &world->scratch->sources;
  if (!walls_exist(world) || target_is_wall(target)) return sources;
  size_t kept = 0;
  ARRAY_EACH (const Stimulus, source, sources)
    if (!walls_hide(world, self->at, source->offset)) sources->items[kept++] = *source;
  sources->count = kept;
  return sources;
}

// An eye from 0 to 360 sees all round; one from 0 to 0 is blind.
bool eye_covers(Eye eye, double bearing) {
  double from = angle_normal(eye.from), to = angle_normal(eye.to);
  if (from == to) return eye.from != eye.to && bearing != from;
  return from < to ? bearing > from && bearing < to : bearing > from || bearing < to;
}

bool sense_sight(World *world, const Turtle *self, Target target, Eye eye, Sight *sight) {
  const Stimuli *sources = sense_visible(world, self, target);
  if (!sources) return false;
  *sight = (Sight){false, 0};
  ARRAY_EACH (const Stimulus, source, sources) {
    double bearing = sense_bearing(self, source->offset);
    if (!eye_covers(eye, bearing)) continue;
    sight->sees = true;
    double brightness = eye.gain * stimulus_strength(source) / greater(source->square, 1);
    sight->intensity += greater(brightness * cos_degrees(bearing - eye.axis), 0);
  }
  return true;
}

double sense_feel(World *world, const Turtle *self, double bearing) {
  if (is_inside_wall(world, self->at)) return 0;
  Vec period = world->space.period;
  double length = lesser(FEEL_NOTHING, LAPS_OF_FEELING * (period.x + period.y));
  Ray ray = {self->at, heading_direction(turtle_heading(self) - bearing), length, 0};
  Contact contact;
  return walls_sweep(world, ray, &contact) ? contact.distance : FEEL_NOTHING;
}
