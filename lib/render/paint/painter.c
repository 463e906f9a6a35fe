#include "render/paint/painter.h"

#include "drawing/retrace.h"
#include "render/paint/label.h"
#include "render/paint/overdraw.h"
#include "render/paint/stroke_batch.h"

#define ERASER_EXTRA 2.0 // pixels, so that a line's soft edge is erased too

Rgba painter_colour(const Painter *painter, const Pen *pen) {
  if (pen->mode == PEN_ERASE) return painter->scheme->paper;
  if (pen->mode == PEN_REVERSE) return painter->scheme->ink;
  Rgba colour = scheme_colour(painter->scheme, pen->colour);
  return painter->opaque ? with_alpha(colour, ceil(colour.alpha)) : colour;
}

static bool pen_clears(const Painter *painter, const Pen *pen) {
  return pen->mode == PEN_ERASE && painter->erases_to_clear;
}

static void use_pen(const Painter *painter, LineBatcher *batcher, const Pen *pen) {
  double width = greater(pen->width * painter->view->pen_zoom, painter->view->hairline);
  batcher_set_pen(batcher, painter_colour(painter, pen),
                  width + (pen->mode == PEN_ERASE ? ERASER_EXTRA : 0), pen_clears(painter, pen));
}

// Clamps an edge into a box, as four points: a part that lay outside now runs along the box's side.
static void clamp_edge(Vec from, Vec to, Box box, Vec points[4]) {
  points[0] = points[1] = box_nearest(box, from);
  points[2] = points[3] = box_nearest(box, to);
  if (!segment_clip(&from, &to, box)) return;
  points[1] = from;
  points[2] = to;
}

// An area's ring, on its way to the surface or the raster.
typedef struct {
  const Painter *painter;
  Box window;
  bool started;
  Vec first, last; // in pixels
} Ring;

static void add_pixel(Ring *ring, Vec pixel) {
  const Painter *painter = ring->painter;
  if (painter->surface)
    (ring->started ? surface_line_to : surface_move_to)(painter->surface, pixel);
  else if (ring->started)
    raster_add_edge(painter->raster, ring->last, pixel);
  if (!ring->started) ring->first = pixel;
  ring->last = pixel;
  ring->started = true;
}

// Clamping in x and then in y changes nothing inside the window, however far off the corners are.
static void add_edge(Ring *ring, Vec from, Vec to) {
  Box window = ring->window;
  if (box_holds(window, from) && box_holds(window, to)) {
    add_pixel(ring, view_pixel(ring->painter->view, to));
    return;
  }
  Vec across[4], down[4];
  clamp_edge(from, to, (Box){{window.low.x, -INFINITY}, {window.high.x, INFINITY}}, across);
  for (int i = 0; i < 3; i++) {
    clamp_edge(across[i], across[i + 1], window, down);
    for (int j = 0; j < 4; j++) add_pixel(ring, view_pixel(ring->painter->view, down[j]));
  }
}

static void add_rings(const Painter *painter, const Area *area, Box window) {
  Ring ring = {.painter = painter, .window = window};
  for (size_t first = 0, i = 0; i < area->count; i++) {
    add_edge(&ring, area->corners[i].at, area_next_corner(area, i, &first));
    if (i + 1 < area->count && !area->corners[i + 1].starts_ring) continue;
    add_pixel(&ring, ring.first);
    ring.started = false;
  }
}

static void paint_area(const Painter *painter, const Area *area, Rgba colour, Box window) {
  if (area->outside && painter->scene->edge != SCENE_WINDOW)
    window = (Box){box_nearest(painter->scene->world, window.low),
                   box_nearest(painter->scene->world, window.high)};
  add_rings(painter, area, window);
  Corner frame[] = {{window.low, true},
                    {{window.high.x, window.low.y}, false},
                    {window.high, false},
                    {{window.low.x, window.high.y}, false}};
  if (area->outside) add_rings(painter, &(Area){.corners = frame, .count = 4}, window);
  if (painter->surface) {
    surface_fill(painter->surface, colour, FILL_EVEN_ODD);
    surface_begin_path(painter->surface);
  } else {
    // `fill` grows a region by a pixel. The rim takes that back, or each refill would spread.
    raster_paint_polygon(painter->raster, colour, !area->beneath);
  }
}

static void paint_label(const Painter *painter, const Item *item, Rgba colour) {
  Label label = item->label;
  Vec at = view_pixel(painter->view, label.at);
  label.height *= painter->view->zoom;
  // An eraser also writes the text a pixel off in each direction, to remove its soft edges.
  int reach = item->pen.mode == PEN_ERASE;
  for (int x = -reach; x <= reach; x++) {
    for (int y = -reach; y <= reach; y++) {
      label.at = vec_add(at, (Vec){x, y});
      paint_text(painter->typesetter, painter->surface, label, colour);
    }
  }
}

static bool can_be_seen(const Item *item, Box window) {
  if (item->type == ITEM_AREA && item->area.outside) return true;
  Box box = item_box(item);
  return box.low.x <= window.high.x && box.high.x >= window.low.x && box.low.y <= window.high.y &&
         box.high.y >= window.low.y;
}

