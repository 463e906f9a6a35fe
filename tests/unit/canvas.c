#include "studio.h"

#include <glib.h>

#include "render/terminal/canvas.h"

static const char *frame(Studio *studio, Canvas *canvas) {
  text_truncate(&studio->text, 0);
  assert_true(canvas_frame(canvas, &studio->picture, &studio->text));
  return text_string(&studio->text);
}

static Canvas *live_canvas(CanvasKind kind) {
  return canvas_new((CanvasLayout){kind, 20, 10, .in_colour = true, .top = 1, .left = 1});
}

STUDIO_TEST(a_square_in_braille) {
  walk(sketch, 4, 200, 90);
  array_push(&studio->scene.figures, (Figure){.heading = 90, .radius = 5, .lone = true});
  Canvas *canvas = canvas_new((CanvasLayout){.kind = CANVAS_BRAILLE, .columns = 8, .rows = 4});
  assert_string_equal(frame(studio, canvas), "⢰⠒⠒⠒⠒⠒⠒⢲\n"
                                             "⢸      ⢸\n"
                                             "⢸      ⢸\n"
                                             "►⣀⣀⣀⣀⣀⣀⣸\n");
  canvas_free(canvas);
}

STUDIO_TEST(a_frame_sends_only_what_changed) {
  fix_view(studio);
  for (CanvasKind kind = CANVAS_BRAILLE; kind <= CANVAS_SIXEL; kind++) {
    Canvas *canvas = live_canvas(kind);
    walk(sketch, 4, 80, 90);
    size_t whole = strlen(frame(studio, canvas));
    assert_string_equal(frame(studio, canvas), "");
    canvas_forget(canvas);
    assert_int_equal(strlen(frame(studio, canvas)), whole);
    walk(sketch, 1, -10, 0);
    assert_in_range(strlen(frame(studio, canvas)), 1, kind == CANVAS_BRAILLE ? 30 : 2 * whole);
    canvas_free(canvas);
  }
}

STUDIO_TEST(a_sixel_image_is_sent_whole_before_xterm_forgets_it) {
  fix_view(studio);
  Canvas *canvas = canvas_new((CanvasLayout){CANVAS_SIXEL, 40, 20, 5, 10, .top = 1, .left = 1});
  for (int i = 0; i < 40; i++) {
    walk(sketch, 1, 2, 0);
    assert_int_equal(strstr(frame(studio, canvas), ";200;198") != NULL, i % 16 == 0);
  }
  canvas_free(canvas);
}

STUDIO_TEST(an_undo_and_a_target_are_shown) {
  Canvas *canvas = canvas_new((CanvasLayout){.kind = CANVAS_BRAILLE, 20, 3, .in_colour = true});
  DrawingMark blank = drawing_mark(sketch->drawing);
  walk(sketch, 4, 100, 90);
  assert_string_not_equal(frame(studio, canvas), "\n\n\n");
  drawing_rewind(sketch->drawing, &blank);
  drawing_mark_release(&blank);
  assert_string_equal(frame(studio, canvas), "\n\n\n");
  walk(sketch, 3, 100, 120);
  canvas_set_target(canvas, sketch->drawing);
  drawing_clean(sketch->drawing);
  assert_non_null(strstr(frame(studio, canvas), "\033[38;5;244m"));
  canvas_free(canvas);
}

STUDIO_TEST(a_label_cannot_command_the_terminal) {
  drawing_add(sketch->drawing, (Item){.type = ITEM_LABEL, .label.text = "\033[2J你"});
  Canvas *canvas = canvas_new((CanvasLayout){.kind = CANVAS_BRAILLE, .columns = 20, .rows = 3});
  assert_non_null(strstr(frame(studio, canvas), "␛[2J你\n"));
  canvas_free(canvas);
}

// Joins what lies between each `opener` and the next escape or bell, and decodes it.
static cairo_surface_t *decode_png(const char *sent, char opener) {
  Text base64 = {0};
  while ((sent = strchr(sent, opener))) {
    sent++;
    text_add_bytes(&base64, sent, strcspn(sent, "\033\a"));
  }
  gsize length;
  g_base64_decode_inplace(base64.bytes, &length);
  assert_true(file_write("out.sent.png", base64.bytes, length));
  text_free(&base64);
  return cairo_image_surface_create_from_png("out.sent.png");
}

STUDIO_TEST(an_image_built_frame_by_frame_matches_the_png) {
  fix_view(studio);
  for (CanvasKind kind = CANVAS_KITTY; kind <= CANVAS_ITERM; kind++) {
    Canvas *canvas = live_canvas(kind);
    drawing_clean(sketch->drawing);
    for (size_t i = 0; i < 6; i++) {
      sketch->pen = (Pen){colour_distinct(i), i == 4 ? PEN_ERASE : PEN_PAINT, 2};
      walk(sketch, 5, 90, 144);
      sketch->heading += 50;
      frame(studio, canvas);
    }
    cairo_surface_t *sent =
        decode_png(strchr(studio->text.bytes, 'H'), kind == CANVAS_KITTY ? ';' : ':');
    look(studio);
    assert_true(count_inked(studio) > 2000);
    assert_int_equal(count_differences(studio, sent, 8), 0);
    canvas_free(canvas);
  }
}

STUDIO_TEST(a_plot_in_text) {
  Plot plot = {0};
  plot_add(&plot, "hares", (Vec){0, 0});
  plot_add(&plot, "hares", (Vec){10, 100});
  plot_show(&plot, 30, 8, false, &studio->text);
  assert_string_equal(text_string(&studio->text), "     * hares\n"
                                                  "100 ┤                    ⢀⣀⠤⠔⠂\n"
                                                  "    │              ⢀⣀⠤⠔⠒⠉⠁\n"
                                                  " 50 ┤        ⢀⣀⠤⠔⠒⠉⠁\n"
                                                  "    │  ⢀⣀⠤⠔⠒⠉⠁\n"
                                                  "  0 ┤⠒⠉⠁\n"
                                                  "    └┬───────────┬───────────┬\n"
                                                  "     0           5          10\n");
  plot_free(&plot);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      studio_test(a_square_in_braille),
      studio_test(a_frame_sends_only_what_changed),
      studio_test(a_sixel_image_is_sent_whole_before_xterm_forgets_it),
      studio_test(an_undo_and_a_target_are_shown),
      studio_test(a_label_cannot_command_the_terminal),
      studio_test(an_image_built_frame_by_frame_matches_the_png),
      studio_test(a_plot_in_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
