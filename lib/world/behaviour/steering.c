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
  KindId mates_kind; // of the mates that are listed, or NO_INDEX
  double mates_range;
  Member only; // the mate of a target that is not a group
} Pilot;

// False if the behaviour makes no wish.
typedef bool Wish(Pilot *pilot, Behaviour *behaviour, Vec *wish);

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
static const Mates *mates_of(Pilot *pilot, const Behaviour *behaviour, double range) {
  World *world = pilot->world;
  const Turtle *self = pilot->turtle;
  Mates *mates = &world->scratch->mates;
  Target target = behaviour->target;
  bool group = target_is_group(target);
  if (group && target.kind == pilot->mates_kind && range == pilot->mates_range) return mates;
  pilot->mates_kind = group ? target.kind : NO_INDEX;
  pilot->mates_range = range;
  mates->count = 0;
  Stimulus only;
  if (group) {
    const Census *census = census_of(world, target.kind, range);
    pilot->failed |= !census;
    Member member = {.at = self->at, .id = id_slot(self->id)};
    if (census) crowd_near(&census->crowd, &world->space, member, range, mates);
  } else if (target_nearest(world, self, target, range, &only)) {
    pilot->only = (Member){.velocity = motion_of(pilot, only),
                           .id = only.turtle ? id_slot(only.turtle->id) : NO_INDEX};
    array_push(mates, (Mate){only.offset, &pilot->only});
  }
  return mates;
}

static bool seek(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  *wish = at_full_speed(pilot, source.offset);
  return true;
}

static bool arrive(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  *wish = vec_cut(vec_scale(source.offset, 1 / ARRIVAL_TICKS), pilot->turtle->max_speed);
  return true;
}

// Heads for where the target will be by the time that the turtle could reach where it is.
static bool pursue(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  Stimulus source;
  if (!sight(pilot, behaviour, &source)) return false;
  double speed = greater(pilot->turtle->max_speed, 1 / WORLD_LARGEST);
  Vec way =
      vec_add(source.offset, vec_scale(motion_of(pilot, source), sqrt(source.square) / speed));
  *wish = at_full_speed(pilot, space_fold(&pilot->world->space, way));
  return true;
}

typedef struct {
  Vec offsets, velocities;
  size_t count;
} Flock;

// With no limit to vision, a turtle's sums are the whole kind's, less its own part.
static Flock whole_flock(Pilot *pilot, KindId kind) {
  const Turtle *self = pilot->turtle;
  const Census *census = census_of(pilot->world, kind, INFINITY);
  pilot->mates_kind = NO_INDEX;
  pilot->failed |= !census;
  if (!census) return (Flock){.count = 0};
  size_t count = census->crowd.members.count;
  bool belongs = kind == self->kind || kind == KIND_ANY;
  return (Flock){census_offsets(census, &pilot->world->space, self->at),
                 vec_sub(census->velocities, vec_scale(self->velocity, belongs)), count - belongs};
}

static Flock flock_of(Pilot *pilot, const Behaviour *behaviour) {
  double vision = pilot->turtle->vision;
  if (isinf(vision) && target_is_group(behaviour->target))
    return whole_flock(pilot, behaviour->target.kind);
  const Mates *mates = mates_of(pilot, behaviour, vision);
  Flock flock = {.count = mates->count};
  for (size_t i = 0; i < mates->count; i++) {
    flock.offsets = vec_add(flock.offsets, mates->items[i].offset);
    flock.velocities = vec_add(flock.velocities, mates->items[i].member->velocity);
  }
  return flock;
}

static bool cohere(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  Flock flock = flock_of(pilot, behaviour);
  *wish = at_full_speed(pilot, flock.offsets);
  return flock.count > 0;
}

static bool align(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  Flock flock = flock_of(pilot, behaviour);
  *wish = at_full_speed(pilot, flock.velocities);
  return flock.count > 0;
}

