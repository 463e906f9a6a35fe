#include "world/fields/fields.h"

#include <float.h>
#include <string.h>

#include "base/memory.h"
#include "world/caches.h"
#include "world/paths/paths.h"
#include "world/pen.h"
#include "world/population.h"

static void release_values(Field *field) {
  if (field->values && --field->values->holders == 0) free(field->values);
  field->values = NULL;
}

bool field_declare(World *world, Opaque name, KindId kind, double fallback) {
  Field *field = field_named(world, name);
  if (!field) {
    if (world->fields.count == MOST_FIELDS) return world_fail(world, FAULT_LARGE_FIELDS);
    array_push(&world->fields, (Field){.name = name,
                                       .kind = kind,
                                       .kind_name = memory_string(world_kind(world, kind)->name)});
    field = &array_last(&world->fields);
  }
  release_values(field);
  field->fallback = fallback;
  return true;
}

double *field_cells_to_write(World *world, Field *field) {
  if (field->values && field->values->holders == 1) return field->values->cells;
  const Map *grid = paths_grid(world);
  if (!grid) return NULL;
  size_t count = grid->blocked.count;
  bool fits = count * world->fields.count <= MOST_FIELD_CELLS;
  FieldValues *values = fits ? malloc(sizeof *values + count * sizeof(double)) : NULL;
  if (!values) {
    world_fail(world, fits ? FAULT_NO_MEMORY : FAULT_LARGE_FIELDS);
    return NULL;
  }
  *values = (FieldValues){.holders = 1, .count = count};
  for (size_t i = 0; i < count; i++) values->cells[i] = field_value(field, i);
  release_values(field);
  field->values = values;
  return values->cells;
}

// NO_INDEX off the cells.
static uint32_t index_at(const World *world, const Map *grid, Vec place) {
  GridCell cell = map_cell_at(grid, paths_grid_point(world, place));
  return map_holds(grid, cell) ? map_index(grid, cell) : NO_INDEX;
}

bool field_get(World *world, const Field *field, Vec place, double *value) {
  const Map *grid = paths_grid(world);
  if (!grid) return false;
  uint32_t index = index_at(world, grid, place);
  *value = index == NO_INDEX ? field->fallback : field_value(field, index);
  return true;
}

bool field_set(World *world, Field *field, Vec place, double value) {
  const Map *grid = paths_grid(world);
  if (!grid) return false;
  uint32_t index = index_at(world, grid, place);
  if (index == NO_INDEX) return world_fail(world, FAULT_OFF_CELLS);
  if (field_value(field, index) == value) return true;
  double *cells = field_cells_to_write(world, field);
  if (cells) cells[index] = value;
  return cells != NULL;
}

// The two columns, or rows, whose middles lie on either side of a place, and how far along it is.
typedef struct {
  int first, second;
  double fraction;
} Straddle;

// `at` is measured in cells from the middle of the first.
static Straddle straddle(double at, int count, bool wraps) {
  at = wraps ? clamp(at, -1, count) : clamp(at, 0, count - 1);
  int first = (int)floor(at);
  return (Straddle){(first + count) % count, (first + 1) % count, at - first};
}

static double blend(double a, double b, double fraction) { return a + (b - a) * fraction; }

static double sample_row(const Map *grid, const Field *field, Straddle across, int row) {
  return blend(field_value(field, map_index(grid, (GridCell){across.first, row})),
               field_value(field, map_index(grid, (GridCell){across.second, row})),
               across.fraction);
}

bool field_sample(World *world, const Field *field, Vec place, double *value) {
  const Map *grid = paths_grid(world);
  if (!grid) return false;
  bool wraps = cells_wrap(world);
  Vec from_first = vec_sub(place, map_centre(grid, (Vec){0, 0}));
  Straddle across = straddle(from_first.x / grid->side, grid->columns, wraps);
  Straddle down = straddle(-from_first.y / grid->side, grid->rows, wraps);
  *value = blend(sample_row(grid, field, across, down.first),
                 sample_row(grid, field, across, down.second), down.fraction);
  return true;
}

// The columns, or rows, within range of one. A range that goes right round a wrapping world meets
// each of them `laps` times, and the first `extra` of them once more.
typedef struct {
  int first, count, extra;
  double laps;
} Reach;

