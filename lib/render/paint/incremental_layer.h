// A picture that is shown again and again as it grows, for animations and the live view. The ink
// stays on a clear layer of its own, and only what has been added is painted.
#ifndef ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H
#define ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H

#include "render/paint/scenery.h"

// A zeroed one is empty.
typedef struct {
  DrawingMark mark; // what is to be shown
  InkSummary summary;
  Scheme scheme;

  cairo_t *ink;
  ListCursor painted;
  View view;
} IncrementalLayer;

// Surveys a drawing as it was at a mark that stands.
void layer_take(IncrementalLayer *layer, const DrawingMark *mark);

// Brings the ink up to date, with the painter's view, scene and typesetter. The view's size never
// changes.
DrawStatus layer_paint(IncrementalLayer *layer, Painter painter);

// Lays the ink on another surface.
void layer_show(const IncrementalLayer *layer, cairo_t *cr);

void layer_free(IncrementalLayer *layer);

#endif
