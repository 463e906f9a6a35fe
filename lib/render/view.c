#include "render/view.h"

#include <float.h>

#define SUBJECT_SHARE 0.9
#define PEOPLED_SHARE 0.85 // leaves room for figures that are drawn larger than life
#define WORLD_SHARE 0.96

static double figure_reach(const Figure *figure) {
  if (figure->lone) return 0;
  if (figure->shape == FIGURE_LIGHT) return 2 * figure->radius;
  if (figure->shape != FIGURE_VEHICLE) return figure->radius;
  return greater(fabs(figure->ahead), fabs(figure->axle));
}

Box view_subject(const Scene *scene, const InkSummary *summary) {
  Box box = summary ? box_grown(summary->box, summary->widest / 2) : box_empty();
  if (scene->map.blocked) box = box_join(box, scene->map.box);
  if (scene->ground.colours.count)
    box = box_with(box_with(box, scene->ground.top_right), vec_scale(scene->ground.top_right, -1));
  ARRAY_EACH (const Segment, wall, &scene->walls)
    box = box_with(box_with(box, wall->from), wall->to);
  ARRAY_EACH (const SenseView, senses, &scene->senses) box = box_join(box, senses->room);
  ARRAY_EACH (const Figure, figure, &scene->figures)
    box = box_join(box, box_grown((Box){figure->at, figure->at}, figure_reach(figure)));
  return box;
}

static Vec half_of(Vec corner) {
  return (Vec){clamp(corner.x, -DBL_MAX, DBL_MAX) / 2, clamp(corner.y, -DBL_MAX, DBL_MAX) / 2};
}

View view_fitting(Box box, PictureSize size, double share, double closest) {
  if (box_is_empty(box)) box = (Box){{0, 0}, {0, 0}};
  Vec low = half_of(box.low), high = half_of(box.high); // a whole size might overflow
  double fit = lesser(size.width / fabs(high.x - low.x), size.height / fabs(high.y - low.y));
  double zoom = lesser(fit * share / 2, closest);
  return (View){size, vec_add(low, high), zoom, zoom, 1};
}

View view_framing(const Scene *scene, Box subject, PictureSize size) {
  double enlargement = greater(1, lesser(size.width, size.height) / PICTURE_USUAL_SIDE);
  double closest = VIEW_CLOSEST_ZOOM * enlargement;
  if (!view_is_fixed(scene))
    return view_fitting(subject, size, scene->figures.count ? PEOPLED_SHARE : SUBJECT_SHARE,
                        closest);
  View view = scene->has_view ? view_fitting(scene->view, size, 1, 1e100)
                              : view_fitting(scene->world, size, WORLD_SHARE, 1e100);
  view.pen_zoom = lesser(view.zoom, closest);
  return view;
}

Vec view_point(const View *view, Vec pixel) {
  double x = view->centre.x + (pixel.x - view->size.width / 2.0) / view->zoom;
  double y = view->centre.y - (pixel.y - view->size.height / 2.0) / view->zoom;
  return (Vec){clamp(x, -DBL_MAX, DBL_MAX), clamp(y, -DBL_MAX, DBL_MAX)};
}

Box view_window(const View *view, double margin) {
  return (Box){view_point(view, (Vec){-margin, view->size.height + margin}),
               view_point(view, (Vec){view->size.width + margin, -margin})};
}
