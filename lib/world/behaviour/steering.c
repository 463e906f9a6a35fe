// Craig Reynolds's steering behaviours ("Steering Behaviors for Autonomous Characters", 1999).
#include "world/behaviour/steering.h"

#include <string.h>

#include "world/behaviour/path_follower.h"
#include "world/behaviour/targets.h"
#include "world/caches.h"
#include "world/moves.h"
#include "world/walls/walls.h"

static const double ARRIVAL_TICKS = 10, CROWDED_RADII = 4;

// The sums over a turtle's neighbours.
typedef struct {
  Vec offsets, velocities;
  size_t count;
} Flock;

// One turtle's decision. Its behaviours share the last search for neighbours, whose offsets are in
// the world's `scratch->neighbours`, labelled with indices into `velocities` and `slots`.
typedef struct {
  World *world;
  Turtle *turtle;
  bool failed;
  bool is_preview;      // nothing may be changed
  KindId searched_kind; // NO_INDEX if there is no search to share
  double searched_range;
  const Vec *velocities;
  const uint32_t *slots;
  Flock flock;      // its count is 0 until it is summed
  Vec one_velocity; // these two are the arrays for a target that is not a group
  uint32_t one_slot;
} Steering;

// Works out the velocity that a behaviour desires. False if it has none, as when nothing is in
// sight.
typedef bool SteeringRule(Steering *steering, Behaviour *behaviour, Vec *desired);

// The other fields are set by a search. Clearing them as well takes a noticeable time.
static inline void start_steering(Steering *steering, World *world, Turtle *turtle,
                                  bool is_preview) {
  steering->world = world;
  steering->turtle = turtle;
  steering->failed = false;
  steering->is_preview = is_preview;
  steering->searched_kind = NO_INDEX;
}

static inline Vec at_full_speed(const Steering *steering, Vec way) {
  return vec_scale(vec_unit(way), steering->turtle->max_speed);
}

static Vec motion_of(const Steering *steering, Stimulus source) {
  return source.turtle ? turtle_motion(steering->world, source.turtle) : (Vec){0, 0};
}

static bool find_nearest(Steering *steering, const Behaviour *behaviour, Stimulus *source) {
  return target_nearest(steering->world, steering->turtle, behaviour->target,
                        steering->turtle->vision, source);
}

static void find_group(Steering *steering, KindId kind, double range) {
  World *world = steering->world;
  const FlockCache *cache = flock_cache_of(world, kind, range);
  steering->failed |= !cache;
  if (!cache) return;
  steering->velocities = cache->grid.velocities.items;
  steering->slots = cache->grid.points.ids;
  spatial_grid_near(&cache->grid, &world->space, steering->turtle->at,
                    id_slot(steering->turtle->id), range, &world->scratch->neighbours);
}

static void find_one(Steering *steering, Target target, double range) {
  Scratch *scratch = steering->world->scratch;
  Stimulus one;
  if (!target_nearest(steering->world, steering->turtle, target, range, &one)) return;
  if (!points_reserve(&scratch->neighbours, 1) || !points_reserve(&scratch->found, 1)) {
    steering->failed = !world_fail(steering->world, FAULT_NO_MEMORY);
    return;
  }
  steering->one_velocity = motion_of(steering, one);
  steering->one_slot = one.turtle ? id_slot(one.turtle->id) : NO_INDEX;
  steering->velocities = &steering->one_velocity;
  steering->slots = &steering->one_slot;
  points_set(&scratch->neighbours, scratch->neighbours.count++, one.offset, 0);
}

// All that the behaviour's target stands for, within range.
static const Points *neighbours_of(Steering *steering, const Behaviour *behaviour, double range) {
  Points *neighbours = &steering->world->scratch->neighbours;
  const Target *target = &behaviour->target;
  bool is_group = target_is_group(*target);
  if (is_group && target->kind == steering->searched_kind && range == steering->searched_range)
    return neighbours;
  steering->searched_kind = is_group ? target->kind : NO_INDEX;
  steering->searched_range = range;
  steering->flock.count = neighbours->count = 0;
  if (is_group)
    find_group(steering, target->kind, range);
  else
    find_one(steering, *target, range);
  return neighbours;
}

