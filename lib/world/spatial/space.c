#include "world/spatial/space.h"

Space space_make(Edges edges, Vec size) {
  return (Space){edges, size, edges == EDGES_WRAP ? size : (Vec){INFINITY, INFINITY}};
}

Vec space_fold_far(const Space *space, Vec point) {
  Vec period = space->period;
  return (Vec){fold_once(fmod(point.x, period.x), period.x) + 0.0, // adding zero turns -0 into 0
               fold_once(fmod(point.y, period.y), period.y) + 0.0};
}

Vec space_admit(const Space *space, Vec point) {
  if (space->edges != EDGES_FENCE) return space_fold(space, point);
  Box box = space_box(space);
  return (Vec){clamp(point.x, box.low.x, box.high.x), clamp(point.y, box.low.y, box.high.y)};
}

static double distance_to_edge(double at, double direction, double period) {
  return direction == 0 ? INFINITY : greater((copysign(period / 2, direction) - at) / direction, 0);
}

bool space_next_leg(const Space *space, Journey *journey, Leg *leg) {
  while (journey->left > 0) {
    Vec from = journey->at, direction = journey->direction, period = space->period;
    Vec edge = {distance_to_edge(from.x, direction.x, period.x),
                distance_to_edge(from.y, direction.y, period.y)};
    double length = lesser(journey->left, lesser(edge.x, edge.y));
    *leg = (Leg){from, vec_add(from, vec_scale(direction, length)), length};
    journey->at = leg->to;
    if (length == edge.x) journey->at.x = -copysign(period.x / 2, direction.x);
    if (length == edge.y) journey->at.y = -copysign(period.y / 2, direction.y);
    journey->left -= length;
    if (length > 0) return true;
  }
  return false;
}
