// A snapshot of many turtles sorted into a grid, for the phases of a tick in which everyone looks
// at the same moment. It is several times faster than a tree at that, and its order depends only
// on where the turtles are, so sums over it do not depend on what was asked before.
#ifndef ELSIE_WORLD_SPATIAL_SPATIAL_GRID_H
#define ELSIE_WORLD_SPATIAL_SPATIAL_GRID_H

#include <stdint.h>

#include "base/array.h"
#include "world/spatial/space.h"

typedef struct {
  Vec at, velocity;
  uint32_t id;
} Member;

typedef ARRAY(Member) Members;

// One axis of the grid. Its lanes repeat, so that a grid of modest size covers the whole plane.
typedef struct {
  double origin, cells_per_step;
  int64_t count;
} GridAxis;

typedef struct {
  GridAxis across, up;
  Members members;        // cell by cell
  ARRAY(uint32_t) starts; // of each cell, and one more for the end
} SpatialGrid;

// Sorts members into cells that suit searches of about `range`. False if memory is short.
bool spatial_grid_fill(SpatialGrid *grid, const Space *space, const Members *members, double range);
void spatial_grid_free(SpatialGrid *grid);

typedef struct {
  Vec offset;
  const Member *member;
} Neighbour;

typedef ARRAY(Neighbour) Neighbours;

// Lists the others within a range of `self`. `mates` must have room for one more than the crowd.
void spatial_grid_near(const SpatialGrid *grid, const Space *space, Member self, double range,
                       Neighbours *neighbours);

// Ranges within a factor of two share a grid.
static inline int range_class(double range) { return range > 0 ? ilogb(range) : -1100; }

#endif
