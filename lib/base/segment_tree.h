// A bounding volume hierarchy over line segments: a binary tree in which each node has the box
// round all the segments below it, so that a query can pass over whole branches.
//
// The segments stay in the owner's array, which may grow at its end. Those added since the tree was
// built are tried one by one, until that has cost as much as building it again would.
#ifndef ELSIE_BASE_SEGMENT_TREE_H
#define ELSIE_BASE_SEGMENT_TREE_H

#include <stdint.h>

#include "base/array.h"
#include "base/vec.h"

// A view of an array whose items each start with a Segment. An item's id is its place there.
typedef struct {
  const void *items;
  size_t count, item_size;
} SegmentList;

#define SEGMENT_LIST(array) ((SegmentList){(array)->items, (array)->count, sizeof *(array)->items})

// A question such as "which is nearest?" or "which does this ray hit?". Nearer boxes come first.
typedef struct SegmentQuery SegmentQuery;
struct SegmentQuery {
  Vec from;
  double limit; // boxes further than this are passed over; `meet` may lower it
  double (*distance)(const SegmentQuery *query, Box box); // infinite if the box does not matter
  void (*meet)(SegmentQuery *query, Segment segment, uint32_t id);
};

static inline bool query_reaches(const SegmentQuery *query, double distance) {
  return distance <= query->limit && distance < INFINITY;
}

typedef struct {
  Box box;
  uint32_t first, count; // a stretch of `order`
  uint32_t children;     // the first of two, or 0 in a leaf
} SegmentNode;

// A zeroed one is empty.
typedef struct {
  ARRAY(uint32_t) order; // the ids in the tree, with each node's together
  ARRAY(SegmentNode) nodes;
  size_t tried; // how many newer segments have been tried since it was built
} SegmentTree;

// Meets every segment whose box is in reach, and perhaps others.
void segment_tree_query(SegmentTree *tree, SegmentList list, SegmentQuery *query);

// Leaves it empty, and fit to use.
void segment_tree_free(SegmentTree *tree);

#endif
