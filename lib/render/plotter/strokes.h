// The strokes that a pen plotter should draw, and the steps that find them. All are in pixels.
#ifndef ELSIE_RENDER_PLOTTER_STROKES_H
#define ELSIE_RENDER_PLOTTER_STROKES_H

#include "render/paint/still.h"

typedef struct {
  Vec from, to;
  uint32_t colour; // 0xRRGGBB
  float width;
  uint32_t order;   // of the item that it came from
  bool starts_path; // set by `strokes_join`
} PlotterStroke;

typedef ARRAY(PlotterStroke) PlotterStrokes;

// These are false if memory is short.

// The parts of a drawing's lines and arcs that can be seen in the painting's view, each just once.
bool strokes_visible(PlotterStrokes *strokes, const Picture *picture, const Painting *painting);

// Where strokes lie along one another, keeps only the latest.
bool strokes_remove_overlaps(PlotterStrokes *strokes);

// Sorts them by colour, and orders and turns them so that they run on from one another in paths.
bool strokes_join(PlotterStrokes *strokes);

static inline bool strokes_add(PlotterStrokes *strokes, PlotterStroke stroke) {
  if (!array_reserve(strokes, 1)) return false;
  array_push(strokes, stroke);
  return true;
}

#endif
