#include "sketch.h"

#include <string.h>

#include "base/file.h"
#include "drawing/colour_scheme.h"
#include "drawing/picture_file.h"
#include "drawing/plot.h"

#define SAMPLE "tests/formats/picture-1.pict"

static Scheme scheme_of(const Drawing *drawing) {
  InkSummary summary = drawing_summary(drawing);
  return scheme_resolve(&drawing->colouring, &summary);
}

static Item item_at(const Drawing *drawing, size_t index) {
  ListCursor cursor = {0};
  Item item = {0};
  while (display_list_read(drawing->display_list, &cursor, index + 1, &item)) continue;
  return item;
}

TEST(colours_give_back_what_was_typed) {
  Text text = {0};
  colour_add_word(&text, named("Forest"));
  colour_add_word(&text, named("#F80"));
  assert_string_equal(text_string(&text), "forest#ff8800");
  text_free(&text);
  assert_near(colour_part(rgb(33.3, 0, 0), 0), 33.3, 0);
  Colour colour;
  assert_false(colour_from_word("#12345", &colour));
  assert_false(colour_from_word("blurple", &colour));
  assert_false(colour_from_number(1.5, &colour));
  assert_false(colour_from_parts((double[]){-1, 0, 0}, 3, &colour));
}

TEST(a_part_past_100_rescales_the_whole_picture_with_one_note) {
  Drawing *drawing = drawing_new();
  drawing_set_background(drawing, rgb(51, 0, 0));
  assert_near(scheme_of(drawing).paper.red, 0.51, 1e-9);
  assert_false(drawing_take_scale_note(drawing));
  drawing_notice_colour(drawing, rgb(0, 200, 0));
  assert_near(scheme_of(drawing).paper.red, 0.2, 1e-9);
  assert_true(drawing_take_scale_note(drawing));
  assert_false(drawing_take_scale_note(drawing));
  drawing->colouring.scale = 102;
  assert_near(scheme_of(drawing).paper.red, 0.5, 1e-9);
  drawing_free(drawing);
}

TEST(what_was_never_set_contrasts_with_what_was) {
  Sketch sketch = sketch_new();
  assert_near(scheme_of(sketch.drawing).paper.red, 1, 0);
  sketch.pen.colour = named("white");
  walk(&sketch, 1, 10, 0);
  assert_near(scheme_of(sketch.drawing).paper.red, 0, 0);
  drawing_set_background(sketch.drawing, named("navy"));
  assert_near(scheme_of(sketch.drawing).ink.red, 1, 0);
  drawing_set_background(sketch.drawing, named("yellow"));
  assert_near(scheme_of(sketch.drawing).ink.red, 0, 0);
  drawing_free(sketch.drawing);
}

TEST(a_stroke_keeps_the_palette_of_its_time) {
  Sketch sketch = sketch_new();
  assert_true(colour_from_number(8, &sketch.pen.colour));
  assert_false(drawing_set_palette(sketch.drawing, 7, rgb(1, 2, 3)));
  for (int red = 0; red < 2; red++) {
    assert_true(drawing_set_palette(sketch.drawing, 8, rgb(red, 0, 0)));
    walk(&sketch, 1, 10, 0);
  }
  for (size_t red = 0; red < 2; red++)
    assert_near(item_at(sketch.drawing, red).pen.colour.parts[0], (double)red, 0);
  drawing_free(sketch.drawing);
}

static Item random_stroke(Random *random, Vec from) {
  Item item = {.pen = {colour_distinct(random_below(random, 3)), PEN_PAINT, 1}};
  item.pen.width += (double)random_below(random, 40);
  item.stroke.from = random_below(random, 2) ? from : random_point(random, 1e9);
  item.stroke.to = random_point(random, 1e9);
  item.stroke.heading = random_between(random, 0, 360);
  item.stroke.step = random_bits(random);
  item.stroke.number = random_below(random, 1000000);
  item.stroke.kind = random_below(random, 2) ? "fox" : "hare";
  return item;
}

TEST(strokes_are_read_as_they_were_written) {
  Drawing *drawing = drawing_new();
  Random writing = random_seeded(1), reading = writing;
  Item want = {0}, got = {0};
  for (int i = 0; i < 20000; i++)
    drawing_add(drawing, want = random_stroke(&writing, want.stroke.to));
  want = got;
  for (ListCursor cursor = {0}; display_list_read(drawing->display_list, &cursor, 20000, &got);) {
    want = random_stroke(&reading, want.stroke.to);
    assert_true(vec_equal(got.stroke.from, want.stroke.from) &&
                vec_equal(got.stroke.to, want.stroke.to));
    assert_near(got.stroke.heading, want.stroke.heading, 1e-7);
    assert_true(got.stroke.step == want.stroke.step && got.stroke.number == want.stroke.number);
    assert_string_equal(got.stroke.kind, want.stroke.kind);
    assert_memory_equal(&got.pen.colour, &want.pen.colour, sizeof(Colour));
    assert_near(got.pen.width, want.pen.width, 0);
  }
  assert_int_equal(drawing_count(drawing), 20000);
  drawing_free(drawing);
}

TEST(a_flock_takes_under_40_bytes_a_stroke) {
  Drawing *drawing = drawing_new();
  for (int i = 0; i < 100000; i++) {
    Stroke stroke = {{i, 0}, {0, i}, i % 360, (uint64_t)i / 1000, "bird", (uint64_t)i % 1000};
    drawing_stroke(drawing, &(Pen){.width = 1}, &stroke);
  }
  assert_true((display_list_end(drawing->display_list).chunk + 1) << 16 < 40 * 100000);
  drawing_free(drawing);
}

