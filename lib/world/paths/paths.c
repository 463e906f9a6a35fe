#include "world/paths/paths.h"

#include "base/hash.h"
#include "world/caches.h"
#include "world/walls/walls.h"

// The root of 2 to 32 binary places. Sums of it are exact, so ways of one length tie exactly.
static const double DIAGONAL = 0x1.6a09e668p0;

Vec paths_grid_size(const World *world) {
  if (map_exists(&world->map)) return (Vec){world->map.columns, world->map.rows};
  Vec size = world->space.size;
  return (Vec){ceil(size.x / world->cell_side), ceil(size.y / world->cell_side)};
}

static bool start_grid(World *world, Map *grid) {
  const Map *map = &world->map;
  Vec cells = paths_grid_size(world);
  if (!map_exists(map) && greater(cells.x, cells.y) > MAP_LARGEST_SIDE)
    return world_fail(world, FAULT_LARGE_GRID);
  if (!(map_exists(map) ? map_copy(grid, map) : map_start(grid, (int)cells.x, (int)cells.y))) {
    map_free(grid);
    return world_fail(world, FAULT_NO_MEMORY);
  }
  if (!map_exists(map)) grid->side = world->cell_side;
  world->scratch->grid_walls = 0;
  return true;
}

// The part of a wall that sticks out of a wrapping world comes in at the opposite edge.
static void block_along(const Space *space, Map *grid, Wall wall) {
  map_block_along(grid, wall);
  if (space->edges != EDGES_WRAP ||
      (box_holds(space_box(space), wall.from) && box_holds(space_box(space), wall.to)))
    return;
  for (int across = -1; across <= 1; across++)
    for (int up = -1; up <= 1; up++) {
      Vec shift = {across * space->size.x, up * space->size.y};
      map_block_along(grid, (Wall){vec_add(wall.from, shift), vec_add(wall.to, shift)});
    }
}

Vec paths_grid_point(const World *world, Vec place) {
  place = space_fold(&world->space, place);
  return place.y == -world->space.period.y / 2 ? (Vec){place.x, -place.y} : place;
}

const Map *paths_grid(World *world) {
  Scratch *scratch = world->scratch;
  if (map_exists(&world->map) && !world->walls.list.count) return &world->map;
  if (!map_exists(&scratch->grid) && !start_grid(world, &scratch->grid)) return NULL;
  for (; scratch->grid_walls < world->walls.list.count; scratch->grid_walls++) {
    if (!world_may_go_on(world)) return NULL;
    block_along(&world->space, &scratch->grid, world->walls.list.items[scratch->grid_walls]);
  }
  return &scratch->grid;
}

// What A* needs to know of a graph.
typedef struct Graph Graph;
struct Graph {
  const void *nodes;
  size_t node_count;
  uint32_t start, goal;
  double weight;
  Vec (*place)(const Graph *graph, uint32_t node);
  void (*open_neighbours)(const Graph *graph, Search *search, uint32_t node);
  bool wraps; // for a grid: the cells at opposite edges are neighbours
};

static bool trace_back(const Graph *graph, const Search *search, Path *path) {
  size_t count = 0;
  for (uint32_t node = graph->goal; node != NO_INDEX; node = search->states[node].parent) count++;
  if (!array_reserve(path, count)) return false;
  path->count = count;
  for (uint32_t node = graph->goal; node != NO_INDEX; node = search->states[node].parent)
    path->items[--count] = graph->place(graph, node);
  return true;
}

static bool find_path(World *world, const Graph *graph, Path *path) {
  Search *search = &world->scratch->search;
  if (!search_start(search, graph->node_count)) return world_fail(world, FAULT_NO_MEMORY);
  search_open(search, graph->start, NO_INDEX, 0, 0);
  for (uint32_t node; (node = search_close(search)) != NO_INDEX;) {
    if (!world_may_go_on(world)) return false;
    if (!array_reserve(&world->searched, 1)) return world_fail(world, FAULT_NO_MEMORY);
    array_push(&world->searched, graph->place(graph, node));
    if (node == graph->goal)
      return trace_back(graph, search, path) || world_fail(world, FAULT_NO_MEMORY);
    graph->open_neighbours(graph, search, node);
  }
  return !search->short_of_memory || world_fail(world, FAULT_NO_MEMORY);
}

