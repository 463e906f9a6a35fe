#include "world/walls/map.h"

#include <string.h>

enum { MOST_LEVELS = 13 }; // squares of 1, 2, 4 ... MAP_LARGEST_SIDE cells

bool map_start(Map *map, int columns, int rows) {
  *map = (Map){.columns = columns, .rows = rows, .side = 1};
  size_t count = (size_t)columns * (size_t)rows;
  if (!array_reserve(&map->blocked, count)) return false;
  memset(map->blocked.items, 0, map->blocked.count = count);
  return true;
}

bool map_copy(Map *to, const Map *from) {
  *to = (Map){.columns = from->columns, .rows = from->rows, .side = from->side};
  return array_copy(&to->blocked, &from->blocked) && array_copy(&to->edged, &from->edged);
}

void map_free(Map *map) {
  array_free(&map->blocked);
  array_free(&map->edged);
  *map = (Map){0};
}

// The point at a place measured in cells from the map's top left corner, and the reverse.
static Vec point_at(const Map *map, double across, double down) {
  return (Vec){(across - map->columns / 2.0) * map->side, (map->rows / 2.0 - down) * map->side};
}

static Vec in_cells(const Map *map, Vec point) {
  return (Vec){point.x / map->side + map->columns / 2.0, map->rows / 2.0 - point.y / map->side};
}

Vec map_centre(const Map *map, Vec cell) { return point_at(map, cell.x + 0.5, cell.y + 0.5); }

// Which of `count` columns, or rows, holds a place? One on the border, give or take rounding,
// belongs to the cell inside it.
static double index_holding(double place, int count) {
  return place >= -1e-9 && place <= count + 1e-9 ? clamp(floor(place), 0, count - 1) : floor(place);
}

Vec map_locate(const Map *map, Vec point) {
  Vec place = in_cells(map, point);
  return (Vec){index_holding(place.x, map->columns), index_holding(place.y, map->rows)};
}

GridCell map_cell_at(const Map *map, Vec point) {
  Vec cell = map_locate(map, point);
  return (GridCell){(int)clamp(cell.x, -1, map->columns), (int)clamp(cell.y, -1, map->rows)};
}

// The first and last of `count` columns, or rows, that touch the interval from a to b.
static int first_index(double a, double b, int count) {
  return (int)clamp(ceil(lesser(a, b) - 1e-9) - 1, 0, count);
}

static int last_index(double a, double b, int count) {
  return (int)clamp(floor(greater(a, b) + 1e-9), -1, count - 1);
}

void map_block_along(Map *map, Wall wall) {
  Vec a = in_cells(map, wall.from), b = in_cells(map, wall.to);
  for (int row = first_index(a.y, b.y, map->rows); row <= last_index(a.y, b.y, map->rows); row++) {
    double enter = a.x, leave = b.x;
    if (a.y != b.y) {
      enter = vec_lerp(a, b, clamp((row - a.y) / (b.y - a.y), 0, 1)).x;
      leave = vec_lerp(a, b, clamp((row + 1 - a.y) / (b.y - a.y), 0, 1)).x;
    }
    int last = last_index(enter, leave, map->columns);
    for (int column = first_index(enter, leave, map->columns); column <= last; column++)
      map->blocked.items[map_index(map, (GridCell){column, row})] = true;
  }
}

// The edges between free and blocked cells are indexed by a pyramid, which is a complete quadtree
// kept as arrays. Level 0 has a byte for each cell, from `edges_of`. Each level above has a byte
// for each 2 by 2 square of the one below. Invariant: that byte is 0 only if all four are, so a
// query passes over open ground a large square at a time.
typedef struct {
  size_t start;
  int columns, rows;
} Level;

typedef struct {
  const Map *map;
  Level levels[MOST_LEVELS];
  int top;
} Pyramid;

static Pyramid pyramid_of(const Map *map) {
  Pyramid pyramid = {map, {{0, map->columns, map->rows}}, 0};
  for (Level *level = pyramid.levels; level->columns > 1 || level->rows > 1; level++, pyramid.top++)
    level[1] = (Level){level->start + (size_t)(level->columns * level->rows),
                       (level->columns + 1) / 2, (level->rows + 1) / 2};
  return pyramid;
}

static uint8_t *mark_of(const Pyramid *pyramid, int level, GridCell square) {
  Level of = pyramid->levels[level];
  return &pyramid->map->edged.items[of.start + (size_t)(square.row * of.columns + square.column)];
}

// Anticlockwise round a cell: the neighbour beyond each edge, and the corner at which it starts.
static const GridCell BEYOND[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
static const GridCell CORNERS[4] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};

// A bit for each edge of a free cell that has a wall beyond it.
static uint8_t edges_of(const Map *map, GridCell cell) {
  if (map_is_blocked(map, cell)) return 0;
  uint8_t edges = 0;
  for (int i = 0; i < 4; i++)
    edges |=
        map_is_blocked(map, (GridCell){cell.column + BEYOND[i].column, cell.row + BEYOND[i].row})
        << i;
  return edges;
}

bool map_find_edges(Map *map) {
  Pyramid pyramid = pyramid_of(map);
  size_t count = pyramid.levels[pyramid.top].start + 1;
  if (!array_reserve(&map->edged, count)) return false;
  memset(map->edged.items, 0, map->edged.count = count);
  for (int row = 0; row < map->rows; row++)
    for (int column = 0; column < map->columns; column++) {
      uint8_t edges = edges_of(map, (GridCell){column, row});
      for (int level = 0; edges && level <= pyramid.top; level++) {
        uint8_t *mark = mark_of(&pyramid, level, (GridCell){column >> level, row >> level});
        if (*mark) break;
        *mark = edges;
      }
    }
  return true;
}

static Vec corner_of(const Map *map, GridCell cell, int corner) {
  return point_at(map, cell.column + CORNERS[corner % 4].column,
                  cell.row + CORNERS[corner % 4].row);
}

static double distance_to_square(const Pyramid *pyramid, int level, GridCell square,
                                 const WallQuery *query) {
  Level of = pyramid->levels[level];
  if (square.column >= of.columns || square.row >= of.rows || !*mark_of(pyramid, level, square))
    return INFINITY;
  Box box = {point_at(pyramid->map, square.column << level, (square.row + 1) << level),
             point_at(pyramid->map, (square.column + 1) << level, square.row << level)};
  return query->distance(query, box);
}

static void query_square(const Pyramid *pyramid, int level, GridCell square, GridCell near,
                         WallQuery *query) {
  if (!query_reaches(query, distance_to_square(pyramid, level, square, query))) return;
  if (level == 0) {
    const Map *map = pyramid->map;
    for (int i = 0; i < 4; i++)
      if (*mark_of(pyramid, 0, square) >> i & 1)
        query->meet(query, (Wall){corner_of(map, square, i), corner_of(map, square, i + 1)},
                    MAP_EDGE);
    return;
  }
  GridCell first = {2 * square.column, 2 * square.row};
  int nearest = (near.column >= (first.column + 1) << (level - 1)) +
                2 * (near.row >= (first.row + 1) << (level - 1));
  for (int i = 0; i < 4; i++) {
    GridCell quarter = {first.column + ((nearest ^ i) & 1), first.row + ((nearest ^ i) >> 1)};
    query_square(pyramid, level - 1, quarter, near, query);
  }
}

void map_query(const Map *map, WallQuery *query) {
  if (!map_exists(map)) return;
  Pyramid pyramid = pyramid_of(map);
  query_square(&pyramid, pyramid.top, (GridCell){0, 0}, map_cell_at(map, query->from), query);
}
