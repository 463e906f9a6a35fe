#include "world/walls/wall_tree.h"

enum { LEAF_WALLS = 4, BUILD_COST = 16, DEEPEST_BY_PLACE = 64 };

static Vec middle_of(Wall wall) { return vec_lerp(wall.from, wall.to, 0.5); }

// Moves to the front the walls whose middles are in the lower half of their spread, and counts
// them.
static uint32_t partition(const Wall *walls, uint32_t *ids, uint32_t count) {
  Box spread = box_empty();
  for (uint32_t i = 0; i < count; i++) spread = box_with(spread, middle_of(walls[ids[i]]));
  Vec axis = box_size(spread).x > box_size(spread).y ? (Vec){1, 0} : (Vec){0, 1};
  uint32_t lower = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = ids[i];
    if (vec_dot(middle_of(walls[id]), axis) >= vec_dot(box_centre(spread), axis)) continue;
    ids[i] = ids[lower];
    ids[lower++] = id;
  }
  return lower;
}

// The nodes have been reserved, so they do not move.
static void build_node(WallTree *tree, WallNode *node, int depth) {
  uint32_t *ids = &tree->order.items[node->first];
  node->box = box_empty();
  for (uint32_t i = 0; i < node->count; i++) {
    Wall wall = tree->list.items[ids[i]];
    node->box = box_with(box_with(node->box, wall.from), wall.to);
  }
  if (node->count <= LEAF_WALLS) return;
  uint32_t lower = depth < DEEPEST_BY_PLACE ? partition(tree->list.items, ids, node->count) : 0;
  if (lower == 0 || lower == node->count) lower = node->count / 2;
  node->children = (uint32_t)tree->nodes.count;
  array_push(&tree->nodes, (WallNode){.first = node->first, .count = lower});
  array_push(&tree->nodes, (WallNode){.first = node->first + lower, .count = node->count - lower});
  for (uint32_t i = 0; i < 2; i++)
    build_node(tree, &tree->nodes.items[node->children + i], depth + 1);
}

// If memory is short there is no tree, and every wall is tried.
static void build(WallTree *tree) {
  uint32_t count = (uint32_t)tree->list.count;
  tree->order.count = tree->nodes.count = tree->tried = 0;
  if (!array_reserve(&tree->order, count) || !array_reserve(&tree->nodes, 2 * (size_t)count))
    return;
  for (uint32_t id = 0; id < count; id++) array_push(&tree->order, id);
  array_push(&tree->nodes, (WallNode){.count = count});
  build_node(tree, &tree->nodes.items[0], 0);
}

static void query_node(const WallTree *tree, const WallNode *node, WallQuery *query) {
  if (!node->children) {
    const uint32_t *ids = &tree->order.items[node->first];
    for (uint32_t i = 0; i < node->count; i++) query->meet(query, tree->list.items[ids[i]], ids[i]);
    return;
  }
  const WallNode *children = &tree->nodes.items[node->children];
  double distances[2] = {query->distance(query, children[0].box),
                         query->distance(query, children[1].box)};
  int nearer = distances[1] < distances[0];
  for (int i = 0; i < 2; i++)
    if (query_reaches(query, distances[nearer ^ i])) query_node(tree, &children[nearer ^ i], query);
}

void wall_tree_query(WallTree *tree, WallQuery *query) {
  tree->tried += tree->list.count - tree->order.count;
  if (tree->tried > BUILD_COST * tree->list.count) build(tree);
  if (tree->nodes.count && query_reaches(query, query->distance(query, tree->nodes.items[0].box)))
    query_node(tree, &tree->nodes.items[0], query);
  for (size_t id = tree->order.count; id < tree->list.count; id++)
    query->meet(query, tree->list.items[id], (uint32_t)id);
}

bool wall_tree_copy(WallTree *to, const WallTree *from) {
  *to = (WallTree){0};
  return array_copy(&to->list, &from->list);
}

void wall_tree_free(WallTree *tree) {
  array_free(&tree->list);
  array_free(&tree->order);
  array_free(&tree->nodes);
}
