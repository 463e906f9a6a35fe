// Turtles that move in turns leave their strokes interleaved. Painted in that order, each stroke
// would be a path of its own, and a slow turtle's trail would be rough with joints. A stroke batch
// gathers strokes too fine for their order to show, and hands them back a turtle at a time.
#ifndef ELSIE_RENDER_PAINT_STROKE_BATCH_H
#define ELSIE_RENDER_PAINT_STROKE_BATCH_H

#include "base/array.h"
#include "render/view.h"

typedef struct {
  Stroke stroke; // its step is its place in the stroke batch
  Pen pen;
} BatchedStroke;

// A zeroed one is empty.
typedef ARRAY(BatchedStroke) StrokeBatch;

// False if the item must be painted in its turn, or there is no room for it.
bool stroke_batch_add(StrokeBatch *stroke_batch, const Item *item, const View *view);

// Puts each turtle's strands together, still in the order that it drew them.
void stroke_batch_sort(StrokeBatch *stroke_batch);

#endif
