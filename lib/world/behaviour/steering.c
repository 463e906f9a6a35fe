#include "world/behaviour/steering.h"

#include "world/behaviour/path_follower.h"
#include "world/behaviour/targets.h"
#include "world/caches.h"
#include "world/moves.h"
#include "world/walls/walls.h"

static const double ARRIVAL_TICKS = 10, CROWDED_RADII = 4;

// A turtle making up its mind.
typedef struct {
  World *world;
  Turtle *turtle;
  bool failed;
  KindId neighbours_kind; // of the mates that are listed, or NO_INDEX
  double neighbours_range;
  Member only; // the mate of a target that is not a group
} Pilot;

// False if the behaviour makes no wish.
typedef bool Desire(Pilot *pilot, Behaviour *behaviour, Vec *desired);

static Vec at_full_speed(const Pilot *pilot, Vec way) {
  return vec_scale(vec_unit(way), pilot->turtle->max_speed);
}

static Vec motion_of(const Pilot *pilot, Stimulus source) {
  return source.turtle ? turtle_motion(pilot->world, source.turtle) : (Vec){0, 0};
}

static bool sight(Pilot *pilot, const Behaviour *behaviour, Stimulus *source) {
  return target_nearest(pilot->world, pilot->turtle, behaviour->target, pilot->turtle->vision,
                        source);
}

// All that the target stands for within range. A flock's behaviours share one search.
static const Neighbours *neighbours_of(Pilot *pilot, const Behaviour *behaviour, double range) {
  World *world = pilot->world;
  const Turtle *self = pilot->turtle;
  Neighbours *neighbours = &world->scratch->neighbours;
  Target target = behaviour->target;
  bool group = target_is_group(target);
  if (group && target.kind == pilot->neighbours_kind && range == pilot->neighbours_range)
    return neighbours;
  pilot->neighbours_kind = group ? target.kind : NO_INDEX;
  pilot->neighbours_range = range;
  neighbours->count = 0;
  Stimulus only;
  if (group) {
    const FlockCache *flock_cache = flock_cache_of(world, target.kind, range);
    pilot->failed |= !flock_cache;
    Member member = {.at = self->at, .id = id_slot(self->id)};
    if (flock_cache)
      spatial_grid_near(&flock_cache->grid, &world->space, member, range, neighbours);
  } else if (target_nearest(world, self, target, range, &only)) {
    pilot->only = (Member){.velocity = motion_of(pilot, only),
                           .id = only.turtle ? id_slot(only.turtle->id) : NO_INDEX};
    array_push(neighbours, (Neighbour){only.offset, &pilot->only});
  }
  return neighbours;
}

static bool seek(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  *desired = at_full_speed(pilot, source.offset);
  return true;
}

static bool arrive(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  *desired = vec_limit(vec_scale(source.offset, 1 / ARRIVAL_TICKS), pilot->turtle->max_speed);
  return true;
}

// Heads for where the target will be by the time that the turtle could reach where it is.
static bool pursue(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  double speed = greater(pilot->turtle->max_speed, 1 / WORLD_LARGEST);
  Vec way =
      vec_add(source.offset, vec_scale(motion_of(pilot, source), sqrt(source.square) / speed));
  *desired = at_full_speed(pilot, space_fold(&pilot->world->space, way));
  return true;
}

typedef struct {
  Vec offsets, velocities;
  size_t count;
} Flock;

// With no limit to vision, a turtle's sums are the whole kind's, less its own part.
static Flock whole_flock(Pilot *pilot, KindId kind) {
  const Turtle *self = pilot->turtle;
  const FlockCache *flock_cache = flock_cache_of(pilot->world, kind, INFINITY);
  pilot->neighbours_kind = NO_INDEX;
  pilot->failed |= !flock_cache;
  if (!flock_cache) return (Flock){.count = 0};
  size_t count = flock_cache->grid.members.count;
  bool belongs = kind == self->kind || kind == KIND_ANY;
  return (Flock){flock_cache_offsets(flock_cache, &pilot->world->space, self->at),
                 vec_sub(flock_cache->velocities, vec_scale(self->velocity, belongs)),
                 count - belongs};
}

static Flock flock_of(Pilot *pilot, const Behaviour *behaviour) {
  double vision = pilot->turtle->vision;
  if (isinf(vision) && target_is_group(behaviour->target))
    return whole_flock(pilot, behaviour->target.kind);
  const Neighbours *neighbours = neighbours_of(pilot, behaviour, vision);
  Flock flock = {.count = neighbours->count};
  for (size_t i = 0; i < neighbours->count; i++) {
    flock.offsets = vec_add(flock.offsets, neighbours->items[i].offset);
    flock.velocities = vec_add(flock.velocities, neighbours->items[i].member->velocity);
  }
  return flock;
}

static bool cohere(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  Flock flock = flock_of(pilot, behaviour);
  *desired = at_full_speed(pilot, flock.offsets);
  return flock.count > 0;
}

static bool align(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  Flock flock = flock_of(pilot, behaviour);
  *desired = at_full_speed(pilot, flock.velocities);
  return flock.count > 0;
}

static bool separate(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  double vision = pilot->turtle->vision, range = CROWDED_RADII * pilot->turtle->radius;
  // Where vision is not much wider, its search is made, for the other behaviours to share.
  const Neighbours *neighbours =
      neighbours_of(pilot, behaviour, vision <= 4 * range ? vision : range);
  Vec sum = {0, 0};
  bool crowded = false;
  ARRAY_EACH (const Neighbour, neighbour, neighbours) {
    double square = vec_length_squared(neighbour->offset);
    if (square > range * range || square < 1e-200) continue;
    sum = vec_sub(sum, vec_scale(neighbour->offset, 1 / square));
    crowded = true;
  }
  *desired = at_full_speed(pilot, sum);
  return crowded;
}

