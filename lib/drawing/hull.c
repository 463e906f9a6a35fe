#include "drawing/hull.h"

static int left_to_right(const void *first, const void *second) {
  const Vec *a = first, *b = second;
  return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

// Half of Andrew's monotone chain: through the points one way, keeping only left turns.
static void add_chain(Hull *hull, const Vec *points, size_t count, bool backwards) {
  size_t start = hull->corners.count;
  for (size_t i = 0; i < count; i++) {
    Vec point = points[backwards ? count - 1 - i : i];
    while (hull->corners.count >= start + 2) {
      const Vec *last = &array_last(&hull->corners);
      if (vec_cross(vec_sub(last[0], last[-1]), vec_sub(point, last[-1])) > 0) break;
      hull->corners.count--;
    }
    array_push(&hull->corners, point);
  }
  hull->corners.count--; // the other chain starts there
}

static void measure(Hull *hull) {
  const Vec *corners = hull->corners.items;
  Vec sum = {0, 0};
  double perimeter = 0;
  for (size_t i = 0; i < hull->corners.count; i++) {
    Vec next = corners[(i + 1) % hull->corners.count];
    double side = vec_distance(corners[i], next);
    sum = vec_add(sum, vec_scale(vec_lerp(corners[i], next, 0.5), side));
    perimeter += side;
  }
  hull->centre = perimeter > 0 ? vec_scale(sum, 1 / perimeter) : corners[0];
  ARRAY_EACH (const Vec, corner, &hull->corners) {
    Vec way = vec_sub(*corner, hull->centre);
    if (vec_length(way) > hull->radius) hull->radius = vec_length(hull->furthest = way);
  }
}

bool hull_around(Hull *hull, const SegmentIndex *ink) {
  *hull = (Hull){0};
  size_t count = 0;
  Vec *points = calloc(2 * ink->all.count, sizeof *points);
  if (!points) return false;
  ARRAY_EACH (const InkSegment, segment, &ink->all) {
    points[count++] = segment->from;
    points[count++] = segment->to;
  }
  qsort(points, count, sizeof *points, left_to_right);
  add_chain(hull, points, count, false);
  add_chain(hull, points, count, true);
  free(points);
  measure(hull);
  return true;
}
