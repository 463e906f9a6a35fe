// What the tests of the renderer share: a picture to draw on, and a way to look at the result.
#ifndef ELSIE_TESTS_STUDIO_H
#define ELSIE_TESTS_STUDIO_H

#include "sketch.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "render/formats/export.h"
#include "render/native/cairo_surface.h"

typedef struct {
  Sketch sketch;
  Scene scene;
  Picture picture;
  Mask *mask;
  Text text;
  cairo_surface_t *image; // the last that was looked at
  char folder[32];        // where the test runs
} Studio;

#define STUDIO_TEST(name)                                                            \
  static void name##_in(Studio *studio, Sketch *sketch);                             \
  static void name(void **state) { name##_in(*state, &((Studio *)*state)->sketch); } \
  static void name##_in(Studio *studio, __attribute__((unused)) Sketch *sketch)

#define studio_test(name) cmocka_unit_test_setup_teardown(name, studio_open, studio_close)

static inline int studio_open(void **state) {
  Studio *studio = *state = memory_zeroed(sizeof *studio);
  studio->sketch = sketch_new();
  studio->picture = (Picture){studio->sketch.drawing, &studio->scene, typesetter_new(), NULL};
  studio->mask = mask_new();
  strcpy(studio->folder, "/tmp/elsie-test-XXXXXX");
  return mkdtemp(studio->folder) ? chdir(studio->folder) : -1;
}

// It fails if a hidden draft has been left behind.
static inline int studio_close(void **state) {
  Studio *studio = *state;
  int failed = system("rm -f out.*") || chdir("/") || rmdir(studio->folder);
  cairo_surface_destroy(studio->image);
  text_free(&studio->text);
  typesetter_free(studio->picture.typesetter);
  mask_free(studio->mask);
  scene_free(&studio->scene);
  drawing_free(studio->sketch.drawing);
  free(studio);
  return failed;
}

static inline void write_out(Studio *studio, const char *path) {
  if (!export_picture(path, &studio->picture, NULL, (PageSetup){.pixels = {200, 200}},
                      &studio->text))
    fail_msg("%s", text_string(&studio->text));
}

static inline const char *read_back(Studio *studio, const char *path) {
  text_truncate(&studio->text, 0);
  assert_true(file_read(path, &studio->text));
  return text_string(&studio->text);
}

// One pixel to a step, with the origin in the middle.
static inline void fix_view(Studio *studio) {
  studio->scene.has_view = true;
  studio->scene.view = (Box){{-100, -100}, {100, 100}};
}

static inline void look(Studio *studio) {
  write_out(studio, "out.png");
  cairo_surface_destroy(studio->image);
  studio->image = cairo_image_surface_create_from_png("out.png");
}

static inline uint32_t pixel_of(cairo_surface_t *image, int x, int y) {
  const uint32_t *data = (void *)cairo_image_surface_get_data(image);
  return data[y * cairo_image_surface_get_width(image) + x] & 0xffffff;
}

static inline uint32_t colour_at(const Studio *studio, int x, int y) {
  return pixel_of(studio->image, 100 + x, 99 - y);
}

// How many pixels differ by more than `tolerance` in red, green or blue. It destroys `other`.
static inline int count_differences(const Studio *studio, cairo_surface_t *other, int tolerance) {
  assert_int_equal(cairo_image_surface_get_width(other), 200);
  int count = 0;
  for (int i = 0; i < 200 * 200; i++) {
    uint32_t a = pixel_of(studio->image, i % 200, i / 200), b = pixel_of(other, i % 200, i / 200);
    bool differs = false;
    for (int shift = 0; shift < 24; shift += 8)
      differs |= abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance;
    count += differs;
  }
  cairo_surface_destroy(other);
  return count;
}

static inline int count_inked(const Studio *studio) {
  int count = 0;
  for (int i = 0; i < 200 * 200; i++)
    count += pixel_of(studio->image, i % 200, i / 200) != 0xffffff;
  return count;
}

#endif
