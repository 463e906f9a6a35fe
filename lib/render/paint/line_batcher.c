#include "render/paint/line_batcher.h"

enum { IMAGE_BATCH = 32, LONGEST_BATCH = 1000 };
#define CORNER_COSINE 0.85
#define WIDEST_LINE 1e5
#define IMAGE_TOLERANCE 0.25
#define VECTOR_TOLERANCE 0.02

void batcher_open_on_raster(LineBatcher *batcher, Raster *raster, const View *view) {
  *batcher = (LineBatcher){.raster = raster, .view = view, .tolerance = IMAGE_TOLERANCE};
}

void batcher_open(LineBatcher *batcher, Surface *surface, const View *view) {
  bool is_image = surface && !surface_is_vector(surface);
  *batcher = (LineBatcher){
      .surface = surface, .view = view, .tolerance = is_image ? IMAGE_TOLERANCE : VECTOR_TOLERANCE};
  if (is_image && raster_open(&batcher->own_raster, surface_pixels(surface), RASTER_THIN))
    batcher->raster = &batcher->own_raster;
}

void batcher_close(LineBatcher *batcher) {
  batcher_flush(batcher);
  if (batcher->surface && batcher->raster) surface_mark_dirty(batcher->surface);
  raster_close(&batcher->own_raster);
}

static bool uses_raster(const LineBatcher *batcher) {
  return batcher->raster && batcher->width <= batcher->raster->widest;
}

static void paint_batch(LineBatcher *batcher) {
  if (batcher->lines == 0) return;
  batcher->lines = 0;
  batcher->batches++;
  if (uses_raster(batcher)) {
    raster_paint_lines(batcher->raster, batcher->colour, batcher->clears);
  } else if (batcher->surface) {
    if (batcher->clears) surface_set_erasing(batcher->surface, true);
    stroke_with(batcher->surface, batcher->colour, batcher->width);
    if (batcher->clears) surface_set_erasing(batcher->surface, false);
  }
}

// Where two batches meet, the pixels are painted twice and come out darker. That would show as dots
// along a curve, so batches end only at corners. With translucent ink they end at every corner, so
// that crossing lines darken one another in the same way on every surface.
static bool batch_must_end(const LineBatcher *batcher, Vec direction, bool joined) {
  if (batcher->lines >= LONGEST_BATCH || (uses_raster(batcher) && raster_is_full(batcher->raster)))
    return true;
  bool opaque = batcher->colour.alpha == 1;
  if (opaque && !batcher->raster) return false;
  if (!joined) return true;
  if (opaque && batcher->lines < IMAGE_BATCH) return false;
  return vec_dot(direction, batcher->direction) <
         CORNER_COSINE * vec_length(direction) * vec_length(batcher->direction);
}

static void add_to_batch(LineBatcher *batcher, bool joined) {
  Vec direction = vec_sub(batcher->end_pixel, batcher->added);
  if (batch_must_end(batcher, direction, joined)) paint_batch(batcher);
  if (uses_raster(batcher)) {
    raster_add_line(batcher->raster, batcher->added, batcher->end_pixel, batcher->width);
  } else if (batcher->surface) {
    if (!joined || batcher->lines == 0) surface_move_to(batcher->surface, batcher->added);
    surface_line_to(batcher->surface, batcher->end_pixel);
  }
  batcher->lines++;
  batcher->added = batcher->end_pixel;
  batcher->direction = direction;
  batcher->pending = false;
}

void batcher_flush(LineBatcher *batcher) {
  if (batcher->pending) add_to_batch(batcher, true);
  paint_batch(batcher);
  batcher->in_polyline = false;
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
  bool joined = batcher->in_polyline && vec_equal(from, batcher->end);
  if (!joined) {
    if (batcher->pending) add_to_batch(batcher, true);
    batcher->added = view_pixel(batcher->view, from);
  }
  batcher->in_polyline = batcher->pending = true;
  batcher->end = to;
  batcher->end_pixel = view_pixel(batcher->view, to);
  if (!joined || vec_length_squared(vec_sub(batcher->end_pixel, batcher->added)) >=
                     batcher->tolerance * batcher->tolerance)
    add_to_batch(batcher, joined);
}

static void line_along_arc(void *batcher, Vec from, Vec to) { batcher_line(batcher, from, to); }

void batcher_arc(LineBatcher *batcher, const Arc *arc) {
  arc_flatten(arc, batcher->window, batcher->tolerance / 4 / batcher->view->zoom, line_along_arc,
              batcher);
}
