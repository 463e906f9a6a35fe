// The shape of the world: its size, what its edges do, and the shortest way between two points.
#ifndef ELSIE_WORLD_SPATIAL_SPACE_H
#define ELSIE_WORLD_SPATIAL_SPACE_H

#include "base/vec.h"

// No number given to the world may be larger than this, nor any place further out. Products of a
// few such numbers are still finite, so no infinity or NaN can arise.
#define WORLD_LARGEST 1e50
#define WORLD_SMALLEST_SIDE 0.001

static inline bool world_takes(double number) { return fabs(number) <= WORLD_LARGEST; }
static inline bool world_takes_point(Vec point) {
  return world_takes(point.x) && world_takes(point.y);
}

typedef enum { EDGES_WINDOW, EDGES_WRAP, EDGES_FENCE } Edges;

typedef struct {
  Edges edges;
  Vec size;
  Vec period; // the size if the world wraps, and otherwise infinite
} Space;

Space space_make(Edges edges, Vec size);

static inline Box space_box(const Space *space) {
  return (Box){vec_scale(space->size, -0.5), vec_scale(space->size, 0.5)};
}

static inline double fold_once(double x, double period) {
  return x >= period / 2 ? x - period : x < -period / 2 ? x + period : x;
}

// The shortest way between two places in the world.
static inline Vec space_offset(const Space *space, Vec from, Vec to) {
  return (Vec){fold_once(to.x - from.x, space->period.x),
               fold_once(to.y - from.y, space->period.y)};
}

Vec space_fold_far(const Space *space, Vec point);

// The same point inside a wrapping world: if that is 100 wide, x = 130 is x = 30.
static inline Vec space_fold(const Space *space, Vec point) {
  bool within = fabs(point.x) < space->period.x / 2 && fabs(point.y) < space->period.y / 2;
  return within ? point : space_fold_far(space, point);
}

// The shortest way between any two points.
static inline Vec space_way(const Space *space, Vec from, Vec to) {
  return space_fold(space, vec_sub(to, from));
}

// The nearest place to a point at which a turtle can stand.
Vec space_admit(const Space *space, Vec point);

// What is left of a straight line, which the edges of a wrapping world cut into pieces.
typedef struct {
  Vec at, direction;
  double left;
} WrappedLine;

typedef struct {
  Vec from, to;
  double length;
} LinePiece;

// Takes the next piece, up to an edge. False when there is none.
bool space_next_piece(const Space *space, WrappedLine *line, LinePiece *piece);

#endif
