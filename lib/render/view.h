// Which part of the plane a picture shows, and how big.
#ifndef ELSIE_RENDER_VIEW_H
#define ELSIE_RENDER_VIEW_H

#include "drawing/colour_scheme.h"
#include "render/picture.h"

#define VIEW_CLOSEST_ZOOM 4.0

typedef struct {
  PictureSize size;
  Vec centre;
  double zoom;     // pixels to a step
  double pen_zoom; // the same for the width of a pen, which a close view must not swell
  double hairline; // the thinnest line, in pixels
} View;

// The box that walls, map and figures cover, with the ink if there is a summary of it.
Box view_subject(const Scene *scene, const InkSummary *summary);

// The view in which a box takes up the fraction `share` of the picture, or less if that would mean
// zooming in past `closest`.
View view_fitting(Box box, PictureSize size, double share, double closest);

// The view of a finished picture: the scene's own, or its world, or else the subject.
View view_framing(const Scene *scene, Box subject, PictureSize size);

// The view in which the point (x, -y) is the pixel (x, y).
static inline View view_of_pixels(PictureSize size) {
  return (View){size, {size.width / 2.0, -size.height / 2.0}, 1, 1, 1};
}

// Does the scene fix the view, whatever is drawn?
static inline bool view_is_fixed(const Scene *scene) {
  return scene->has_view || scene->edge != SCENE_WINDOW;
}

// The part of the plane that is seen, with this many pixels more on each side.
Box view_window(const View *view, double margin);

// Pixels run right and down. Cairo draws backwards past 8 million, so these stop short of that.
static inline Vec view_pixel(const View *view, Vec point) {
  return (Vec){clamp((point.x - view->centre.x) * view->zoom + view->size.width / 2.0, -4e6, 4e6),
               clamp((view->centre.y - point.y) * view->zoom + view->size.height / 2.0, -4e6, 4e6)};
}

Vec view_point(const View *view, Vec pixel);

#endif
