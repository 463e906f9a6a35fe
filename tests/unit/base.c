#include "unit.h"

#include "base/maths.h"
#include "base/random.h"
#include "base/text.h"

TEST(trigonometry_is_exact_where_it_can_be) {
  assert_near(sin_degrees(180), 0, 0);
  assert_near(sin_degrees(-330), 0.5, 0);
  assert_near(cos_degrees(120), -0.5, 0);
  assert_false(signbit(cos_degrees(270)));
  assert_near(atan2_degrees(-2, -2), -135, 0);
  assert_near(angle_normal(-1e-20), 0, 0);
}

TEST(trigonometry_is_symmetric_and_agrees_with_libm) {
  Random random = random_seeded(1);
  for (int i = 0; i < 10000; i++) {
    double angle = floor(random_between(&random, -720, 720) * 64) / 64;
    assert_near(sin_degrees(-angle), -sin_degrees(angle), 0);
    assert_near(sin_degrees(90 - angle), cos_degrees(angle), 0);
    assert_near(sin_degrees(angle), sin(to_radians(angle)), 1e-14);
    assert_near(direction_heading(heading_direction(angle)), angle_normal(angle), 1e-12);
  }
}

TEST(control_characters_become_pictures) {
  Text text = {0};
  text_add_printable(&text, "a\033[2J\xff", 6);
  assert_string_equal(text_string(&text), "a␛[2J\xef\xbf\xbd");
  text_free(&text);
}

TEST(text_stops_at_its_limit) {
  Text text = {.limit = 4};
  text_add(&text, "abc");
  text_add(&text, "de");
  assert_true(text.full);
  assert_string_equal(text_string(&text), "abc");
  text_free(&text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(trigonometry_is_exact_where_it_can_be),
      cmocka_unit_test(trigonometry_is_symmetric_and_agrees_with_libm),
      cmocka_unit_test(control_characters_become_pictures),
      cmocka_unit_test(text_stops_at_its_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
