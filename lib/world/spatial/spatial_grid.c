// A uniform grid filled by a counting sort, known to physicists as a cell list.
//
// Invariant: the points of cell c are those from starts[c] up to starts[c + 1], in the order in
// which they were given. Cells are numbered row by row, so the cells that a search touches in one
// row are one run of points. For example, with starts = {0, 2, 2, 5} cell 0 holds points 0 and 1,
// cell 1 is empty, and a search of cells 1 and 2 tests points 2 to 4.
//
// The grid repeats like tiles: with 10 columns, column 13 is column 3. So a few cells cover the
// whole plane, and one far-off turtle cannot make the grid huge. Turtles that share a cell by
// chance are weeded out by their distance.
//
// The layout sets the order of a flock's sums, so a change to it changes seeded runs.
#include "world/spatial/spatial_grid.h"

#include <string.h>

enum { CELLS_PER_MEMBER = 4 };

// Columns and rows beyond this cannot be counted exactly.
static const double FURTHEST_INDEX = 1e15;

// The column or row that holds a coordinate, before the grid's repetition is allowed for.
static inline int64_t index_at(const GridAxis *axis, double x) {
  double index = clamp((x - axis->origin) * axis->cells_per_step, -FURTHEST_INDEX, FURTHEST_INDEX);
  return (int64_t)index - (index < (double)(int64_t)index); // the floor
}

static inline int64_t wrapped(const GridAxis *axis, int64_t index) {
  if (index >= 0 && index < axis->count) return index;
  index %= axis->count;
  return index < 0 ? index + axis->count : index;
}

static uint32_t cell_at(const SpatialGrid *grid, Vec at) {
  return (uint32_t)(wrapped(&grid->up, index_at(&grid->up, at.y)) * grid->across.count +
                    wrapped(&grid->across, index_at(&grid->across, at.x)));
}

// In a wrapping world, the grid must repeat a whole number of times from edge to edge.
static GridAxis axis_make(double origin, double count, double width, double period) {
  count = floor(count);
  if (isinf(period)) return (GridAxis){origin, 1 / width, (int64_t)count};
  double repeats = clamp(floor(period / width / count), 1, 1e6);
  return (GridAxis){-period / 2, repeats * count / period, (int64_t)count};
}

static void lay_out(SpatialGrid *grid, const Space *space, const GridMembers *members,
                    double range) {
  Box box = box_with(box_empty(), members->count ? members->items[0].at : (Vec){0, 0});
  if (space->edges == EDGES_WRAP)
    box = space_box(space);
  else
    ARRAY_EACH (const GridMember, member, members) box = box_with(box, member->at);
  double width = clamp(range, 1e-9, WORLD_LARGEST),
         most = CELLS_PER_MEMBER * (double)members->count + 1;
  // A row is searched as one run, so narrow columns cost nothing, and fit the range more closely.
  Vec cell = {width / 2, width};
  Vec wanted = {box_size(box).x / cell.x + 1, box_size(box).y / cell.y + 1};
  double rows = lesser(wanted.y, greater(sqrt(most), most / wanted.x));
  grid->up = axis_make(box.low.y, rows, cell.y, space->period.y);
  grid->across = axis_make(box.low.x, clamp(most / rows, 1, wanted.x), cell.x, space->period.x);
}

bool spatial_grid_fill(SpatialGrid *grid, const Space *space, GridMembers *members, double range) {
  lay_out(grid, space, members, range);
  size_t cells = (size_t)(grid->across.count * grid->up.count);
  grid->points.count = 0;
  if (!points_reserve(&grid->points, members->count) ||
      !array_reserve(&grid->velocities, members->count) || !array_reserve(&grid->starts, cells + 1))
    return false;
  uint32_t *starts = memset(grid->starts.items, 0, (cells + 1) * sizeof *starts);
  ARRAY_EACH (GridMember, member, members) starts[member->cell = cell_at(grid, member->at)]++;
  for (uint32_t cell = 0, total = 0; cell <= cells; cell++) starts[cell] = total += starts[cell];
  for (size_t i = members->count; i-- > 0;) {
    const GridMember *member = &members->items[i];
    uint32_t index = --starts[member->cell];
    points_set(&grid->points, index, member->at, member->id);
    grid->velocities.items[index] = member->velocity;
  }
  grid->points.count = (uint32_t)members->count;
  assert(starts[0] == 0 && starts[cells] == members->count);
  return true;
}

void spatial_grid_free(SpatialGrid *grid) {
  points_free(&grid->points);
  array_free(&grid->velocities);
  array_free(&grid->starts);
}

// Some columns or rows. They may run off the end of the grid, and go on from its start.
typedef struct {
  int64_t first, count;
} GridRun;

// The range is stretched a little, so that rounding cannot leave one out.
static inline GridRun run_near(const GridAxis *axis, double x, double range) {
  range += (range + fabs(x) + fabs(axis->origin)) * 1e-14;
  int64_t first = index_at(axis, x - range), count = index_at(axis, x + range) - first + 1;
  return count >= axis->count ? (GridRun){0, axis->count} : (GridRun){wrapped(axis, first), count};
}

void spatial_grid_near(const SpatialGrid *grid, const Space *space, Vec from, uint32_t self,
                       double range, Points *found) {
  Circle circle = circle_make(space, from, range, range * range, self);
  GridRun columns = run_near(&grid->across, from.x, range),
          rows = run_near(&grid->up, from.y, range);
  int64_t width = grid->across.count, end = columns.first + columns.count;
  found->count = 0;
  for (int64_t i = 0; i < rows.count; i++) {
    const uint32_t *row = &grid->starts.items[wrapped(&grid->up, rows.first + i) * width];
    points_select(&grid->points, row[columns.first], row[end < width ? end : width], &circle,
                  LABEL_WITH_INDEX, found);
    if (end > width)
      points_select(&grid->points, row[0], row[end - width], &circle, LABEL_WITH_INDEX, found);
  }
}
