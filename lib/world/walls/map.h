// A grid of free and blocked cells, centred on the origin with row 0 on top. Its outside is
// blocked.
#ifndef ELSIE_WORLD_WALLS_MAP_H
#define ELSIE_WORLD_WALLS_MAP_H

#include "base/array.h"
#include "world/walls/wall_query.h"

enum { MAP_LARGEST_SIDE = 4096 };

typedef struct {
  int column, row;
} GridCell;

// A zeroed one is no map.
typedef struct {
  int columns, rows;
  double side;
  ARRAY(uint8_t) blocked; // row by row
  ARRAY(uint8_t) edged;   // the levels of a pyramid: see map.c
} Map;

static inline bool map_exists(const Map *map) { return map->columns > 0; }

static inline bool map_holds(const Map *map, GridCell cell) {
  return cell.column >= 0 && cell.column < map->columns && cell.row >= 0 && cell.row < map->rows;
}

static inline uint32_t map_index(const Map *map, GridCell cell) {
  return (uint32_t)(cell.row * map->columns + cell.column);
}

static inline bool map_is_blocked(const Map *map, GridCell cell) {
  return !map_holds(map, cell) || map->blocked.items[map_index(map, cell)];
}

static inline Box map_box(const Map *map) {
  Vec corner = {map->columns * map->side / 2, map->rows * map->side / 2};
  return (Box){vec_scale(corner, -1), corner};
}

// Makes a map of free cells. These are false if memory is short.
bool map_start(Map *map, int columns, int rows);
bool map_copy(Map *to, const Map *from);

// Prepares a finished map for `map_query`.
bool map_find_edges(Map *map);
void map_free(Map *map);

// These two take and give a column and a row as x and y, which may lie far outside the map.
Vec map_centre(const Map *map, Vec cell);
Vec map_locate(const Map *map, Vec point);

// A point outside gives a cell just outside.
GridCell map_cell_at(const Map *map, Vec point);

// Blocks every cell that the wall touches, if only at a corner.
void map_block_along(Map *map, Wall wall);

// Runs a query over the edges between free and blocked cells.
void map_query(const Map *map, WallQuery *query);

#endif
