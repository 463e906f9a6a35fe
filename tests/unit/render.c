#include "studio.h"

#include <float.h>

#include "drawing/picture_file.h"
#include "render/live_picture.h"
#include "render/native/contact_sheet.h"

static void fill(Studio *studio, const char *colour, Vec seed) {
  assert_int_equal(render_fill(studio->sketch.drawing, studio->mask, &studio->scene,
                               &(Pen){.colour = named(colour)}, seed, NULL),
                   DRAW_OK);
}

static void label(Studio *studio, const char *text, double height) {
  Sketch *sketch = &studio->sketch;
  assert_int_equal(render_label(sketch->drawing, studio->picture.typesetter, &sketch->pen,
                                (Label){.at = sketch->at, .height = height, .text = text}),
                   DRAW_OK);
}

static void draw_a_bit_of_everything(Studio *studio, Sketch *sketch) {
  walk(sketch, 4, 100, 90);
  drawing_arc(sketch->drawing, &sketch->pen, (Arc){{50, 50}, {40, 20}, 30, 0, 360});
  fill(studio, "gold", (Vec){5, 5});
  label(studio, "<b>&\"\033\xff", 20);
  sketch->pen = (Pen){named("teal"), PEN_PAINT, 5};
  walk(sketch, 36, 5, -10);
  for (FigureShape shape = 0; shape < FIGURE_SHAPES; shape++)
    array_push(&studio->scene.figures,
               (Figure){{25.0 * shape, 130}, 30, 8, 10000, 10, 20, .shape = shape, .wires = 15});
  array_push(&studio->scene.walls, (Segment){{-50, 60}, {-20, 100}});
  studio->scene.map = (SceneMap){(const uint8_t *)"\1\0\0\1", 2, 2, {{110, 0}, {150, 40}}};
}

STUDIO_TEST(png_and_svg_agree) {
  draw_a_bit_of_everything(studio, sketch);
  look(studio);
  write_out(studio, "out.svg");
  assert_int_equal(system("rsvg-convert out.svg -o out.svg.png"), 0);
  assert_true(count_inked(studio) > 5000);
  // The few that differ are in the label, whose letters Cairo moves to whole pixels.
  assert_in_range(count_differences(studio, cairo_image_surface_create_from_png("out.svg.png"), 80),
                  0, 150);
  assert_null(strstr(read_back(studio, "out.svg"), "<image"));
}

STUDIO_TEST(a_saved_picture_looks_the_same_when_loaded) {
  draw_a_bit_of_everything(studio, sketch);
  write_out(studio, "out.before.png");
  assert_true(drawing_save(sketch->drawing, "out.pict", NULL, &studio->text));
  drawing_reset(sketch->drawing);
  assert_true(drawing_load(sketch->drawing, "out.pict", NULL, &studio->text));
  look(studio);
  assert_int_equal(
      count_differences(studio, cairo_image_surface_create_from_png("out.before.png"), 0), 0);
}

STUDIO_TEST(thin_lines_match_cairo_at_any_angle) {
  fix_view(studio);
  Surface *surface = surface_new_image((PictureSize){200, 200});
  surface_clear(surface, (Rgba){1, 1, 1, 1});
  Random random = random_seeded(4);
  for (int i = 0; i < 40; i++) {
    Vec from = sketch->at = random_point(&random, 150);
    sketch->pen.width = 1 + i % 7;
    line_to(sketch, vec_add(from, random_point(&random, 4 * i)));
    path_line(surface, (Vec){100 + from.x, 100 - from.y},
              (Vec){100 + sketch->at.x, 100 - sketch->at.y});
    stroke_with(surface, (Rgba){0, 0, 0, 1}, sketch->pen.width);
  }
  look(studio);
  assert_int_equal(
      count_differences(studio, cairo_surface_reference(cairo_get_target(surface_context(surface))),
                        64),
      0);
  surface_free(surface);
}

STUDIO_TEST(the_picture_zooms_in_by_at_most_four_and_lines_never_fade) {
  walk(sketch, 4, 10, 90);
  look(studio);
  assert_int_equal(colour_at(studio, 20, 0), 0);
  assert_int_equal(colour_at(studio, 23, 0), 0xffffff);
  walk(sketch, 4, 1e12, 90);
  look(studio);
  assert_in_range(colour_at(studio, 90, 0), 0, 0x909090);
}

