// Straight pieces of ink, indexed so as to find which parts of a line none of them comes near.
#ifndef ELSIE_DRAWING_SEGMENT_INDEX_H
#define ELSIE_DRAWING_SEGMENT_INDEX_H

#include "base/segment_tree.h"
#include "base/table.h"
#include "drawing/item.h"

typedef struct {
  Vec from, to;
  const char *text; // a label is a point with its text, and is near only the same text
  float reach;      // how far from it counts as near
  uint32_t order;   // of the item that it came from
} InkSegment;

// Part of a line, as fractions of the way along it.
typedef struct {
  double start, end;
} Interval;

// A zeroed one is empty. Add to `all`, then build it, then ask.
typedef struct {
  ARRAY(InkSegment) all;
  Box bounds; // of all that is near them
  SegmentTree tree;
  Table by_ends;              // segments whose ends are in nearly the same places share one entry
  double reach;               // the greatest
  ARRAY(Interval) near, gaps; // of the last line that was asked about
} SegmentIndex;

// False if memory is short.
bool segment_index_build(SegmentIndex *segments);

// Sets `gaps` to the parts of a line that are near no segment of the order `since` or later.
void segment_index_find_gaps(SegmentIndex *segments, const InkSegment *line, uint32_t since);

void segment_index_free(SegmentIndex *segments);

#endif
