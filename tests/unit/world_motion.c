// Walls, steering and solid turtles.
#include "world.h"

#include "world/behaviour/path_follower.h"
#include "world/paths/paths.h"

// A room with spikes, whose corners are at no particular angles.
static void add_star(World *world, Vec centre, Vec *corners, int count) {
  for (int i = 0; i < count; i++) {
    Vec direction = heading_direction((i + between(world, 0, 0.9)) * 360 / count);
    corners[i] = vec_add(centre, vec_scale(direction, between(world, 30, 90)));
  }
  for (int i = 0; i < count; i++) walls_add(world, (Wall){corners[i], corners[(i + 1) % count]});
}

static bool is_inside(Vec point, const Vec *corners, int count) {
  bool inside = false;
  for (int i = 0; i < count; i++) {
    Vec a = corners[i], b = corners[(i + 1) % count];
    if ((a.y > point.y) != (b.y > point.y))
      inside ^= (vec_cross(vec_sub(b, a), vec_sub(point, a)) > 0) == (b.y > a.y);
  }
  return inside;
}

static void lunge(World *world, Turtle *turtle, Vec aim) {
  double distance = maths_power(10, between(world, -6, 12));
  if (below(world, 2))
    turtle_face_along(turtle, vec_sub(aim, turtle->at));
  else
    turtle_turn_right(turtle, below(world, 2) ? 90 : between(world, 0, 360));
  if (below(world, 2))
    assert_true(move_forward(world, turtle, distance));
  else
    assert_true(move_sliding(world, turtle, vec_scale(turtle_direction(turtle), distance)));
}

TEST(no_turtle_leaves_a_room_at_any_speed_even_by_a_corner) {
  for (uint64_t seed = 0; seed < 40; seed++) {
    World *world = open_world(seed, seed % 4 == 3 ? EDGES_WRAP : EDGES_WINDOW, 200);
    Vec centre = seed % 4 == 2 ? (Vec){1e7, -3e7} : (Vec){0, 0}, corners[11], offset;
    add_star(world, centre, corners, 11);
    Turtle *turtle = add_turtle(world, "ant", centre);
    turtle_set_body(world, turtle, 4, seed % 3 == 0);
    for (int i = 0; i < 1500; i++) {
      lunge(world, turtle, corners[below(world, 11)]);
      assert_true(is_inside(turtle->at, corners, 11));
      assert_true(walls_nearest(world, turtle->at, INFINITY, &offset));
      assert_true(vec_length(offset) >= turtle_clearance(turtle) - 1e-6);
    }
    close_world(world);
  }
}

TEST(no_turtle_enters_a_blocked_cell) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    World *world = open_world(seed, EDGES_WINDOW, 1000);
    set_random_map(world, 12, 10, 0.3);
    Turtle *turtle = add_turtle(world, "ant", (Vec){0, 0});
    turtle_set_body(world, turtle, 2, seed % 2);
    assert_true(move_scatter(world, turtle));
    for (int i = 0; i < 1500; i++) {
      lunge(world, turtle,
            (Vec){(double)below(world, 13) * 10 - 60, (double)below(world, 13) * 10 - 60});
      assert_false(is_inside_wall(world, turtle->at));
    }
    close_world(world);
  }
}

TEST(a_turtle_that_has_bumped_can_run_along_the_wall) {
  for (int heading = 0; heading < 360; heading += 7) {
    World *world = open_world(1, EDGES_WINDOW, 1000);
    Vec middle = vec_scale(heading_direction(heading), 30),
        half = vec_scale(heading_direction(heading + 90), 500);
    walls_add(world, (Wall){vec_sub(middle, half), vec_add(middle, half)});
    Turtle *turtle = add_turtle(world, "ant", (Vec){0, 0});
    turtle_set_heading(turtle, heading);
    for (int i = 0; i < 5; i++) move_forward(world, turtle, 100);
    assert_true(turtle->bumped);
    assert_near(vec_length(turtle->at), 30 - 0.00005, 0.00005);
    turtle_turn_right(turtle, 90);
    move_forward(world, turtle, 400);
    assert_false(turtle->bumped);
    close_world(world);
  }
}

