#include "drawing/item.h"

#include <float.h>

#include "base/maths.h"

enum { DEEPEST_SPLIT = 32 };

const char *draw_status_text(DrawStatus status) {
  switch (status) {
  case DRAW_FULL:
    return "The drawing is full: it holds at most 20,000,000 strokes. Does the program never stop?";
  case DRAW_NO_MEMORY: return "There is not enough memory for the drawing";
  case DRAW_NO_DISK: return "There is no room on the disk";
  case DRAW_CANCELLED: return "Stopped";
  case DRAW_OK: break;
  }
  return "";
}

static Vec arc_point_at(const Arc *arc, double angle) {
  Vec along = heading_direction(arc->heading), across = {along.y, -along.x};
  Vec point = vec_add(arc->centre, vec_add(vec_scale(across, arc->radii.x * sin_degrees(angle)),
                                           vec_scale(along, arc->radii.y * cos_degrees(angle))));
  return (Vec){clamp(point.x, -DBL_MAX, DBL_MAX), clamp(point.y, -DBL_MAX, DBL_MAX)};
}

Vec arc_point(const Arc *arc, double t) { return arc_point_at(arc, arc->start + arc->sweep * t); }

// Its ends, and whichever of the ellipse's four furthest points it passes.
static Box arc_box(const Arc *arc) {
  Box box = box_with(box_with(box_empty(), arc_point(arc, 0)), arc_point(arc, 1));
  Vec along = heading_direction(arc->heading);
  double furthest[] = {atan2_degrees(arc->radii.x * along.y, arc->radii.y * along.x),
                       atan2_degrees(-arc->radii.x * along.x, arc->radii.y * along.y)};
  double first = arc->start + lesser(arc->sweep, 0);
  for (int i = 0; i < 4; i++) {
    double angle = furthest[i / 2] + 180 * (i % 2);
    if (angle_normal(angle - first) <= fabs(arc->sweep))
      box = box_with(box, arc_point_at(arc, angle));
  }
  return box;
}

Box item_box(const Item *item) {
  Box box = box_empty();
  switch (item->type) {
  case ITEM_STROKE: return box_with((Box){item->stroke.from, item->stroke.from}, item->stroke.to);
  case ITEM_ARC: return arc_box(&item->arc);
  case ITEM_LABEL: return item->label.box;
  case ITEM_AREA:
    for (size_t i = 0; i < item->area.count; i++) box = box_with(box, item->area.corners[i].at);
  }
  return box;
}

// The even-odd rule: a ray from a point inside crosses the rings an odd number of times.
bool area_holds(const Area *area, Vec point) {
  bool inside = area->outside;
  for (size_t first = 0, i = 0; i < area->count; i++) {
    Vec from = area->corners[i].at, to = area_next_corner(area, i, &first);
    if ((from.y > point.y) != (to.y > point.y))
      inside ^= vec_lerp(from, to, (point.y - from.y) / (to.y - from.y)).x > point.x;
  }
  return inside;
}

typedef struct {
  const Arc *arc;
  Box window;
  double tolerance;
  LineVisitor *visit;
  void *context;
} Flattening;

// Recursive subdivision. `bulge` is the furthest that this part of the arc can lie from its chord,
// and each half has a quarter of that.
static void flatten(const Flattening *job, double from, double to, Vec start, Vec end, double bulge,
                    int depth) {
  Vec a = start, b = end;
  if (bulge <= job->tolerance || depth == DEEPEST_SPLIT ||
      !segment_clip(&a, &b, box_grown(job->window, bulge))) {
    job->visit(job->context, start, end);
    return;
  }
  double half = (from + to) / 2;
  Vec middle = arc_point(job->arc, half);
  flatten(job, from, half, start, middle, bulge / 4, depth + 1);
  flatten(job, half, to, middle, end, bulge / 4, depth + 1);
}

void arc_flatten(const Arc *arc, Box window, double tolerance, LineVisitor *visit, void *context) {
  double radius = lesser(greater(fabs(arc->radii.x), fabs(arc->radii.y)), DBL_MAX / 8);
  double sweep = to_radians(arc->sweep);
  // A least tolerance bounds the work when the window is as huge as the arc.
  Flattening job = {arc, window, greater(tolerance, radius * 1e-9), visit, context};
  flatten(&job, 0, 1, arc_point(arc, 0), arc_point(arc, 1), radius / 8 * sweep * sweep, 0);
}

// Moves `end` along the segment to where its x is `edge`. It measures from the nearer end, which
// loses less to rounding, and halves the numbers before subtracting, so that they cannot overflow.
static void slide_to(Vec *end, Vec other, double edge) {
  bool nearer = fabs(end->x - edge) < fabs(other.x - edge);
  Vec near = nearer ? *end : other, far = nearer ? other : *end;
  double t = (edge / 2 - near.x / 2) / (far.x / 2 - near.x / 2);
  *end = (Vec){edge, t > 0 ? near.y + (far.y / 2 - near.y / 2) * t * 2 : near.y};
}

// Clips in x, then swaps x with y. So two calls clip in both, and leave them the right way round.
static bool clip_and_swap(Vec *a, Vec *b, double low, double high) {
  if (greater(a->x, b->x) < low || lesser(a->x, b->x) > high) return false;
  if (a->x < low || a->x > high) slide_to(a, *b, clamp(a->x, low, high));
  if (b->x < low || b->x > high) slide_to(b, *a, clamp(b->x, low, high));
  *a = (Vec){a->y, a->x};
  *b = (Vec){b->y, b->x};
  return true;
}

bool segment_clip(Vec *from, Vec *to, Box box) {
  if (box_holds(box, *from) && box_holds(box, *to)) return true;
  return clip_and_swap(from, to, box.low.x, box.high.x) &&
         clip_and_swap(from, to, box.low.y, box.high.y);
}
