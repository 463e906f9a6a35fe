// The ink of a drawing as segments, for comparing: its lines and arcs, its areas hatched, a point
// for each label, and none of what has been erased.
#ifndef ELSIE_DRAWING_INK_H
#define ELSIE_DRAWING_INK_H

#include "drawing/drawing.h"
#include "drawing/segment_index.h"

#define INK_REACH 0.5

// Fills and indexes empty segments; false if cancelled or short of memory. They borrow from the
// drawing, and are to be freed either way.
bool ink_gather(SegmentIndex *ink, const Drawing *drawing, Cancel cancel);

#endif
