#include "render/paint/line_batcher.h"

enum { IMAGE_BATCH = 32, LONGEST_BATCH = 1000 };
#define CORNER_COSINE 0.85
#define WIDEST_LINE 1e5
#define IMAGE_GRAIN 0.25 // in pixels: a run is not laid until it has come this far
#define VECTOR_GRAIN 0.02

void brush_open(Brush *brush, cairo_t *cr, const View *view) {
  *brush = (Brush){.cr = cr, .view = view};
  brush->on_image = cr && raster_open(&brush->raster, cr);
}

void brush_close(Brush *brush) {
  brush_lift(brush);
  if (brush->on_image) cairo_surface_mark_dirty(cairo_get_target(brush->cr));
  raster_close(&brush->raster);
}

static bool rasters(const Brush *brush) { return brush->on_image && brush->width <= RASTER_WIDEST; }

static double grain(const Brush *brush) { return brush->on_image ? IMAGE_GRAIN : VECTOR_GRAIN; }

static void paint_batch(Brush *brush) {
  if (brush->lines == 0) return;
  brush->lines = 0;
  brush->batches++;
  if (rasters(brush)) {
    raster_paint(&brush->raster, brush->colour, brush->clears);
  } else if (brush->cr) {
    if (brush->clears) cairo_set_operator(brush->cr, CAIRO_OPERATOR_CLEAR);
    stroke_with(brush->cr, brush->colour, brush->width);
    cairo_set_operator(brush->cr, CAIRO_OPERATOR_OVER);
  }
}

// Ink builds up where batches overlap, so they end at corners: along a curve it would be beaded.
// Translucent ink ends one at every corner, to build up alike on every surface.
static bool batch_must_end(const Brush *brush, Vec direction, bool joined) {
  if (brush->lines >= LONGEST_BATCH || (rasters(brush) && raster_is_full(&brush->raster)))
    return true;
  bool opaque = brush->colour.alpha == 1;
  if (opaque && !brush->on_image) return false;
  if (!joined) return true;
  if (opaque && brush->lines < IMAGE_BATCH) return false;
  return vec_dot(direction, brush->direction) <
         CORNER_COSINE * vec_length(direction) * vec_length(brush->direction);
}

static void lay(Brush *brush, bool joined) {
  Vec direction = vec_sub(brush->tip, brush->laid);
  if (batch_must_end(brush, direction, joined)) paint_batch(brush);
  if (rasters(brush)) {
    raster_line(&brush->raster, brush->laid, brush->tip, brush->width);
  } else if (brush->cr) {
    if (!joined || brush->lines == 0) cairo_move_to(brush->cr, brush->laid.x, brush->laid.y);
    cairo_line_to(brush->cr, brush->tip.x, brush->tip.y);
  }
  brush->lines++;
  brush->laid = brush->tip;
  brush->direction = direction;
  brush->behind = false;
}

void brush_lift(Brush *brush) {
  if (brush->behind) lay(brush, true);
  paint_batch(brush);
  brush->down = false;
}

void brush_dip(Brush *brush, Rgba colour, double width, bool clears) {
  width = clamp(width, brush->view->hairline, WIDEST_LINE);
  Rgba old = brush->colour;
  if (width == brush->width && clears == brush->clears && colour.red == old.red &&
      colour.green == old.green && colour.blue == old.blue && colour.alpha == old.alpha)
    return;
  brush_lift(brush);
  if (width != brush->width) brush->window = view_window(brush->view, width / 2 + 2);
  brush->colour = colour;
  brush->width = width;
  brush->clears = clears;
}

void brush_line(Brush *brush, Vec from, Vec to) {
  if (!segment_clip(&from, &to, brush->window)) return;
  bool joined = brush->down && vec_equal(from, brush->end);
  if (!joined) {
    if (brush->behind) lay(brush, true);
    brush->laid = view_pixel(brush->view, from);
  }
  brush->down = brush->behind = true;
  brush->end = to;
  brush->tip = view_pixel(brush->view, to);
  if (!joined || vec_square(vec_sub(brush->tip, brush->laid)) >= grain(brush) * grain(brush))
    lay(brush, joined);
}

static void line_along_arc(void *brush, Vec from, Vec to) { brush_line(brush, from, to); }

void brush_arc(Brush *brush, const Arc *arc) {
  arc_flatten(arc, brush->window, grain(brush) / 4 / brush->view->zoom, line_along_arc, brush);
}
