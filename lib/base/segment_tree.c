// The tree is built from the top. A node's segments are split at the middle of the longer side of
// the box round their midpoints.
#include "base/segment_tree.h"

#include <string.h>

enum { LEAF_SIZE = 4, BUILD_COST = 16 };
enum { DEEPEST_BY_PLACE = 64 }; // below this, nodes are split by count, which bounds the recursion

static Segment segment_at(SegmentList list, size_t id) {
  Segment segment;
  memcpy(&segment, (const char *)list.items + id * list.item_size, sizeof segment);
  return segment;
}

static Vec midpoint(Segment segment) { return vec_lerp(segment.from, segment.to, 0.5); }

// Moves the segments of the lower half to the front, and counts them.
static uint32_t partition(SegmentList list, uint32_t *ids, uint32_t count) {
  Box spread = box_empty();
  for (uint32_t i = 0; i < count; i++)
    spread = box_with(spread, midpoint(segment_at(list, ids[i])));
  Vec axis = box_size(spread).x > box_size(spread).y ? (Vec){1, 0} : (Vec){0, 1};
  uint32_t lower = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t id = ids[i];
    if (vec_dot(midpoint(segment_at(list, id)), axis) >= vec_dot(box_centre(spread), axis))
      continue;
    ids[i] = ids[lower];
    ids[lower++] = id;
  }
  return lower;
}

// The nodes have been reserved, so they do not move.
static void build_node(SegmentTree *tree, SegmentList list, SegmentNode *node, int depth) {
  uint32_t *ids = &tree->order.items[node->first];
  if (node->count <= LEAF_SIZE) {
    node->box = box_empty();
    for (uint32_t i = 0; i < node->count; i++) {
      Segment segment = segment_at(list, ids[i]);
      node->box = box_with(box_with(node->box, segment.from), segment.to);
    }
    return;
  }
  uint32_t lower = depth < DEEPEST_BY_PLACE ? partition(list, ids, node->count) : 0;
  if (lower == 0 || lower == node->count) lower = node->count / 2;
  node->children = (uint32_t)tree->nodes.count;
  array_push(&tree->nodes, (SegmentNode){.first = node->first, .count = lower});
  array_push(&tree->nodes,
             (SegmentNode){.first = node->first + lower, .count = node->count - lower});
  SegmentNode *children = &tree->nodes.items[node->children];
  for (int i = 0; i < 2; i++) build_node(tree, list, &children[i], depth + 1);
  node->box = box_join(children[0].box, children[1].box);
}

// If memory is short there is no tree, and every segment is tried.
static void build(SegmentTree *tree, SegmentList list) {
  tree->order.count = tree->nodes.count = tree->tried = 0;
  if (!array_reserve(&tree->order, list.count) || !array_reserve(&tree->nodes, 2 * list.count))
    return;
  for (uint32_t id = 0; id < list.count; id++) array_push(&tree->order, id);
  array_push(&tree->nodes, (SegmentNode){.count = (uint32_t)list.count});
  build_node(tree, list, &tree->nodes.items[0], 0);
}

static void query_node(const SegmentTree *tree, const SegmentList *list, const SegmentNode *node,
                       SegmentQuery *query) {
  if (!node->children) {
    const uint32_t *ids = &tree->order.items[node->first];
    for (uint32_t i = 0; i < node->count; i++)
      query->meet(query, segment_at(*list, ids[i]), ids[i]);
    return;
  }
  const SegmentNode *children = &tree->nodes.items[node->children];
  double distances[2] = {query->distance(query, children[0].box),
                         query->distance(query, children[1].box)};
  int nearer = distances[1] < distances[0];
  for (int i = 0; i < 2; i++)
    if (query_reaches(query, distances[nearer ^ i]))
      query_node(tree, list, &children[nearer ^ i], query);
}

void segment_tree_query(SegmentTree *tree, SegmentList list, SegmentQuery *query) {
  tree->tried += list.count - tree->order.count;
  if (tree->tried > BUILD_COST * list.count) build(tree, list);
  if (tree->nodes.count && query_reaches(query, query->distance(query, tree->nodes.items[0].box)))
    query_node(tree, &list, &tree->nodes.items[0], query);
  for (size_t id = tree->order.count; id < list.count; id++)
    query->meet(query, segment_at(list, id), (uint32_t)id);
}

void segment_tree_free(SegmentTree *tree) {
  array_free(&tree->order);
  array_free(&tree->nodes);
  tree->tried = 0;
}
