// Lines on their way to a surface. A brush clips them, merges those too small to see, and batches
// the rest as suits the surface: few long paths for a vector file, and short runs for an image.
#ifndef ELSIE_RENDER_PAINT_LINE_BATCHER_H
#define ELSIE_RENDER_PAINT_LINE_BATCHER_H

#include "render/paint/raster.h"
#include "render/view.h"

typedef struct {
  cairo_t *cr; // with none, paths are only counted
  const View *view;
  Raster raster;
  bool on_image;

  Rgba colour;
  double width; // in pixels
  bool clears;
  Box window;

  size_t lines;   // in the batch
  bool down;      // is there a run to go on with?
  bool behind;    // has the run been laid short of its `end`?
  Vec end;        // in the plane
  Vec laid, tip;  // the pixels of the last point laid, and of the end
  Vec direction;  // of the last line laid
  size_t batches; // painted so far
} Brush;

void brush_open(Brush *brush, cairo_t *cr, const View *view);
void brush_close(Brush *brush);

// With `clears`, what it paints becomes transparent.
void brush_dip(Brush *brush, Rgba colour, double width, bool clears);
void brush_line(Brush *brush, Vec from, Vec to);
void brush_arc(Brush *brush, const Arc *arc);

// Paints what is waiting. Call it before drawing on the surface in any other way.
void brush_lift(Brush *brush);

#endif
