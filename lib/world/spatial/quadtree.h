// An index of points that come, go and move one at a time. It adapts to crowds and to empty space
// alike, and answers for any range. A zeroed one is not in use.
#ifndef ELSIE_WORLD_SPATIAL_QUADTREE_H
#define ELSIE_WORLD_SPATIAL_QUADTREE_H

#include <stdint.h>

#include "base/array.h"
#include "world/spatial/space.h"

typedef struct {
  Vec at;
  uint32_t id;
  uint32_t rank; // the lowest wins a tie
} QuadPoint;

typedef struct {
  Box box;
  uint32_t children; // the first of four, or 0 in a leaf
  bool is_pile;      // a leaf too small to split, whose points are a heap by rank
  bool is_uneven;    // they may not all be on one spot
  ARRAY(QuadPoint) points;
} QuadNode;

// Where a point is kept. The caller holds an array of these, by id, which several trees may share.
typedef struct {
  uint32_t node, place;
} QuadSpot;

typedef struct {
  ARRAY(QuadNode) nodes;
} Quadtree;

// Starts a tree with room for points up to `extent` from the origin, and some to spare.
void quadtree_start(Quadtree *tree, double extent);
void quadtree_free(Quadtree *tree);

// These fail if the point lies outside the tree or memory is short, and the tree is then useless.
bool quadtree_add(Quadtree *tree, QuadSpot *spots, QuadPoint point);
bool quadtree_move(Quadtree *tree, QuadSpot *spots, QuadPoint point);

void quadtree_remove(Quadtree *tree, QuadSpot *spots, uint32_t id);

// A search calls `meet` for each point whose distance squared is `limit` or less, nearer leaves
// first. `meet` may lower the limit, and may then still meet a few points beyond it.
typedef struct QuadSearch QuadSearch;
struct QuadSearch {
  const Space *space;
  Vec from;
  double limit;
  void (*meet)(QuadSearch *search, uint32_t id, Vec offset);
  bool wants_few; // of a pile on one spot, it need meet only the two of lowest rank
};

void quadtree_search(const Quadtree *tree, QuadSearch *search);

#endif
