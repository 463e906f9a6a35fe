// The ink of a drawing that is shown again and again as it grows. It is kept on a transparent image
// of its own, so that a frame paints only the items added since the last.
#ifndef ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H
#define ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H

#include "render/paint/painter.h"

// A zeroed one is empty.
typedef struct {
  DrawingMark mark; // what is to be shown
  InkSummary summary;
  Scheme scheme;

  Surface *ink; // NULL until it is first painted
  View view;
  ListCursor painted; // the items before this are on `ink`, or else in `pass`
  PaintPass pass;
} IncrementalLayer;

// Chooses what to show, and summarises it: a drawing as it was at a valid mark, or as it is now.
void layer_set_mark(IncrementalLayer *layer, const DrawingMark *mark);
void layer_set_drawing(IncrementalLayer *layer, const Drawing *drawing);

// Brings the ink up to date with the painter's view, scene and typesetter, or as far as
// `most_items` allows; SIZE_MAX is no limit.
DrawStatus layer_paint(IncrementalLayer *layer, Painter painter, size_t most_items);
bool layer_is_complete(const IncrementalLayer *layer);

void layer_free(IncrementalLayer *layer);

#endif
