#include "world/spatial/spatial_grid.h"

#include <string.h>

enum { CELLS_PER_MEMBER = 4 };

// Beyond this, lanes are too far out to be counted exactly.
static const double LAST_LANE = 1e15;

static int64_t lane_at(const GridAxis *axis, double x) {
  double lane = clamp((x - axis->origin) * axis->cells_per_step, -LAST_LANE, LAST_LANE);
  return (int64_t)lane - (lane < (double)(int64_t)lane);
}

static int64_t repeated(const GridAxis *axis, int64_t lane) {
  if (lane >= 0 && lane < axis->count) return lane;
  lane %= axis->count;
  return lane < 0 ? lane + axis->count : lane;
}

static size_t cell_at(const SpatialGrid *grid, Vec at) {
  return (size_t)(repeated(&grid->up, lane_at(&grid->up, at.y)) * grid->across.count +
                  repeated(&grid->across, lane_at(&grid->across, at.x)));
}

// In a wrapping world the lanes must repeat a whole number of times in its period.
static GridAxis axis_make(double origin, double count, double width, double period) {
  count = floor(count);
  if (isinf(period)) return (GridAxis){origin, 1 / width, (int64_t)count};
  double repeats = clamp(floor(period / width / count), 1, 1e6);
  return (GridAxis){-period / 2, repeats * count / period, (int64_t)count};
}

static void lay_out(SpatialGrid *grid, const Space *space, const Members *members, double range) {
  Box box = box_with(box_empty(), members->count ? members->items[0].at : (Vec){0, 0});
  ARRAY_EACH (const Member, member, members) box = box_with(box, member->at);
  if (space->edges == EDGES_WRAP) box = space_box(space);
  double width = clamp(range, 1e-9, WORLD_LARGEST),
         most = CELLS_PER_MEMBER * (double)members->count + 1;
  // A row is searched as one run, so narrow columns cost nothing, and fit the range more closely.
  Vec cell = {width / 2, width};
  Vec wanted = {box_size(box).x / cell.x + 1, box_size(box).y / cell.y + 1};
  double rows = lesser(wanted.y, greater(sqrt(most), most / wanted.x));
  grid->up = axis_make(box.low.y, rows, cell.y, space->period.y);
  grid->across = axis_make(box.low.x, clamp(most / rows, 1, wanted.x), cell.x, space->period.x);
}

bool spatial_grid_fill(SpatialGrid *grid, const Space *space, const Members *members,
                       double range) {
  lay_out(grid, space, members, range);
  size_t cells = (size_t)(grid->across.count * grid->up.count);
  grid->members.count = grid->starts.count = 0;
  if (!array_reserve(&grid->members, members->count + 1) ||
      !array_reserve(&grid->starts, cells + 1))
    return false;
  uint32_t *starts = memset(grid->starts.items, 0, (cells + 1) * sizeof *starts);
  ARRAY_EACH (const Member, member, members) starts[cell_at(grid, member->at)]++;
  for (size_t cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
  for (size_t i = members->count; i-- > 0;)
    grid->members.items[--starts[cell_at(grid, members->items[i].at)]] = members->items[i];
  grid->members.count = members->count;
  return true;
}

void spatial_grid_free(SpatialGrid *grid) {
  array_free(&grid->members);
  array_free(&grid->starts);
}

typedef struct {
  int64_t first, count;
} Span;

// The range is stretched a little, lest rounding leave out a lane.
static Span span_near(const GridAxis *axis, double x, double range) {
  range += (range + fabs(x) + fabs(axis->origin)) * 1e-14;
  int64_t first = lane_at(axis, x - range), count = lane_at(axis, x + range) - first + 1;
  return count >= axis->count ? (Span){0, axis->count} : (Span){repeated(axis, first), count};
}

typedef struct {
  const Space *space; // NULL when no edge is in range, and plain offsets will do
  Vec from;
  double limit;
  uint32_t self;
} Circle;

// Every member is written down, and kept only if it is near, which leaves no branch to mispredict.
static Neighbour *sift(const SpatialGrid *grid, int64_t first, int64_t cells, Circle circle,
                       Neighbour *neighbours) {
  const Member *member = &grid->members.items[grid->starts.items[first]];
  const Member *end = &grid->members.items[grid->starts.items[first + cells]];
  for (; member < end; member++) {
    Vec offset = circle.space ? space_offset(circle.space, circle.from, member->at)
                              : vec_sub(member->at, circle.from);
    *neighbours = (Neighbour){offset, member};
    neighbours += (vec_length_squared(offset) <= circle.limit) & (member->id != circle.self);
  }
  return neighbours;
}

void spatial_grid_near(const SpatialGrid *grid, const Space *space, Member self, double range,
                       Neighbours *neighbours) {
  Vec from = self.at;
  bool inland = space->edges != EDGES_WRAP || (fabs(from.x) + range < space->period.x / 2 &&
                                               fabs(from.y) + range < space->period.y / 2);
  Circle circle = {inland ? NULL : space, from, range * range, self.id};
  Span columns = span_near(&grid->across, from.x, range),
       rows = span_near(&grid->up, from.y, range);
  int64_t spill = columns.first + columns.count - grid->across.count;
  Neighbour *end = neighbours->items;
  for (int64_t i = 0; i < rows.count; i++) {
    int64_t row = repeated(&grid->up, rows.first + i) * grid->across.count;
    end = sift(grid, row + columns.first, columns.count - (spill > 0 ? spill : 0), circle, end);
    if (spill > 0) end = sift(grid, row, spill, circle, end);
  }
  neighbours->count = (size_t)(end - neighbours->items);
}
