// The straight walls, with a tree of boxes over them.
#ifndef ELSIE_WORLD_WALLS_WALL_TREE_H
#define ELSIE_WORLD_WALLS_WALL_TREE_H

#include "world/walls/wall_query.h"

typedef struct {
  ARRAY(Wall) list; // a wall's id is its place here
  SegmentTree tree;
} WallTree;

static inline void wall_tree_query(WallTree *walls, WallQuery *query) {
  segment_tree_query(&walls->tree, SEGMENT_LIST(&walls->list), query);
}

static inline bool wall_tree_copy(WallTree *to, const WallTree *from) {
  *to = (WallTree){0};
  return array_copy(&to->list, &from->list);
}

static inline void wall_tree_free(WallTree *walls) {
  array_free(&walls->list);
  segment_tree_free(&walls->tree);
}

#endif
