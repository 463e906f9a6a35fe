#include "world/pen.h"

#include "world/caches.h"
#include "world/walls/walls.h"

enum { CHORDS = 360, LAPS_OF_A_CHORD = 100 };

bool ink_check(World *world, DrawStatus status) {
  if (status == DRAW_OK) return true;
  world->fault.drawing = status;
  return world_fail(world, FAULT_DRAWING);
}

static bool draw_straight(World *world, const Pen *pen, Stroke stroke, Vec from, Vec to) {
  stroke.from = ink_point(world, from);
  stroke.to = ink_point(world, to);
  return ink_check(world, drawing_stroke(world->around.drawing, pen, &stroke));
}

static bool draw_line(World *world, const Pen *pen, Stroke stroke, int laps) {
  Vec from = stroke.from, way = vec_sub(stroke.to, from);
  if (world->space.edges != EDGES_WRAP || box_holds(space_box(&world->space), stroke.to))
    return draw_straight(world, pen, stroke, from, stroke.to);
  Journey journey = {from, vec_unit(way), vec_length(way)};
  for (Leg leg; laps-- > 0 && space_next_leg(&world->space, &journey, &leg);)
    if (!draw_straight(world, pen, stroke, leg.from, leg.to)) return false;
  return true;
}

bool ink_track(World *world, const Turtle *turtle, Vec to) {
  if (!turtle->pen_down) return true;
  Stroke stroke = {turtle->at,
                   to,
                   turtle_heading(turtle),
                   world->steps,
                   world_kind(world, turtle->kind)->name,
                   turtle->number};
  return draw_line(world, &turtle->pen, stroke, MOST_LAPS);
}

static bool is_plain(const World *world, Arc arc) {
  if (!vec_equal(world->scrunch, (Vec){1, 1})) return false;
  Box box = item_box(&(Item){.type = ITEM_ARC, .arc = arc}), inside = space_box(&world->space);
  return world->space.edges != EDGES_WRAP ||
         (box_holds(inside, box.low) && box_holds(inside, box.high));
}

// An arc that is stretched or wrapped is drawn as chords.
bool ink_arc(World *world, const Turtle *turtle, Arc arc) {
  if (!turtle->pen_down) return true;
  arc.sweep = clamp(arc.sweep, -360, 360);
  if (is_plain(world, arc))
    return ink_check(world, drawing_arc(world->around.drawing, &turtle->pen, arc));
  int chords = (int)ceil(fabs(arc.sweep) / 360 * CHORDS);
  for (int i = 0; i < chords; i++) {
    Vec from = arc_point(&arc, (double)i / chords), to = arc_point(&arc, (i + 1.0) / chords);
    Vec shift = vec_sub(space_fold(&world->space, from), from);
    Stroke stroke = {space_fold(&world->space, from), vec_add(to, shift), .step = world->steps,
                     .kind = ""};
    if (!draw_line(world, &turtle->pen, stroke, LAPS_OF_A_CHORD)) return false;
  }
  return true;
}

bool ink_at(World *world, Vec place, bool *is_found, Colour *colour) {
  return ink_check(world,
                   ink_find(&world->scratch->ink_finder, world->around.drawing,
                            ink_point(world, place), world->around.cancel, is_found, colour));
}