static void paint_shape(Painter *painter, LineBatcher *batcher, const Item *item) {
  Box window = view_window(painter->view, 2);
  if (!can_be_seen(item, window)) return;
  batcher_flush(batcher);
  painter->paths++;
  if (!painter->surface && !painter->raster) return;
  Rgba colour = painter_colour(painter, &item->pen);
  if (pen_clears(painter, &item->pen)) surface_set_erasing(painter->surface, true);
  if (item->type == ITEM_AREA)
    paint_area(painter, &item->area, colour, window);
  else if (painter->typesetter)
    paint_label(painter, item, colour);
  if (pen_clears(painter, &item->pen)) surface_set_erasing(painter->surface, false);
}

static void paint_stroke_batch(const Painter *painter, LineBatcher *batcher,
                               StrokeBatch *stroke_batch) {
  stroke_batch_sort(stroke_batch);
  ARRAY_EACH (const BatchedStroke, batched, stroke_batch) {
    use_pen(painter, batcher, &batched->pen);
    batcher_line(batcher, batched->stroke.from, batched->stroke.to);
  }
  stroke_batch->count = 0;
}

// Paints one layer's items, from the pass's cursor up to `count`.
static void paint_items(PaintPass *pass, Painter *painter, bool beneath, size_t count) {
  StrokeBatch stroke_batch = {0};
  LineBatcher batcher;
  if (painter->raster)
    batcher_open_on_raster(&batcher, painter->raster, painter->view);
  else
    batcher_open(&batcher, painter->surface, painter->view);
  ListCursor cursor = pass->at;
  uint32_t style = 0;
  Item item = {0};
  while (!is_cancelled(painter->cancel) &&
         display_list_read(pass->display_list, &cursor, count, &item)) {
    if (beneath != (item.type == ITEM_AREA && item.area.beneath)) continue;
    if (pass->hidden && pass->hidden[cursor.count - 1]) continue;
    if (pass->interleaved && stroke_batch_add(&stroke_batch, &item, painter->view)) continue;
    if (stroke_batch.count) {
      paint_stroke_batch(painter, &batcher, &stroke_batch);
      style = 0;
    }
    if (item.type == ITEM_AREA || item.type == ITEM_LABEL) {
      paint_shape(painter, &batcher, &item);
      continue;
    }
    if (item.style != style) use_pen(painter, &batcher, &item.pen);
    style = item.style;
    if (item.type == ITEM_STROKE)
      batcher_line(&batcher, item.stroke.from, item.stroke.to);
    else
      batcher_arc(&batcher, &item.arc);
  }
  paint_stroke_batch(painter, &batcher, &stroke_batch);
  array_free(&stroke_batch);
  batcher_close(&batcher);
  painter->paths += batcher.batches;
  pass->at = cursor;
}

DrawStatus paint_pass_begin(PaintPass *pass, const Painter *painter,
                            const DisplayList *display_list, ListCursor from,
                            const InkSummary *summary) {
  size_t count = summary->cursor.count;
  *pass = (PaintPass){display_list, from, from, summary->cursor,
                      .interleaved = summary->turtle_changes > count / 4};
  if (from.count == count) return DRAW_OK;
  pass->layers = painter->layers & (summary->beneath ? LAYER_BOTH : LAYER_ABOVE);
  if (!pass->layers) return DRAW_OK;
  if (summary->reversals && from.count == 0 && !(pass->hidden = retrace_find(display_list, count)))
    return DRAW_NO_MEMORY;
  if (pass->layers & LAYER_ABOVE && overdraw_is_likely(from, count) &&
      (pass->hidden || (pass->hidden = calloc(count, sizeof *pass->hidden))))
    overdraw_find(painter, display_list, from, count, pass->hidden);
  return DRAW_OK;
}

DrawStatus paint_pass_continue(PaintPass *pass, Painter *painter, size_t most_items) {
  while (pass->layers && most_items > 0) {
    Layers layer = pass->layers & LAYER_BENEATH ? LAYER_BENEATH : LAYER_ABOVE;
    size_t left = pass->end.count - pass->at.count, items = left < most_items ? left : most_items;
    paint_items(pass, painter, layer == LAYER_BENEATH, pass->at.count + items);
    if (is_cancelled(painter->cancel)) return DRAW_CANCELLED;
    most_items -= items;
    if (items < left) break;
    pass->layers &= ~layer;
    pass->at = pass->from;
  }
  return painter->surface && surface_failed(painter->surface) ? DRAW_NO_MEMORY : DRAW_OK;
}

void paint_pass_end(PaintPass *pass) {
  free(pass->hidden);
  *pass = (PaintPass){0};
}

DrawStatus painter_paint(Painter *painter, const DisplayList *display_list, ListCursor from,
                         const InkSummary *summary) {
  PaintPass pass;
  DrawStatus status = paint_pass_begin(&pass, painter, display_list, from, summary);
  if (status == DRAW_OK) status = paint_pass_continue(&pass, painter, SIZE_MAX);
  paint_pass_end(&pass);
  return status;
}
