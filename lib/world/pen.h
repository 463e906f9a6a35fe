// What a turtle's pen leaves on the drawing: wrapped at the world's edges and stretched by its
// scrunch. Nothing is drawn while the pen is up.
#ifndef ELSIE_WORLD_PEN_H
#define ELSIE_WORLD_PEN_H

#include "world/world.h"

static inline Vec ink_point(const World *world, Vec point) {
  return (Vec){point.x * world->scrunch.x, point.y * world->scrunch.y};
}

// Turns a drawing's refusal into the world's fault.
bool ink_check(World *world, DrawStatus status);

// The turtle's track from where it stands to a point, which may lie beyond a wrapping edge.
bool ink_track(World *world, const Turtle *turtle, Vec to);

bool ink_arc(World *world, const Turtle *turtle, Arc arc);

// The inside of a polygon, and its edge. Its corners may lie beyond a wrapping edge.
bool ink_polygon(World *world, const Pen *pen, const Vec *corners, size_t count);
bool ink_polygon_edge(World *world, const Pen *pen, const Vec *corners, size_t count);

// The colour of the topmost ink at a place, if there is any: see drawing/ink_finder.h.
bool ink_at(World *world, Vec place, bool *is_found, Colour *colour);

#endif
