// An explicit step of the heat equation, with a nine-point stencil.
//
// Invariant: two cells exchange with each other, or neither does. So what one loses the other
// gains, and the total is conserved. With a share of 0.8, a lone cell of 100 keeps 20 and gives 10
// to each neighbour; with a wall along one side, it keeps 50 and gives 10 to each of the other
// five.
//
// Most cells have all eight neighbours, so there are three passes:
//   1. The new values of the few border cells are worked out one at a time, and set aside.
//   2. Every cell is updated in place as if the grid were a torus with no walls.
//   3. The border cells are given the values that were set aside.
#include "world/fields/diffusion.h"

#include <string.h>

#include "world/caches.h"
#include "world/fields/fields.h"
#include "world/paths/paths.h"

enum { NEIGHBOURS = 8, ALL_OPEN = 0xff };

// Going round a cell, so that each diagonal lies between the two cells that are beside it.
static const GridCell STEPS[NEIGHBOURS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                           {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

// Arithmetic on subnormal numbers is many times slower, and a scent that fades would reach them.
// Adding this and taking it away again turns the least values into 0, and leaves all above 1e-180.
static const double TINY = 1e-200;

static inline int wrapped(int lane, int count) {
  return lane < 0 ? count - 1 : lane == count ? 0 : lane;
}

static uint8_t open_neighbours(const Map *grid, bool wraps, GridCell cell) {
  if (map_is_blocked(grid, cell)) return 0;
  unsigned free_cells = 0;
  for (int i = 0; i < NEIGHBOURS; i++) {
    GridCell other = {cell.column + STEPS[i].column, cell.row + STEPS[i].row};
    if (wraps)
      other = (GridCell){wrapped(other.column, grid->columns), wrapped(other.row, grid->rows)};
    free_cells |= (unsigned)!map_is_blocked(grid, other) << i;
  }
  const unsigned straight = 0x55;
  unsigned flanked = free_cells << 1 & (free_cells >> 1 | free_cells << (NEIGHBOURS - 1));
  return (uint8_t)(free_cells & (straight | flanked));
}

static bool list_border(World *world, const Map *grid) {
  Diffusion *diffusion = &world->scratch->diffusion;
  if (diffusion->is_current && diffusion->walls == world->walls.list.count &&
      diffusion->edges == world->space.edges)
    return true;
  diffusion->is_current = false;
  diffusion->border.count = 0;
  bool wraps = cells_wrap(world);
  for (int row = 0; row < grid->rows; row++) {
    if (!array_reserve(&diffusion->border, grid->columns))
      return world_fail(world, FAULT_NO_MEMORY);
    for (int column = 0; column < grid->columns; column++) {
      uint8_t open = open_neighbours(grid, wraps, (GridCell){column, row});
      if (open != ALL_OPEN)
        array_push(&diffusion->border, (BorderCell){0, (uint16_t)column, (uint16_t)row, open});
    }
  }
  diffusion->walls = world->walls.list.count;
  diffusion->edges = world->space.edges;
  return diffusion->is_current = true;
}

static double border_value(const Map *grid, const double *cells, BorderCell cell, double share) {
  double own = cells[map_index(grid, (GridCell){cell.column, cell.row})], gain = 0;
  for (unsigned open = cell.open; open; open &= open - 1) {
    GridCell step = STEPS[__builtin_ctz(open)];
    GridCell other = {wrapped(cell.column + step.column, grid->columns),
                      wrapped(cell.row + step.row, grid->rows)};
    gain += cells[map_index(grid, other)] - own;
  }
  return own + share * gain / NEIGHBOURS;
}

// The second pass goes down the rows. It overwrites each as it goes, so it carries along the sums
// that it still needs of the old values.
typedef struct {
  double *above;  // for each cell of this row, the sum of the three above it
  double *beside; // and of the two beside it
  double own_weight, neighbour_weight;
  size_t columns;
} RowSums;

// Four cells are done at once, by the same operations as one, so every processor gets the same
// bits.
typedef double Lanes __attribute__((vector_size(4 * sizeof(double)), aligned(sizeof(double))));
enum { LANES = sizeof(Lanes) / sizeof(double) };

// Updates the cells of `row` from `at`, as many as `Type` holds, and moves their sums down a row.
#define UPDATE(Type, sums, row, below, at, west, east)                                           \
  do {                                                                                           \
    Type own = *(Type *)&(row)[at], beside = *(Type *)&(sums).beside[at];                        \
    Type corners = *(const Type *)&(below)[west] + *(const Type *)&(below)[east];                \
    Type around = *(Type *)&(sums).above[at] + beside + (corners + *(const Type *)&(below)[at]); \
    *(Type *)&(sums).above[at] = beside + own;                                                   \
    *(Type *)&(sums).beside[at] = corners;                                                       \
    *(Type *)&(row)[at] =                                                                        \
        own * (sums).own_weight + around * (sums).neighbour_weight + TINY - TINY;                \
  } while (0)

#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
static void
update_row(RowSums sums, double *row, const double *below) {
  size_t last = sums.columns - 1, at = 1;
  UPDATE(double, sums, row, below, 0, last, last ? 1 : 0);
  for (; at < last && (uintptr_t)&row[at] % sizeof(Lanes); at++)
    UPDATE(double, sums, row, below, at, at - 1, at + 1);
  for (; at + LANES <= last; at += LANES) UPDATE(Lanes, sums, row, below, at, at - 1, at + 1);
  for (; at <= last; at++) UPDATE(double, sums, row, below, at, at - 1, at < last ? at + 1 : 0);
}

// `space` has room for three rows and LANES more. The sums are aligned as the cells are.
static void update_torus(const Map *grid, double *cells, double *space, double share, double keep) {
  size_t columns = (size_t)grid->columns, rows = (size_t)grid->rows;
  space += ((uintptr_t)cells - (uintptr_t)space) % sizeof(Lanes) / sizeof(double);
  RowSums sums = {space, space + columns, (1 - share) * keep, share * keep / NEIGHBOURS, columns};
  const double *top = memcpy(space + 2 * columns, cells, columns * sizeof *cells);
  const double *bottom = cells + (rows - 1) * columns;
  for (int at = 0; at < grid->columns; at++) {
    int west = wrapped(at - 1, grid->columns), east = wrapped(at + 1, grid->columns);
    sums.above[at] = bottom[west] + bottom[east] + bottom[at];
    sums.beside[at] = top[west] + top[east];
  }
  for (double *row = cells; row <= bottom; row += columns)
    update_row(sums, row, row < bottom ? row + columns : top);
}

bool field_diffuse(World *world, Field *field, double share, double keep) {
  Diffusion *diffusion = &world->scratch->diffusion;
  const Map *grid = paths_grid(world);
  double *cells = grid && list_border(world, grid) ? field_cells_to_write(world, field) : NULL;
  if (!cells) return false;
  if (!array_reserve(&diffusion->rows, 3 * (size_t)grid->columns + LANES))
    return world_fail(world, FAULT_NO_MEMORY);
  ARRAY_EACH (BorderCell, cell, &diffusion->border)
    cell->next = border_value(grid, cells, *cell, share) * keep + TINY - TINY;
  update_torus(grid, cells, diffusion->rows.items, share, keep);
  ARRAY_EACH (const BorderCell, cell, &diffusion->border)
    cells[map_index(grid, (GridCell){cell->column, cell->row})] = cell->next;
  return true;
}

void diffusion_free(Diffusion *diffusion) {
  array_free(&diffusion->border);
  array_free(&diffusion->rows);
}