static bool seek(Steering *steering, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!find_nearest(steering, behaviour, &source)) return false;
  *desired = at_full_speed(steering, source.offset);
  return true;
}

static bool arrive(Steering *steering, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!find_nearest(steering, behaviour, &source)) return false;
  *desired = vec_limit(vec_scale(source.offset, 1 / ARRIVAL_TICKS), steering->turtle->max_speed);
  return true;
}

// Heads for where the target will be by the time that the turtle could reach where it is.
static bool pursue(Steering *steering, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!find_nearest(steering, behaviour, &source)) return false;
  double speed = greater(steering->turtle->max_speed, 1 / WORLD_LARGEST);
  Vec way =
      vec_add(source.offset, vec_scale(motion_of(steering, source), sqrt(source.square) / speed));
  *desired = at_full_speed(steering, space_fold(&steering->world->space, way));
  return true;
}

// With no limit to vision, a turtle's sums are the whole kind's, less its own part.
static Flock whole_flock(Steering *steering, KindId kind) {
  const Turtle *self = steering->turtle;
  const FlockCache *cache = flock_cache_of(steering->world, kind, INFINITY);
  steering->failed |= !cache;
  if (!cache) return (Flock){.count = 0};
  bool belongs = kind == self->kind || kind == KIND_ANY;
  return (Flock){flock_cache_offsets(cache, &steering->world->space, self->at),
                 vec_sub(cache->velocities, vec_scale(self->velocity, belongs)),
                 cache->count - belongs};
}

static inline Flock flock_of(Steering *steering, const Behaviour *behaviour) {
  double vision = steering->turtle->vision;
  if (isinf(vision) && target_is_group(behaviour->target))
    return whole_flock(steering, behaviour->target.kind);
  const Points *neighbours = neighbours_of(steering, behaviour, vision);
  if (steering->flock.count) return steering->flock;
  typedef double XY __attribute__((vector_size(sizeof(Vec)))); // added in one instruction
  XY offsets = {0, 0}, velocities = {0, 0}, velocity;
  for (size_t i = 0; i < neighbours->count; i++) {
    memcpy(&velocity, &steering->velocities[neighbours->ids[i]], sizeof velocity);
    offsets += (XY){neighbours->xs[i], neighbours->ys[i]};
    velocities += velocity;
  }
  return steering->flock =
             (Flock){{offsets[0], offsets[1]}, {velocities[0], velocities[1]}, neighbours->count};
}

static bool cohere(Steering *steering, Behaviour *behaviour, Vec *desired) {
  Flock flock = flock_of(steering, behaviour);
  *desired = at_full_speed(steering, flock.offsets);
  return flock.count > 0;
}

static bool align(Steering *steering, Behaviour *behaviour, Vec *desired) {
  Flock flock = flock_of(steering, behaviour);
  *desired = at_full_speed(steering, flock.velocities);
  return flock.count > 0;
}

static bool separate(Steering *steering, Behaviour *behaviour, Vec *desired) {
  double vision = steering->turtle->vision, range = CROWDED_RADII * steering->turtle->radius;
  // If vision is not much wider, search that far, so that other behaviours can share the search.
  const Points *neighbours =
      neighbours_of(steering, behaviour, vision <= 4 * range ? vision : range);
  Points *close = &steering->world->scratch->found;
  close->count = 0;
  points_select(neighbours, 0, neighbours->count,
                &(Circle){.limit = range * range, .except = NO_INDEX}, LABEL_WITH_ID, close);
  Vec sum = {0, 0};
  bool crowded = false;
  for (size_t i = 0; i < close->count; i++) {
    double square = vec_length_squared(points_at(close, i));
    if (square < 1e-200) continue;
    sum = vec_sub(sum, vec_scale(points_at(close, i), 1 / square));
    crowded = true;
  }
  *desired = at_full_speed(steering, sum);
  return crowded;
}