STUDIO_TEST(the_lone_turtle_stays_out_of_a_still_picture) {
  array_push(&studio->scene.figures, (Figure){.radius = 5, .lone = true});
  look(studio);
  assert_int_equal(count_inked(studio), 0);
  studio->scene.figures.items[0].lone = false;
  look(studio);
  assert_true(count_inked(studio) > 100);
}

STUDIO_TEST(fill_stops_at_lines_and_at_the_edge_of_the_world) {
  fix_view(studio);
  walk(sketch, 4, 50, 90);
  drawing_arc(sketch->drawing, &sketch->pen, (Arc){{25, 25}, {10, 10}, 0, 0, 360});
  fill(studio, "red", (Vec){5, 5});
  fill(studio, "blue", (Vec){-1e6, 0});
  look(studio);
  assert_int_equal(colour_at(studio, 48, 48), 0xff0000);
  assert_int_equal(colour_at(studio, 25, 25), 0xffffff);
  assert_int_equal(colour_at(studio, -99, 99), 0x0000ff);
  fill(studio, "lime", (Vec){5, 5});
  studio->scene.edge = SCENE_FENCE;
  studio->scene.world = (Box){{-60, -60}, {60, 60}};
  sketch->at = (Vec){-30, -60};
  line_to(sketch, (Vec){-30, 60});
  fill(studio, "yellow", (Vec){-40, 0});
  look(studio);
  assert_int_equal(colour_at(studio, 48, 48), 0x00ff00);
  assert_int_equal(colour_at(studio, -50, 50), 0xffff00);
  assert_int_equal(colour_at(studio, -20, 50), 0x0000ff);
  assert_int_equal(colour_at(studio, -80, 0), 0xffffff);
}

STUDIO_TEST(erasing_and_reversing_leave_no_ghost) {
  for (PenMode mode = PEN_ERASE; mode <= PEN_REVERSE; mode++) {
    drawing_clean(sketch->drawing);
    sketch->pen.mode = mode == PEN_ERASE ? PEN_PAINT : mode;
    walk(sketch, 5, 100, 144);
    look(studio);
    assert_true(count_inked(studio) > 500);
    sketch->pen.mode = mode;
    walk(sketch, 5, 100, 144);
    look(studio);
    assert_int_equal(count_inked(studio), 0);
  }
}

STUDIO_TEST(far_off_corners_do_not_bend_what_is_seen) {
  fix_view(studio);
  fill_polygon(sketch, named("red"), (Vec[]){{0, 0}, {1e15, 1e15}, {1e15, -1e15}}, 3);
  drawing_arc(sketch->drawing, &(Pen){.width = 4}, (Arc){{-50 - 1e8, 0}, {1e8, 1e8}, 0, 0, 1e9});
  look(studio);
  assert_int_equal(colour_at(studio, 80, 75), 0xff0000);
  assert_int_equal(colour_at(studio, 75, 80), 0xffffff);
  assert_int_equal(colour_at(studio, -50, 90), 0);
}

STUDIO_TEST(huge_and_tiny_numbers_are_harmless) {
  static const double sizes[] = {0, 1e-300, 1e7, 1e150, DBL_MAX};
  static const char *const paths[] = {"out.png", "out.svg", "out.pdf", "out.csv"};
  for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
    double size = sizes[i / 2];
    drawing_clean(sketch->drawing);
    studio->scene.view = (Box){{-1, -1}, {1, 1}};
    studio->scene.has_view = i % 2;
    sketch->at = (Vec){-size, size};
    line_to(sketch, (Vec){size, -size});
    if (size == DBL_MAX) fill(studio, "red", (Vec){size, 0});
    sketch->pen.width = size;
    drawing_arc(sketch->drawing, &sketch->pen, (Arc){{size, 0}, {size, size}, size, size, size});
    sketch->at = (Vec){0, 0};
    label(studio, "W", size);
    array_push(&studio->scene.figures,
               (Figure){{0, size}, 0, size, size, size, size, .shape = i % FIGURE_SHAPES});
    for (size_t j = 0; j < COUNT_OF(paths); j++) write_out(studio, paths[j]);
  }
}

