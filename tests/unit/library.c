// The public interface. A program that is written against it must go on working.
#include "unit.h"

#include "elsie.h"

static const ElsiePoint HOME = {0, 0};

TEST(a_wired_vehicle_goes_where_it_does_in_logo) {
  ElsieWorld *world = elsie_new(1);
  elsie_hatch(world, "light", HOME, 0);
  ElsieTurtle car = elsie_hatch(world, "car", (ElsiePoint){-60, -250}, 0);
  assert_true(elsie_cruise(world, car, 1, 1) && elsie_wire(world, car, "light", ELSIE_CROSSED, 2));
  assert_true(elsie_simulate(world, 110));
  assert_near(elsie_position(world, car).x, 28.6823, 1e-3);
  assert_near(elsie_heading(world, car), 29.3127, 1e-3);
  assert_null(elsie_error(world));
  elsie_free(world);
}

TEST(senses_take_the_short_way_round) {
  ElsieWorld *world = elsie_new(1);
  assert_true(elsie_set_world(world, 200, 100, ELSIE_WRAP));
  ElsieTurtle ant = elsie_hatch(world, "ant", (ElsiePoint){90, 0}, 0);
  assert_true(
      elsie_set(world, elsie_hatch(world, "food", (ElsiePoint){-80, 0}, 0), ELSIE_STRENGTH, 901));
  assert_near(elsie_distance(world, ant, "food"), 30, 1e-9);
  assert_near(elsie_bearing(world, ant, "food"), 270, 1e-9);
  assert_near(elsie_scent(world, ant, "food"), 1, 1e-9);
  double left, right;
  assert_true(elsie_signals(world, ant, "food", &left, &right) && right > left);
  assert_true(elsie_set(world, ant, ELSIE_MAX_SPEED, 2) &&
              elsie_steer(world, ant, "seek", "food", 1));
  assert_true(elsie_simulate(world, 10));
  assert_near(elsie_distance(world, ant, "food"), 10, 1e-9);
  elsie_free(world);
}

TEST(only_hatched_turtles_are_sensed) {
  ElsieWorld *world = elsie_new(1);
  ElsieTurtle ant = elsie_hatch(world, "turtle", (ElsiePoint){10, 0}, 0);
  assert_true(isnan(elsie_distance(world, ant, "any")));
  assert_near(elsie_scent(world, ant, "turtle"), 0, 0);
  ElsieTurtle other = elsie_hatch(world, "turtle", (ElsiePoint){110, 0}, 0);
  assert_near(elsie_distance(world, ant, "any"), 100, 0);
  assert_true(elsie_steer(world, ant, "seek", "turtle", 1) &&
              elsie_steer(world, ant, "cohere", "any", 1) && elsie_simulate(world, 1));
  assert_near(elsie_position(world, ant).x, 20, 1e-9);
  assert_true(elsie_die(world, ant) && elsie_die(world, other));
  for (int i = 0; i < 2; i++) elsie_hatch(world, "ant", HOME, 0);
  assert_false(elsie_forward(world, ant, 1) || elsie_forward(world, other, 1));
  elsie_free(world);
}

TEST(walls_stop_turtles_and_paths_go_round) {
  ElsieWorld *world = elsie_new(1);
  assert_true(elsie_add_wall(world, (ElsiePoint){25, -52}, (ElsiePoint){25, 52}));
  ElsieTurtle ant = elsie_hatch(world, "ant", HOME, 0);
  assert_true(elsie_right(world, ant, 90) && elsie_forward(world, ant, 99) &&
              elsie_wheels(world, ant, 1, 1));
  assert_near(elsie_position(world, ant).x, 25, 1e-3);
  size_t count;
  const ElsiePoint *path = elsie_find_path(world, (ElsiePoint){5, 5}, (ElsiePoint){45, 5}, &count);
  assert_true(count > 10);
  assert_near(path[count - 1].x, 45, 0);
  elsie_free(world);
}

TEST(the_first_failure_is_kept) {
  ElsieWorld *world = elsie_new(1);
  ElsieTurtle ant = elsie_hatch(world, "ant", HOME, 0);
  assert_true(isnan(elsie_scent(world, ant, "ligth")));
  assert_false(elsie_forward(world, ant, NAN) || elsie_set_pen_colour(world, ant, "blurple"));
  assert_string_equal(elsie_error(world), "no turtle of that kind has been hatched");
  assert_true(elsie_die(world, ant));
  assert_false(elsie_forward(world, ant, 1) || elsie_forward(world, ELSIE_NOBODY, 1));
  assert_string_equal(elsie_error(world), "there is no such turtle");
  assert_false(elsie_export(world, "picture.bmp", 10, 10));
  assert_non_null(elsie_error(world));
  assert_null(elsie_error(world));
  elsie_free(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_wired_vehicle_goes_where_it_does_in_logo),
      cmocka_unit_test(senses_take_the_short_way_round),
      cmocka_unit_test(only_hatched_turtles_are_sensed),
      cmocka_unit_test(walls_stop_turtles_and_paths_go_round),
      cmocka_unit_test(the_first_failure_is_kept),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
