// `filled` keeps its outline in a hidden variable, so that an error or a change of process needs no
// tidying. The outline is a list: the turtle's id, and then its marks, last first. A mark is a
// corner [x y] or an arc [x y across along heading start sweep].
//
// In a wrapping world the marks are where the turtle would be if it did not wrap. The shape is cut
// up at the world's edges only when it is painted.
#include "words/drawing/filled.h"

#include "world/pen.h"

#define TOPIC "shapes"

enum { ARC_NUMBERS = 7 };
#define CHORD_DEGREES 2.0

static Pair *outline_of(const Call *call) { return as_pair(simulation_of(call)->outline->value); }

// Outputs how many numbers the mark has.
static size_t read_mark(Value mark, double numbers[ARC_NUMBERS]) {
  size_t count = 0;
  for (const Pair *pair = as_pair(mark); pair; pair = pair->rest)
    numbers[count++] = as_number(pair->first);
  return count;
}

// Of all the points that wrap to this one, the nearest to where `way` leads from the last mark.
static Vec unwrapped(const Call *call, Vec point, Vec way) {
  const Space *space = &world_of(call)->space;
  if (space->edges != EDGES_WRAP) return point;
  double last[ARC_NUMBERS] = {0};
  read_mark(outline_of(call)->rest->first, last);
  return (Vec){point.x + round((last[0] + way.x - point.x) / space->size.x) * space->size.x,
               point.y + round((last[1] + way.y - point.y) / space->size.y) * space->size.y};
}

static void add_mark(Call *call, Value mark) {
  outline_of(call)->rest = pair_new(call->store, mark, outline_of(call)->rest);
}

void filled_add_corner(Call *call, Vec point, Vec way) {
  add_mark(call, pair_value(call, unwrapped(call, point, way)));
}

void filled_add_arc(Call *call, Arc arc) {
  Vec centre = unwrapped(call, arc.centre, (Vec){0, 0});
  add_mark(call,
           LIST(call->store, number_value(centre.x), number_value(centre.y),
                number_value(arc.radii.x), number_value(arc.radii.y), number_value(arc.heading),
                number_value(arc.start), number_value(clamp(arc.sweep, -360, 360))));
}

static void add_point(Call *call, Path *points, Vec point) {
  if (!array_reserve(points, 1)) heap_fail_exhausted(&call->store->heap);
  array_push(points, point);
}

// A whole arc is a disc, and part of one is a slice.
static Path *corners_of_arc(Call *call, const Arc *arc) {
  Path *corners = &simulation_of(call)->path;
  corners->count = 0;
  if (fabs(arc->sweep) < 360) add_point(call, corners, arc->centre);
  int chords = (int)ceil(fabs(arc->sweep) / CHORD_DEGREES);
  for (int i = 0; chords && i <= chords; i++)
    add_point(call, corners, arc_point(arc, (double)i / chords));
  return corners;
}

static bool is_straight(const Path *points) {
  Vec start = points->items[0], longest = {0, 0};
  ARRAY_EACH (const Vec, point, points)
    if (vec_distance(*point, start) > vec_length(longest)) longest = vec_sub(*point, start);
  ARRAY_EACH (const Vec, point, points)
    if (fabs(vec_cross(vec_sub(*point, start), longest)) > 1e-9 * vec_length_squared(longest))
      return false;
  return true;
}

// A turtle that only goes straight from one circle to another has made no shape of its own.
static Path *corners_of_walk(Call *call) {
  Path *corners = &simulation_of(call)->path;
  corners->count = 0;
  bool has_arcs = false;
  LIST_EACH (mark, call->store, list_value(outline_of(call)->rest)) {
    double numbers[ARC_NUMBERS] = {0};
    if (read_mark(mark->first, numbers) == ARC_NUMBERS)
      has_arcs = true;
    else
      add_point(call, corners, (Vec){numbers[0], numbers[1]});
  }
  if (has_arcs && is_straight(corners)) corners->count = 0;
  return corners;
}

typedef bool ShapePainter(World *world, const Pen *pen, const Vec *corners, size_t count);

static void paint_shapes(Call *call, ShapePainter *paint, Pen pen) {
  const Path *corners = corners_of_walk(call);
  must(call, paint(world_of(call), &pen, corners->items, corners->count));
  LIST_EACH (mark, call->store, list_value(outline_of(call)->rest)) {
    double n[ARC_NUMBERS];
    if (read_mark(mark->first, n) < ARC_NUMBERS) continue;
    corners = corners_of_arc(call, &(Arc){{n[0], n[1]}, {n[2], n[3]}, n[4], n[5], n[6]});
    must(call, paint(world_of(call), &pen, corners->items, corners->count));
  }
}

RESUME(finish_filled) {
  Pen edge = self(call)->pen;
  edge.mode = PEN_PAINT;
  paint_shapes(call, ink_polygon, (Pen){.colour = colour_input(call, 0)});
  paint_shapes(call, ink_polygon_edge, edge);
  return NOTHING;
}

COMMAND(filled, "filled", "colour [instructions]",
        "Runs the instructions, then paints the shape that the turtle went round and any circles "
        "that it drew, and draws their edges with the pen.",
        "filled \"gold [repeat 5 [forward 100 right 144]]", RESERVED) {
  colour_input(call, 0);
  Turtle *turtle = self(call);
  call_bind(call, simulation_of(call)->outline,
            LIST(call->store, id_value(turtle->id), pair_value(call, turtle->at)));
  return run_then(call, call->inputs[1], WANT_NOTHING, finish_filled);
}
