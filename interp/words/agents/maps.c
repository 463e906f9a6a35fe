// Walls and maps, and finding ways among them.
#include "base/file.h"
#include "read/decode.h"
#include "runtime/sandbox.h"
#include "words/world_words.h"
#include "world/paths/paths.h"
#include "world/walls/map_file.h"
#include "world/walls/walls.h"

#define TOPIC "walls and maps"

enum { MAP_FILE_BYTES_MOST = 128 << 20 };

COMMAND(addwall, "addwall", "point point ...",
        "Builds a wall from each point to the next. Walls stop turtles and hide lights.",
        "(addwall [-50 0] [-50 30] [50 30]) print feel 0 ; => 30") {
  for (size_t i = 0; i < call->count; i++) point_input(call, i);
  for (size_t i = 1; i < call->count; i++)
    must(call, walls_add(world_of(call), (Wall){point_input(call, i - 1), point_input(call, i)}));
  return NOTHING;
}

// 0 if none is given.
static double cell_side_input(Call *call) {
  if (call->count < 2) return 0;
  double side = amount_input(call, 1);
  if (side < WORLD_SMALLEST_SIDE || !world_takes(side * MAP_LARGEST_SIDE))
    reject(call, call->inputs[1], "a length from 0.001 to 1e46");
  return side;
}

static Value use_map(Call *call, Map *map, double side) {
  Vec size = world_of(call)->space.size;
  map->side = side ? side : lesser(size.x / map->columns, size.y / map->rows);
  must(call, walls_set_map(world_of(call), map));
  return NOTHING;
}

// The text lasts until the simulation's is next used.
static const Text *read_map_file(Call *call, const char *path) {
  Text bytes = {.limit = MAP_FILE_BYTES_MOST}, *text = &simulation_of(call)->text;
  text_truncate(text, 0);
  bool was_read = file_read(path, &bytes), is_too_large = bytes.full;
  const char *problem =
      was_read ? decode_file((Span){text_string(&bytes), bytes.length}, text) : NULL;
  text_free(&bytes);
  if (is_too_large) problem = "it is too large, as the limit is 4,096 cells a side";
  if (problem)
    fail(call->store, ERROR_FILE, "I can't read the map %s: %s",
         describe(call->store, call->inputs[0]), problem);
  if (!was_read) fail_file(call->store, "open", path);
  return text;
}

COMMAND(loadmap, "loadmap", "file (side)",
        "Reads a map from a Moving AI .map file, or from bare rows of text as setmap takes them.",
        "openwrite \"room.map setwrite \"room.map print \"..# closeall loadmap \"room.map print "
        "blockedp cell 2 0 ; => true") {
  double side = cell_side_input(call);
  const Text *text = read_map_file(call, path_to_read(call, 0));
  Map map;
  MapMistake mistake;
  bool is_map = map_from_text(&map, text_string(text), text->length, &mistake);
  text_free(&simulation_of(call)->text);
  if (!is_map)
    fail(call->store, ERROR_FILE, "The map %s has a mistake at line %zu: %s",
         describe(call->store, call->inputs[0]), mistake.line, mistake.message);
  return use_map(call, &map, side);
}

COMMAND(setmap, "setmap", "rows (side)",
        "Fills the world with a map, a word for each row. A dot, G, S or a space is a free cell, "
        "and anything else is wall. The cells are as large as fits, unless their side is given.",
        "(setmap [..# ...] 10) show cell 2 0 ; => [10 5]") {
  double side = cell_side_input(call);
  size_t count = 0;
  MapRow rows[MAP_LARGEST_SIDE + 1];
  LIST_EACH (cell, call->store, list_input(call, 0)) {
    if (!is_word(cell->first))
      reject(call, call->inputs[0], "a word for each row, such as [..# ...]");
    const char *row = span_string(call->store, word_span(word_of(call->store, cell->first)));
    if (count < COUNT_OF(rows)) rows[count++] = (MapRow){row, strlen(row)};
  }
  Map map;
  MapMistake mistake;
  if (!map_from_rows(&map, rows, count, &mistake))
    fail(call->store, ERROR_BAD_INPUT, "The map has a mistake at row %zu: %s", mistake.line,
         mistake.message);
  return use_map(call, &map, side);
}

