#include "world/walls/walls.h"

#include "world/caches.h"
#include "world/fields/fields.h"

bool walls_add(World *world, Wall wall) {
  if (world->walls.list.count == MOST_WALLS) return world_fail(world, FAULT_MANY_WALLS);
  if (!array_reserve(&world->walls.list, 1)) return world_fail(world, FAULT_NO_MEMORY);
  array_push(&world->walls.list, wall);
  return true;
}

bool walls_set_map(World *world, Map *map) {
  if (!map_find_edges(map)) {
    map_free(map);
    return world_fail(world, FAULT_NO_MEMORY);
  }
  map_free(&world->map);
  map_free(&world->scratch->grid);
  world->map = *map;
  fields_reset(world);
  return true;
}

enum { IMAGES = 9 };

static int image_count(const Space *space) { return space->edges == EDGES_WRAP ? IMAGES : 1; }

// The same point in this world, or in one of the eight that lie round it when it wraps.
static Vec image_of(const Space *space, Vec point, int image) {
  static const double SHIFTS[3] = {0, -1, 1};
  return vec_add(point,
                 (Vec){SHIFTS[image % 3] * space->size.x, SHIFTS[image / 3] * space->size.y});
}

void walls_query_straight(World *world, WallQuery *query) {
  if (!world->walls.list.count) return;
  Vec from = query->from;
  for (int image = 0; image < image_count(&world->space); image++) {
    query->from = image_of(&world->space, from, image);
    wall_tree_query(&world->walls, query);
  }
  query->from = from;
}

static double distance_to_box(const WallQuery *query, Box box) {
  Vec from = query->from;
  return vec_distance(
      from, (Vec){clamp(from.x, box.low.x, box.high.x), clamp(from.y, box.low.y, box.high.y)});
}

static Vec way_to_wall(Vec from, Wall wall) {
  return vec_sub(nearest_on_segment(from, wall.from, wall.to), from);
}

static Wall fence_side(const Space *space, int side) {
  static const Vec CORNERS[5] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
  Vec half = space_box(space).high, from = CORNERS[side], to = CORNERS[side + 1];
  return (Wall){{from.x * half.x, from.y * half.y}, {to.x * half.x, to.y * half.y}};
}

static int fence_sides(const Space *space) { return space->edges == EDGES_FENCE ? 4 : 0; }

typedef struct {
  WallQuery query;
  Vec offset;
  uint32_t id; // NO_INDEX until a wall is found
} Nearest;

// Ties go to the first wall that was added, whatever the shape of the tree.
static void keep_nearest(WallQuery *query, Wall wall, uint32_t id) {
  Nearest *nearest = (Nearest *)query;
  Vec offset = way_to_wall(query->from, wall);
  double distance = vec_length(offset);
  if (distance > query->limit || (distance == query->limit && id >= nearest->id)) return;
  query->limit = distance;
  nearest->offset = offset;
  nearest->id = id;
}

static Nearest nearest_in_map(const World *world, Vec from, double range) {
  Nearest nearest = {{from, range, distance_to_box, keep_nearest}, {0, 0}, NO_INDEX};
  if (is_inside_wall(world, from))
    keep_nearest(&nearest.query, (Wall){from, from}, MAP_EDGE);
  else
    map_query(&world->map, &nearest.query);
  return nearest;
}

bool walls_nearest(World *world, Vec from, double range, Vec *offset) {
  Nearest nearest = nearest_in_map(world, from, range);
  for (int side = 0; side < fence_sides(&world->space); side++)
    keep_nearest(&nearest.query, fence_side(&world->space, side), MOST_WALLS);
  walls_query_straight(world, &nearest.query);
  *offset = nearest.offset;
  return nearest.id != NO_INDEX;
}

typedef struct {
  WallQuery query;
  Scratch *scratch;
} WallCollector;

static void keep_if_in_range(WallQuery *query, Wall wall, uint32_t id) {
  if (vec_length(way_to_wall(query->from, wall)) <= query->limit)
    array_push(&((WallCollector *)query)->scratch->wall_ids, id);
}

static int compare_ids(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

static Vec shortest_way_to_wall(const Space *space, Vec from, Wall wall) {
  Vec best = way_to_wall(from, wall);
  for (int image = 1; image < image_count(space); image++) {
    Vec way = way_to_wall(image_of(space, from, image), wall);
    if (vec_length_squared(way) < vec_length_squared(best)) best = way;
  }
  return best;
}

static void add_straight_walls(World *world, Vec centre, double range, Vec eye) {
  Scratch *scratch = world->scratch;
  if (isinf(range)) {
    ARRAY_EACH (const Wall, wall, &world->walls.list)
      array_push(&scratch->wall_offsets, shortest_way_to_wall(&world->space, eye, *wall));
    return;
  }
  scratch->wall_ids.count = 0;
  WallCollector in_range = {{centre, range, distance_to_box, keep_if_in_range}, scratch};
  walls_query_straight(world, &in_range.query);
  uint32_t *ids = scratch->wall_ids.items;
  if (scratch->wall_ids.count > 1) qsort(ids, scratch->wall_ids.count, sizeof *ids, compare_ids);
  for (size_t i = 0; i < scratch->wall_ids.count; i++)
    if (i == 0 || ids[i] != ids[i - 1])
      array_push(&scratch->wall_offsets,
                 shortest_way_to_wall(&world->space, eye, world->walls.list.items[ids[i]]));
}

const Vec *walls_around(World *world, Vec centre, double range, Vec eye, size_t *count) {
  Scratch *scratch = world->scratch;
  scratch->wall_offsets.count = 0;
  add_straight_walls(world, centre, range, eye);
  for (int side = 0; side < fence_sides(&world->space); side++) {
    Wall wall = fence_side(&world->space, side);
    if (vec_length(way_to_wall(centre, wall)) <= range)
      array_push(&scratch->wall_offsets, way_to_wall(eye, wall));
  }
  if (map_exists(&world->map) &&
      (isinf(range) || nearest_in_map(world, centre, range).id != NO_INDEX))
    array_push(&scratch->wall_offsets, nearest_in_map(world, eye, INFINITY).offset);
  *count = scratch->wall_offsets.count;
  return scratch->wall_offsets.items;
}
