#include "render/paint/painter.h"

#include "drawing/retrace.h"
#include "render/paint/overdraw.h"
#include "render/paint/stroke_batch.h"
#include "render/paint/typeset.h"

#define ERASER_EXTRA 2.0 // pixels, to take the soft edge of a line with it

Rgba painter_colour(const Painter *painter, const Pen *pen) {
  if (pen->mode == PEN_ERASE) return painter->scheme->paper;
  if (pen->mode == PEN_REVERSE) return painter->scheme->ink;
  Rgba colour = scheme_colour(painter->scheme, pen->colour);
  return painter->opaque ? with_alpha(colour, ceil(colour.alpha)) : colour;
}

static bool pen_clears(const Painter *painter, const Pen *pen) {
  return pen->mode == PEN_ERASE && painter->erases_to_clear;
}

static void dip(const Painter *painter, LineBatcher *batcher, const Pen *pen) {
  double width = greater(pen->width * painter->view->pen_zoom, painter->view->hairline);
  batcher_set_pen(batcher, painter_colour(painter, pen),
                  width + (pen->mode == PEN_ERASE ? ERASER_EXTRA : 0), pen_clears(painter, pen));
}

static Vec held_in(Vec point, Box box) {
  return (Vec){clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y)};
}

// Presses an edge into a box, as four points: what lay outside now runs along the box's side.
static void press(Vec from, Vec to, Box box, Vec points[4]) {
  points[0] = points[1] = held_in(from, box);
  points[2] = points[3] = held_in(to, box);
  if (!segment_clip(&from, &to, box)) return;
  points[1] = from;
  points[2] = to;
}

static void path_to(const Painter *painter, Vec point) {
  Vec pixel = view_pixel(painter->view, point);
  cairo_line_to(painter->cr, pixel.x, pixel.y);
}

// Pressing in x and then in y keeps the inside of a ring, however far off its corners are.
static void path_edge(const Painter *painter, Vec from, Vec to, Box window) {
  if (box_holds(window, from) && box_holds(window, to)) {
    path_to(painter, to);
    return;
  }
  Vec across[4], down[4];
  press(from, to, (Box){{window.low.x, -INFINITY}, {window.high.x, INFINITY}}, across);
  for (int i = 0; i < 3; i++) {
    press(across[i], across[i + 1], window, down);
    for (int j = 0; j < 4; j++) path_to(painter, down[j]);
  }
}

static void path_area(const Painter *painter, const Area *area, Box window) {
  for (size_t first = 0, i = 0; i < area->count; i++) {
    Vec next = area_next_corner(area, i, &first);
    if (i == first) cairo_new_sub_path(painter->cr);
    path_edge(painter, area->corners[i].at, next, window);
  }
  if (!area->outside) return;
  Vec low = view_pixel(painter->view, window.low), high = view_pixel(painter->view, window.high);
  cairo_rectangle(painter->cr, low.x, low.y, high.x - low.x, high.y - low.y);
}

static void paint_area(const Painter *painter, const Area *area, Box window) {
  if (area->outside && painter->scene->edge != SCENE_WINDOW)
    window = (Box){held_in(window.low, painter->scene->world),
                   held_in(window.high, painter->scene->world)};
  path_area(painter, area, window);
  cairo_set_fill_rule(painter->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_fill(painter->cr);
}

static void paint_label(const Painter *painter, const Item *item) {
  const Label *label = &item->label;
  Vec at = view_pixel(painter->view, label->at);
  double height = label->height * painter->view->zoom;
  // An eraser goes over the letters from all round, to take their soft edges.
  int reach = item->pen.mode == PEN_ERASE;
  for (int x = -reach; x <= reach; x++)
    for (int y = -reach; y <= reach; y++)
      typeset(painter->typesetter, painter->cr, label->text, vec_add(at, (Vec){x, y}), height,
              label->turn);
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
  if (!painter->cr) return;
  cairo_save(painter->cr);
  use_colour(painter->cr, painter_colour(painter, &item->pen));
  if (pen_clears(painter, &item->pen)) cairo_set_operator(painter->cr, CAIRO_OPERATOR_DEST_OUT);
  if (item->type == ITEM_AREA)
    paint_area(painter, &item->area, window);
  else if (painter->typesetter)
    paint_label(painter, item);
  cairo_restore(painter->cr);
}

static void paint_stroke_batch(const Painter *painter, LineBatcher *batcher,
                               StrokeBatch *stroke_batch) {
  stroke_batch_sort(stroke_batch);
  ARRAY_EACH (const BatchedStroke, batched, stroke_batch) {
    dip(painter, batcher, &batched->pen);
    batcher_line(batcher, batched->stroke.from, batched->stroke.to);
  }
  stroke_batch->count = 0;
}

static void paint_layer(Painter *painter, const DisplayList *display_list, ListCursor cursor,
                        const InkSummary *summary, bool beneath, const bool *hidden) {
  size_t count = summary->cursor.count;
  bool interleaved = summary->handovers > count / 4;
  StrokeBatch stroke_batch = {0};
  LineBatcher batcher;
  batcher_open(&batcher, painter->cr, painter->view);
  uint32_t style = 0;
  Item item = {0};
  while (!is_cancelled(painter->cancel) && display_list_read(display_list, &cursor, count, &item)) {
    if (beneath != (item.type == ITEM_AREA && item.area.beneath)) continue;
    if (hidden && hidden[cursor.count - 1]) continue;
    if (interleaved && stroke_batch_add(&stroke_batch, &item, painter->view)) continue;
    if (stroke_batch.count) {
      paint_stroke_batch(painter, &batcher, &stroke_batch);
      style = 0;
    }
    if (item.type == ITEM_AREA || item.type == ITEM_LABEL) {
      paint_shape(painter, &batcher, &item);
      continue;
    }
    if (item.style != style) dip(painter, &batcher, &item.pen);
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
}

DrawStatus painter_paint(Painter *painter, const DisplayList *display_list, ListCursor from,
                         const InkSummary *summary) {
  size_t count = summary->cursor.count;
  if (from.count == count) return DRAW_OK;
  bool *hidden = NULL;
  if (summary->reversals && from.count == 0 && !(hidden = retrace_find(display_list, count)))
    return DRAW_NO_MEMORY;
  if (overdraw_is_likely(from, count) && (hidden || (hidden = calloc(count, sizeof *hidden))))
    overdraw_find(painter, display_list, from, count, hidden);
  if (painter->layers & LAYER_BENEATH && summary->beneath)
    paint_layer(painter, display_list, from, summary, true, hidden);
  if (painter->layers & LAYER_ABOVE)
    paint_layer(painter, display_list, from, summary, false, hidden);
  free(hidden);
  if (is_cancelled(painter->cancel)) return DRAW_CANCELLED;
  return painter->cr && cairo_status(painter->cr) ? DRAW_NO_MEMORY : DRAW_OK;
}
