// A bucket point-region quadtree (Samet, "Foundations of Multidimensional and Metric Data
// Structures"). Each node is a square, and a leaf that overflows splits into four quarters.
//
// Invariant: every point lies in the box of its leaf, and `entries[id]` says where it is kept.
//
// Most searches are small, and would spend their time coming down from the root. So they start from
// the directory. With cells of 32, a search of radius 5 about (30, 10) looks up the two cells on
// either side of x = 32, and goes straight to their nodes. A node that has split since the
// directory was made still covers its cell, so the directory can grow slow but never wrong.
//
// Turtles often share one spot, as they do when they are hatched, and no split can part them. So a
// leaf of minimal size does not split, but grows, and keeps its points as a binary heap by rank.
// When they are on one spot, the nearest is at the top of the heap.
#include "world/spatial/quadtree.h"

enum {
  LEAF_POINTS = 28,
  POINTS_PER_CELL = 8,      // of the directory, at least, on average
  MOST_CELLS_SEARCHED = 64, // a wider search starts from the root
  TOP_OF_HEAP = 3           // holds the two lowest ranks, one of which may be the searcher's own
};

// The side of a minimal leaf at this place. Far out, rounding would blur a smaller one.
static double minimal_side(Vec at) { return greater(1e-6, (fabs(at.x) + fabs(at.y)) * 1e-14); }

static double power_of_two_above(double number) { return ldexp(2, ilogb(number)); }

void quadtree_start(Quadtree *tree, Box bounds) {
  double extent =
      greater(greater(-bounds.low.x, bounds.high.x), greater(-bounds.low.y, bounds.high.y));
  double half = 2 * power_of_two_above(greater(extent, 1));
  array_push(&tree->nodes, (QuadNode){.box = {{-half, -half}, {half, half}}});
}

void quadtree_free(Quadtree *tree) {
  ARRAY_EACH (QuadNode, node, &tree->nodes) points_free(&node->points);
  array_free(&tree->nodes);
  array_free(&tree->directory.nodes);
  *tree = (Quadtree){0};
}

// Bit 0 of a quarter's number is set for the right half, and bit 1 for the upper half.
static unsigned quarter_of(Box box, Vec point) {
  Vec centre = box_centre(box);
  return (point.x >= centre.x) + 2 * (point.y >= centre.y);
}

static Box quarter_box(Box box, unsigned quarter) {
  Vec centre = box_centre(box);
  *(quarter & 1 ? &box.low.x : &box.high.x) = centre.x;
  *(quarter & 2 ? &box.low.y : &box.high.y) = centre.y;
  return box;
}

// Goes down from a node towards a point, as far as a leaf or a node no larger than `side`.
static uint32_t descend(const Quadtree *tree, uint32_t from, Vec point, double side) {
  for (const QuadNode *node;
       (node = &tree->nodes.items[from])->children && box_size(node->box).x > side;)
    from = node->children + quarter_of(node->box, point);
  return from;
}

// The cells line up with the nodes, as both have sides that are powers of two. They run one cell
// beyond the bounds on each side.
bool quadtree_make_directory(Quadtree *tree, Box bounds, size_t count) {
  Vec size = box_size(bounds);
  double cells = (double)count / POINTS_PER_CELL;
  double least = greater(sqrt(size.x * size.y / cells), (size.x + size.y) / cells);
  double side = power_of_two_above(greater(least, 1000 * minimal_side(bounds.low)));
  Vec first = {floor(bounds.low.x / side) - 1, floor(bounds.low.y / side) - 1};
  QuadDirectory directory = {.origin = vec_scale(first, side),
                             .cells_per_step = 1 / side,
                             .columns = (uint32_t)(bounds.high.x / side - first.x) + 2,
                             .rows = (uint32_t)(bounds.high.y / side - first.y) + 2};
  if (side > tree->nodes.items[0].box.high.x) return true; // the root is as good a start
  if (!array_reserve(&directory.nodes, directory.columns * directory.rows)) return false;
  for (uint32_t row = 0; row < directory.rows; row++)
    for (uint32_t column = 0; column < directory.columns; column++) {
      Vec middle = vec_scale(vec_add(first, (Vec){column + 0.5, row + 0.5}), side);
      array_push(&directory.nodes, descend(tree, 0, middle, side));
    }
  tree->directory = directory;
  return true;
}

static Vec in_cells(const QuadDirectory *directory, Vec point) {
  return vec_scale(vec_sub(point, directory->origin), directory->cells_per_step);
}

static bool directory_covers(const QuadDirectory *directory, Box cells) {
  return cells.low.x >= 0 && cells.low.y >= 0 && cells.high.x < directory->columns &&
         cells.high.y < directory->rows;
}

