// Paints the items of a display list, in order: first the areas that lie beneath, then the rest.
#ifndef ELSIE_RENDER_PAINT_PAINTER_H
#define ELSIE_RENDER_PAINT_PAINTER_H

#include "render/paint/line_batcher.h"
#include "render/paint/sprites.h"

typedef enum { LAYER_BENEATH = 1, LAYER_ABOVE = 2, LAYER_BOTH = 3 } Layers;

typedef struct {
  Surface *surface; // with neither this nor a raster, paths are only counted
  Raster *raster;   // in place of a surface, for the mask that `fill` reads
  const View *view;
  const Scheme *scheme;
  const Scene *scene;     // for the edge of its world
  Typesetter *typesetter; // with none, labels are left out
  Sprites *sprites;       // with none, every figure is drawn from its paths
  Cancel cancel;
  Layers layers;
  bool erases_to_clear; // rather than to the paper's colour; only an image can do that
  bool opaque;          // for a surface whose dots are either on or off
  size_t paths;         // painted so far
} Painter;

// Paints the items from the cursor up to the end of the summary. If they include an area that lies
// beneath, or a reversing pen, they change what came before: then the cursor must be at the start.
DrawStatus painter_paint(Painter *painter, const DisplayList *display_list, ListCursor from,
                         const InkSummary *summary);

// The same work, done a slice at a time. A zeroed one is finished.
typedef struct {
  const DisplayList *display_list;
  ListCursor from, at, end;
  Layers layers;    // those still to be painted
  bool interleaved; // are the strokes of several turtles mixed?
  bool *hidden;     // for each item, whether to skip it; or NULL
} PaintPass;

// A pass is to be ended, even if it fails. Each call to continue reads at most `most_items`.
DrawStatus paint_pass_begin(PaintPass *pass, const Painter *painter,
                            const DisplayList *display_list, ListCursor from,
                            const InkSummary *summary);
DrawStatus paint_pass_continue(PaintPass *pass, Painter *painter, size_t most_items);
static inline bool paint_pass_is_finished(const PaintPass *pass) { return !pass->layers; }
void paint_pass_end(PaintPass *pass);

// What a pen paints with, whatever its mode.
Rgba painter_colour(const Painter *painter, const Pen *pen);

#endif
