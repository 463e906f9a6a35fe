// A quadtree that is built lazily, only round the points that are asked about.
//
// Invariant: a node lists, oldest first, each item that may touch its square among the first `seen`
// of its parent's list, less those that a later one hides by covering the whole square.
//
// A question goes down from the root, bringing each node up to date, and tries the list of the leaf
// that it reaches, newest first. A leaf is split once the questions have spent about as much on it
// as splitting costs (the ski-rental rule). A line follower on a track that has been drawn 1,000
// times over soon gets to squares that are all ink or all paper, whose lists have one item or none.
#include "drawing/ink_finder.h"

#include "base/array.h"
#include "base/memory.h"

enum {
  FEW = 48,       // segments that a question may try without counting towards a split
  SPLIT_COST = 4, // in tries of each piece: one for each quarter
  ARC_COST = 32,  // in tries of a segment
  MANY = 256,     // a question that costs more than this splits its leaf at once
  AHEAD = 12,     // a node's pieces are scattered in memory, so they are fetched this far ahead
  MOST_DEPTH = 30,
  LEAST_ROOT = 512,
  SPARE_ENTRIES = 1 << 22, // beyond this and ENTRIES_AN_ITEM, the tree is started afresh
  ENTRIES_AN_ITEM = 32,
  ENTRIES_A_NODE = 16
};

// Ink is tested to this many steps, so that rounding cannot put a turtle off its own thin line.
static const double HAIR = 1e-9;

// An item, in less room. An arc or an area stays in the display list, and its ends are the corners
// of the box round it.
typedef struct {
  Vec from, to;
  uint32_t shape; // NO_SHAPE for a stroke
  uint32_t style;
  double reach; // no ink lies further than this outside the box of `from` and `to`
} Piece;

#define NO_SHAPE UINT32_MAX

typedef struct {
  ARRAY(uint32_t) pieces;
  size_t seen;
  size_t first_visible; // the pieces before it are hidden
  bool is_covered;      // by that one
  size_t spent;         // by questions, in tries of a segment
  bool is_split;
  uint32_t children[4]; // 0 until one is wanted
} InkQuad;

// Areas that were poured between lines lie beneath all else, and have a tree of their own.
enum { ROOT_ABOVE, ROOT_BENEATH, ROOTS };

struct InkFinder {
  DrawingMark mark; // of what has been read
  ARRAY(Piece) pieces;
  ARRAY(Pen) pens; // by style
  ARRAY(InkQuad) nodes;
  double half_side; // of the roots, which are centred on the origin
  size_t entries;   // in all the lists below the roots
};

static void forget_nodes_from(InkFinder *finder, size_t first) {
  while (finder->nodes.count > first) {
    InkQuad node = array_pop(&finder->nodes);
    free(node.pieces.items);
  }
  ARRAY_EACH (InkQuad, root, &finder->nodes) *root = (InkQuad){.pieces = root->pieces};
  finder->entries = 0;
}

void ink_finder_free(InkFinder *finder) {
  if (!finder) return;
  forget_nodes_from(finder, 0);
  array_free(&finder->nodes);
  array_free(&finder->pieces);
  array_free(&finder->pens);
  drawing_mark_release(&finder->mark);
  free(finder);
}

// Geometry.

typedef struct {
  Vec point;
  double least_square;
} NearestPiece;

static void meet_line(void *context, Vec from, Vec to) {
  NearestPiece *nearest = context;
  Vec offset = vec_sub(nearest_on_segment(nearest->point, from, to), nearest->point);
  nearest->least_square = lesser(vec_length_squared(offset), nearest->least_square);
}

// By the even-odd rule: each edge that passes to the right of the point changes the answer.
static double area_distance(const Area *area, Vec point) {
  NearestPiece nearest = {point, INFINITY};
  bool is_inside = area->outside;
  for (size_t i = 0, first = 0; i < area->count; i++) {
    Vec from = area->corners[i].at, to = area_next_corner(area, i, &first);
    meet_line(&nearest, from, to);
    if ((from.y > point.y) != (to.y > point.y))
      is_inside ^= vec_lerp(from, to, (point.y - from.y) / (to.y - from.y)).x > point.x;
  }
  return sqrt(nearest.least_square) * (is_inside ? -1 : 1);
}

static const Item *shape_of(const InkFinder *finder, const Piece *piece) {
  return piece->shape == NO_SHAPE ? NULL
                                  : display_list_shape(finder->mark.display_list, piece->shape);
}