// How many ticks ahead to look: more for a turtle that is slow to change its course.
static double look_ahead_ticks(const Turtle *turtle) {
  double speed = vec_length(turtle->velocity);
  return 6 + (speed < 30 * turtle->max_force ? speed / turtle->max_force : 30);
}

static Vec right_of(Vec way) { return (Vec){way.y, -way.x}; }

// An angle this small comes from rounding, and counts as straight ahead.
static const double DEAD_AHEAD = 1e-9;

// If a wall lies ahead, heads along it and a little away.
static bool avoid_wall(Steering *steering, Vec *desired) {
  const Turtle *self = steering->turtle;
  double reach = look_ahead_ticks(self) * vec_length(self->velocity) + 2 * self->radius;
  Ray ray = {self->at, vec_unit(self->velocity), lesser(reach, self->vision),
             turtle_clearance(self)};
  Contact contact;
  if (vec_is_zero(ray.direction) || !walls_sweep(steering->world, ray, &contact)) return false;
  Vec along = right_of(vec_scale(contact.normal, -1));
  if (vec_dot(along, ray.direction) < -DEAD_AHEAD) along = vec_scale(along, -1);
  *desired = at_full_speed(steering, vec_add(along, vec_scale(contact.normal, 0.5)));
  return true;
}

// Supposing that all keep their velocities, finds the first solid turtle that this one would pass
// too closely, and steps aside from it.
static bool avoid(Steering *steering, Behaviour *behaviour, Vec *desired) {
  if (target_is_wall(behaviour->target)) return avoid_wall(steering, desired);
  const Turtle *self = steering->turtle;
  double soonest = look_ahead_ticks(self), widest = self->radius + steering->world->widest_solid;
  double range = 2 * (soonest * vec_length(self->velocity) + widest);
  const Points *neighbours = neighbours_of(steering, behaviour, lesser(range, self->vision));
  bool threatened = false;
  for (size_t i = 0; i < neighbours->count; i++) {
    const Turtle *other = world_slot(steering->world, steering->slots[neighbours->ids[i]]);
    Vec closing = vec_sub(self->velocity, steering->velocities[neighbours->ids[i]]);
    Vec ahead = vec_unit(closing), offset = points_at(neighbours, i);
    double along = vec_dot(offset, ahead), leftward = vec_cross(ahead, offset);
    if (along <= 0 || (other && !other->solid)) continue;
    double clearance = 1.25 * (self->radius + (other ? other->radius : 0));
    double ticks = (along - 1.5 * clearance) / vec_length(closing);
    if (fabs(leftward) >= clearance || ticks >= soonest) continue;
    soonest = ticks;
    threatened = true;
    Vec aside = vec_scale(right_of(ahead), leftward < -DEAD_AHEAD * along ? -1 : 1);
    *desired = at_full_speed(steering, vec_add(aside, vec_scale(ahead, 0.25)));
  }
  return threatened;
}

// The rate of turn drifts at random, which makes curves and not zigzags.
static bool wander(Steering *steering, Behaviour *behaviour, Vec *desired) {
  double most = behaviour->numbers.x;
  if (!steering->is_preview) {
    double nudge = random_between(steering->world->around.random, -most, most);
    behaviour->numbers.y = clamp(0.8 * behaviour->numbers.y + 0.5 * nudge, -most, most);
  }
  *desired = at_full_speed(
      steering, heading_direction(turtle_heading(steering->turtle) + behaviour->numbers.y));
  return true;
}

