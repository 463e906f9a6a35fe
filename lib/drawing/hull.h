// The convex hull of some ink. It moves, turns and grows with the ink, however that was cut into
// strokes or gone over twice, so it shows how one drawing could be laid on another.
#ifndef ELSIE_DRAWING_HULL_H
#define ELSIE_DRAWING_HULL_H

#include "drawing/segment_index.h"

typedef struct {
  ARRAY(Vec) corners;
  Vec centre;    // of its perimeter
  Vec furthest;  // the way from there to the furthest corner
  double radius; // and how far that is
} Hull;

// Of ink that is not empty. False if memory is short; its corners are to be freed either way.
bool hull_around(Hull *hull, const SegmentIndex *ink);

#endif
