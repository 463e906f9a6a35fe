#include "render/terminal/canvas.h"

#include "base/memory.h"
#include "render/live_picture.h"
#include "render/terminal/braille.h"
#include "render/terminal/dirty_tiles.h"

enum { USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20, MOST_CELLS = 1000 };

struct Canvas {
  CanvasLayout layout;
  PictureSize size;
  Surface *surface;
  LivePicture live;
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
  canvas->size = size_in_pixels(&layout);
  canvas->surface = surface_new_image(canvas->size);
  canvas->live.in_dots = layout.kind == CANVAS_BRAILLE;
  if (layout.kind != CANVAS_BRAILLE) canvas->tiles = dirty_tiles_new(layout, canvas->size);
  return canvas;
}

void canvas_free(Canvas *canvas) {
  if (!canvas) return;
  live_picture_free(&canvas->live);
  cells_close(&canvas->shown);
  dirty_tiles_free(&canvas->tiles);
  surface_free(canvas->surface);
  free(canvas);
}

void canvas_set_target(Canvas *canvas, const Drawing *target) {
  live_picture_set_target(&canvas->live, target);
}

// A line on the border between two braille dots would light both, so a new view is moved off it.
static View choose_view(const Canvas *canvas, const Scene *scene) {
  const double nudge = 0.31; // of a dot
  const View *old = &canvas->live.view;
  View view = live_picture_framing(&canvas->live, scene, canvas->size, !canvas->layout.top);
  if (canvas->live.in_dots && (view.zoom != old->zoom || !vec_equal(view.centre, old->centre)))
    view.centre =
        view_point(&view, (Vec){view.size.width / 2.0 - nudge, view.size.height / 2.0 - nudge});
  return view;
}

static bool send_braille(Canvas *canvas, const Picture *picture, Text *out) {
  const CanvasLayout *layout = &canvas->layout;
  Cells grid;
  if (!cells_open(&grid, layout->columns, layout->rows, layout->in_colour)) return false;
  Painter painter = live_picture_painter(&canvas->live, picture, canvas->surface);
  braille_compose(&grid, &painter, &canvas->live.layer, &canvas->live.target);
  if (layout->top)
    braille_send(&grid, &canvas->shown, layout->top, layout->left, out);
  else
    cells_print(&grid, out);
  cells_close(&canvas->shown);
  canvas->shown = grid;
  return true;
}

static bool send_image(Canvas *canvas, const Picture *picture, Text *out) {
  return live_picture_compose(&canvas->live, picture, canvas->surface) == DRAW_OK &&
         dirty_tiles_send(&canvas->tiles, surface_pixels(canvas->surface), out);
}

bool canvas_frame(Canvas *canvas, const Picture *picture, Text *out) {
  LivePicture *live = &canvas->live;
  layer_set_drawing(&live->layer, picture->drawing);
  live->view = choose_view(canvas, picture->scene);
  if (surface_failed(canvas->surface) || live_picture_paint_ink(live, picture, SIZE_MAX) != DRAW_OK)
    return false;
  return (live->in_dots ? send_braille : send_image)(canvas, picture, out) && !out->full;
}

bool canvas_point(const Canvas *canvas, int column, int row, Vec *point) {
  const CanvasLayout *layout = &canvas->layout;
  Vec share = {(column - layout->left + 0.5) / layout->columns,
               (row - layout->top + 0.5) / layout->rows};
  if (canvas->live.view.zoom == 0 || !box_holds((Box){{0, 0}, {1, 1}}, share)) return false;
  *point = view_point(&canvas->live.view,
                      (Vec){share.x * canvas->size.width, share.y * canvas->size.height});
  return true;
}

void canvas_forget(Canvas *canvas) {
  cells_close(&canvas->shown);
  dirty_tiles_forget(&canvas->tiles);
}

void canvas_remove(const Canvas *canvas, Text *out) { dirty_tiles_remove(&canvas->tiles, out); }