STUDIO_TEST(csv_has_an_up_row_where_each_run_starts) {
  Stroke strokes[] = {{{0, 0}, {0, 1}, 0, 1, "bird", 17},
                      {{5, 5}, {6, 5}, 90, 1, "=a,\"b", 1},
                      {{0, 1}, {1e-15, 2.5}, 0, 2, "bird", 17},
                      {{9, 9}, {9, 8}, 180, 3, "bird", 17}};
  for (size_t i = 0; i < COUNT_OF(strokes); i++)
    drawing_stroke(sketch->drawing, &sketch->pen, &strokes[i]);
  write_out(studio, "out.csv");
  assert_string_equal(read_back(studio, "out.csv"), "turtle,step,x,y,heading,pen\n"
                                                    "bird.17,1,0,0,0,up\n"
                                                    "bird.17,1,0,1,0,down\n"
                                                    "\"'=a,\"\"b.1\",1,5,5,90,up\n"
                                                    "\"'=a,\"\"b.1\",1,6,5,90,down\n"
                                                    "bird.17,2,0,2.5,0,down\n"
                                                    "bird.17,3,9,9,180,up\n"
                                                    "bird.17,3,9,8,180,down\n");
}

STUDIO_TEST(turtles_that_move_in_turns_share_few_paths) {
  for (int i = 0; i < 2000; i++) {
    int step = i / 2, side = i % 2;
    drawing_stroke(
        sketch->drawing, &(Pen){colour_distinct((size_t)side), PEN_PAINT, 1},
        &(Stroke){{step, 50 * side}, {step + 1, 50 * side}, 90, 0, "car", (uint64_t)side});
  }
  write_out(studio, "out.svg");
  int paths = 0;
  for (const char *at = read_back(studio, "out.svg"); (at = strstr(at, "<path")); at++) paths++;
  assert_int_equal(paths, 2);
}

STUDIO_TEST(a_failure_says_why_and_keeps_the_old_file) {
  assert_false(export_check("out.jpg", &studio->text));
  assert_string_equal(
      text_string(&studio->text),
      "I can't write out.jpg: its name must end in one of .png .svg .pdf .eps .gif .csv");
  assert_false(export_check("nowhere/out.png", &studio->text));
  PageSetup page = {0};
  assert_false(page_parse_size(&page, "16385", &studio->text));
  assert_false(page_parse_size(&page, "10x", &studio->text));
  assert_true(page_parse_size(&page, "640x480", &studio->text) && page.pixels.height == 480);

  static const char *const paths[] = {"out.png", "out.svg", "out.eps", "out.gif", "out.csv"};
  walk(sketch, 4, 100, 90);
  static const sig_atomic_t raised = 1;
  studio->picture.cancel = &raised;
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    assert_true(file_write(paths[i], "old", 3));
    assert_false(export_picture(paths[i], &studio->picture, NULL, page, &studio->text));
    assert_string_equal(read_back(studio, paths[i]), "old");
  }
}

STUDIO_TEST(an_animation_stays_short_and_even) {
  Animation animation = {0};
  for (int i = 0; i < 5000; i++) {
    if (animation_step(&animation, true))
      animation_add(&animation, sketch->drawing, &studio->scene, 0);
    walk(sketch, 1, i / 100.0, 61);
  }
  assert_in_range(animation.frames.count, ANIMATION_MOST_FRAMES / 2, ANIMATION_MOST_FRAMES - 1);
  for (size_t i = 0; i < animation.frames.count; i++)
    assert_int_equal(animation.frames.items[i].mark.end.count, i << animation.halvings);
  assert_true(export_picture("out.gif", &studio->picture, &animation,
                             (PageSetup){.pixels = {64, 64}}, &studio->text));
  assert_memory_equal(read_back(studio, "out.gif"), "GIF89a", 6);
  size_t frames = 0; // each opens with a control block
  for (size_t i = 0; i + 8 < studio->text.length; i++)
    frames +=
        memcmp(studio->text.bytes + i, "\x21\xf9\x04", 3) == 0 && studio->text.bytes[i + 8] == ',';
  assert_int_equal(frames, animation.frames.count + 1);
  animation_free(&animation);
}

STUDIO_TEST(plots_are_written_whatever_their_numbers) {
  static const double values[] = {0, 1e-320, 3, -DBL_MAX, DBL_MAX};
  Plot plot = {0};
  for (size_t i = 0; i < COUNT_OF(values); i++) {
    assert_true(export_plot("out.svg", &plot, studio->picture.typesetter, (PageSetup){0}, NULL,
                            &studio->text));
    plot_add(&plot, i < 3 ? "@x" : "y", (Vec){values[i], values[i]});
    plot_show(&plot, 40, 10, i % 2, &studio->text);
  }
  assert_true(export_plot("out.csv", &plot, NULL, (PageSetup){0}, NULL, &studio->text));
  assert_non_null(strstr(read_back(studio, "out.csv"), "'@x,3,3\n"));
  assert_false(export_plot("out.gif", &plot, NULL, (PageSetup){0}, NULL, &studio->text));
  plot_free(&plot);
}

