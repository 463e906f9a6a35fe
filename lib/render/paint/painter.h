// Paints the items of a display list.
#ifndef ELSIE_RENDER_PAINT_PAINTER_H
#define ELSIE_RENDER_PAINT_PAINTER_H

#include "render/paint/line_batcher.h"

typedef enum { LAYER_BENEATH = 1, LAYER_ABOVE = 2, LAYER_BOTH = 3 } Layers;

typedef struct {
  cairo_t *cr; // with none, paths are only counted
  const View *view;
  const Scheme *scheme;
  const Scene *scene;     // for the edge of its world
  Typesetter *typesetter; // with none, labels are left out
  Cancel cancel;
  Layers layers;
  bool erases_to_clear; // rather than to the paper, which only an image can do
  bool opaque;          // for a surface whose dots are either on or off
  size_t paths;         // painted so far
} Painter;

// Paints from a cursor to the end of what has been surveyed. If that part holds an area that lies
// beneath, or a reversing pen, the result is right only when it is the whole.
DrawStatus painter_paint(Painter *painter, const DisplayList *display_list, ListCursor from,
                         const InkSummary *summary);

// What a pen paints with, whatever its mode.
Rgba painter_colour(const Painter *painter, const Pen *pen);

#endif