// For a point outside the tree, it is a leaf on the border.
static uint32_t leaf_at(const Quadtree *tree, Vec point) {
  const QuadDirectory *directory = &tree->directory;
  Vec cell = in_cells(directory, point);
  uint32_t start = 0;
  if (directory_covers(directory, (Box){cell, cell}))
    start = directory->nodes.items[(uint32_t)cell.y * directory->columns + (uint32_t)cell.x];
  return descend(tree, box_holds(tree->nodes.items[start].box, point) ? start : 0, point, 0);
}

// Changing the tree.

// Puts a point in the empty place `hole` of a leaf. In a heap, the hole first moves up or down to
// where the point's rank belongs.
static void fill_hole(QuadNode *leaf, QuadEntry *entries, uint32_t hole, uint32_t id, Vec at) {
  Points *points = &leaf->points;
  const uint32_t *ids = points->ids;
  while (leaf->is_minimal) {
    uint32_t parent = (hole - 1) / 2, next = 2 * hole + 1;
    next += next + 1 < points->count && entries[ids[next + 1]].rank < entries[ids[next]].rank;
    if (hole > 0 && entries[id].rank < entries[ids[parent]].rank)
      next = parent;
    else if (next >= points->count || entries[id].rank <= entries[ids[next]].rank)
      break;
    points_set(points, hole, points_at(points, next), ids[next]);
    entries[ids[hole]].index = hole;
    hole = next;
  }
  points_set(points, hole, at, id);
  entries[id].index = hole;
}

static bool put_in_leaf(Quadtree *tree, QuadEntry *entries, uint32_t node, uint32_t id, Vec at) {
  QuadNode *leaf = &tree->nodes.items[node];
  uint32_t count = leaf->points.count;
  if (!points_reserve(&leaf->points, count ? count + 1 : LEAF_POINTS)) return false;
  if (leaf->is_minimal)
    leaf->is_spread = count && (leaf->is_spread || !vec_equal(at, points_at(&leaf->points, 0)));
  entries[id].node = node;
  fill_hole(leaf, entries, leaf->points.count++, id, at);
  return true;
}

static bool split(Quadtree *tree, QuadEntry *entries, uint32_t leaf) {
  if (!array_reserve(&tree->nodes, 4)) return false;
  QuadNode *node = &tree->nodes.items[leaf];
  node->children = (uint32_t)tree->nodes.count;
  for (unsigned quarter = 0; quarter < 4; quarter++) {
    Box box = quarter_box(node->box, quarter);
    array_push(&tree->nodes,
               (QuadNode){.box = box, .is_minimal = box_size(box).x <= minimal_side(box.low)});
  }
  for (size_t i = 0; i < node->points.count; i++) {
    Vec at = points_at(&node->points, i);
    if (!put_in_leaf(tree, entries, node->children + quarter_of(node->box, at), node->points.ids[i],
                     at))
      return false;
  }
  points_free(&node->points);
  return true;
}

bool quadtree_add(Quadtree *tree, QuadEntry *entries, uint32_t id, Vec at, uint64_t rank) {
  if (!box_holds(tree->nodes.items[0].box, at)) return false;
  entries[id].rank = rank;
  uint32_t leaf = leaf_at(tree, at);
  while (tree->nodes.items[leaf].points.count >= LEAF_POINTS &&
         !tree->nodes.items[leaf].is_minimal) {
    if (!split(tree, entries, leaf)) return false;
    leaf = descend(tree, leaf, at, 0);
  }
  return put_in_leaf(tree, entries, leaf, id, at);
}

void quadtree_remove(Quadtree *tree, QuadEntry *entries, uint32_t id) {
  QuadNode *leaf = &tree->nodes.items[entries[id].node];
  assert(leaf->points.ids[entries[id].index] == id);
  uint32_t last = --leaf->points.count;
  if (last != entries[id].index)
    fill_hole(leaf, entries, entries[id].index, leaf->points.ids[last],
              points_at(&leaf->points, last));
}

bool quadtree_move(Quadtree *tree, QuadEntry *entries, uint32_t id, Vec at) {
  QuadNode *leaf = &tree->nodes.items[entries[id].node];
  if (!leaf->is_minimal && box_holds(leaf->box, at)) {
    points_set(&leaf->points, entries[id].index, at, id);
    return true;
  }
  quadtree_remove(tree, entries, id);
  return quadtree_add(tree, entries, id, at, entries[id].rank);
}

// Searching it.

typedef struct {
  const Quadtree *tree;
  Circle circle; // in a search for the nearest, it shrinks to the best so far
  Points *found;
  const QuadEntry *entries; // NULL in a search for all
  const QuadNode *searched; // a leaf to pass over
} QuadSearch;