static Reach reach_from(double middle, double range, int count, bool wraps) {
  if (!wraps) {
    int first = (int)clamp(middle - range, 0, count);
    return (Reach){first, (int)clamp(middle + range + 1, 0, count) - first, 0, 1};
  }
  double width = 2 * range + 1, first = middle - range;
  if (width <= count) return (Reach){(int)first + (first < 0 ? count : 0), (int)width, 0, 1};
  return (Reach){(int)(first - count * floor(first / count)), count, (int)fmod(width, count),
                 floor(width / count)};
}

static int reach_lane(Reach reach, int step, int count) {
  return reach.first + step - (reach.first + step < count ? 0 : count);
}

bool field_sum_around(World *world, const Field *field, Vec place, double range, double *sum) {
  const Map *grid = paths_grid(world);
  if (!grid) return false;
  bool wraps = cells_wrap(world);
  Vec own = map_locate(grid, paths_grid_point(world, place));
  Reach across = reach_from(own.x, range, grid->columns, wraps);
  Reach down = reach_from(own.y, range, grid->rows, wraps);
  *sum = 0;
  for (int j = 0; j < down.count; j++)
    for (int i = 0; i < across.count; i++) {
      GridCell cell = {reach_lane(across, i, grid->columns), reach_lane(down, j, grid->rows)};
      double times = (across.laps + (i < across.extra)) * (down.laps + (j < down.extra)) -
                     (cell.column == own.x && cell.row == own.y);
      *sum += times * field_value(field, map_index(grid, cell));
    }
  return true;
}

void cells_set_side(World *world, double side) {
  if (side == world->cell_side) return;
  world->cell_side = side;
  if (map_exists(&world->map)) return;
  map_free(&world->scratch->grid);
  fields_reset(world);
}

void fields_reset(World *world) {
  ARRAY_EACH (Field, field, &world->fields) release_values(field);
  world->scratch->diffusion.is_current = false;
}

void fields_copy(World *to, const World *from) {
  ARRAY_EACH (const Field, field, &from->fields) {
    array_push(&to->fields, *field);
    array_last(&to->fields).kind_name = memory_string(field->kind_name);
    if (field->values) field->values->holders++;
  }
}

void fields_free(World *world) {
  ARRAY_EACH (Field, field, &world->fields) {
    release_values(field);
    free(field->kind_name);
  }
  array_free(&world->fields);
}

void fields_restore_names(World *world) {
  fields_reset(world);
  ARRAY_EACH (Field, field, &world->fields) {
    field->kind = kind_mention(world, field->kind_name, strlen(field->kind_name));
    if (field->kind == NO_INDEX) memory_exhausted();
  }
}

static double greatest_value(const Field *field) {
  double greatest = field_value(field, 0);
  for (size_t i = 1; field->values && i < field->values->count; i++)
    greatest = greater(greatest, field->values->cells[i]);
  return greatest;
}

static void shade_cells(const Field *field, uint8_t *shades, size_t count) {
  double span = (field->has_high ? field->high : greatest_value(field)) - field->low;
  double scale = span > 0 || field->has_high ? clamp(UINT8_MAX / span, -DBL_MAX, DBL_MAX) : 0;
  for (size_t i = 0; i < count; i++)
    shades[i] = (uint8_t)(clamp((field_value(field, i) - field->low) * scale, 0, UINT8_MAX) + 0.5);
}

bool fields_are_shown(const World *world) {
  ARRAY_EACH (const Field, field, &world->fields)
    if (field->is_shown) return true;
  return false;
}

// Until a field has been written, the cells may be too many to hold, and one stands for them all.
bool fields_describe(const World *world, Ground *ground) {
  Vec cells = paths_grid_size(world);
  double side = map_exists(&world->map) ? world->map.side : world->cell_side;
  ground->top_right = ink_point(world, vec_scale(cells, side / 2));
  ground->colours.count = ground->shades.count = 0;
  ground->columns = ground->rows = 1;
  ARRAY_EACH (const Field, field, &world->fields)
    if (field->values) ground->columns = (size_t)cells.x, ground->rows = (size_t)cells.y;
  size_t count = ground->columns * ground->rows;
  ARRAY_EACH (const Field, field, &world->fields) {
    if (!field->is_shown) continue;
    if (!array_reserve(&ground->shades, count)) return false;
    shade_cells(field, ground->shades.items + ground->shades.count, count);
    ground->shades.count += count;
    array_push(&ground->colours, field->colour);
  }
  return true;
}
