// The convex hull of some ink. Two drawings of one shape have hulls of one shape, however they
// were cut into strokes. So comparing hulls suggests how to move, turn and scale one onto the
// other.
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
