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

bool space_next_piece(const Space *space, WrappedLine *line, LinePiece *piece) {
  while (line->left > 0) {
    Vec from = line->at, direction = line->direction, period = space->period;
    Vec edge = {distance_to_edge(from.x, direction.x, period.x),
                distance_to_edge(from.y, direction.y, period.y)};
    double length = lesser(line->left, lesser(edge.x, edge.y));
    *piece = (LinePiece){from, vec_add(from, vec_scale(direction, length)), length};
    line->at = piece->to;
    if (length == edge.x) line->at.x = -copysign(period.x / 2, direction.x);
    if (length == edge.y) line->at.y = -copysign(period.y / 2, direction.y);
    line->left -= length;
    if (length > 0) return true;
  }
  return false;
}
