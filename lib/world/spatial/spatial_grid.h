// Many turtles sorted into a uniform grid, for the phases of a tick in which all look at once. It
// is faster than a tree at that, but cannot follow a move. Neighbours come out in an order that
// depends only on where the turtles are, so a sum over them is the same in every run.
#ifndef ELSIE_WORLD_SPATIAL_SPATIAL_GRID_H
#define ELSIE_WORLD_SPATIAL_SPATIAL_GRID_H

#include "base/array.h"
#include "world/spatial/points.h"

typedef struct {
  Vec at, velocity;
  uint32_t id;
  uint32_t cell; // working space for `spatial_grid_fill`
} GridMember;

typedef ARRAY(GridMember) GridMembers;

// The columns, or the rows.
typedef struct {
  double origin, cells_per_step;
  int64_t count;
} GridAxis;

typedef struct {
  GridAxis across, up;
  Points points;          // cell by cell
  ARRAY(Vec) velocities;  // in the same order
  ARRAY(uint32_t) starts; // the index of each cell's first point, and one more for the end
} SpatialGrid;

// Sorts members into cells that suit searches of about `range`. False if memory is short.
bool spatial_grid_fill(SpatialGrid *grid, const Space *space, GridMembers *members, double range);
void spatial_grid_free(SpatialGrid *grid);

// Finds the members in range of a place, except the one whose id is `self`. `found` must have room
// for the whole grid. It gets their offsets, each labelled with its index in the grid's arrays.
void spatial_grid_near(const SpatialGrid *grid, const Space *space, Vec from, uint32_t self,
                       double range, Points *found);

// Ranges within a factor of two share a grid.
static inline int range_class(double range) { return range > 0 ? ilogb(range) : -1100; }

#endif
