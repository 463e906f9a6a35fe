// A picture that is shown again and again as it grows, for films and the live view. The ink stays
// on a clear layer of its own, and only what has been added is painted.
#ifndef ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H
#define ELSIE_RENDER_PAINT_INCREMENTAL_LAYER_H

#include "render/paint/scenery.h"

// A zeroed one is empty.
typedef struct {
  DrawingMark mark; // what is to be shown
  Survey survey;
  Scheme scheme;

  cairo_t *ink;
  Cursor painted;
  View view;
} Easel;

// Surveys a drawing as it was at a mark that stands.
void easel_take(Easel *easel, const DrawingMark *mark);

// Brings the ink up to date, with the painter's view, scene and typesetter. The view's size never
// changes.
DrawStatus easel_paint(Easel *easel, Painter painter);

// Lays the ink on another surface.
void easel_show(const Easel *easel, cairo_t *cr);

void easel_free(Easel *easel);

#endif
