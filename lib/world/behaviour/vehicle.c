#include "world/behaviour/vehicle.h"

#include "world/behaviour/senses.h"
#include "world/fields/fields.h"
#include "world/walls/walls.h"

static Vec eye_offset(Turtle *turtle, Side side) {
  Vec ahead = turtle_direction(turtle), left = {-ahead.y, ahead.x};
  double aside = side == SIDE_LEFT ? turtle->axle / 2 : -turtle->axle / 2;
  return vec_add(vec_scale(ahead, turtle->ahead), vec_scale(left, aside));
}

Vec vehicle_eye(const World *world, Turtle *turtle, Side side) {
  return space_fold(&world->space, vec_add(turtle->at, eye_offset(turtle, side)));
}

static double fall_off(Falloff falloff, Vec offset) {
  switch (falloff.law) {
  case FALLOFF_SQUARE: return 1 / greater(vec_length_squared(offset), 1);
  case FALLOFF_INVERSE: return 1 / greater(vec_length(offset), 1);
  case FALLOFF_LINEAR: return greater(1 - vec_length(offset) / falloff.range, 0);
  case FALLOFF_CONSTANT: break;
  }
  return 1;
}

static double wall_signal(World *world, Turtle *turtle, Side side) {
  size_t count;
  const Vec *offsets =
      walls_around(world, turtle->at, turtle->vision, vehicle_eye(world, turtle, side), &count);
  double sum = 0;
  for (size_t i = 0; i < count; i++)
    sum += fall_off(world_kind(world, KIND_WALL)->falloff, offsets[i]);
  return turtle_eye(turtle, side).gain * sum;
}

static double signal_of(const World *world, Turtle *turtle, Side side, Target target,
                        const Stimuli *sources) {
  Falloff falloff = {FALLOFF_SQUARE, 0};
  if (target.form != TARGET_POINT) falloff = world_kind(world, target.kind)->falloff;
  Vec eye = eye_offset(turtle, side);
  double sum = 0;
  ARRAY_EACH (const Stimulus, source, sources)
    sum += stimulus_strength(source) *
           fall_off(falloff, space_way(&world->space, eye, source->offset));
  return turtle_eye(turtle, side).gain * sum;
}

static bool field_signal(World *world, Turtle *turtle, Side side, const Field *field,
                         double *signal) {
  if (!field_sample(world, field, vehicle_eye(world, turtle, side), signal)) return false;
  *signal *= turtle_eye(turtle, side).gain;
  return true;
}

bool vehicle_signals(World *world, Turtle *turtle, Target target, Vec *signals) {
  const Field *field = field_of_target(world, target);
  if (field)
    return field_signal(world, turtle, SIDE_LEFT, field, &signals->x) &&
           field_signal(world, turtle, SIDE_RIGHT, field, &signals->y);
  if (target_is_wall(target)) {
    *signals = (Vec){wall_signal(world, turtle, SIDE_LEFT), wall_signal(world, turtle, SIDE_RIGHT)};
    return true;
  }
  const Stimuli *sources = sense_visible(world, turtle, target);
  if (!sources) return false;
  *signals = (Vec){signal_of(world, turtle, SIDE_LEFT, target, sources),
                   signal_of(world, turtle, SIDE_RIGHT, target, sources)};
  return true;
}

// Sends one signal down a wire, to the wheels that have a share in it.
static void conduct(Push *push, const Behaviour *wire, double signal, Vec wheels) {
  Vec shares = vec_scale(wheels, wire->weight);
  if (wire->has_code)
    push->questions[push->question_count++] = (Question){ASK_CURVE, wire->code, signal, shares};
  else
    push->speeds = vec_add(push->speeds, vec_scale(shares, signal));
}

static bool push_wire(World *world, Turtle *turtle, const Behaviour *wire, Push *push) {
  Vec signals, left = {1, 0}, right = {0, 1};
  if (!vehicle_signals(world, turtle, wire->target, &signals)) return false;
  if (wire->style == ROUTE_BOTH) {
    conduct(push, wire, (signals.x + signals.y) / 2, vec_add(left, right));
  } else {
    conduct(push, wire, signals.x, wire->style == ROUTE_SAME ? left : right);
    conduct(push, wire, signals.y, wire->style == ROUTE_SAME ? right : left);
  }
  return true;
}

static Vec jitter(Random *random, double size) {
  double left = random_between(random, -size, size);
  return (Vec){left, random_between(random, -size, size)};
}

bool vehicle_push(World *world, Turtle *turtle, const Behaviour *behaviour, Push *push) {
  push->speeds = (Vec){0, 0};
  push->question_count = 0;
  switch (behaviour->drive) {
  case DRIVE_CRUISE: push->speeds = behaviour->numbers; break;
  case DRIVE_JITTER: push->speeds = jitter(world->around.random, behaviour->numbers.x); break;
  case DRIVE_WIRE: return push_wire(world, turtle, behaviour, push);
  case DRIVE_CUSTOM:
    push->questions[push->question_count++] =
        (Question){.type = ASK_WHEELS, .code = behaviour->code};
    break;
  case DRIVE_STEER: break;
  }
  return true;
}