// How many ticks ahead to look: more for a turtle that is slow to change its course.
static double foresight(const Turtle *turtle) {
  double speed = vec_length(turtle->velocity);
  return 6 + (speed < 30 * turtle->max_force ? speed / turtle->max_force : 30);
}

static Vec right_of(Vec way) { return (Vec){way.y, -way.x}; }

// A leaning this slight is rounding, and counts as dead ahead.
static const double DEAD_AHEAD = 1e-9;

static bool avoid_wall(Pilot *pilot, Vec *desired) {
  const Turtle *self = pilot->turtle;
  double reach = foresight(self) * vec_length(self->velocity) + 2 * self->radius;
  Ray ray = {self->at, vec_unit(self->velocity), lesser(reach, self->vision),
             turtle_clearance(self)};
  Contact contact;
  if (vec_is_zero(ray.direction) || !walls_sweep(pilot->world, ray, &contact)) return false;
  Vec along = right_of(vec_scale(contact.normal, -1));
  if (vec_dot(along, ray.direction) < -DEAD_AHEAD) along = vec_scale(along, -1);
  *desired = at_full_speed(pilot, vec_add(along, vec_scale(contact.normal, 0.5)));
  return true;
}

// Of the solid turtles that it will pass too closely, as each is moving now, dodges the soonest.
static bool avoid(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  if (target_is_wall(behaviour->target)) return avoid_wall(pilot, desired);
  const Turtle *self = pilot->turtle;
  double soonest = foresight(self), widest = self->radius + pilot->world->widest_solid;
  double range = 2 * (soonest * vec_length(self->velocity) + widest);
  const Neighbours *neighbours = neighbours_of(pilot, behaviour, lesser(range, self->vision));
  bool threatened = false;
  ARRAY_EACH (const Neighbour, neighbour, neighbours) {
    const Turtle *other = world_slot(pilot->world, neighbour->member->id);
    Vec closing = vec_sub(self->velocity, neighbour->member->velocity), ahead = vec_unit(closing);
    double along = vec_dot(neighbour->offset, ahead),
           leftward = vec_cross(ahead, neighbour->offset);
    if (along <= 0 || (other && !other->solid)) continue;
    double placement = 1.25 * (self->radius + (other ? other->radius : 0));
    double ticks = (along - 1.5 * placement) / vec_length(closing);
    if (fabs(leftward) >= placement || ticks >= soonest) continue;
    soonest = ticks;
    threatened = true;
    Vec aside = vec_scale(right_of(ahead), leftward < -DEAD_AHEAD * along ? -1 : 1);
    *desired = at_full_speed(pilot, vec_add(aside, vec_scale(ahead, 0.25)));
  }
  return threatened;
}

// The rate of turn drifts at random, which makes curves and not zigzags.
static bool wander(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  double most = behaviour->numbers.x;
  double nudge = random_between(pilot->world->around.random, -most, most);
  behaviour->numbers.y = clamp(0.8 * behaviour->numbers.y + 0.5 * nudge, -most, most);
  *desired =
      at_full_speed(pilot, heading_direction(turtle_heading(pilot->turtle) + behaviour->numbers.y));
  return true;
}

static bool follow(Pilot *pilot, Behaviour *behaviour, Vec *desired) {
  (void)behaviour;
  const Turtle *self = pilot->turtle;
  if (!self->follower || self->follower->count == 0) return false;
  path_follower_advance(pilot->world, pilot->turtle, self->max_speed * foresight(self) / 2);
  Vec way = space_way(&pilot->world->space, self->at, self->follower->look_ahead);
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
  Desire *desired;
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

static Vec within_turn(const Turtle *turtle, Vec velocity) {
  if (turtle->max_turn >= 180 || vec_is_zero(velocity)) return velocity;
  double heading = turtle_heading(turtle);
  double turn = angle_normal(direction_heading(velocity) - heading);
  if (turn > 180) turn -= 360;
  if (fabs(turn) <= turtle->max_turn) return velocity;
  return vec_scale(heading_direction(heading + copysign(turtle->max_turn, turn)),
                   vec_length(velocity));
}

bool steering_decide(World *world, Turtle *turtle, Vec *velocity) {
  Pilot pilot = {.world = world, .turtle = turtle, .neighbours_kind = NO_INDEX};
  Vec goal = {0, 0}, desired;
  bool has_goal = false;
  ARRAY_EACH (Behaviour, behaviour, &turtle->behaviours) {
    if (!target_check(world, behaviour->target)) return false;
    if (behaviour->drive != DRIVE_STEER ||
        !STYLES[behaviour->style].desired(&pilot, behaviour, &desired))
      continue;
    goal = vec_add(goal, vec_scale(desired, STYLES[behaviour->style].sign * behaviour->weight));
    has_goal = true;
  }
  goal = has_goal ? vec_limit(goal, turtle->max_speed) : turtle->velocity;
  if (turtle->max_force < INFINITY)
    goal = vec_add(turtle->velocity, vec_limit(vec_sub(goal, turtle->velocity), turtle->max_force));
  *velocity = within_turn(turtle, goal);
  return !pilot.failed;
}