TEST(rewinding_goes_back_through_a_clean) {
  Sketch sketch = sketch_new();
  walk(&sketch, 4, 100, 90);
  DrawingMark square = drawing_mark(sketch.drawing);
  walk(&sketch, 9000, 1, 1);
  DrawingMark circle = drawing_mark(sketch.drawing);
  drawing_set_background(sketch.drawing, named("red"));
  drawing_clean(sketch.drawing);
  assert_int_equal(drawing_count(sketch.drawing), 0);
  drawing_rewind(sketch.drawing, &square);
  assert_int_equal(drawing_count(sketch.drawing), 4);
  assert_int_equal(sketch.drawing->colouring.background.form, COLOUR_UNSET);
  walk(&sketch, 9001, 1, 0);
  assert_true(drawing_mark_is_valid(&square));
  assert_false(drawing_mark_is_valid(&circle));
  assert_true(vec_equal(item_at(sketch.drawing, 9004).stroke.to, sketch.at));
  drawing_mark_release(&square);
  drawing_mark_release(&circle);
  drawing_free(sketch.drawing);
}

TEST(an_arc_just_fits_its_box) {
  Random random = random_seeded(2);
  for (int i = 0; i < 50; i++) {
    Item item = {.type = ITEM_ARC, .arc = {.radii = random_point(&random, 50)}};
    item.arc.heading = random_between(&random, 0, 360);
    item.arc.start = random_between(&random, 0, 360);
    item.arc.sweep = random_between(&random, -360, 360);
    Box box = item_box(&item), seen = box_empty();
    for (int t = 0; t <= 500; t++) seen = box_with(seen, arc_point(&item.arc, t / 500.0));
    assert_near(vec_distance(box.low, seen.low) + vec_distance(box.high, seen.high), 0, 0.01);
  }
}

TEST(clipping_keeps_its_digits_on_a_huge_line) {
  Vec from = {1, 2}, to = {1e300, 1e300};
  assert_true(segment_clip(&from, &to, (Box){{-10, -10}, {10, 10}}));
  assert_near(vec_distance(to, (Vec){9, 10}), 0, 1e-9);
  assert_false(segment_clip(&(Vec){0, 21}, &(Vec){21, 0}, (Box){{-10, -10}, {10, 10}}));
}

static const char *read_bytes(Drawing *drawing, char *bytes, size_t length) {
  FILE *stream = fmemopen(bytes, length, "rb");
  const char *fault = drawing_read(drawing, stream, NULL);
  fclose(stream);
  return fault;
}

TEST(the_first_version_of_a_saved_picture_loads) {
  Drawing *drawing = drawing_new();
  Text error = {0};
  assert_true(drawing_load(drawing, SAMPLE, NULL, &error));
  assert_int_equal(drawing_count(drawing), 7);
  assert_true(vec_equal(item_at(drawing, 1).stroke.to, (Vec){100, 100}));
  assert_near(item_at(drawing, 4).arc.radii.x, 40, 0);
  assert_int_equal(item_at(drawing, 5).area.count, 3);
  assert_string_equal(item_at(drawing, 6).label.text, "Γειά");
  assert_near(scheme_of(drawing).paper.blue, 240 / 255.0, 1e-6);
  drawing_free(drawing);
}

TEST(any_damage_to_a_saved_picture_is_refused_and_loses_nothing) {
  Sketch sketch = sketch_new();
  walk(&sketch, 1, 10, 0);
  Text file = {0};
  assert_true(file_read(SAMPLE, &file));
  for (size_t i = 1; i < file.length; i++) {
    assert_non_null(read_bytes(sketch.drawing, file.bytes, i));
    file.bytes[i] ^= (char)(1 << i % 8);
    assert_non_null(read_bytes(sketch.drawing, file.bytes, file.length));
    file.bytes[i] ^= (char)(1 << i % 8);
  }
  file.bytes[strlen("Elsie picture\n")] = 2;
  assert_string_equal(read_bytes(sketch.drawing, file.bytes, file.length),
                      "it was saved by a newer Elsie");
  assert_int_equal(drawing_count(sketch.drawing), 1);
  text_free(&file);
  drawing_free(sketch.drawing);
}

TEST(a_series_goes_on_from_its_last_point) {
  Plot plot = {0};
  assert_near(plot_next_x(&plot, "hares"), 1, 0);
  assert_int_equal(plot_add(&plot, "Hares", (Vec){2.5, 7}), DRAW_OK);
  assert_near(plot_next_x(&plot, "hares"), 3, 0);
  plot_free(&plot);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(colours_give_back_what_was_typed),
      cmocka_unit_test(a_part_past_100_rescales_the_whole_picture_with_one_note),
      cmocka_unit_test(what_was_never_set_contrasts_with_what_was),
      cmocka_unit_test(a_stroke_keeps_the_palette_of_its_time),
      cmocka_unit_test(strokes_are_read_as_they_were_written),
      cmocka_unit_test(a_flock_takes_under_40_bytes_a_stroke),
      cmocka_unit_test(rewinding_goes_back_through_a_clean),
      cmocka_unit_test(an_arc_just_fits_its_box),
      cmocka_unit_test(clipping_keeps_its_digits_on_a_huge_line),
      cmocka_unit_test(the_first_version_of_a_saved_picture_loads),
      cmocka_unit_test(any_damage_to_a_saved_picture_is_refused_and_loses_nothing),
      cmocka_unit_test(a_series_goes_on_from_its_last_point),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
