// The indexes of turtles and walls, each held to a plain scan.
#include "world.h"

#include "world/spatial/spatial_grid.h"

// Most are spread out, some are heaped on a few spots, and in a window some are very far away.
static Vec awkward_place(World *world) {
  switch (below(world, 8)) {
  case 0: return (Vec){(double)below(world, 2) * 100, -100};
  case 1: return vec_add((Vec){99, 99}, anywhere(world, 1e-3));
  case 2: return anywhere(world, below(world, 20) ? 1e3 : 1e30);
  default: return anywhere(world, 100);
  }
}

static double distance_between(const World *world, const Turtle *a, const Turtle *b) {
  return vec_length(space_offset(&world->space, a->at, b->at));
}

static void check_neighbours(World *world, const Turtle *self, KindId kind, double range) {
  size_t count = 0;
  const Turtle *nearest = NULL;
  double least = INFINITY;
  KIND_EACH (other, world, kind) {
    double square = vec_length_squared(space_offset(&world->space, self->at, other->at));
    count += other != self && sqrt(square) <= range;
    if (other != self && square < least) nearest = other, least = square;
  }
  Stimulus found;
  assert_int_equal(nearby_nearest(world, self, kind, INFINITY, &found), nearest != NULL);
  assert_ptr_equal(found.turtle, nearest);
  const Stimuli *near = nearby_all(world, self, kind, range, ORDER_NEAREST);
  assert_int_equal(near->count, count);
  for (size_t i = 0; i < count; i++) {
    assert_true(distance_between(world, self, near->items[i].turtle) <= range);
    assert_true(i == 0 || near->items[i - 1].square <= near->items[i].square);
  }
}

static Turtle *any_turtle(World *world) {
  Turtle *turtle;
  do turtle = world_slot(world, (uint32_t)below(world, world->turtles.count));
  while (world_turtle(world, turtle->id) != turtle);
  return turtle;
}

TEST(neighbours_match_a_scan_as_turtles_come_go_and_move) {
  for (Edges edges = EDGES_WINDOW; edges <= EDGES_FENCE; edges++) {
    World *world = open_world(edges, edges, 200);
    KindId kinds[] = {kind_of(world, "ant"), kind_of(world, "bee"), KIND_ANY};
    for (int round = 0; round < 4000; round++) {
      Turtle *turtle = any_turtle(world);
      size_t change = round < 500 ? 0 : below(world, 6);
      if (change == 0) add_turtle(world, below(world, 4) ? "ant" : "bee", awkward_place(world));
      if (change == 1 && turtle->id != FIRST_TURTLE) turtle_die(world, turtle);
      if (change == 2) move_jump(world, turtle, awkward_place(world));
      if (change >= 3) move_freely(world, turtle, anywhere(world, 9));
      const Turtle *self = any_turtle(world);
      double range = below(world, 2) ? between(world, 0, 30)
                                     : distance_between(world, self, any_turtle(world));
      check_neighbours(world, self, kinds[below(world, 3)], range);
    }
    close_world(world);
  }
}

TEST(a_crowd_matches_a_scan) {
  for (uint64_t seed = 0; seed < 60; seed++) {
    World *world = open_world(seed, seed % 2 ? EDGES_WRAP : EDGES_WINDOW, 200);
    GridMembers members = {0};
    Points neighbours = {0};
    SpatialGrid grid = {0};
    for (uint32_t id = 0; id < 1 + seed * 5; id++)
      array_push(&members,
                 (GridMember){space_admit(&world->space, awkward_place(world)), .id = id});
    double range = (double[]){0, 1e-3, 3, 25, 150, INFINITY}[seed / 2 % 6];
    assert_true(spatial_grid_fill(&grid, &world->space, &members, range * between(world, 0.5, 2)));
    assert_true(points_reserve(&neighbours, members.count));
    ARRAY_EACH (const GridMember, self, &members) {
      size_t count = 0;
      ARRAY_EACH (const GridMember, other, &members)
        count += other != self && vec_length_squared(space_offset(&world->space, self->at,
                                                                  other->at)) <= range * range;
      spatial_grid_near(&grid, &world->space, self->at, self->id, range, &neighbours);
      assert_int_equal(neighbours.count, count);
    }
    array_free(&members);
    points_free(&neighbours);
    spatial_grid_free(&grid);
    close_world(world);
  }
}

TEST(the_nearest_wall_matches_a_scan) {
  for (Edges edges = EDGES_WINDOW; edges <= EDGES_WRAP; edges++) {
    World *world = open_world(7, edges, 200);
    for (int round = 0; round < 600; round++) {
      Vec from = anywhere(world, 90), at = anywhere(world, 99), offset;
      walls_add(world, (Wall){from, vec_add(from, anywhere(world, 9))});
      size_t count;
      const Vec *all = walls_around(world, at, INFINITY, at, &count);
      double least = INFINITY;
      size_t near = 0;
      for (size_t i = 0; i < count; i++) {
        least = lesser(least, vec_length(all[i]));
        near += vec_length(all[i]) <= 30;
      }
      assert_true(walls_nearest(world, at, INFINITY, &offset));
      assert_near(vec_length(offset), least, 0);
      walls_around(world, at, 30, at, &count);
      assert_int_equal(count, near);
    }
    close_world(world);
  }
}

TEST(the_nearest_blocked_cell_matches_a_scan) {
  World *world = open_world(3, EDGES_WINDOW, 1000);
  set_random_map(world, 37, 4, 0.02);
  for (int round = 0; round < 300; round++) {
    Vec at = anywhere(world, 80), offset;
    double least = greater(74 - greater(fabs(at.x), fabs(at.y)), 0);
    for (int i = 0; i < 37 * 37; i++) {
      Vec way = vec_sub(map_centre(&world->map, (Vec){i % 37, floor(i / 37.0)}), at);
      Vec gap = {greater(fabs(way.x) - 2, 0), greater(fabs(way.y) - 2, 0)};
      if (world->map.blocked.items[i]) least = lesser(least, vec_length(gap));
    }
    assert_true(walls_nearest(world, at, INFINITY, &offset));
    assert_near(vec_length(offset), least, 1e-9);
  }
  close_world(world);
}

TEST(names_and_handles_find_only_the_living) {
  World *world = open_world(1, EDGES_WINDOW, 1000);
  KindId ant = kind_of(world, "ant");
  for (int i = 0; i < 3000; i++) add_turtle(world, "ant", (Vec){0, 0});
  TurtleId third = turtle_named(world, ant, 3)->id;
  for (uint64_t number = 3; number <= 3000; number += 3)
    turtle_die(world, turtle_named(world, ant, number));
  for (int i = 0; i < 1000; i++) add_turtle(world, "ant", (Vec){0, 0});
  assert_null(world_turtle(world, third));
  for (uint64_t number = 1; number <= 4000; number++)
    assert_int_equal(turtle_named(world, ant, number) != NULL, number > 3000 || number % 3);
  TurtleId first = turtle_named(world, ant, 1)->id;
  world_clear(world);
  add_turtle(world, "ant", (Vec){0, 0});
  assert_null(world_turtle(world, first));
  assert_non_null(world_turtle(world, FIRST_TURTLE));
  close_world(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(neighbours_match_a_scan_as_turtles_come_go_and_move),
      cmocka_unit_test(a_crowd_matches_a_scan),
      cmocka_unit_test(the_nearest_wall_matches_a_scan),
      cmocka_unit_test(the_nearest_blocked_cell_matches_a_scan),
      cmocka_unit_test(names_and_handles_find_only_the_living),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