// How far a point is outside the piece's ink; negative inside it. For an arc this is right to
// within `slack`, and may be too great once it is over eight times that.
static double distance_to(const InkFinder *finder, const Piece *piece, Vec point, double slack) {
  const Item *shape = shape_of(finder, piece);
  if (shape && shape->type == ITEM_AREA) return area_distance(&shape->area, point);
  double reach = finder->pens.items[piece->style].width / 2;
  NearestPiece nearest = {point, INFINITY};
  if (shape)
    arc_flatten(&shape->arc, box_grown((Box){point, point}, reach + 8 * slack), slack, meet_line,
                &nearest);
  else
    meet_line(&nearest, piece->from, piece->to);
  return sqrt(nearest.least_square) - reach;
}

// Reading the drawing.

static bool add_piece(InkFinder *finder, const Item *item, size_t shapes) {
  InkQuad *root =
      &finder->nodes
           .items[item->type == ITEM_AREA && item->area.beneath ? ROOT_BENEATH : ROOT_ABOVE];
  if (!array_reserve(&finder->pieces, 1) || !array_reserve(&root->pieces, 1)) return false;
  while (finder->pens.count <= item->style) array_push(&finder->pens, (Pen){0});
  finder->pens.items[item->style] = item->pen;
  array_push(&root->pieces, (uint32_t)finder->pieces.count);
  double reach =
      item->type == ITEM_AREA && item->area.outside ? INFINITY : item->pen.width / 2 + 1e-6;
  if (item->type == ITEM_STROKE) {
    array_push(&finder->pieces,
               (Piece){item->stroke.from, item->stroke.to, NO_SHAPE, item->style, reach});
  } else {
    Box box = item_box(item);
    array_push(&finder->pieces,
               (Piece){box.low, box.high, (uint32_t)shapes - 1, item->style, reach});
  }
  return true;
}

static DrawStatus catch_up(InkFinder **slot, const Drawing *drawing, Cancel cancel) {
  InkFinder *finder = *slot;
  if (!finder || finder->mark.display_list != drawing->display_list ||
      !drawing_mark_is_valid(&finder->mark)) {
    ink_finder_free(finder);
    finder = *slot = memory_zeroed(sizeof *finder);
    finder->mark.display_list = display_list_retain(drawing->display_list);
    finder->half_side = LEAST_ROOT;
    for (int i = 0; i < ROOTS; i++) array_push(&finder->nodes, (InkQuad){0});
  }
  finder->mark.truncations = display_list_truncations(drawing->display_list);
  size_t count = drawing_count(drawing);
  Item item = {0};
  for (ListCursor next = finder->mark.end;
       display_list_read(drawing->display_list, &next, count, &item); finder->mark.end = next) {
    if (is_cancelled(cancel)) return DRAW_CANCELLED;
    if (item.type != ITEM_LABEL && !add_piece(finder, &item, next.shapes)) return DRAW_NO_MEMORY;
  }
  return DRAW_OK;
}

// The tree.

typedef struct {
  Vec centre;
  double half_side;
} Square;

// The box round a piece spares most of the work on it.
static inline bool is_clear_of(const Piece *piece, Square square) {
  Vec middle = vec_scale(vec_add(piece->from, piece->to), 0.5), half = vec_sub(piece->to, middle);
  double margin = square.half_side + piece->reach;
  return greater(fabs(square.centre.x - middle.x) - fabs(half.x),
                 fabs(square.centre.y - middle.y) - fabs(half.y)) > margin;
}

static DrawStatus update_node(InkFinder *finder, InkQuad *node, const InkQuad *parent,
                              Square square, Cancel cancel) {
  double radius = square.half_side * 1.415, slack = radius / 4;
  if (node->seen < parent->first_visible) node->seen = parent->first_visible;
  for (; node->seen < parent->pieces.count; node->seen++) {
    if (is_cancelled(cancel)) return DRAW_CANCELLED;
    if (node->seen + AHEAD < parent->pieces.count)
      __builtin_prefetch(&finder->pieces.items[parent->pieces.items[node->seen + AHEAD]]);
    uint32_t index = parent->pieces.items[node->seen];
    const Piece *piece = &finder->pieces.items[index];
    if (is_clear_of(piece, square)) continue;
    double doubt = radius + (piece->shape == NO_SHAPE ? 0 : slack);
    double distance = distance_to(finder, piece, square.centre, slack);
    if (distance > doubt + HAIR) continue;
    if (!array_reserve(&node->pieces, 1)) return DRAW_NO_MEMORY;
    if (distance < -doubt && finder->pens.items[piece->style].mode != PEN_REVERSE) {
      node->first_visible = node->pieces.count;
      node->is_covered = true;
    }
    array_push(&node->pieces, index);
    finder->entries++;
  }
  return DRAW_OK;
}