static bool separate(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  double vision = pilot->turtle->vision, range = CROWDED_RADII * pilot->turtle->radius;
  // Where vision is not much wider, its search is made, for the other behaviours to share.
  const Mates *mates = mates_of(pilot, behaviour, vision <= 4 * range ? vision : range);
  Vec sum = {0, 0};
  bool crowded = false;
  ARRAY_EACH (const Mate, mate, mates) {
    double square = vec_square(mate->offset);
    if (square > range * range || square < 1e-200) continue;
    sum = vec_sub(sum, vec_scale(mate->offset, 1 / square));
    crowded = true;
  }
  *wish = at_full_speed(pilot, sum);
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

static bool avoid_wall(Pilot *pilot, Vec *wish) {
  const Turtle *self = pilot->turtle;
  double reach = foresight(self) * vec_length(self->velocity) + 2 * self->radius;
  Ray ray = {self->at, vec_unit(self->velocity), lesser(reach, self->vision),
             turtle_clearance(self)};
  Contact contact;
  if (vec_is_zero(ray.direction) || !walls_cast(pilot->world, ray, &contact)) return false;
  Vec along = right_of(vec_scale(contact.normal, -1));
  if (vec_dot(along, ray.direction) < -DEAD_AHEAD) along = vec_scale(along, -1);
  *wish = at_full_speed(pilot, vec_add(along, vec_scale(contact.normal, 0.5)));
  return true;
}

// Of the solid turtles that it will pass too closely, as each is moving now, dodges the soonest.
static bool avoid(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  if (target_is_wall(behaviour->target)) return avoid_wall(pilot, wish);
  const Turtle *self = pilot->turtle;
  double soonest = foresight(self), widest = self->radius + pilot->world->widest_solid;
  double range = 2 * (soonest * vec_length(self->velocity) + widest);
  const Mates *mates = mates_of(pilot, behaviour, lesser(range, self->vision));
  bool threatened = false;
  ARRAY_EACH (const Mate, mate, mates) {
    const Turtle *other = world_slot(pilot->world, mate->member->id);
    Vec closing = vec_sub(self->velocity, mate->member->velocity), ahead = vec_unit(closing);
    double along = vec_dot(mate->offset, ahead), leftward = vec_cross(ahead, mate->offset);
    if (along <= 0 || (other && !other->solid)) continue;
    double berth = 1.25 * (self->radius + (other ? other->radius : 0));
    double ticks = (along - 1.5 * berth) / vec_length(closing);
    if (fabs(leftward) >= berth || ticks >= soonest) continue;
    soonest = ticks;
    threatened = true;
    Vec aside = vec_scale(right_of(ahead), leftward < -DEAD_AHEAD * along ? -1 : 1);
    *wish = at_full_speed(pilot, vec_add(aside, vec_scale(ahead, 0.25)));
  }
  return threatened;
}

// The rate of turn drifts at random, which makes curves and not zigzags.
static bool wander(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  double most = behaviour->numbers.x;
  double nudge = random_between(pilot->world->around.random, -most, most);
  behaviour->numbers.y = clamp(0.8 * behaviour->numbers.y + 0.5 * nudge, -most, most);
  *wish =
      at_full_speed(pilot, heading_direction(turtle_heading(pilot->turtle) + behaviour->numbers.y));
  return true;
}

static bool follow(Pilot *pilot, Behaviour *behaviour, Vec *wish) {
  (void)behaviour;
  const Turtle *self = pilot->turtle;
  if (!self->course || self->course->count == 0) return false;
  course_lead(pilot->world, pilot->turtle, self->max_speed * foresight(self) / 2);
  Vec way = space_way(&pilot->world->space, self->at, self->course->lure);
  double left = vec_length(way) + self->course->left;
  double speed = lesser(self->max_speed, left / ARRIVAL_TICKS);
  // Slow enough to stop at the end, or at a lure that is waiting at a blind corner.
  if (self->max_force < INFINITY)
    speed = lesser(speed, sqrt(self->max_force * lesser(left, 2 * vec_length(way))));
  *wish = vec_cut(way, speed);
  return true;
}

static const struct {
  const char *name;
  Wish *wish;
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
  Pilot pilot = {.world = world, .turtle = turtle, .mates_kind = NO_INDEX};
  Vec goal = {0, 0}, wish;
  bool wished = false;
  ARRAY_EACH (Behaviour, behaviour, &turtle->behaviours) {
    if (!target_check(world, behaviour->target)) return false;
    if (behaviour->drive != DRIVE_STEER || !STYLES[behaviour->style].wish(&pilot, behaviour, &wish))
      continue;
    goal = vec_add(goal, vec_scale(wish, STYLES[behaviour->style].sign * behaviour->weight));
    wished = true;
  }
  goal = wished ? vec_cut(goal, turtle->max_speed) : turtle->velocity;
  if (turtle->max_force < INFINITY)
    goal = vec_add(turtle->velocity, vec_cut(vec_sub(goal, turtle->velocity), turtle->max_force));
  *velocity = within_turn(turtle, goal);
  return !pilot.failed;
}
