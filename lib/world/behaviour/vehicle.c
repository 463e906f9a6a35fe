#include "world/behaviour/vehicle.h"

#include "world/behaviour/senses.h"
#include "world/fields/fields.h"
#include "world/spatial/simd.h"
#include "world/walls/walls.h"

static Vec eye_offset(Turtle *turtle, Side side) {
  Vec ahead = turtle_direction(turtle), left = {-ahead.y, ahead.x};
  double aside = side == SIDE_LEFT ? turtle->axle / 2 : -turtle->axle / 2;
  return vec_add(vec_scale(ahead, turtle->ahead), vec_scale(left, aside));
}

Vec vehicle_eye(const World *world, Turtle *turtle, Side side) {
  return space_fold(&world->space, vec_add(turtle->at, eye_offset(turtle, side)));
}

static inline double fall_off(Falloff falloff, Vec offset) {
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

// What a vehicle is looking at, and from where.
typedef struct {
  const Space *space;
  Vec eyes[2]; // by side, as offsets from its centre
  Falloff falloff;
  Circle vision;
} Viewpoint;

// Adds one source to the sums for the left and right eyes.
static inline Vec add_source(Vec sums, const Viewpoint *view, Vec offset, double strength) {
  Vec left = space_way(view->space, view->eyes[SIDE_LEFT], offset);
  Vec right = space_way(view->space, view->eyes[SIDE_RIGHT], offset);
  return vec_add(
      sums,
      vec_scale((Vec){fall_off(view->falloff, left), fall_off(view->falloff, right)}, strength));
}

static Vec sum_plainly(const Viewpoint *view, const Emitters *emitters) {
  Vec sums = {0, 0};
  for (size_t i = 0; i < emitters->points.count; i++) {
    Vec offset = space_offset(view->space, view->vision.centre, points_at(&emitters->points, i));
    if (vec_length_squared(offset) <= view->vision.limit &&
        emitters->points.ids[i] != view->vision.except)
      sums = add_source(sums, view, offset, emitters->strengths.items[i]);
  }
  return sums;
}

#ifdef WITH_AVX2
WITH_AVX2 static inline __m256d fall_off_four(const Viewpoint *view, Side side, __m256d x,
                                              __m256d y) {
  x -= view->eyes[side].x;
  y -= view->eyes[side].y;
  if (view->space->edges == EDGES_WRAP) {
    x = fold_four(x, view->space->period.x);
    y = fold_four(y, view->space->period.y);
  }
  __m256d square = x * x + y * y, one = _mm256_set1_pd(1);
  FalloffLaw law = view->falloff.law;
  if (law == FALLOFF_SQUARE) return one / _mm256_max_pd(square, one);
  if (law == FALLOFF_INVERSE) return one / _mm256_max_pd(_mm256_sqrt_pd(square), one);
  if (law == FALLOFF_CONSTANT) return one;
  return _mm256_max_pd(one - _mm256_sqrt_pd(square) / view->falloff.range, _mm256_setzero_pd());
}

// The terms are worked out four at a time, and then added in order. A source that is unseen, or
// past the end, has a strength of 0, and adding its term changes nothing.
WITH_AVX2 static Vec sum_by_fours(const Viewpoint *view, const Emitters *emitters) {
  const Points *points = &emitters->points;
  __m128d sums = {0, 0};
  for (size_t i = 0; i < points->count; i += 4) {
    __m256d x = _mm256_loadu_pd(points->xs + i) - view->vision.centre.x;
    __m256d y = _mm256_loadu_pd(points->ys + i) - view->vision.centre.y;
    if (view->space->edges == EDGES_WRAP) {
      x = fold_four(x, view->space->period.x);
      y = fold_four(y, view->space->period.y);
    }
    __v4di ids = (__v4di)_mm256_cvtepu32_epi64(_mm_loadu_si128((const void *)(points->ids + i)));
    __m256d strengths = _mm256_andnot_pd((__m256d)(ids == view->vision.except),
                                         _mm256_loadu_pd(emitters->strengths.items + i));
    if (view->vision.limit < INFINITY)
      strengths = _mm256_and_pd(strengths, (__m256d)(x * x + y * y <= view->vision.limit));
    __m256d left = strengths * fall_off_four(view, SIDE_LEFT, x, y);
    __m256d right = strengths * fall_off_four(view, SIDE_RIGHT, x, y);
    __m256d even = _mm256_unpacklo_pd(left, right), odd = _mm256_unpackhi_pd(left, right);
    sums = sums + _mm256_castpd256_pd128(even) + _mm256_castpd256_pd128(odd) +
           _mm256_extractf128_pd(even, 1) + _mm256_extractf128_pd(odd, 1);
  }
  return (Vec){sums[0], sums[1]};
}
#endif

// Going through a whole kind is quickest, unless walls may hide some of it, or it is large and
// little of it is in range. `sum_by_fours` folds only once, so the body must be smaller than the
// world.
static bool can_sum_whole_kind(const World *world, const Turtle *turtle, Target target) {
  enum { FEW_SOURCES = 256 };
  return target_is_group(target) && !world->walls.list.count && !map_exists(&world->map) &&
         (isinf(turtle->vision) || kind_count(world, target.kind) <= FEW_SOURCES) &&
         2 * (fabs(turtle->ahead) + turtle->axle) <
             lesser(world->space.period.x, world->space.period.y);
}

static bool sum_sources(World *world, Turtle *turtle, Target target, Vec *sums) {
  if (!target_check(world, target)) return false;
  Viewpoint view = {&world->space,
                    {eye_offset(turtle, SIDE_LEFT), eye_offset(turtle, SIDE_RIGHT)},
                    {FALLOFF_SQUARE, 0},
                    nearby_circle(world, turtle, turtle->vision)};
  if (target.form != TARGET_POINT) view.falloff = world_kind(world, target.kind)->falloff;
  const Emitters *emitters =
      can_sum_whole_kind(world, turtle, target) ? nearby_emitters(world, target.kind) : NULL;
  if (emitters) {
    *sums = SIMD_CALL(sum_by_fours, sum_plainly, &view, emitters);
    return true;
  }
  const Stimuli *sources = sense_visible(world, turtle, target);
  if (!sources) return false;
  *sums = (Vec){0, 0};
  ARRAY_EACH (const Stimulus, source, sources)
    *sums = add_source(*sums, &view, source->offset, stimulus_strength(source));
  return true;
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
  if (!sum_sources(world, turtle, target, signals)) return false;
  signals->x *= turtle_eye(turtle, SIDE_LEFT).gain;
  signals->y *= turtle_eye(turtle, SIDE_RIGHT).gain;
  return true;
}

// Sends one signal down a wire, to the wheels that have a share in it.
static void add_wire_output(WheelCommand *command, const Behaviour *wire, double signal,
                            Vec wheels) {
  Vec shares = vec_scale(wheels, wire->weight);
  if (wire->has_code)
    command->questions[command->question_count++] =
        (Question){ASK_CURVE, wire->code, signal, shares};
  else
    command->speeds = vec_add(command->speeds, vec_scale(shares, signal));
}

static bool command_from_wire(World *world, Turtle *turtle, const Behaviour *wire,
                              WheelCommand *command) {
  Vec signals, left = {1, 0}, right = {0, 1};
  if (!vehicle_signals(world, turtle, wire->target, &signals)) return false;
  if (wire->style == ROUTE_BOTH) {
    add_wire_output(command, wire, (signals.x + signals.y) / 2, vec_add(left, right));
  } else {
    add_wire_output(command, wire, signals.x, wire->style == ROUTE_SAME ? left : right);
    add_wire_output(command, wire, signals.y, wire->style == ROUTE_SAME ? right : left);
  }
  return true;
}

static Vec jitter(Random *random, double size) {
  double left = random_between(random, -size, size);
  return (Vec){left, random_between(random, -size, size)};
}

bool vehicle_wheel_command(World *world, Turtle *turtle, const Behaviour *behaviour,
                           WheelCommand *command) {
  command->speeds = (Vec){0, 0};
  command->question_count = 0;
  switch (behaviour->drive) {
  case DRIVE_CRUISE: command->speeds = behaviour->numbers; break;
  case DRIVE_JITTER: command->speeds = jitter(world->around.random, behaviour->numbers.x); break;
  case DRIVE_WIRE: return command_from_wire(world, turtle, behaviour, command);
  case DRIVE_CUSTOM:
    command->questions[command->question_count++] =
        (Question){.type = ASK_WHEELS, .code = behaviour->code};
    break;
  case DRIVE_STEER: break;
  }
  return true;
}
