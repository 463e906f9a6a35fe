// An index of points that come, go and move one at a time. It adapts to crowds and to empty space
// alike, and answers for any range. A zeroed one is not in use.
#ifndef ELSIE_WORLD_SPATIAL_QUADTREE_H
#define ELSIE_WORLD_SPATIAL_QUADTREE_H

#include "base/array.h"
#include "world/spatial/points.h"

typedef struct {
  Points points;     // of a leaf
  uint32_t children; // the index of the first of four, or 0 in a leaf
  bool is_minimal;   // a leaf too small to split
  bool is_spread;    // its points may not all be on one spot
  Box box;
} QuadNode;

// Where a point is kept. The caller holds an array of these, by id, which several trees may share.
typedef struct {
  uint32_t node, index;
  uint64_t rank; // of points that are equally near, the one of lowest rank is the nearest
} QuadEntry;

// A uniform grid over the points, which says for each cell what node covers it.
typedef struct {
  Vec origin;
  double cells_per_step;
  uint32_t columns, rows;
  ARRAY(uint32_t) nodes; // row by row
} QuadDirectory;

typedef struct {
  ARRAY(QuadNode) nodes; // the root is first
  QuadDirectory directory;
} Quadtree;

// To build a tree: start it, add the points, which lie within `bounds`, and make its directory.
void quadtree_start(Quadtree *tree, Box bounds);
bool quadtree_make_directory(Quadtree *tree, Box bounds, size_t count);
void quadtree_free(Quadtree *tree);

// These fail if the point lies outside the tree or memory is short, and the tree is then useless.
bool quadtree_add(Quadtree *tree, QuadEntry *entries, uint32_t id, Vec at, uint64_t rank);
bool quadtree_move(Quadtree *tree, QuadEntry *entries, uint32_t id, Vec at);

void quadtree_remove(Quadtree *tree, QuadEntry *entries, uint32_t id);

// These put offsets and ids in `found`, which is empty and has room for all of the tree's points.
// The first finds every point in the circle, in no special order, and the second only the nearest.
void quadtree_find_all(const Quadtree *tree, Circle circle, Points *found);
void quadtree_find_nearest(const Quadtree *tree, const QuadEntry *entries, const Space *space,
                           Circle circle, Points *found);

#endif