static const Map *grid_of(Call *call) {
  const Map *grid = paths_grid(world_of(call));
  must(call, grid);
  return grid;
}

REPORTER(cell, "cell", "column row",
         "Outputs the centre of a cell of the map, counting from 0 at the top left. With no map, "
         "cells are 10 a side.",
         "show cell 0 0 ; => [-495 495]") {
  double column = (double)whole_input(call, 0), row = (double)whole_input(call, 1);
  return pair_value(call, map_centre(grid_of(call), (Vec){column, row}));
}

static Vec place_input(Call *call, size_t index) {
  Vec place;
  must(call, target_place(world_of(call), self(call), target_input(call, index), &place));
  return place;
}

static Vec grid_point_input(Call *call) {
  return paths_grid_point(world_of(call), place_input(call, 0));
}

REPORTER(cellat, "cellat", "point", "Outputs the [column row] of the cell that holds the point.",
         "(setmap [... ...] 10) show cellat [12 -3] ; => [2 1]") {
  return pair_value(call, map_locate(grid_of(call), grid_point_input(call)));
}

REPORTER(blockedp, "blockedp blocked?", "point",
         "Outputs true if the cell that holds the point is wall, or a wall touches it.",
         "setmap [.#] print blockedp [100 0] ; => true") {
  const Map *grid = grid_of(call);
  return truth_result(call, map_is_blocked(grid, map_cell_at(grid, grid_point_input(call))));
}

static Value search(Call *call, bool (*over)(World *, Vec, Vec, double, Path *)) {
  Vec from = place_input(call, 0), to = place_input(call, 1);
  Path *path = &simulation_of(call)->path;
  must(call,
       over(world_to_change(call), from, to, call->count > 2 ? size_input(call, 2) : 1, path));
  return path_value(call, path);
}

REPORTER(findpath, "findpath", "from to (weight)",
         "Outputs the centres of the cells on a shortest way between two targets, by A*; or [] if "
         "there is none. A weight of 0 makes it Dijkstra's search, and one above 1 greedy.",
         "(setmap [.#. ...] 10) print pathlength findpath cell 0 0 cell 2 0 ; => 40") {
  return search(call, paths_over_grid);
}

COMMAND(connect, "connect", "point point (cost)",
        "Links two waypoints both ways, for findroute. The cost is the link's length unless it is "
        "given.",
        "connect [0 0] [0 50] connect [0 50] [80 50]") {
  Vec a = point_input(call, 0), b = point_input(call, 1);
  double cost =
      call->count > 2 ? size_input(call, 2) : vec_length(space_way(&world_of(call)->space, a, b));
  must(call, paths_connect(world_of(call), a, b, cost));
  return NOTHING;
}

REPORTER(findroute, "findroute", "from to (weight)",
         "Outputs the waypoints of the cheapest way over the links, between those nearest two "
         "targets; or [] if there is none.",
         "connect [0 0] [0 50] connect [0 50] [80 50] show findroute [1 1] [90 60] ; => [[0 0] [0 "
         "50] [80 50]]") {
  return search(call, paths_over_links);
}

REPORTER(searched, "searched", "",
         "Outputs the points that the last search finished with, in order, to show how it worked.",
         "(setmap [.....] 10) ignore findpath cell 2 0 cell 4 0 show searched ; => [[0 0] [10 0] "
         "[20 0]]") {
  return path_value(call, &world_of(call)->searched);
}

REPORTER(pathlength, "pathlength", "path",
         "Outputs the length of a list of points, going from each to the next.",
         "print pathlength [[0 0] [3 4] [3 10]] ; => 11") {
  const Path *path = path_input(call, 0);
  return number_value(paths_length(world_of(call), path->items, path->count));
}

REPORTER(smoothpath, "smoothpath", "path",
         "Outputs the path without the points that a straight line, clear of walls, can skip.",
         "show smoothpath [[0 0] [0 50] [80 50]] ; => [[0 0] [80 50]]") {
  Path *path = path_input(call, 0);
  must(call, paths_smooth(world_of(call), path));
  return path_value(call, path);
}