static GridCell cell_of(const Map *grid, uint32_t node) {
  return (GridCell){(int)(node % (uint32_t)grid->columns), (int)(node / (uint32_t)grid->columns)};
}

static Vec cell_place(const Graph *graph, uint32_t node) {
  GridCell cell = cell_of(graph->nodes, node);
  return map_centre(graph->nodes, (Vec){cell.column, cell.row});
}

// The length of the best way between two cells if nothing is blocked.
static double octile_distance(const Graph *graph, GridCell a, GridCell b) {
  const Map *grid = graph->nodes;
  double across = abs(a.column - b.column), down = abs(a.row - b.row);
  if (graph->wraps) {
    across = lesser(across, grid->columns - across);
    down = lesser(down, grid->rows - down);
  }
  return greater(across, down) + (DIAGONAL - 1) * lesser(across, down);
}

// False if the cell is blocked.
static inline bool try_cell(const Graph *graph, Search *search, uint32_t from, GridCell cell,
                            double step) {
  const Map *grid = graph->nodes;
  if (graph->wraps && !map_holds(grid, cell))
    cell = (GridCell){(cell.column + grid->columns) % grid->columns,
                      (cell.row + grid->rows) % grid->rows};
  if (map_is_blocked(grid, cell)) return false;
  double cost = search->states[from].cost + step;
  if (search_improves(search, map_index(grid, cell), cost))
    search_open(search, map_index(grid, cell), from, cost,
                graph->weight * octile_distance(graph, cell, cell_of(grid, graph->goal)));
  return true;
}

static void open_cells(const Graph *graph, Search *search, uint32_t node) {
  GridCell cell = cell_of(graph->nodes, node);
  int column = cell.column, row = cell.row;
  bool east = try_cell(graph, search, node, (GridCell){column + 1, row}, 1);
  bool west = try_cell(graph, search, node, (GridCell){column - 1, row}, 1);
  for (int next = row - 1; next <= row + 1; next += 2) {
    if (!try_cell(graph, search, node, (GridCell){column, next}, 1)) continue;
    if (east) try_cell(graph, search, node, (GridCell){column + 1, next}, DIAGONAL);
    if (west) try_cell(graph, search, node, (GridCell){column - 1, next}, DIAGONAL);
  }
}

bool paths_over_grid(World *world, Vec from, Vec to, double weight, Path *path) {
  path->count = world->searched.count = 0;
  const Map *grid = paths_grid(world);
  if (!grid) return false;
  GridCell start = map_cell_at(grid, paths_grid_point(world, from)),
           goal = map_cell_at(grid, paths_grid_point(world, to));
  if (map_is_blocked(grid, start) || map_is_blocked(grid, goal)) return true;
  Graph graph = {grid,
                 grid->blocked.count,
                 map_index(grid, start),
                 map_index(grid, goal),
                 weight,
                 cell_place,
                 open_cells,
                 .wraps = world->space.edges == EDGES_WRAP &&
                          !map_exists(&world->map)}; // a map has walls round it
  return find_path(world, &graph, path);
}

// Finds the waypoint at a place, or adds one. NO_INDEX if memory is short. The key is the hash of
// the place or, if another place has that, the next free number.
static uint32_t waypoint_at(Waypoints *waypoints, Vec at) {
  at = vec_add(at, (Vec){0, 0}); // -0 is 0
  uint64_t key = hash_bytes(1, &at, sizeof at);
  for (uint32_t found; (found = table_get(&waypoints->by_place, key)) != NO_INDEX; key++)
    if (vec_equal(waypoints->points.items[found].at, at)) return found;
  uint32_t index = (uint32_t)waypoints->points.count;
  if (!array_reserve(&waypoints->points, 1) || !table_put(&waypoints->by_place, key, index))
    return NO_INDEX;
  array_push(&waypoints->points, (Waypoint){at, NO_INDEX});
  return index;
}

