// Lets the eye follow a move that the machine made in an instant. Between two pauses of a run, one
// turtle may go from one place and heading to another; a glide shows it on the way, with as much of
// its line as it has drawn. For `forward 100 right 90`, it walks and then turns.
#ifndef ELSIE_WEB_HOST_GLIDE_H
#define ELSIE_WEB_HOST_GLIDE_H

#include "render/paint/painter.h"

// The picture at a pause. A zeroed one is empty.
typedef struct {
  DrawingMark ink;
  Figures figures;
} GlidePose;

typedef struct {
  GlidePose from, to;
  size_t mover; // its index among the figures
  bool has_line;
  Pen pen;
  double start, walk_seconds, turn_seconds;
} Glide;

// Takes the picture as the next pose, and outputs how long the way to it takes at `haste` times the
// usual speed. That is 0 if `haste` is, or if the change is not one turtle's move. `zoom` is CSS
// pixels to a step.
double glide_begin(Glide *glide, const Picture *picture, double start, double haste, double zoom);

bool glide_is_under_way(const Glide *glide, double now);

// Paints the unfinished line and the figures, over the ink of `from`.
void glide_paint(Glide *glide, const Painter *painter, double now);

void glide_free(Glide *glide);

#endif
