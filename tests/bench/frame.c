// Paints frames of 200 moving turtles at 800 by 800, as a live view or a GIF does. It is linked
// with the renderer of this tree, or with that of release 1.
#include "base/maths.h"

#ifdef RELEASE_1
#include "render/easel.h"

static void paint_frame(const Picture *picture, View view) {
  static Easel easel;
  static cairo_t *cr;
  if (!cr) cr = image_new(CAIRO_FORMAT_ARGB32, view.size);
  DrawingMark mark = drawing_mark(picture->drawing);
  easel_take(&easel, &mark);
  Painter painter = {.cr = cr, .view = &view, .scheme = &easel.scheme, .scene = picture->scene};
  easel_paint(&easel, painter);
  wipe_with(cr, easel.scheme.paper);
  easel_show(&easel, cr);
  paint_figures(&painter, &picture->scene->figures, &mark.colouring);
  drawing_mark_release(&mark);
}
#else
#include "render/live_picture.h"

static void paint_frame(const Picture *picture, View view) {
  static LivePicture live;
  static Surface *surface;
  if (!surface) surface = surface_new_image(view.size);
  layer_set_drawing(&live.layer, picture->drawing);
  live.view = view;
  live_picture_paint_ink(&live, picture, SIZE_MAX);
  live_picture_compose(&live, picture, surface);
}
#endif

int main(void) {
  enum { TURTLES = 200, FRAMES = 40 };
  Scene scene = {0};
  for (int i = 0; i < TURTLES; i++)
    array_push(&scene.figures, (Figure){.at = vec_scale(heading_direction(137.5 * i), 30 * sqrt(i)),
                                        .heading = 47 * i,
                                        .radius = 5,
                                        .colour = colour_distinct((size_t)i % 8)});
  Picture picture = {.drawing = drawing_new(), .scene = &scene};
  for (int frame = 0; frame < FRAMES; frame++) {
    ARRAY_EACH (Figure, figure, &scene.figures)
      figure->at = vec_add(figure->at, heading_direction(figure->heading += 3));
    paint_frame(&picture, (View){{800, 800}, {0, 0}, 0.8, 0.8, 1});
  }
}
