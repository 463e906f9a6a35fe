// `fill` is settled when it runs, so that no size or format can change it: the drawing is painted
// on a fine mask, the region under the turtle is flooded, and its outline is kept as an area.
#include "render/paint/painter.h"
#include "render/fill/region.h"

enum { WHOLE_SIDE = 2048, FIRST_SIDE = 256, MARGIN = 8 };
#define THINNEST_LINE 3.0 // in the mask's pixels

typedef struct {
  const Drawing *drawing;
  InkSummary summary;
  Painter painter;
  View view;
  Vec seed;
  bool beneath;
} Fill;

// A view of all the ink, or of the whole world if it has an edge.
static View whole_view(const Fill *fill) {
  const Scene *scene = fill->painter.scene;
  bool bounded = scene->edge != SCENE_WINDOW;
  Box box = bounded ? scene->world : box_grown(fill->summary.box, fill->summary.widest / 2);
  // A view that is fixed very close draws its lines thinner, and so must the mask.
  View shown = view_framing(scene, box, (PictureSize){PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE});
  double closeness = shown.zoom / shown.pen_zoom;
  View view =
      view_fitting(box, (PictureSize){WHOLE_SIDE, WHOLE_SIDE}, 1, VIEW_CLOSEST_ZOOM * closeness);
  view.pen_zoom = view.zoom / closeness;
  view.hairline = THINNEST_LINE;
  Vec size = vec_sub(view_pixel(&view, box.high), view_pixel(&view, box.low));
  view.size = (PictureSize){(int)lesser(fabs(size.x), WHOLE_SIDE) + 2 * MARGIN,
                            (int)lesser(fabs(size.y), WHOLE_SIDE) + 2 * MARGIN};
  return view;
}

// The world's edge holds the paint in, as a line would.
static void paint_world_edge(const Fill *fill, cairo_t *cr) {
  const Scene *scene = fill->painter.scene;
  if (scene->edge == SCENE_WINDOW) return;
  Vec low = view_pixel(&fill->view, scene->world.low),
      high = view_pixel(&fill->view, scene->world.high);
  cairo_rectangle(cr, low.x - 2, high.y - 2, high.x - low.x + 4, low.y - high.y + 4);
  stroke_with(cr, (Rgba){0.3, 0.6, 0.9, 0.5}, 2);
}

// On success `*mask` holds the layers, as seen in the fill's view. It is to be destroyed anyway.
static DrawStatus paint_mask(const Fill *fill, Layers layers, cairo_t **mask) {
  Painter painter = fill->painter;
  painter.cr = *mask = image_new(CAIRO_FORMAT_ARGB32, fill->view.size);
  painter.view = &fill->view;
  painter.layers = layers;
  if (fill->beneath) painter.typesetter = NULL; // it will lie under the labels
  if (fill->summary.erases) wipe_with(*mask, painter.scheme->paper);
  DrawStatus status =
      painter_paint(&painter, fill->drawing->display_list, (ListCursor){0}, &fill->summary);
  if (layers == LAYER_BOTH) paint_world_edge(fill, *mask);
  return cairo_status(*mask) ? DRAW_NO_MEMORY : status;
}

// Paint poured on bare paper goes under the lines, which then keep their whole width and their
// smooth edges. Poured on anything else, it has to go on top.
static DrawStatus choose_layer(Fill *fill) {
  fill->view.centre = fill->seed;
  fill->view.size = (PictureSize){1, 1};
  fill->beneath = true;
  cairo_t *mask;
  DrawStatus status = paint_mask(fill, LAYER_ABOVE, &mask);
  fill->beneath = status == DRAW_OK && image_pixels(mask).data[0] == 0;
  cairo_destroy(mask);
  return status;
}

static DrawStatus flood(const Fill *fill, Region *region) {
  cairo_t *mask;
  DrawStatus status = paint_mask(fill, LAYER_BOTH, &mask);
  Vec at = view_pixel(&fill->view, fill->seed);
  PictureSize size = fill->view.size;
  region_free(region);
  if (status == DRAW_OK &&
      !region_flood(region, image_pixels(mask), (int)clamp(at.x, 0, size.width - 1),
                    (int)clamp(at.y, 0, size.height - 1)))
    status = DRAW_NO_MEMORY;
  cairo_destroy(mask);
  return status;
}

// Most patches are small, so it looks close to the seed before it paints the whole drawing.
static DrawStatus find_patch(Fill *fill, Region *region) {
  View whole = fill->view = whole_view(fill);
  DrawStatus status = choose_layer(fill);
  double longest = greater(whole.size.width, whole.size.height);
  for (int side = FIRST_SIDE + 1; status == DRAW_OK && side < longest * 0.6; side = 3 * side) {
    fill->view.size = (PictureSize){side, side};
    if ((status = flood(fill, region)) == DRAW_OK && !region->escapes) return DRAW_OK;
  }
  fill->view = whole;
  return status == DRAW_OK ? flood(fill, region) : status;
}

// The region stops short of the soft edges of the lines around it, so it is spread to meet them.
static DrawStatus add_patch(Drawing *drawing, const Fill *fill, Region *region, const Pen *pen) {
  region_spread(region, true);
  if (fill->beneath) region_spread(region, false);
  Corners corners = {0};
  DrawStatus status = DRAW_NO_MEMORY;
  if (region_trace(region, &corners)) {
    ARRAY_EACH (Corner, corner, &corners) corner->at = view_point(&fill->view, corner->at);
    Area area = {corners.items, corners.count, region->escapes, fill->beneath};
    status = drawing_add(drawing, (Item){.type = ITEM_AREA, .pen = *pen, .area = area});
  }
  array_free(&corners);
  return status;
}

DrawStatus render_fill(Drawing *drawing, const Scene *scene, Typesetter *typesetter, const Pen *pen,
                       Vec seed, Cancel cancel) {
  Fill fill = {.drawing = drawing, .summary = drawing_summary(drawing), .seed = seed};
  Scheme scheme = scheme_settle(&drawing->colouring, &fill.summary);
  fill.painter =
      (Painter){.scheme = &scheme, .scene = scene, .typesetter = typesetter, .cancel = cancel};
  Region region = {0};
  DrawStatus status = find_patch(&fill, &region);
  if (status == DRAW_OK) status = add_patch(drawing, &fill, &region, pen);
  region_free(&region);
  return status;
}
