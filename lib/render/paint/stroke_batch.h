// When turtles move in turns, their strokes are interleaved in the display list. Painted in that
// order, each stroke would be a path of its own, and a slow turtle's trail would be rough with
// joints. So strokes that are too small for their order to show are gathered and sorted by turtle.
#ifndef ELSIE_RENDER_PAINT_STROKE_BATCH_H
#define ELSIE_RENDER_PAINT_STROKE_BATCH_H

#include "base/array.h"
#include "render/view.h"

typedef struct {
  Stroke stroke; // `step` is reused for its place in the batch
  Pen pen;
} BatchedStroke;

// A zeroed one is empty.
typedef ARRAY(BatchedStroke) StrokeBatch;

// False if the item must be painted in its turn, or there is no room for it.
bool stroke_batch_add(StrokeBatch *stroke_batch, const Item *item, const View *view);

// Puts each turtle's strokes together, still in the order that it drew them.
void stroke_batch_sort(StrokeBatch *stroke_batch);

#endif
