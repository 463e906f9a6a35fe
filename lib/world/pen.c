#include "world/pen.h"

#include "world/caches.h"
#include "world/walls/walls.h"

enum { CHORDS = 360, LAPS_OF_A_CHORD = 100, MOST_TILES_ACROSS = 16 };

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
  WrappedLine line = {from, vec_unit(way), vec_length(way)};
  for (LinePiece piece; laps-- > 0 && space_next_piece(&world->space, &line, &piece);)
    if (!draw_straight(world, pen, stroke, piece.from, piece.to)) return false;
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

// A line that no turtle walked. It may start beyond a wrapping edge.
static bool draw_chord(World *world, const Pen *pen, Vec from, Vec to, uint64_t step) {
  const Space *space = &world->space;
  Stroke stroke = {from, to, .step = step, .kind = ""};
  if (!box_holds(space_box(space), from)) {
    stroke.from = space_fold(space, from);
    stroke.to = vec_add(to, vec_sub(stroke.from, from));
  }
  return draw_line(world, pen, stroke, LAPS_OF_A_CHORD);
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
    if (!draw_chord(world, &turtle->pen, from, to, world->steps)) return false;
  }
  return true;
}

typedef ARRAY(Corner) Corners;

// One step of Sutherland and Hodgman's algorithm: keeps the part of a polygon where x is at most
// `limit`. It then turns the result a quarter turn, so four steps clip to a box.
static bool clip_and_turn(const Corners *in, double limit, Corners *out) {
  out->count = 0;
  if (!array_reserve(out, 2 * in->count)) return false;
  for (size_t i = 0; i < in->count; i++) {
    Vec from = in->items[i].at, to = in->items[(i + 1) % in->count].at;
    if (from.x <= limit) array_push(out, (Corner){{-from.y, from.x}, false});
    if ((from.x <= limit) == (to.x <= limit)) continue;
    Vec crossing = vec_lerp(from, to, (limit - from.x) / (to.x - from.x));
    array_push(out, (Corner){{-crossing.y, limit}, false});
  }
  return true;
}

// Draws a polygon that has been shifted; in a wrapping world, only its part within the edges.
static DrawStatus draw_tile(World *world, const Pen *pen, const Vec *points, size_t count,
                            Vec shift) {
  Corners corners = {0}, turned = {0};
  bool fits = array_reserve(&corners, count);
  for (size_t i = 0; fits && i < count; i++)
    array_push(&corners, (Corner){vec_add(points[i], shift), false});
  Vec half = space_box(&world->space).high;
  for (int i = 0; i < 2 && world->space.edges == EDGES_WRAP; i++)
    fits = fits && clip_and_turn(&corners, half.x, &turned) &&
           clip_and_turn(&turned, half.y, &corners);
  ARRAY_EACH (Corner, corner, &corners)
    *corner = (Corner){ink_point(world, corner->at), corner == corners.items};
  Item item = {ITEM_AREA, *pen, .area = {.corners = corners.items, .count = corners.count}};
  DrawStatus status = !fits           ? DRAW_NO_MEMORY
                      : corners.count ? drawing_add(world->around.drawing, item)
                                      : DRAW_OK;
  array_free(&corners);
  array_free(&turned);
  return status;
}

// Copies of a wrapping world tile the plane, and each that the polygon reaches shows a part of it.
// Of a polygon that is very many worlds across, only the middle is drawn.
bool ink_polygon(World *world, const Pen *pen, const Vec *corners, size_t count) {
  if (count < 2) return true;
  if (world->space.edges != EDGES_WRAP)
    return ink_check(world, draw_tile(world, pen, corners, count, (Vec){0, 0}));
  Box box = box_empty();
  for (size_t i = 0; i < count; i++) box = box_with(box, corners[i]);
  Vec size = world->space.size;
  Box tiles = {{floor(box.low.x / size.x + 0.5), floor(box.low.y / size.y + 0.5)},
               {ceil(box.high.x / size.x + 0.5), ceil(box.high.y / size.y + 0.5)}};
  int columns = (int)lesser(box_size(tiles).x, MOST_TILES_ACROSS);
  int rows = (int)lesser(box_size(tiles).y, MOST_TILES_ACROSS);
  Vec first = {floor(box_centre(tiles).x - columns / 2.0), floor(box_centre(tiles).y - rows / 2.0)};
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      Vec shift = {-(first.x + column) * size.x, -(first.y + row) * size.y};
      if (!ink_check(world, draw_tile(world, pen, corners, count, shift))) return false;
    }
  }
  return true;
}

bool ink_polygon_edge(World *world, const Pen *pen, const Vec *corners, size_t count) {
  for (size_t i = 0; i < count; i++) {
    Vec from = corners[i], to = corners[(i + 1) % count];
    if (!vec_equal(from, to) && !draw_chord(world, pen, from, to, 0)) return false;
  }
  return true;
}

bool ink_at(World *world, Vec place, bool *is_found, Colour *colour) {
  return ink_check(world,
                   ink_find(&world->scratch->ink_finder, world->around.drawing,
                            ink_point(world, place), world->around.cancel, is_found, colour));
}
