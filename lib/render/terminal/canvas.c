#include "render/terminal/canvas.h"

#include "base/memory.h"
#include "render/terminal/braille.h"
#include "render/terminal/dirty_tiles.h"

enum { USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20, MOST_CELLS = 1000, FEW_ITEMS = 5000 };
#define LEAST_SPAN 125.0  // steps across the shorter side, at the closest zoom
#define NUDGE 0.31        // of a dot
#define ROOMY_SHARE 0.7   // leaves room to grow, so that the whole is seldom drawn again
#define SNUG_SHARE 0.84   // for a drawing of few items, which is quick to draw again
#define SETTLED_SHARE 0.9 // for what is not expected to grow

struct Canvas {
  CanvasLayout layout;
  cairo_t *cr;
  View view; // its zoom is 0 until something has been framed
  IncrementalLayer layer, target;
  Cells shown;      // what the screen holds, in braille
  DirtyTiles tiles; // or as an image
};

static bool knows_cell_size(const CanvasLayout *layout) {
  return layout->cell_width > 0 && layout->cell_height > 0;
}

// In pixels. xterm shows nothing at all of a sixel image that is any bigger.
static int longest_side(const CanvasLayout *layout) {
  return layout->kind == CANVAS_SIXEL ? 1000 : 4096;
}

// An image that would be too big takes only the middle of its cells.
static CanvasLayout within_reach(CanvasLayout layout) {
  layout.columns = (int)clamp(layout.columns, 1, MOST_CELLS);
  layout.rows = (int)clamp(layout.rows, 1, MOST_CELLS);
  if (layout.kind == CANVAS_BRAILLE || !knows_cell_size(&layout)) return layout;
  int side = longest_side(&layout);
  int most_columns = side / layout.cell_width, most_rows = side / layout.cell_height;
  int spare_columns = (int)clamp(layout.columns - most_columns, 0, layout.columns - 1);
  int spare_rows = (int)clamp(layout.rows - most_rows, 0, layout.rows - 1);
  layout.columns -= spare_columns;
  layout.rows -= spare_rows;
  if (layout.top) layout.top += spare_rows / 2;
  layout.left += spare_columns / 2;
  return layout;
}

static PictureSize size_in_pixels(const CanvasLayout *layout) {
  if (layout->kind == CANVAS_BRAILLE)
    return (PictureSize){layout->columns * DOTS_ACROSS, layout->rows * DOTS_DOWN};
  bool known = knows_cell_size(layout);
  double width = (double)layout->columns * (known ? layout->cell_width : USUAL_CELL_WIDTH);
  double height = (double)layout->rows * (known ? layout->cell_height : USUAL_CELL_HEIGHT);
  double shrink = lesser(1, longest_side(layout) / greater(width, height));
  PictureSize size = {(int)greater(width * shrink, 1), (int)greater(height * shrink, SIXEL_BAND)};
  if (layout->kind == CANVAS_SIXEL) size.height -= size.height % SIXEL_BAND;
  return size;
}

Canvas *canvas_new(CanvasLayout layout) {
  layout = within_reach(layout);
  Canvas *canvas = memory_zeroed(sizeof *canvas);
  canvas->layout = layout;
  canvas->view.size = size_in_pixels(&layout);
  canvas->cr = image_new(CAIRO_FORMAT_ARGB32, canvas->view.size);
  if (layout.kind != CANVAS_BRAILLE) canvas->tiles = dirty_tiles_new(layout, canvas->view.size);
  return canvas;
}

void canvas_free(Canvas *canvas) {
  if (!canvas) return;
  layer_free(&canvas->layer);
  layer_free(&canvas->target);
  cells_close(&canvas->shown);
  dirty_tiles_free(&canvas->tiles);
  cairo_destroy(canvas->cr);
  free(canvas);
}

static void take_drawing(IncrementalLayer *layer, const Drawing *drawing) {
  DrawingMark mark = drawing_mark(drawing);
  layer_take(layer, &mark);
  drawing_mark_release(&mark);
}

void canvas_set_target(Canvas *canvas, const Drawing *target) {
  layer_free(&canvas->target);
  if (target) take_drawing(&canvas->target, target);
  canvas->view.zoom = 0;
}

