// What the tests of the world share: a fresh world, and short ways to fill and run it.
#ifndef ELSIE_TESTS_WORLD_H
#define ELSIE_TESTS_WORLD_H

#include "unit.h"

#include <string.h>

#include "world/behaviour/steering.h"
#include "world/behaviour/targets.h"
#include "world/moves.h"
#include "world/population.h"
#include "world/tick.h"
#include "world/walls/map_file.h"
#include "world/walls/walls.h"

static inline World *open_world(uint64_t seed, Edges edges, double side) {
  Random *random = malloc(sizeof *random);
  *random = random_seeded(seed);
  World *world = world_new((WorldContext){drawing_new(), random, NULL});
  world_set_space(world, space_make(edges, (Vec){side, side}));
  return world;
}

static inline void close_world(World *world) {
  drawing_free(world->around.drawing);
  free(world->around.random);
  world_free(world);
}

static inline double between(World *world, double low, double high) {
  return random_between(world->around.random, low, high);
}

static inline size_t below(World *world, size_t limit) {
  return random_below(world->around.random, limit);
}

static inline Vec anywhere(World *world, double extent) {
  double x = between(world, -extent, extent);
  return (Vec){x, between(world, -extent, extent)};
}

static inline KindId kind_of(World *world, const char *name) {
  return kind_mention(world, name, strlen(name));
}

static inline Turtle *add_turtle(World *world, const char *kind, Vec at) {
  Turtle *turtle = turtle_make(world, kind_of(world, kind), 0);
  turtle->pen_down = false;
  move_jump(world, turtle, at);
  return turtle;
}

static inline void add_steering(World *world, Turtle *turtle, const char *name, Target target) {
  uint8_t style = 0;
  while (strcmp(steering_name(style), name) != 0) style++;
  Behaviour behaviour = {DRIVE_STEER,      style,       .name = style,
                         .target = target, .weight = 1, .numbers = {20, 0}};
  assert_true(behaviour_add(world, turtle, behaviour));
}

static inline void run_tick(World *world) {
  Question question;
  tick_begin(world);
  assert_true(tick_start_deciding(world));
  assert_int_equal(tick_decide(world, &question), TICK_DECIDED);
  assert_true(tick_finish(world));
}

static inline void set_random_map(World *world, int cells, double side, double blocked) {
  Map map;
  assert_true(map_start(&map, cells, cells));
  ARRAY_EACH (uint8_t, cell, &map.blocked) *cell = between(world, 0, 1) < blocked;
  map.side = side;
  assert_true(walls_set_map(world, &map));
}

#endif