// Goes from a node to the quarter of it that holds the point.
static DrawStatus descend(InkFinder *finder, uint32_t *at, Square *square, Vec point,
                          Cancel cancel) {
  if (!array_reserve(&finder->nodes, 1)) return DRAW_NO_MEMORY;
  InkQuad *parent = &finder->nodes.items[*at];
  bool east = point.x >= square->centre.x, north = point.y >= square->centre.y;
  double half = square->half_side / 2;
  *square =
      (Square){vec_add(square->centre, (Vec){east ? half : -half, north ? half : -half}), half};
  uint32_t *child = &parent->children[2 * north + east];
  if (!*child) {
    *child = (uint32_t)finder->nodes.count;
    array_push(&finder->nodes, (InkQuad){0});
    finder->entries += ENTRIES_A_NODE;
  }
  *at = *child;
  return update_node(finder, &finder->nodes.items[*at], parent, *square, cancel);
}

// Answering.

typedef struct {
  Vec point;
  const Pen *found;
} InkSearch;

static bool is_retraced(const Piece *a, const Piece *b) {
  const double NEAR = 1e-6;
  return a->shape == NO_SHAPE && b->shape == NO_SHAPE &&
         ((vec_distance(a->from, b->from) < NEAR && vec_distance(a->to, b->to) < NEAR) ||
          (vec_distance(a->from, b->to) < NEAR && vec_distance(a->to, b->from) < NEAR));
}

// Tries a node's pieces, newest first. Gives the cost of that, in tries of a segment.
static size_t try_node(const InkFinder *finder, const InkQuad *node, InkSearch *search) {
  const Piece *reversed = NULL; // a reversing pen's stroke, until an older one cancels it
  const Pen *found = NULL;
  size_t cost = 0;
  for (size_t i = node->pieces.count; i-- > node->first_visible && !found;) {
    const Piece *piece = &finder->pieces.items[node->pieces.items[i]];
    if (i >= AHEAD) __builtin_prefetch(&finder->pieces.items[node->pieces.items[i - AHEAD]]);
    cost++;
    if (is_clear_of(piece, (Square){search->point, 0})) continue;
    const Item *shape = shape_of(finder, piece);
    bool covers = i == node->first_visible && node->is_covered;
    cost += covers || !shape ? 0 : shape->type == ITEM_AREA ? shape->area.count : ARC_COST;
    if (!covers && distance_to(finder, piece, search->point, 1e-6) > HAIR) continue;
    const Pen *pen = &finder->pens.items[piece->style];
    if (pen->mode != PEN_REVERSE)
      found = pen;
    else
      reversed = !reversed ? piece : is_retraced(reversed, piece) ? NULL : reversed;
  }
  search->found = reversed ? &finder->pens.items[reversed->style] : found;
  return cost;
}

static DrawStatus search_tree(InkFinder *finder, uint32_t at, InkSearch *search, Cancel cancel) {
  Square square = {{0, 0}, finder->half_side};
  int depth = 0;
  for (; finder->nodes.items[at].is_split; depth++) {
    DrawStatus status = descend(finder, &at, &square, search->point, cancel);
    if (status != DRAW_OK) return status;
  }
  InkQuad *leaf = &finder->nodes.items[at];
  size_t cost = try_node(finder, leaf, search);
  if (cost > FEW && depth < MOST_DEPTH) leaf->spent += cost;
  size_t listed = leaf->pieces.count - leaf->first_visible;
  leaf->is_split = leaf->spent > SPLIT_COST * (cost > listed ? cost : listed) ||
                   (cost > MANY && depth < MOST_DEPTH);
  return DRAW_OK;
}

DrawStatus ink_find(InkFinder **slot, const Drawing *drawing, Vec point, Cancel cancel,
                    bool *is_found, Colour *colour) {
  DrawStatus status = catch_up(slot, drawing, cancel);
  InkFinder *finder = *slot;
  double extent = greater(fabs(point.x), fabs(point.y));
  if (extent > finder->half_side ||
      finder->entries > SPARE_ENTRIES + ENTRIES_AN_ITEM * finder->pieces.count)
    forget_nodes_from(finder, ROOTS);
  while (extent > finder->half_side) finder->half_side *= 4;
  InkSearch search = {.point = point};
  for (uint32_t root = 0; root < ROOTS && status == DRAW_OK && !search.found; root++)
    status = search_tree(finder, root, &search, cancel);
  *is_found = search.found && search.found->mode != PEN_ERASE;
  if (*is_found) *colour = search.found->colour;
  return status;
}
