#include "render/live_picture.h"

#include "render/paint/ground.h"
#include "render/paint/scenery.h"
#include "render/senses/senses.h"

enum { FEW_ITEMS = 5000 };
#define LEAST_SPAN 125.0 // steps across the shorter side, at the closest zoom

// How much of the picture a newly framed subject takes up.
#define ROOMY_SHARE 0.7 // leaves room to grow, so that the whole is seldom painted again
#define SNUG_SHARE 0.84 // for a drawing of few items, which is quick to paint again
#define FINAL_SHARE 0.9 // for one that is not expected to grow

void live_picture_free(LivePicture *live) {
  sprites_free(&live->sprites);
  layer_free(&live->layer);
  layer_free(&live->target);
}

static bool has_target(const LivePicture *live) { return live->target.mark.display_list != NULL; }

void live_picture_set_target(LivePicture *live, const Drawing *target) {
  layer_free(&live->target);
  if (target) layer_set_drawing(&live->target, target);
  live->view.zoom = 0;
}

View live_picture_framing(const LivePicture *live, const Scene *scene, PictureSize size,
                          bool is_final) {
  Box subject = view_subject(scene, &live->layer.summary);
  if (view_is_fixed(scene)) return view_framing(scene, subject, size);
  if (has_target(live)) subject = box_join(subject, live->target.summary.box);
  const View *old = &live->view;
  double side = lesser(size.width, size.height), closest = side / LEAST_SPAN;
  double share = is_final || (has_target(live) && old->zoom == 0) ? FINAL_SHARE
                 : live->layer.mark.end.count < FEW_ITEMS         ? SNUG_SHARE
                                                                  : ROOMY_SHARE;
  View fresh = view_fitting(subject, size, share, closest);
  fresh.pen_zoom = lesser(fresh.zoom, VIEW_CLOSEST_ZOOM);
  bool resized = size.width != old->size.width || size.height != old->size.height;
  if (resized || fresh.zoom >= 2 * old->zoom || old->zoom > closest) return fresh;
  Box window = view_window(old, -0.02 * side);
  bool fits = box_holds(window, subject.low) && box_holds(window, subject.high);
  return fits || box_is_empty(subject) ? *old : fresh;
}

Painter live_picture_painter(LivePicture *live, const Picture *picture, Surface *surface) {
  return (Painter){.surface = surface,
                   .view = &live->view,
                   .scheme = &live->layer.scheme,
                   .scene = picture->scene,
                   .typesetter = live->in_dots ? NULL : picture->typesetter,
                   .sprites = &live->sprites,
                   .cancel = picture->cancel,
                   .opaque = live->in_dots};
}

DrawStatus live_picture_paint_ink(LivePicture *live, const Picture *picture, size_t most_items) {
  Painter painter = live_picture_painter(live, picture, NULL);
  DrawStatus status = layer_paint(&live->layer, painter, most_items);
  return status == DRAW_OK && has_target(live) ? layer_paint(&live->target, painter, most_items)
                                               : status;
}

bool live_picture_ink_is_complete(const LivePicture *live) {
  return layer_is_complete(&live->layer) && layer_is_complete(&live->target);
}

DrawStatus live_picture_compose(LivePicture *live, const Picture *picture, Surface *surface) {
  Painter painter = live_picture_painter(live, picture, surface);
  surface_clear(surface, painter.scheme->paper);
  paint_ground(&painter);
  if (live->target.ink)
    surface_draw_silhouette(surface, live->target.ink, scheme_shade(painter.scheme, 0.22));
  if (live->layer.ink) surface_draw_image(surface, live->layer.ink);
  paint_scenery(&painter);
  paint_figures_and_senses(&painter, &live->layer.mark.colouring);
  if (is_cancelled(picture->cancel)) return DRAW_CANCELLED;
  return surface_failed(surface) ? DRAW_NO_MEMORY : DRAW_OK;
}