TEST(huge_moves_end_or_are_refused) {
  World *world = open_world(1, EDGES_WRAP, 1000);
  Turtle *turtle = world_turtle(world, FIRST_TURTLE);
  assert_true(move_forward(world, turtle, 1e15 + 7));
  assert_near(turtle->at.y, 7, 0);
  world_set_space(world, space_make(EDGES_WRAP, (Vec){WORLD_LARGEST, WORLD_SMALLEST_SIDE}));
  turtle_set_heading(turtle, 33);
  assert_true(move_forward(world, turtle, WORLD_LARGEST));
  assert_true(box_holds(space_box(&world->space), turtle->at));
  world_set_space(world, space_make(EDGES_WINDOW, (Vec){1000, 1000}));
  assert_false(move_forward(world, turtle, WORLD_LARGEST) &&
               move_forward(world, turtle, WORLD_LARGEST));
  assert_int_equal(world->fault.cause, FAULT_TOO_FAR);
  close_world(world);
}

// Birds with every steering behaviour, among walls.
static World *open_aviary(Edges edges) {
  World *world = open_world(5, edges, 300);
  walls_add(world, (Wall){{-60, -40}, {70, 55}});
  for (size_t i = 0; i < 60; i++) {
    Turtle *bird = add_turtle(world, "bird", anywhere(world, 140));
    bird->max_force = between(world, 0.01, 2);
    bird->max_speed = between(world, 0, 8);
    bird->vision = i % 3 ? between(world, 0, 90) : INFINITY;
    turtle_set_body(world, bird, 3, i % 2);
    Vec path[] = {anywhere(world, 100), anywhere(world, 100)};
    path_follower_start(world, bird, path, 2);
    for (size_t style = 0; steering_name(style); style++)
      if (below(world, 3) == 0)
        add_steering(world, bird, steering_name(style),
                     target_kind(i % 5 ? bird->kind : KIND_WALL));
  }
  return world;
}

TEST(velocity_never_changes_by_more_than_the_force) {
  for (Edges edges = EDGES_WINDOW; edges <= EDGES_FENCE; edges++) {
    World *world = open_aviary(edges);
    for (int tick = 0; tick < 200; tick++) {
      World *before = world_copy(world);
      run_tick(world);
      KIND_EACH (bird, world, KIND_ANY) {
        assert_true(vec_distance(bird->velocity, world_turtle(before, bird->id)->velocity) <=
                    bird->max_force + 1e-12);
        assert_true(vec_length(bird->velocity) <= bird->max_speed + 1e-12);
      }
      world_free(before);
    }
    close_world(world);
  }
}

TEST(a_copy_runs_on_as_the_original_does) {
  World *world = open_aviary(EDGES_WRAP);
  for (int tick = 0; tick < 50; tick++) run_tick(world);
  World *copy = world_copy(world);
  Random random = *world->around.random;
  for (int tick = 0; tick < 100; tick++) run_tick(world);
  assert_int_not_equal(world_hash(copy), world_hash(world));
  *world->around.random = random;
  for (int tick = 0; tick < 100; tick++) run_tick(copy);
  assert_int_equal(world_hash(copy), world_hash(world));
  world_free(copy);
  close_world(world);
}

static double worst_overlap(World *world, KindId kind) {
  double worst = 0;
  KIND_EACH (ball, world, kind) {
    Stimulus nearest;
    nearby_nearest(world, ball, kind, INFINITY, &nearest);
    worst = greater(worst, 2 - sqrt(nearest.square) / ball->radius);
  }
  return worst;
}

static void add_balls(World *world, int count, double extent, Vec goal, double speed) {
  for (int i = 0; i < count; i++) {
    Turtle *ball = add_turtle(world, "ball", anywhere(world, extent));
    turtle_set_body(world, ball, 5, true);
    ball->max_speed = speed;
    add_steering(world, ball, "seek", target_point(goal));
  }
}

