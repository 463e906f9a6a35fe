// Points, vectors and boxes in the plane: x runs right and y up.
#ifndef ELSIE_BASE_VEC_H
#define ELSIE_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

typedef struct {
  double x, y;
} Vec;

// Unlike fmin and fmax, each of these is one instruction.
static inline double lesser(double a, double b) { return a < b ? a : b; }
static inline double greater(double a, double b) { return a > b ? a : b; }
static inline double clamp(double x, double low, double high) {
  return lesser(greater(x, low), high);
}

static inline Vec vec_add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y}; }
static inline Vec vec_sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y}; }
static inline Vec vec_scale(Vec a, double k) { return (Vec){a.x * k, a.y * k}; }
static inline double vec_dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
static inline double vec_cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
static inline double vec_length_squared(Vec a) { return vec_dot(a, a); }
static inline double vec_length(Vec a) { return sqrt(vec_length_squared(a)); }
static inline double vec_distance(Vec a, Vec b) { return vec_length(vec_sub(a, b)); }
static inline bool vec_equal(Vec a, Vec b) { return a.x == b.x && a.y == b.y; }
static inline bool vec_is_zero(Vec a) { return a.x == 0 && a.y == 0; }
static inline bool vec_is_finite(Vec a) { return isfinite(a.x) && isfinite(a.y); }

// The point that lies the fraction `t` of the way from `a` to `b`.
static inline Vec vec_lerp(Vec a, Vec b, double t) {
  return vec_add(a, vec_scale(vec_sub(b, a), t));
}

// The zero vector has no direction, and stays zero.
static inline Vec vec_unit(Vec a) {
  double length = vec_length(a);
  return length > 0 ? (Vec){a.x / length, a.y / length} : (Vec){0, 0};
}

static inline Vec vec_limit(Vec a, double most) {
  double length = vec_length(a);
  return length > most ? vec_scale(a, most / length) : a;
}

static inline Vec nearest_on_segment(Vec point, Vec from, Vec to) {
  Vec along = vec_sub(to, from);
  if (vec_length_squared(along) == 0) return from;
  return vec_lerp(from, to,
                  clamp(vec_dot(vec_sub(point, from), along) / vec_length_squared(along), 0, 1));
}

typedef struct {
  Vec from, to;
} Segment;

typedef struct {
  Vec low, high;
} Box;

static inline Box box_empty(void) { return (Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}; }
static inline bool box_is_empty(Box box) { return box.low.x > box.high.x; }
static inline Vec box_size(Box box) { return vec_sub(box.high, box.low); }
static inline Vec box_centre(Box box) { return vec_lerp(box.low, box.high, 0.5); }

static inline Box box_join(Box a, Box b) {
  return (Box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
               {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

static inline Box box_with(Box box, Vec point) { return box_join(box, (Box){point, point}); }

static inline Box box_grown(Box box, double margin) {
  return (Box){vec_sub(box.low, (Vec){margin, margin}), vec_add(box.high, (Vec){margin, margin})};
}

// The point of the box that is nearest to any other.
static inline Vec box_nearest(Box box, Vec point) {
  return (Vec){clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y)};
}

static inline bool box_holds(Box box, Vec point) {
  return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
         point.y <= box.high.y;
}

#endif