static void set_edge(Waypoints *waypoints, uint32_t from, uint32_t to, double cost) {
  Waypoint *point = &waypoints->points.items[from];
  for (uint32_t way = point->first_edge; way != NO_INDEX; way = waypoints->edges.items[way].next)
    if (waypoints->edges.items[way].to == to) {
      waypoints->edges.items[way].cost = cost;
      return;
    }
  array_push(&waypoints->edges, (GraphEdge){to, point->first_edge, cost});
  point->first_edge = (uint32_t)waypoints->edges.count - 1;
}

bool paths_connect(World *world, Vec a, Vec b, double cost) {
  Waypoints *waypoints = &world->waypoints;
  if (waypoints->edges.count >= 2 * (size_t)MOST_LINKS) return world_fail(world, FAULT_MANY_LINKS);
  uint32_t first = waypoint_at(waypoints, a), second = waypoint_at(waypoints, b);
  if (first == NO_INDEX || second == NO_INDEX || !array_reserve(&waypoints->edges, 2))
    return world_fail(world, FAULT_NO_MEMORY);
  set_edge(waypoints, first, second, cost);
  set_edge(waypoints, second, first, cost);
  double length = vec_distance(a, b);
  if (cost < waypoints->cheapest * length) waypoints->cheapest = cost / length;
  return true;
}

static Vec waypoint_place(const Graph *graph, uint32_t node) {
  return ((const World *)graph->nodes)->waypoints.points.items[node].at;
}

static void open_links(const Graph *graph, Search *search, uint32_t node) {
  const World *world = graph->nodes;
  const Waypoints *waypoints = &world->waypoints;
  for (uint32_t at = waypoints->points.items[node].first_edge; at != NO_INDEX;) {
    GraphEdge way = waypoints->edges.items[at];
    at = way.next;
    double cost = search->states[node].cost + way.cost;
    if (!search_improves(search, way.to, cost)) continue;
    Vec rest =
        space_way(&world->space, waypoint_place(graph, way.to), waypoint_place(graph, graph->goal));
    search_open(search, way.to, node, cost, graph->weight * vec_length(rest));
  }
}

static uint32_t nearest_waypoint(const World *world, Vec point) {
  uint32_t nearest = 0;
  double least = INFINITY;
  for (uint32_t i = 0; i < world->waypoints.points.count; i++) {
    double square =
        vec_length_squared(space_way(&world->space, point, world->waypoints.points.items[i].at));
    if (square < least) nearest = i, least = square;
  }
  return nearest;
}

// A* finds the cheapest way only if its estimate is never too high. Links may cost less than their
// length, so the distance is scaled by the cheapest cost per step.
bool paths_over_links(World *world, Vec from, Vec to, double weight, Path *path) {
  path->count = world->searched.count = 0;
  if (!world->waypoints.points.count) return true;
  Graph graph = {world,
                 world->waypoints.points.count,
                 nearest_waypoint(world, from),
                 nearest_waypoint(world, to),
                 weight * world->waypoints.cheapest,
                 waypoint_place,
                 open_links,
                 .wraps = false};
  return find_path(world, &graph, path);
}

double paths_length(const World *world, const Vec *points, size_t count) {
  double length = 0;
  for (size_t i = 1; i < count; i++)
    length += vec_length(space_way(&world->space, points[i - 1], points[i]));
  return length;
}

static bool is_clear(World *world, Vec from, Vec to) {
  return !walls_hide(world, space_fold(&world->space, from), space_way(&world->space, from, to));
}

// String pulling: from each point that is kept, jumps to a later one that is in plain view. With
// `onward`, that is the one before the first hidden point, which is quick to find. Without, it is
// the last visible point of all.
static bool skip_points(World *world, Path *path, bool onward) {
  Vec *points = path->items;
  size_t kept = 1, last = path->count - 1;
  for (size_t at = 0; at < last;) {
    if (!world_may_go_on(world)) return false;
    size_t next = onward ? at + 1 : last;
    while (onward ? next < last && is_clear(world, points[at], points[next + 1])
                  : next > at + 1 && !is_clear(world, points[at], points[next]))
      next = onward ? next + 1 : next - 1;
    points[kept++] = points[at = next];
  }
  path->count = kept;
  return true;
}

bool paths_smooth(World *world, Path *path) {
  return path->count < 3 || (skip_points(world, path, true) && skip_points(world, path, false));
}
