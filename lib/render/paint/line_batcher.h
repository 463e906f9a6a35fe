// Lines on their way to a surface. A line batcher clips them, merges those too small to see, and
// batches the rest as suits the surface: few long paths for a vector file, and short runs for an
// image.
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
} LineBatcher;

void batcher_open(LineBatcher *batcher, cairo_t *cr, const View *view);
void batcher_close(LineBatcher *batcher);

// With `clears`, what it paints becomes transparent.
void batcher_set_pen(LineBatcher *batcher, Rgba colour, double width, bool clears);
void batcher_line(LineBatcher *batcher, Vec from, Vec to);
void batcher_arc(LineBatcher *batcher, const Arc *arc);

// Paints what is waiting. Call it before drawing on the surface in any other way.
void batcher_flush(LineBatcher *batcher);

#endif
