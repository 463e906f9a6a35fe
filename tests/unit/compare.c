#include "sketch.h"

#include "drawing/compare.h"

// Frees the attempt. With no phrase, any will do.
static void expect(const Sketch *model, Sketch attempt, Likeness likeness, const char *phrase) {
  Text how = {0};
  Likeness found = drawing_compare(model->drawing, attempt.drawing, NULL, &how);
  if (found != likeness) fail_msg("%s", text_string(&how));
  if (phrase) assert_string_equal(text_string(&how), phrase);
  text_free(&how);
  drawing_free(attempt.drawing);
}

static Sketch polygon(Vec at, double heading, int sides, double side, double turn) {
  Sketch sketch = sketch_new();
  sketch.at = at;
  sketch.heading = heading;
  walk(&sketch, sides, side, turn);
  return sketch;
}

static const Vec home = {0, 0};

TEST(order_direction_and_retracing_do_not_matter) {
  Sketch square = polygon(home, 0, 4, 100, 90), pieces = sketch_new();
  expect(&square, polygon(home, 90, 12, 100, -90), LIKENESS_SAME, "the same");
  pieces.pen.colour = named("red");
  for (int side = 0; side < 4; side++, pieces.heading += 90) walk(&pieces, 8, 12.5, 0);
  expect(&square, pieces, LIKENESS_SAME, NULL);
  expect(&square, polygon((Vec){0.49, 0}, 0, 4, 100, 90), LIKENESS_SAME, NULL);
  expect(&square, polygon((Vec){0.52, 0}, 0, 4, 100, 90), LIKENESS_MOVED, NULL);
  drawing_free(square.drawing);
}

TEST(a_wrong_square_is_told_how) {
  Sketch square = polygon(home, 0, 4, 100, 90), tailed = polygon(home, 0, 4, 100, 90);
  expect(&square, polygon((Vec){30, -5}, 0, 4, 100, 90), LIKENESS_MOVED,
         "the right shape, but moved 30 to the right and 5 down");
  expect(&square, polygon(home, 0, 4, 100, -90), LIKENESS_MOVED,
         "the right shape, but moved 100 to the left, as if mirrored: are left and right swapped?");
  expect(&square, polygon(home, -30, 4, 100, 90), LIKENESS_TURNED,
         "the right shape, but turned 30 degrees to the left");
  expect(&square, polygon(home, 0, 4, 50, 90), LIKENESS_RESIZED,
         "the right shape, but another size: 0.5 times as big");
  expect(&square, polygon(home, 0, 3, 100, 90), LIKENESS_MISSING, "ink is missing near [50 0]");
  expect(&square, polygon(home, 0, 3, 100, 120), LIKENESS_DIFFERENT, NULL);
  expect(&square, sketch_new(), LIKENESS_MISSING, "all the ink is missing: nothing was drawn");
  walk(&tailed, 1, -40, 0);
  expect(&square, tailed, LIKENESS_EXTRA, "ink is extra near [0 -20]");
  drawing_free(square.drawing);
}

static Sketch scribble(uint64_t seed, Vec at, double heading, double side, double hand) {
  Random random = random_seeded(seed);
  Sketch sketch = polygon(at, heading, 0, 0, 0);
  for (int i = 0; i < 30; i++) walk(&sketch, 1, side, hand * random_between(&random, -120, 120));
  return sketch;
}

TEST(any_scribble_is_known_again) {
  Random random = random_seeded(3);
  for (uint64_t seed = 0; seed < 40; seed++) {
    Sketch model = scribble(seed, home, 0, 20, 1);
    Vec at = random_point(&random, 300);
    double turn = random_between(&random, 5, 355);
    expect(&model, scribble(seed, at, 0, 20, 1), LIKENESS_MOVED, NULL);
    expect(&model, scribble(seed, at, turn, 20, 1), LIKENESS_TURNED, NULL);
    expect(&model, scribble(seed, at, turn, 20, -1), LIKENESS_MIRRORED, NULL);
    expect(&model, scribble(seed, at, turn, 33, -1), LIKENESS_RESIZED, NULL);
    expect(&model, scribble(seed + 1, home, 0, 20, 1), LIKENESS_DIFFERENT, NULL);
    drawing_free(model.drawing);
  }
}

TEST(a_circle_is_the_same_as_a_fine_polygon) {
  Sketch circle = sketch_new();
  drawing_arc(circle.drawing, &circle.pen, (Arc){{50, 0}, {50, 50}, 0, 0, 1e300});
  expect(&circle, polygon(home, 5, 36, 100 * sin_degrees(5), 10), LIKENESS_SAME, NULL);
  expect(&circle, polygon(home, 15, 12, 100 * sin_degrees(15), 30), LIKENESS_DIFFERENT, NULL);
  drawing_free(circle.drawing);
}

TEST(what_is_erased_or_reversed_twice_is_not_ink) {
  Sketch three_sides = polygon(home, 0, 3, 100, 90);
  for (PenMode mode = PEN_ERASE; mode <= PEN_REVERSE; mode++) {
    Sketch attempt = polygon(home, 0, 3, 100, 90);
    attempt.pen.mode = mode == PEN_ERASE ? PEN_PAINT : mode;
    walk(&attempt, 1, 100, 0);
    attempt.pen.mode = mode;
    walk(&attempt, 1, -100, 0);
    expect(&three_sides, attempt, LIKENESS_SAME, NULL);
  }
  drawing_free(three_sides.drawing);
}

TEST(areas_and_labels_are_ink) {
  Sketch square = polygon(home, 0, 4, 100, 90), solid = sketch_new();
  fill_polygon(&solid, named("red"), (Vec[]){{0, 0}, {0, 100}, {100, 100}, {100, 0}}, 4);
  expect(&square, solid, LIKENESS_EXTRA, NULL);
  drawing_add(square.drawing, (Item){.type = ITEM_LABEL, .label.text = "box"});
  expect(&square, polygon(home, 0, 4, 100, 90), LIKENESS_MISSING,
         "the label box is missing near [0 0]");
  drawing_free(square.drawing);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(order_direction_and_retracing_do_not_matter),
      cmocka_unit_test(a_wrong_square_is_told_how),
      cmocka_unit_test(any_scribble_is_known_again),
      cmocka_unit_test(a_circle_is_the_same_as_a_fine_polygon),
      cmocka_unit_test(what_is_erased_or_reversed_twice_is_not_ink),
      cmocka_unit_test(areas_and_labels_are_ink),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
