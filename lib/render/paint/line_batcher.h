// Lines on their way to a surface. The batcher clips them, merges runs of lines too short to see,
// and strokes the rest in batches: long ones for a vector file, and short ones for an image.
#ifndef ELSIE_RENDER_PAINT_LINE_BATCHER_H
#define ELSIE_RENDER_PAINT_LINE_BATCHER_H

#include "render/paint/raster.h"
#include "render/paint/surface.h"
#include "render/view.h"

typedef struct {
  Surface *surface; // with neither this nor a raster, batches are only counted
  Raster *raster;   // takes the lines that are thin enough for it
  Raster own_raster;
  const View *view;
  double tolerance; // in pixels: lines are merged until they have come this far

  Rgba colour;
  double width; // in pixels
  bool clears;
  Box window; // lines are clipped to this

  size_t lines;   // in the batch
  size_t batches; // painted so far

  // A polyline is a run of lines, each starting where the last ended.
  bool in_polyline;
  bool pending;         // has it gone on past the last point added to the batch?
  Vec end;              // of the polyline, in the plane
  Vec end_pixel;        // the same in the picture
  Vec added, direction; // the last point added to the batch, and the way to it
} LineBatcher;

// The surface may be NULL. The batcher must not be moved until it is closed.
void batcher_open(LineBatcher *batcher, Surface *surface, const View *view);
void batcher_open_on_raster(LineBatcher *batcher, Raster *raster, const View *view);
void batcher_close(LineBatcher *batcher);

// With `clears`, what it paints becomes transparent.
void batcher_set_pen(LineBatcher *batcher, Rgba colour, double width, bool clears);
void batcher_line(LineBatcher *batcher, Vec from, Vec to);
void batcher_arc(LineBatcher *batcher, const Arc *arc);

// Paints what is waiting. Call it before drawing on the surface in any other way.
void batcher_flush(LineBatcher *batcher);

#endif
