#include "render/fill/mask.h"

#include "base/memory.h"

// In the mask's pixels.
enum { LEAST_RESOLUTION = 2048, LONGEST_SIDE = 3200, FIRST_SIDE = 256, MARGIN = 8 };
#define THINNEST_LINE 3.0

#define ZOOM_STEPS 4.0      // to each halving
#define SPARE_EXTENT 0.0625 // a window may pass each side by this share, for the drawing to grow

Mask *mask_new(void) { return memory_zeroed(sizeof(Mask)); }

static void drop_pixels(Mask *mask) {
  raster_close(&mask->raster);
  free(mask->beneath.data);
  free(mask->above.data);
  free(mask->marks);
  mask->beneath = mask->above = (Pixels){0};
  mask->marks = NULL;
  mask->painted = (ListCursor){0};
}

void mask_free(Mask *mask) {
  if (!mask) return;
  drop_pixels(mask);
  drawing_mark_release(&mask->mark);
  free(mask);
}

// Four pixels to a step, or fewer if the box would then be more than about 2048 across. The zoom
// falls in steps as the ink spreads, so that the mask is seldom painted afresh.
static View resolution_for(const Scene *scene, Box box) {
  // A view that is fixed very close draws its lines thinner, and so must the mask.
  View shown = view_framing(scene, box, (PictureSize){PICTURE_USUAL_SIDE, PICTURE_USUAL_SIDE});
  double closeness = shown.zoom / shown.pen_zoom, closest = VIEW_CLOSEST_ZOOM * closeness;
  View view = view_fitting(box, (PictureSize){LEAST_RESOLUTION, LEAST_RESOLUTION}, 1, closest);
  double steps = floor(ZOOM_STEPS * (maths_ln(closest) - maths_ln(view.zoom)) / maths_ln(2));
  double stepped = closest * maths_power(2, -steps / ZOOM_STEPS);
  if (scene->edge == SCENE_WINDOW && stepped > 0) view.zoom = stepped;
  view.pen_zoom = view.zoom / closeness;
  view.hairline = THINNEST_LINE;
  return view;
}

// Takes in the new items. False if they, or an undo, have changed what the old ones look like.
static bool summarise(Mask *mask, const Drawing *drawing) {
  bool continues =
      drawing->display_list == mask->mark.display_list && drawing_mark_is_valid(&mask->mark);
  if (!continues) mask->summary = (InkSummary){0};
  size_t reversals = mask->summary.reversals;
  Scheme old = mask->scheme;
  drawing_mark_release(&mask->mark);
  mask->mark = drawing_mark(drawing);
  ink_summary_extend(&mask->summary, drawing->display_list, mask->mark.end.count,
                     colouring_scale(&drawing->colouring));
  mask->scheme = scheme_resolve(&drawing->colouring, &mask->summary);
  mask->paper = mask->summary.erases ? pixel_from_rgba(mask->scheme.paper) : 0;
  return continues && reversals == mask->summary.reversals && old.scale == mask->scheme.scale &&
         old.ink.red == mask->scheme.ink.red &&
         (!mask->paper || mask->paper == pixel_from_rgba(old.paper));
}

void mask_set_drawing(Mask *mask, const Drawing *drawing, const Scene *scene) {
  bool is_current = summarise(mask, drawing), bounded = scene->edge != SCENE_WINDOW;
  Box box = bounded ? scene->world : box_grown(mask->summary.box, mask->summary.widest / 2);
  if (box_is_empty(box)) box = (Box){{0, 0}, {0, 0}};
  View view = resolution_for(scene, box);
  Box extent = box_grown(box, (bounded ? 1 : MARGIN) / view.zoom);
  if (!is_current || view.zoom != mask->view.zoom || view.pen_zoom != mask->view.pen_zoom ||
      scene->edge != mask->edge || (bounded && !vec_equal(extent.high, mask->extent.high))) {
    drop_pixels(mask);
    mask->view = view;
  }
  mask->edge = scene->edge;
  mask->extent = extent;
}

bool mask_is_whole(const Mask *mask) {
  return mask_shows(mask, mask->extent.low) && mask_shows(mask, mask->extent.high);
}

static double longest_side(Box box) { return greater(box_size(box).x, box_size(box).y); }

static Box wider_window(const Mask *mask, Vec point) {
  Box window = box_grown((Box){point, point}, FIRST_SIDE / 2.0 / mask->view.zoom);
  if (mask->marks) {
    window = box_with(mask->window, point);
    window = box_grown(window, longest_side(window));
  }
  double spare = mask->edge == SCENE_WINDOW ? longest_side(mask->extent) * SPARE_EXTENT : 0;
  Box most = box_grown(mask->extent, spare);
  // Where numbers are too big to add a window's width to, only the whole extent is sure to be
  // wider.
  if (!(longest_side(window) > 0 && isfinite(longest_side(most)))) return mask->extent;
  return (Box){box_nearest(most, window.low), box_nearest(most, window.high)};
}

// Odd, so that the view's centre is a pixel's.
static int pixels_across(double steps, double zoom) {
  return 2 * (int)clamp(steps / 2 * zoom + 3, 1, LONGEST_SIDE / 2.0) + 1;
}

bool mask_widen(Mask *mask, Vec point) {
  Box window = mask->window = wider_window(mask, point);
  drop_pixels(mask);
  View *view = &mask->view;
  PictureSize size = {pixels_across(box_size(window).x, view->zoom),
                      pixels_across(box_size(window).y, view->zoom)};
  Vec centre = view_fitting(window, size, 1, 1).centre;
  Vec on_grid = {round(centre.x * view->zoom) / view->zoom,
                 round(centre.y * view->zoom) / view->zoom};
  view->size = size;
  view->centre = vec_is_finite(on_grid) ? on_grid : centre;
  mask->beneath = pixels_new(size);
  mask->above = pixels_new(size);
  if (mask->beneath.data && raster_open(&mask->raster, mask->above, INFINITY))
    mask->marks = calloc((size_t)size.height + 2, (size_t)size.width + 2);
  return mask->marks != NULL;
}

DrawStatus mask_paint(Mask *mask, const Scene *scene, Cancel cancel) {
  Painter painter = {.raster = &mask->raster,
                     .view = &mask->view,
                     .scheme = &mask->scheme,
                     .scene = scene,
                     .cancel = cancel};
  DrawStatus status = DRAW_OK;
  for (Layers layer = LAYER_BENEATH; layer <= LAYER_ABOVE && status == DRAW_OK; layer++) {
    painter.layers = layer;
    mask->raster.pixels = layer == LAYER_BENEATH ? mask->beneath : mask->above;
    status = painter_paint(&painter, mask->mark.display_list, mask->painted, &mask->summary);
  }
  mask->painted = mask->summary.cursor;
  if (status != DRAW_OK) drop_pixels(mask);
  return status;
}
