// Everything that stops a turtle and hides a light: straight walls, the fence and the map.
#ifndef ELSIE_WORLD_WALLS_WALLS_H
#define ELSIE_WORLD_WALLS_WALLS_H

#include "world/world.h"

// A turtle that meets a wall stops this much short of it.
#define WALL_GAP 4e-5

// A line is followed across the edges of a wrapping world at most this many times.
enum { MOST_LAPS = 10000 };

bool walls_add(World *world, Wall wall);

// Takes over a map whose cells and side are set, even if it fails.
bool walls_set_map(World *world, Map *map);

static inline bool walls_exist(const World *world) {
  return world->walls.list.count || map_exists(&world->map) || world->space.edges == EDGES_FENCE;
}

// Is the point in one of the map's blocked cells, or outside the map?
static inline bool is_inside_wall(const World *world, Vec point) {
  return map_exists(&world->map) && map_is_blocked(&world->map, map_cell_at(&world->map, point));
}

// A disc that slides from a place along a unit vector.
typedef struct {
  Vec from, direction;
  double length, radius;
} Ray;

typedef struct {
  double distance; // to where the disc touches the wall
  double stop;     // a little less: where a turtle should stop
  Vec normal;      // away from the wall
  bool is_fence;
} Contact;

// These are false if the ray meets nothing. One that starts on a wall may leave it.
bool walls_sweep(World *world, Ray ray, Contact *contact);
bool fence_sweep(const Space *space, Ray ray, Contact *contact);

// Does a wall lie across the way from a place to the point at this offset?
bool walls_hide(World *world, Vec from, Vec offset);

// Outputs as much of `*step` as a disc can take before it meets a wall. What is left is turned
// along the wall and put in `*step`. Callers repeat this up to MOST_SLIDES times.
enum { MOST_SLIDES = 3 };
Vec walls_slide(World *world, Vec from, Vec *step, double radius);

// The way to the nearest point of any wall; false if there is none in range.
bool walls_nearest(World *world, Vec from, double range, Vec *offset);

// For each wall within range of `centre`, the way to it from `eye`. The map counts as one wall. The
// array lasts until the next call.
const Vec *walls_around(World *world, Vec centre, double range, Vec eye, size_t *count);

// Runs a query over the straight walls, and over their copies beyond the edges of a wrapping world.
void walls_query_straight(World *world, WallQuery *query);

#endif