static bool follow(Steering *steering, Behaviour *behaviour, Vec *desired) {
  (void)behaviour;
  const Turtle *self = steering->turtle;
  if (!self->follower || self->follower->count == 0) return false;
  if (!steering->is_preview)
    path_follower_advance(steering->world, steering->turtle,
                          self->max_speed * look_ahead_ticks(self) / 2);
  Vec way = space_way(&steering->world->space, self->at, self->follower->look_ahead);
  double left = vec_length(way) + self->follower->left;
  double speed = lesser(self->max_speed, left / ARRIVAL_TICKS);
  // Slow enough to stop at the end, or at a look-ahead point that is waiting at a blind corner.
  if (self->max_force < INFINITY)
    speed = lesser(speed, sqrt(self->max_force * lesser(left, 2 * vec_length(way))));
  *desired = vec_limit(way, speed);
  return true;
}

static const struct {
  const char *name;
  SteeringRule *rule;
  double sign;
  SteerInput input;
} STYLES[] = {
    {"seek", seek, 1, STEER_BY_TARGET},     {"flee", seek, -1, STEER_BY_TARGET},
    {"arrive", arrive, 1, STEER_BY_TARGET}, {"pursue", pursue, 1, STEER_BY_TARGET},
    {"evade", pursue, -1, STEER_BY_TARGET}, {"cohere", cohere, 1, STEER_BY_TARGET},
    {"align", align, 1, STEER_BY_TARGET},   {"separate", separate, 1, STEER_BY_TARGET},
    {"avoid", avoid, 1, STEER_BY_TARGET},   {"wander", wander, 1, STEER_BY_ANGLE},
    {"follow", follow, 1, STEER_BY_PATH},
};

const char *steering_name(size_t style) {
  return style < COUNT_OF(STYLES) ? STYLES[style].name : NULL;
}
SteerInput steering_input(size_t style) { return STYLES[style].input; }

static Vec limit_turn(const Turtle *turtle, Vec velocity) {
  if (turtle->max_turn >= 180 || vec_is_zero(velocity)) return velocity;
  double heading = turtle_heading(turtle);
  double turn = angle_normal(direction_heading(velocity) - heading);
  if (turn > 180) turn -= 360;
  if (fabs(turn) <= turtle->max_turn) return velocity;
  return vec_scale(heading_direction(heading + copysign(turtle->max_turn, turn)),
                   vec_length(velocity));
}

void steering_start(World *world) { flock_caches_forget(&world->scratch->flock_caches); }

// A turtle that was to steer may have been given wheels since, by another turtle's behaviour.
static inline bool weighted_desire(Steering *steering, Behaviour *behaviour, Vec *desired) {
  if (behaviour->drive != DRIVE_STEER ||
      !STYLES[behaviour->style].rule(steering, behaviour, desired))
    return false;
  *desired = vec_scale(*desired, STYLES[behaviour->style].sign * behaviour->weight);
  return true;
}

void steering_desires(World *world, Turtle *turtle, Vec *desired) {
  Steering steering;
  start_steering(&steering, world, turtle, true);
  for (size_t i = 0; i < turtle->behaviours.count; i++)
    if (!weighted_desire(&steering, &turtle->behaviours.items[i], &desired[i]))
      desired[i] = (Vec){0, 0};
}

bool steering_decide(World *world, Turtle *turtle, Vec *velocity) {
  Steering steering;
  start_steering(&steering, world, turtle, false);
  Vec goal = {0, 0}, desired;
  bool has_goal = false;
  ARRAY_EACH (Behaviour, behaviour, &turtle->behaviours) {
    const Target *target = &behaviour->target;
    bool is_known_kind = target->form == TARGET_KIND && world_kind(world, target->kind)->known;
    if (!is_known_kind && !target_check(world, *target)) return false;
    if (!weighted_desire(&steering, behaviour, &desired)) continue;
    goal = vec_add(goal, desired);
    has_goal = true;
  }
  goal = has_goal ? vec_limit(goal, turtle->max_speed) : turtle->velocity;
  if (turtle->max_force < INFINITY)
    goal = vec_add(turtle->velocity, vec_limit(vec_sub(goal, turtle->velocity), turtle->max_force));
  *velocity = limit_turn(turtle, goal);
  return !steering.failed;
}
