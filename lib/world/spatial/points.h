// Numbered points, kept as a structure of arrays so that vector instructions can test four at once.
// Every search for neighbours ends in `points_select`.
#ifndef ELSIE_WORLD_SPATIAL_POINTS_H
#define ELSIE_WORLD_SPATIAL_POINTS_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

#include "world/spatial/space.h"

// A zeroed one is empty. Each array has three places beyond `capacity`, for a vector to overrun.
typedef struct {
  double *xs, *ys;
  uint32_t *ids;
  uint32_t count, capacity;
} Points;

// Makes room for that many in all. False if memory is short.
bool points_grow(Points *points, size_t capacity);
static inline bool points_reserve(Points *points, size_t capacity) {
  return capacity <= points->capacity || points_grow(points, capacity);
}

void points_free(Points *points);

static inline Vec points_at(const Points *points, size_t index) {
  return (Vec){points->xs[index], points->ys[index]};
}

static inline void points_set(Points *points, size_t index, Vec at, uint32_t id) {
  assert(index < points->capacity);
  points->xs[index] = at.x;
  points->ys[index] = at.y;
  points->ids[index] = id;
}

// Where a search looks.
typedef struct {
  Vec centre;
  double limit;      // the square of its radius
  const Space *wrap; // NULL unless it crosses the edge of a wrapping world
  uint32_t except;   // the id of a point to leave out
} Circle;

// `radius` may be a rounding error away from the root of `limit`.
static inline Circle circle_make(const Space *space, Vec centre, double radius, double limit,
                                 uint32_t except) {
  bool crosses =
      space->edges == EDGES_WRAP && (fabs(centre.x) + radius >= space->period.x * 0.4999999 ||
                                     fabs(centre.y) + radius >= space->period.y * 0.4999999);
  return (Circle){centre, limit, crosses ? space : NULL, except};
}

typedef enum { LABEL_WITH_ID, LABEL_WITH_INDEX } Labelling;

// Of the points from index `first` up to `end`, takes those in the circle, in order, and appends
// their offsets from its centre to `found`. That must have room for every one of the points.
void points_select(const Points *points, uint32_t first, uint32_t end, const Circle *circle,
                   Labelling labelling, Points *found);

#endif
