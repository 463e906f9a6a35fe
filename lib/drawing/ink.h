// The ink of a drawing as segments, for comparing: its lines and arcs, its areas hatched, a point
// for each label, and none of what has been erased.
#ifndef ELSIE_DRAWING_INK_H
#define ELSIE_DRAWING_INK_H

#include "drawing/drawing.h"
#include "drawing/segment_index.h"

#define INK_REACH 0.5

// What may be left out of a comparison, as bits.
enum { IGNORE_PLACE = 1, IGNORE_SIZE = 2, IGNORE_TURN = 4, IGNORE_LABELS = 8, IGNORE_FILL = 16 };

// Fills and indexes empty segments; false if cancelled or short of memory. They borrow from the
// drawing, and are to be freed either way.
bool ink_gather_some(SegmentIndex *ink, const Drawing *drawing, unsigned ignored, Cancel cancel);

static inline bool ink_gather(SegmentIndex *ink, const Drawing *drawing, Cancel cancel) {
  return ink_gather_some(ink, drawing, 0, cancel);
}

#endif