// A line on the border between two dots would light both, so the view is nudged off it.
static View nudged(const Canvas *canvas, View view) {
  Vec middle = {view.size.width / 2.0 - NUDGE, view.size.height / 2.0 - NUDGE};
  if (canvas->layout.kind == CANVAS_BRAILLE) view.centre = view_point(&view, middle);
  return view;
}

// The view stays still until the subject outgrows it, or would fit in half of it.
static View choose_view(const Canvas *canvas, const Scene *scene) {
  const View *old = &canvas->view;
  Box subject = view_subject(scene, &canvas->layer.summary);
  if (view_is_fixed(scene)) return nudged(canvas, view_framing(scene, subject, old->size));
  bool has_target = canvas->target.mark.display_list != NULL;
  if (has_target) subject = box_join(subject, canvas->target.summary.box);
  bool settled = !canvas->layout.top || (has_target && old->zoom == 0);
  double closest = lesser(old->size.width, old->size.height) / LEAST_SPAN;
  bool is_cheap = canvas->layer.mark.end.count < FEW_ITEMS;
  double share = settled ? SETTLED_SHARE : is_cheap ? SNUG_SHARE : ROOMY_SHARE;
  View fresh = nudged(canvas, view_fitting(subject, old->size, share, closest));
  fresh.pen_zoom = lesser(fresh.zoom, VIEW_CLOSEST_ZOOM);
  if (fresh.zoom >= 2 * old->zoom || old->zoom > closest) return fresh;
  Box window = view_window(old, -0.02 * lesser(old->size.width, old->size.height));
  bool fits = box_holds(window, subject.low) && box_holds(window, subject.high);
  return fits || box_is_empty(subject) ? *old : fresh;
}

static bool send_braille(Canvas *canvas, const Painter *painter, Text *out) {
  const CanvasLayout *layout = &canvas->layout;
  Cells grid;
  if (!cells_open(&grid, layout->columns, layout->rows, layout->in_colour)) return false;
  braille_compose(&grid, painter, &canvas->layer, &canvas->target);
  if (layout->top)
    braille_send(&grid, &canvas->shown, layout->top, layout->left, out);
  else
    cells_print(&grid, out);
  cells_close(&canvas->shown);
  canvas->shown = grid;
  return true;
}

static bool send_image(Canvas *canvas, const Painter *painter, Text *out) {
  wipe_with(canvas->cr, painter->scheme->paper);
  if (canvas->target.ink) {
    use_colour(canvas->cr, scheme_shade(painter->scheme, 0.22));
    cairo_mask_surface(canvas->cr, cairo_get_target(canvas->target.ink), 0, 0);
  }
  layer_show(&canvas->layer, canvas->cr);
  paint_scenery(painter);
  paint_figures(painter, &painter->scene->figures, &canvas->layer.mark.colouring);
  if (cairo_status(canvas->cr) || is_cancelled(painter->cancel)) return false;
  return dirty_tiles_send(&canvas->tiles, image_pixels(canvas->cr), out);
}

bool canvas_frame(Canvas *canvas, const Picture *picture, Text *out) {
  bool braille = canvas->layout.kind == CANVAS_BRAILLE;
  take_drawing(&canvas->layer, picture->drawing);
  canvas->view = choose_view(canvas, picture->scene);
  Painter painter = {.cr = canvas->cr,
                     .view = &canvas->view,
                     .scheme = &canvas->layer.scheme,
                     .scene = picture->scene,
                     .typesetter = braille ? NULL : picture->typesetter,
                     .cancel = picture->cancel,
                     .opaque = braille};
  if (cairo_status(canvas->cr) || layer_paint(&canvas->layer, painter) != DRAW_OK) return false;
  if (canvas->target.mark.display_list && layer_paint(&canvas->target, painter) != DRAW_OK)
    return false;
  return (braille ? send_braille : send_image)(canvas, &painter, out) && !out->full;
}

void canvas_forget(Canvas *canvas) {
  cells_close(&canvas->shown);
  dirty_tiles_forget(&canvas->tiles);
}

void canvas_remove(const Canvas *canvas, Text *out) { dirty_tiles_remove(&canvas->tiles, out); }