// How many pixels of a live frame, painted a few items at a time, differ from the PNG's.
static int count_live_differences(Studio *studio, int tolerance) {
  LivePicture live = {0};
  PictureSize size = {200, 200};
  layer_set_drawing(&live.layer, studio->sketch.drawing);
  live.view = live_picture_framing(&live, &studio->scene, size, true);
  do assert_int_equal(live_picture_paint_ink(&live, &studio->picture, 3), DRAW_OK);
  while (!live_picture_ink_is_complete(&live));
  Surface *surface = surface_new_image(size);
  assert_int_equal(live_picture_compose(&live, &studio->picture, surface), DRAW_OK);
  assert_int_equal(live.sprites.pixels > 0, studio->scene.figures.count > 7);
  look(studio);
  cairo_surface_t *frame = cairo_surface_reference(cairo_get_target(surface_context(surface)));
  surface_free(surface);
  live_picture_free(&live);
  return count_differences(studio, frame, tolerance);
}

STUDIO_TEST(ink_painted_in_slices_matches_the_png) {
  fix_view(studio);
  draw_a_bit_of_everything(studio, sketch);
  assert_int_equal(count_live_differences(studio, 70), 0);
}

STUDIO_TEST(sprites_look_like_the_figures_that_they_stand_for) {
  fix_view(studio);
  for (FigureShape shape = 0; shape < FIGURE_SHAPES; shape++) {
    studio->scene.figures.count = 0;
    for (int i = 0; i < 12; i++)
      array_push(&studio->scene.figures,
                 (Figure){vec_scale(heading_direction(30 * i), 70), 47 * i, 12, 1e4, 16, 20,
                          .colour = colour_distinct((size_t)i % 2), .shape = shape, .wires = 9});
    assert_int_equal(count_live_differences(studio, 100), 0);
  }
}

STUDIO_TEST(a_contact_sheet_shows_each_picture_in_its_place) {
  ContactSheet sheet = {.columns = 2};
  Text red = {0}, broken = {0};
  drawing_set_background(sketch->drawing, named("red"));
  assert_true(thumbnail_make(&studio->picture, &red));
  text_add_bytes(&broken, red.bytes, red.length / 2);
  contact_sheet_add(&sheet, &broken, "<b>\033\xff", "", NOTE_BAD);
  contact_sheet_add(&sheet, &red, "a name so long that it cannot fit across the frame", "",
                    NOTE_GOOD);
  contact_sheet_add(&sheet, &red, "", "a note so long that it has to be broken into two lines",
                    NOTE_PLAIN);
  PageSetup page = {.pixels = {200, 200}};
  assert_true(contact_sheet_export("out.png", &sheet, page, NULL, &studio->text));
  studio->image = cairo_image_surface_create_from_png("out.png");
  assert_int_equal(colour_at(studio, -40, 50), 0xffffff);
  assert_int_equal(colour_at(studio, 40, 50), 0xff0000);
  assert_int_equal(colour_at(studio, -40, -40), 0xff0000);
  assert_int_equal(colour_at(studio, 40, -40), 0xffffff);
  assert_false(contact_sheet_export("out.gif", &sheet, page, NULL, &studio->text));
  contact_sheet_free(&sheet);
  text_free(&red);
  text_free(&broken);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      studio_test(png_and_svg_agree),
      studio_test(a_saved_picture_looks_the_same_when_loaded),
      studio_test(thin_lines_match_cairo_at_any_angle),
      studio_test(the_picture_zooms_in_by_at_most_four_and_lines_never_fade),
      studio_test(the_lone_turtle_stays_out_of_a_still_picture),
      studio_test(fill_stops_at_lines_and_at_the_edge_of_the_world),
      studio_test(erasing_and_reversing_leave_no_ghost),
      studio_test(far_off_corners_do_not_bend_what_is_seen),
      studio_test(huge_and_tiny_numbers_are_harmless),
      studio_test(csv_has_an_up_row_where_each_run_starts),
      studio_test(turtles_that_move_in_turns_share_few_paths),
      studio_test(a_failure_says_why_and_keeps_the_old_file),
      studio_test(an_animation_stays_short_and_even),
      studio_test(plots_are_written_whatever_their_numbers),
      studio_test(ink_painted_in_slices_matches_the_png),
      studio_test(sprites_look_like_the_figures_that_they_stand_for),
      studio_test(a_contact_sheet_shows_each_picture_in_its_place),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