TEST(five_hundred_solid_turtles_hardly_overlap) {
  for (int extent = 0; extent <= 150; extent += 150) {
    World *world = open_world(2, EDGES_WINDOW, 1000);
    add_balls(world, 500, extent, (Vec){0, 0}, 1);
    for (int tick = 0; tick < (extent ? 100 : 5); tick++) {
      run_tick(world);
      assert_near(worst_overlap(world, kind_of(world, "ball")), 0, 0.05);
    }
    close_world(world);
  }
}

TEST(no_turtle_is_pushed_through_a_wall) {
  World *world = open_world(4, EDGES_WINDOW, 1000);
  Vec corners[7];
  add_star(world, (Vec){0, 0}, corners, 7);
  add_balls(world, 30, 8, vec_scale(corners[0], 2), 10);
  for (int tick = 0; tick < 40; tick++) {
    run_tick(world);
    KIND_EACH (ball, world, KIND_ANY) assert_true(is_inside(ball->at, corners, 7));
  }
  close_world(world);
}

static void meet_head_on(double speed, double force) {
  World *world = open_world(1, EDGES_WINDOW, 1000);
  for (int sign = -1; sign <= 1; sign += 2) {
    Turtle *walker = add_turtle(world, "walker", (Vec){0, sign * 200});
    turtle_set_body(world, walker, 5, true);
    walker->max_speed = speed;
    walker->max_force = force * speed;
    add_steering(world, walker, "arrive", target_point((Vec){0, -sign * 200}));
    add_steering(world, walker, "avoid", target_kind(walker->kind));
  }
  const Turtle *north = world_slot(world, 1), *south = world_slot(world, 2);
  for (int tick = 0; tick < 1000 && north->at.y < south->at.y; tick++) {
    run_tick(world);
    assert_true(vec_distance(north->at, south->at) > 10.001);
  }
  assert_true(north->at.y >= south->at.y);
  assert_true(north->at.x > 0 && south->at.x < 0); // each went to its right
  close_world(world);
}

TEST(two_that_meet_head_on_pass_without_touching) {
  for (double speed = 1; speed <= 10; speed += 3) {
    meet_head_on(speed, INFINITY);
    meet_head_on(speed, 0.2);
    meet_head_on(speed, 0.05);
  }
}

TEST(a_follower_comes_to_rest_at_the_end_of_a_maze) {
  for (uint64_t seed = 0; seed < 96; seed++) {
    World *world = open_world(seed, EDGES_WINDOW, 1000);
    set_random_map(world, 16, 10, 0.25);
    Path path = {0};
    while (path.count < 12)
      paths_over_grid(world, anywhere(world, 80), anywhere(world, 80), 1, &path);
    if (seed & 1) paths_smooth(world, &path);
    Turtle *mover = add_turtle(world, "mover", path.items[0]);
    turtle_set_body(world, mover, 4, seed & 2);
    mover->max_speed = seed & 4 ? 10 : 1;
    mover->max_force = seed & 8 ? INFINITY : mover->max_speed / 10;
    path_follower_start(world, mover, path.items, path.count);
    add_steering(world, mover, "follow", target_point((Vec){0, 0}));
    for (int tick = 0; tick < 800; tick++) run_tick(world);
    assert_near(vec_distance(mover->at, array_last(&path)), 0, 0.001);
    array_free(&path);
    close_world(world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_turtle_leaves_a_room_at_any_speed_even_by_a_corner),
      cmocka_unit_test(no_turtle_enters_a_blocked_cell),
      cmocka_unit_test(a_turtle_that_has_bumped_can_run_along_the_wall),
      cmocka_unit_test(huge_moves_end_or_are_refused),
      cmocka_unit_test(velocity_never_changes_by_more_than_the_force),
      cmocka_unit_test(a_copy_runs_on_as_the_original_does),
      cmocka_unit_test(five_hundred_solid_turtles_hardly_overlap),
      cmocka_unit_test(no_turtle_is_pushed_through_a_wall),
      cmocka_unit_test(two_that_meet_head_on_pass_without_touching),
      cmocka_unit_test(a_follower_comes_to_rest_at_the_end_of_a_maze),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
