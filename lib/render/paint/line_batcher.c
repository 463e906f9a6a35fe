#include "render/paint/line_batcher.h"

enum { IMAGE_BATCH = 32, LONGEST_BATCH = 1000 };
#define CORNER_COSINE 0.85
#define WIDEST_LINE 1e5
#define IMAGE_GRAIN 0.25 // in pixels: a run is not laid until it has come this far
#define VECTOR_GRAIN 0.02

void batcher_open(LineBatcher *batcher, cairo_t *cr, const View *view) {
  *batcher = (LineBatcher){.cr = cr, .view = view};
  batcher->on_image = cr && raster_open(&batcher->raster, cr);
}

void batcher_close(LineBatcher *batcher) {
  batcher_flush(batcher);
  if (batcher->on_image) cairo_surface_mark_dirty(cairo_get_target(batcher->cr));
  raster_close(&batcher->raster);
}

static bool rasters(const LineBatcher *batcher) {
  return batcher->on_image && batcher->width <= RASTER_WIDEST;
}

static double grain(const LineBatcher *batcher) {
  return batcher->on_image ? IMAGE_GRAIN : VECTOR_GRAIN;
}

static void paint_batch(LineBatcher *batcher) {
  if (batcher->lines == 0) return;
  batcher->lines = 0;
  batcher->batches++;
  if (rasters(batcher)) {
    raster_paint(&batcher->raster, batcher->colour, batcher->clears);
  } else if (batcher->cr) {
    if (batcher->clears) cairo_set_operator(batcher->cr, CAIRO_OPERATOR_CLEAR);
    stroke_with(batcher->cr, batcher->colour, batcher->width);
    cairo_set_operator(batcher->cr, CAIRO_OPERATOR_OVER);
  }
}

// Ink builds up where batches overlap, so they end at corners: along a curve it would be beaded.
// Translucent ink ends one at every corner, to build up alike on every surface.
static bool batch_must_end(const LineBatcher *batcher, Vec direction, bool joined) {
  if (batcher->lines >= LONGEST_BATCH || (rasters(batcher) && raster_is_full(&batcher->raster)))
    return true;
  bool opaque = batcher->colour.alpha == 1;
  if (opaque && !batcher->on_image) return false;
  if (!joined) return true;
  if (opaque && batcher->lines < IMAGE_BATCH) return false;
  return vec_dot(direction, batcher->direction) <
         CORNER_COSINE * vec_length(direction) * vec_length(batcher->direction);
}

static void lay(LineBatcher *batcher, bool joined) {
  Vec direction = vec_sub(batcher->tip, batcher->laid);
  if (batch_must_end(batcher, direction, joined)) paint_batch(batcher);
  if (rasters(batcher)) {
    raster_line(&batcher->raster, batcher->laid, batcher->tip, batcher->width);
  } else if (batcher->cr) {
    if (!joined || batcher->lines == 0)
      cairo_move_to(batcher->cr, batcher->laid.x, batcher->laid.y);
    cairo_line_to(batcher->cr, batcher->tip.x, batcher->tip.y);
  }
  batcher->lines++;
  batcher->laid = batcher->tip;
  batcher->direction = direction;
  batcher->behind = false;
}

void batcher_flush(LineBatcher *batcher) {
  if (batcher->behind) lay(batcher, true);
  paint_batch(batcher);
  batcher->down = false;
}

void batcher_set_pen(LineBatcher *batcher, Rgba colour, double width, bool clears) {
  width = clamp(width, batcher->view->hairline, WIDEST_LINE);
  Rgba old = batcher->colour;
  if (width == batcher->width && clears == batcher->clears && colour.red == old.red &&
      colour.green == old.green && colour.blue == old.blue && colour.alpha == old.alpha)
    return;
  batcher_flush(batcher);
  if (width != batcher->width) batcher->window = view_window(batcher->view, width / 2 + 2);
  batcher->colour = colour;
  batcher->width = width;
  batcher->clears = clears;
}

void batcher_line(LineBatcher *batcher, Vec from, Vec to) {
  if (!segment_clip(&from, &to, batcher->window)) return;
  bool joined = batcher->down && vec_equal(from, batcher->end);
  if (!joined) {
    if (batcher->behind) lay(batcher, true);
    batcher->laid = view_pixel(batcher->view, from);
  }
  batcher->down = batcher->behind = true;
  batcher->end = to;
  batcher->tip = view_pixel(batcher->view, to);
  if (!joined ||
      vec_length_squared(vec_sub(batcher->tip, batcher->laid)) >= grain(batcher) * grain(batcher))
    lay(batcher, joined);
}

static void line_along_arc(void *batcher, Vec from, Vec to) { batcher_line(batcher, from, to); }

void batcher_arc(LineBatcher *batcher, const Arc *arc) {
  arc_flatten(arc, batcher->window, grain(batcher) / 4 / batcher->view->zoom, line_along_arc,
              batcher);
}
