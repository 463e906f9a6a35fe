// A question put to an index of walls, such as "which is nearest?" or "which does this ray hit?".
#ifndef ELSIE_WORLD_WALLS_WALL_QUERY_H
#define ELSIE_WORLD_WALLS_WALL_QUERY_H

#include <stdint.h>

#include "base/vec.h"

typedef struct {
  Vec from, to;
} Wall;

// The id of every edge of a map. Unlike other walls these have one face, on their left.
#define MAP_EDGE (UINT32_MAX - 1)

typedef struct WallQuery WallQuery;
struct WallQuery {
  Vec from;
  double limit; // boxes further than this are passed over; `meet` may lower it
  double (*distance)(const WallQuery *query, Box box); // infinite if the box does not matter
  void (*meet)(WallQuery *query, Wall wall, uint32_t id);
};

static inline bool query_reaches(const WallQuery *query, double distance) {
  return distance <= query->limit && distance < INFINITY;
}

#endif
