// The surface: all that the painters ask of a graphics library. A program is linked with one back
// end that defines these functions and those of paint/typeset.h: Cairo in native/, or a browser's
// canvas. The Canvas2D equivalent is noted where the name does not give it.
//
// Coordinates are pixels, with y running down, until they are transformed. Angles are in radians.
#ifndef ELSIE_RENDER_PAINT_SURFACE_H
#define ELSIE_RENDER_PAINT_SURFACE_H

#include "base/maths.h"
#include "render/paint/pixels.h"

typedef struct Surface Surface;

// A transparent image. It is never NULL: one that memory was too short for has failed, and ignores
// all drawing. NULL may be freed.
Surface *surface_new_image(PictureSize size);
void surface_free(Surface *surface);
bool surface_failed(const Surface *surface);

// Does it keep paths, as an SVG does, rather than pixels?
bool surface_is_vector(const Surface *surface);

// The image's own memory, to be read or written. `data` is NULL if the back end does not offer it,
// or if the surface is transformed. Call `surface_mark_dirty` after writing.
Pixels surface_pixels(Surface *surface);
void surface_mark_dirty(Surface *surface);

// Takes (x, y) to origin + x * x_axis + y * y_axis.
typedef struct {
  Vec x_axis, y_axis, origin;
} Transform;

// The state that is saved is the transform, the dashes and the erasing. The path is not.
void surface_save(Surface *surface);
void surface_restore(Surface *surface);
void surface_transform(Surface *surface, Transform transform);
void surface_set_dashes(Surface *surface, double on, double off); // solid if `on` is 0
void surface_set_erasing(Surface *surface, bool erasing);         // "destination-out"

// With no current point, `line_to` acts as `move_to`. An arc is joined to the current point, and
// runs towards greater angles.
void surface_begin_path(Surface *surface);
void surface_move_to(Surface *surface, Vec point);
void surface_line_to(Surface *surface, Vec point);
void surface_curve_to(Surface *surface, Vec first_control, Vec second_control, Vec end);
void surface_arc(Surface *surface, Vec centre, double radius, double from, double to);
void surface_close_path(Surface *surface);

typedef enum { FILL_NONZERO, FILL_EVEN_ODD } FillRule;

// These keep the path. Lines have round ends and joins.
void surface_fill(Surface *surface, Rgba colour, FillRule rule);
void surface_stroke(Surface *surface, Rgba colour, double width);

// Fills the path with a radial gradient about (0, 0), whose stops are evenly spaced out to
// `radius`.
void surface_fill_radial(Surface *surface, double radius, const Rgba *stops, size_t count);

// Replaces every pixel, even with a transparent colour.
void surface_clear(Surface *surface, Rgba colour);

// These lay an image with its top left at (0, 0), a unit to a pixel. A silhouette takes only the
// image's opacity. Pixels are copied at once; unless `smooth`, each is enlarged to a sharp square.
void surface_draw_image(Surface *surface, Surface *image);
void surface_draw_silhouette(Surface *surface, Surface *image, Rgba colour);
void surface_draw_pixels(Surface *surface, Pixels pixels, bool smooth);

// The rest is built on the above. These two paint the path and begin another.

static inline void fill_with(Surface *surface, Rgba colour) {
  surface_fill(surface, colour, FILL_NONZERO);
  surface_begin_path(surface);
}

static inline void stroke_with(Surface *surface, Rgba colour, double width) {
  surface_stroke(surface, colour, width);
  surface_begin_path(surface);
}

static inline void path_line(Surface *surface, Vec from, Vec to) {
  surface_move_to(surface, from);
  surface_line_to(surface, to);
}

static inline void path_circle(Surface *surface, Vec centre, double radius) {
  surface_move_to(surface, (Vec){centre.x + radius, centre.y});
  surface_arc(surface, centre, radius, 0, 2 * PI);
}

static inline void path_rectangle(Surface *surface, Vec corner, Vec opposite) {
  path_line(surface, corner, (Vec){opposite.x, corner.y});
  surface_line_to(surface, opposite);
  surface_line_to(surface, (Vec){corner.x, opposite.y});
  surface_close_path(surface);
}

static inline void path_rounded(Surface *surface, Box box, double radius) {
  Box in = box_grown(box, -radius);
  surface_move_to(surface, (Vec){box.high.x, in.high.y});
  surface_arc(surface, in.high, radius, 0, PI / 2);
  surface_arc(surface, (Vec){in.low.x, in.high.y}, radius, PI / 2, PI);
  surface_arc(surface, in.low, radius, PI, 1.5 * PI);
  surface_arc(surface, (Vec){in.high.x, in.low.y}, radius, 1.5 * PI, 2 * PI);
  surface_close_path(surface);
}

#endif
