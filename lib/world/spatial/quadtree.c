#include "world/spatial/quadtree.h"

enum { LEAF_POINTS = 32, TOP_OF_HEAP = 3 };

// Points piled on one spot cannot be parted, so a leaf stops splitting at some size.
static const double SMALLEST_LEAF = 1e-6, FINEST_FRACTION = 1e-14;

void quadtree_start(Quadtree *tree, double extent) {
  int exponent;
  frexp(greater(extent, 1), &exponent);
  double half = ldexp(2, exponent);
  array_push(&tree->nodes, (QuadNode){.box = {{-half, -half}, {half, half}}});
}

void quadtree_free(Quadtree *tree) {
  ARRAY_EACH (QuadNode, node, &tree->nodes) array_free(&node->points);
  array_free(&tree->nodes);
}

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

static QuadNode leaf_of(Box box) {
  double far = fabs(box.low.x) + fabs(box.low.y);
  return (QuadNode){box,
                    .is_pile = box_size(box).x <= greater(SMALLEST_LEAF, far * FINEST_FRACTION)};
}

// Fills a gap with a point, which in a pile first rises or sinks to its place.
static void fill_gap(Quadtree *tree, QuadSpot *spots, QuadSpot gap, QuadPoint point) {
  QuadNode *leaf = &tree->nodes.items[gap.node];
  QuadPoint *points = leaf->points.items;
  while (leaf->is_pile) {
    uint32_t parent = (gap.place - 1) / 2, next = 2 * gap.place + 1;
    next += next + 1 < leaf->points.count && points[next + 1].rank < points[next].rank;
    if (gap.place > 0 && point.rank < points[parent].rank)
      next = parent;
    else if (next >= leaf->points.count || point.rank <= points[next].rank)
      break;
    points[gap.place] = points[next];
    spots[points[next].id] = gap;
    gap.place = next;
  }
  points[gap.place] = point;
  spots[point.id] = gap;
}

static bool put_in_leaf(Quadtree *tree, QuadSpot *spots, uint32_t leaf, QuadPoint point) {
  QuadNode *node = &tree->nodes.items[leaf];
  size_t count = node->points.count;
  if (!array_reserve(&node->points, count ? 1 : LEAF_POINTS / 4)) return false;
  node->is_uneven = count && (node->is_uneven || !vec_equal(point.at, node->points.items[0].at));
  fill_gap(tree, spots, (QuadSpot){leaf, (uint32_t)node->points.count++}, point);
  return true;
}

static bool split(Quadtree *tree, QuadSpot *spots, uint32_t leaf) {
  if (!array_reserve(&tree->nodes, 4)) return false;
  QuadNode *node = &tree->nodes.items[leaf];
  node->children = (uint32_t)tree->nodes.count;
  for (unsigned quarter = 0; quarter < 4; quarter++)
    array_push(&tree->nodes, leaf_of(quarter_box(node->box, quarter)));
  ARRAY_EACH (const QuadPoint, point, &node->points)
    if (!put_in_leaf(tree, spots, node->children + quarter_of(node->box, point->at), *point))
      return false;
  array_free(&node->points);
  return true;
}

bool quadtree_add(Quadtree *tree, QuadSpot *spots, QuadPoint point) {
  if (!box_holds(tree->nodes.items[0].box, point.at)) return false;
  for (uint32_t at = 0;;) {
    const QuadNode *node = &tree->nodes.items[at];
    if (node->children)
      at = node->children + quarter_of(node->box, point.at);
    else if (node->is_pile || node->points.count < LEAF_POINTS)
      return put_in_leaf(tree, spots, at, point);
    else if (!split(tree, spots, at))
      return false;
  }
}

void quadtree_remove(Quadtree *tree, QuadSpot *spots, uint32_t id) {
  QuadSpot spot = spots[id];
  QuadNode *leaf = &tree->nodes.items[spot.node];
  QuadPoint last = array_pop(&leaf->points);
  if (last.id != id) fill_gap(tree, spots, spot, last);
}

bool quadtree_move(Quadtree *tree, QuadSpot *spots, QuadPoint point) {
  QuadNode *leaf = &tree->nodes.items[spots[point.id].node];
  if (!leaf->is_pile && box_holds(leaf->box, point.at)) {
    leaf->points.items[spots[point.id].place] = point;
    return true;
  }
  quadtree_remove(tree, spots, point.id);
  return quadtree_add(tree, spots, point);
}

// How far x is from a span, directly or the other way round the world.
static double gap_to_span(double x, double low, double high, double period) {
  double round_the_back = period - greater(high - x, x - low);
  return greater(lesser(greater(low - x, x - high), round_the_back), 0);
}

// Tries up to a leafful. Those in range are picked out first, with no branch to mispredict.
static void search_points(QuadSearch *search, const QuadPoint *points, size_t count) {
  QuadPoint near[LEAF_POINTS];
  size_t found = 0;
  for (size_t i = 0; i < count && i < LEAF_POINTS; i++) {
    Vec offset = space_offset(search->space, search->from, points[i].at);
    near[found] = (QuadPoint){.at = offset, .id = points[i].id};
    found += vec_length_squared(offset) <= search->limit;
  }
  for (size_t i = 0; i < found; i++) search->meet(search, near[i].id, near[i].at);
}

static void search_node(const Quadtree *tree, const QuadNode *node, QuadSearch *search) {
  if (!node->children) {
    size_t count = node->points.count;
    if (count > TOP_OF_HEAP && search->wants_few && node->is_pile && !node->is_uneven)
      count = TOP_OF_HEAP;
    for (size_t first = 0; first < count; first += LEAF_POINTS)
      search_points(search, node->points.items + first, count - first);
    return;
  }
  Box box = node->box;
  Vec from = search->from, centre = box_centre(box), period = search->space->period;
  Vec gaps[2] = {{gap_to_span(from.x, box.low.x, centre.x, period.x),
                  gap_to_span(from.y, box.low.y, centre.y, period.y)},
                 {gap_to_span(from.x, centre.x, box.high.x, period.x),
                  gap_to_span(from.y, centre.y, box.high.y, period.y)}};
  unsigned nearest = quarter_of(box, from);
  for (unsigned i = 0; i < 4; i++) {
    unsigned quarter = nearest ^ i;
    if (vec_length_squared((Vec){gaps[quarter & 1].x, gaps[quarter >> 1].y}) <= search->limit)
      search_node(tree, &tree->nodes.items[node->children + quarter], search);
  }
}

void quadtree_search(const Quadtree *tree, QuadSearch *search) {
  search_node(tree, &tree->nodes.items[0], search);
}
