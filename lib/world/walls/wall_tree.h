// The straight walls, with a tree of boxes over them that is rebuilt when it has fallen behind.
#ifndef ELSIE_WORLD_WALLS_WALL_TREE_H
#define ELSIE_WORLD_WALLS_WALL_TREE_H

#include "base/array.h"
#include "world/walls/wall_query.h"

typedef struct {
  Box box;
  uint32_t first, count; // a stretch of `order`
  uint32_t children;     // the first of two, or 0 in a leaf
} WallNode;

typedef struct {
  ARRAY(Wall) list;      // a wall's id is its place here
  ARRAY(uint32_t) order; // the ids of those in the tree; newer ones are tried one by one
  ARRAY(WallNode) nodes;
  size_t tried; // how many newer ones have been tried since the tree was built
} WallTree;

void wall_tree_query(WallTree *tree, WallQuery *query);
bool wall_tree_copy(WallTree *to, const WallTree *from);
void wall_tree_free(WallTree *tree);

#endif