static void keep_only_nearest(QuadSearch *search) {
  Points *found = search->found;
  size_t best = 0;
  for (size_t i = 0; i < found->count; i++) {
    double square = vec_length_squared(points_at(found, i));
    if (square == search->circle.limit &&
        search->entries[found->ids[i]].rank < search->entries[found->ids[best]].rank)
      best = i;
    best = square < search->circle.limit ? i : best;
    search->circle.limit = lesser(square, search->circle.limit);
  }
  points_set(found, 0, points_at(found, best), found->ids[best]);
  found->count = 1;
}

static inline void search_leaf(QuadSearch *search, const QuadNode *leaf) {
  uint32_t count = leaf->points.count;
  if (search->entries && leaf->is_minimal && !leaf->is_spread && count > TOP_OF_HEAP)
    count = TOP_OF_HEAP;
  points_select(&leaf->points, 0, count, &search->circle, LABEL_WITH_ID, search->found);
  if (search->entries && search->found->count) keep_only_nearest(search);
}

// How far x is from an interval, directly or the other way round the world.
static double gap_to_interval(double x, double low, double high, double period) {
  double other_way = period - greater(high - x, x - low);
  return greater(lesser(greater(low - x, x - high), other_way), 0);
}

static void search_quarters(QuadSearch *search, const QuadNode *node);

static inline void search_node(QuadSearch *search, const QuadNode *node) {
  if (node->children)
    search_quarters(search, node);
  else if (node != search->searched)
    search_leaf(search, node);
}

// The quarter that is nearest goes first, so that the circle shrinks early.
static void search_quarters(QuadSearch *search, const QuadNode *node) {
  Box box = node->box;
  Vec from = search->circle.centre, centre = box_centre(box);
  Vec period = search->circle.wrap ? search->circle.wrap->period : (Vec){INFINITY, INFINITY};
  Vec gaps[2] = {{gap_to_interval(from.x, box.low.x, centre.x, period.x),
                  gap_to_interval(from.y, box.low.y, centre.y, period.y)},
                 {gap_to_interval(from.x, centre.x, box.high.x, period.x),
                  gap_to_interval(from.y, centre.y, box.high.y, period.y)}};
  unsigned nearest = quarter_of(box, from);
  for (unsigned i = 0; i < 4; i++) {
    unsigned quarter = nearest ^ i;
    if (vec_length_squared((Vec){gaps[quarter & 1].x, gaps[quarter >> 1].y}) <=
        search->circle.limit)
      search_node(search, &search->tree->nodes.items[node->children + quarter]);
  }
}

// A node that covers several of the cells is searched only from the first of them.
static void search_tree(QuadSearch *search) {
  const QuadDirectory *directory = &search->tree->directory;
  const QuadNode *nodes = search->tree->nodes.items;
  Vec centre = in_cells(directory, search->circle.centre);
  double reach = sqrt(search->circle.limit) * directory->cells_per_step + 1e-6; // for rounding
  Box cells = box_grown((Box){centre, centre}, reach);
  if (search->circle.wrap ||
      !(4 * reach * reach < MOST_CELLS_SEARCHED && directory_covers(directory, cells))) {
    search_node(search, nodes);
    return;
  }
  uint32_t left = (uint32_t)cells.low.x, right = (uint32_t)cells.high.x,
           bottom = (uint32_t)cells.low.y;
  for (uint32_t row = bottom; row <= (uint32_t)cells.high.y; row++) {
    const uint32_t *here = &directory->nodes.items[row * directory->columns];
    const uint32_t *below = row > bottom ? here - directory->columns : NULL;
    for (uint32_t column = left; column <= right; column++)
      if ((column == left || here[column] != here[column - 1]) &&
          (!below || here[column] != below[column]))
        search_node(search, &nodes[here[column]]);
  }
}

void quadtree_find_all(const Quadtree *tree, Circle circle, Points *found) {
  search_tree(&(QuadSearch){tree, circle, found, NULL, NULL});
}

// The searcher's own leaf nearly always shrinks the circle enough for the directory to be of use.
void quadtree_find_nearest(const Quadtree *tree, const QuadEntry *entries, const Space *space,
                           Circle circle, Points *found) {
  QuadSearch search = {tree, circle, found, entries,
                       &tree->nodes.items[leaf_at(tree, circle.centre)]};
  search_leaf(&search, search.searched);
  double limit = search.circle.limit;
  search.circle = circle_make(space, circle.centre, sqrt(limit), limit, circle.except);
  search_tree(&search);
}
