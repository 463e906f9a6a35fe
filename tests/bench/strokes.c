/* The baseline for strokes.logo: the same walk handed straight to Cairo, in its fastest batch size.
 */
#include <cairo.h>
#include <math.h>
#include <stdio.h>

enum { STROKES = 1000000, BATCH = 16, PIXELS = 800 };
static double xs[STROKES + 1], ys[STROKES + 1];

int main(void) {
  long long state = 1;
  double left = 0, right = 0, bottom = 0, top = 0;
  for (int i = 1; i <= STROKES; i++) {
    state = state * 48271 % 2147483647;
    double heading = (double)(state % 360) * M_PI / 180;
    xs[i] = xs[i - 1] + sin(heading);
    ys[i] = ys[i - 1] + cos(heading);
    left = fmin(left, xs[i]), right = fmax(right, xs[i]);
    bottom = fmin(bottom, ys[i]), top = fmax(top, ys[i]);
  }
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PIXELS, PIXELS);
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  double zoom = 0.9 * PIXELS / fmax(right - left, top - bottom);
  cairo_translate(cr, PIXELS / 2.0, PIXELS / 2.0);
  cairo_scale(cr, zoom, -zoom);
  cairo_translate(cr, -(left + right) / 2, -(bottom + top) / 2);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, 1);
  for (int i = 0; i < STROKES; i += BATCH) {
    cairo_move_to(cr, xs[i], ys[i]);
    for (int j = i + 1; j <= i + BATCH; j++) cairo_line_to(cr, xs[j], ys[j]);
    cairo_stroke(cr);
  }
  if (cairo_surface_write_to_png(surface, "strokes.png") != CAIRO_STATUS_SUCCESS) return 1;
  printf("%.0f %.0f\n", xs[STROKES], ys[STROKES]);
}
