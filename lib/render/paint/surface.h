// Small helps for drawing with Cairo and its companions.
#ifndef ELSIE_RENDER_PAINT_SURFACE_H
#define ELSIE_RENDER_PAINT_SURFACE_H

#include <cairo.h>
#include <stdlib.h>

#include "base/maths.h"
#include "drawing/colour_scheme.h"
#include "render/picture.h"

// The pixels of an image: alpha, then red, green and blue already multiplied by it.
typedef struct {
  uint32_t *data;
  int width, height;
} Pixels;

// Pango and cgif do not survive a shortage of memory, so we look before calling them.
static inline bool has_room(size_t bytes) {
  void *volatile room = malloc(bytes);
  bool found = room != NULL;
  free(room);
  return found;
}

// A context on a new image. If memory was short it has a bad status, and draws nothing.
static inline cairo_t *image_new(cairo_format_t format, PictureSize size) {
  cairo_surface_t *surface = cairo_image_surface_create(format, size.width, size.height);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return cr;
}

// Their data is NULL unless the context is sound, and is on an image.
static inline Pixels image_pixels(cairo_t *cr) {
  cairo_surface_t *surface = cairo_get_target(cr);
  if (cairo_status(cr) || cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE)
    return (Pixels){0};
  cairo_surface_flush(surface);
  return (Pixels){(void *)cairo_image_surface_get_data(surface),
                  cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

static inline size_t pixels_count(Pixels pixels) { return (size_t)pixels.width * pixels.height; }

static inline void use_colour(cairo_t *cr, Rgba colour) {
  cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha);
}

static inline void fill_with(cairo_t *cr, Rgba colour) {
  use_colour(cr, colour);
  cairo_fill(cr);
}

static inline void stroke_with(cairo_t *cr, Rgba colour, double width) {
  use_colour(cr, colour);
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

// Replaces every pixel, even with a clear colour.
static inline void wipe_with(cairo_t *cr, Rgba colour) {
  cairo_set_operator(cr, colour.alpha < 1 ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
  use_colour(cr, colour);
  cairo_paint(cr);
  cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}

static inline void path_line(cairo_t *cr, Vec from, Vec to) {
  cairo_move_to(cr, from.x, from.y);
  cairo_line_to(cr, to.x, to.y);
}

static inline void path_circle(cairo_t *cr, Vec centre, double radius) {
  cairo_new_sub_path(cr);
  cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * PI);
}

static inline Rgba with_alpha(Rgba colour, double alpha) {
  colour.alpha = alpha;
  return colour;
}

#endif
