// Arcs, areas of colour and labels.
#include "words/drawing/filled.h"
#include "world/moves.h"
#include "world/pen.h"

#define TOPIC "shapes"

enum { FILL_WORK = 50000, LABEL_WORK = 1000 }; // roughly, in calls

static const double TALLEST_LABEL = 1e6, OUTLINE_DEGREES = 3;

static Value draw_round(Call *call, Vec radii, double sweep) {
  Turtle *turtle = self(call);
  Arc arc = {turtle->at,
             {fabs(radii.x), fabs(radii.y)},
             turtle_heading(turtle),
             radii.y < 0 ? 180 : 0,
             sweep};
  must(call, ink_arc(world_of(call), turtle, arc));
  if (is_filling(call, turtle)) filled_add_arc(call, arc);
  return NOTHING;
}

COMMAND(arc, "arc", "degrees radius",
        "Draws part of a circle round the turtle, clockwise from straight ahead. The turtle stays "
        "where it is.",
        "arc 90 50", RESERVED) {
  double sweep = number_input(call, 0), radius = amount_input(call, 1);
  return draw_round(call, (Vec){radius, radius}, sweep);
}

COMMAND(circle, "circle", "radius", "Draws a circle round the turtle.", "circle 50") {
  double radius = amount_input(call, 0);
  return draw_round(call, (Vec){radius, radius}, 360);
}

COMMAND(
    ellipse, "ellipse", "across along",
    "Draws an ellipse round the turtle, with one radius across its heading and the other along it.",
    "ellipse 80 40") {
  double across = amount_input(call, 0);
  return draw_round(call, (Vec){across, amount_input(call, 1)}, 360);
}

static Value walk_round(Call *call, double sweep, double radius) {
  Turtle *turtle = self(call);
  double heading = turtle_heading(turtle);
  Vec centre = vec_add(turtle->at, vec_scale(heading_direction(heading + 90), radius));
  Vec end = vec_add(centre, vec_scale(heading_direction(heading + fmod(sweep, 360) - 90), radius));
  if (!world_takes_point(end)) reject_large(call, number_value(radius));
  Arc arc = {centre,
             {fabs(radius), fabs(radius)},
             heading,
             radius < 0 ? 90 : 270,
             clamp(sweep, -360, 360)};
  must(call, ink_arc(world_of(call), turtle, arc));
  int points = is_filling(call, turtle) ? (int)ceil(fabs(arc.sweep) / OUTLINE_DEGREES) : 0;
  for (int i = 1; i <= points; i++) {
    Vec point = arc_point(&arc, (double)i / points);
    filled_add_corner(call, point, vec_sub(point, arc_point(&arc, (i - 1.0) / points)));
  }
  if (fmod(sweep, 360) != 0) move_jump(world_of(call), turtle, end);
  turtle_turn_right(turtle, sweep);
  return NOTHING;
}

COMMAND(arc2, "arc2", "degrees radius",
        "Walks the turtle along part of a circle whose centre is to its right.",
        "arc2 90 50 (show pos heading) ; => [50 50] 90") {
  double sweep = number_input(call, 0);
  return walk_round(call, sweep, amount_input(call, 1));
}

COMMAND(circle2, "circle2", "radius",
        "Walks the turtle right round a circle whose centre is to its right.",
        "repeat 6 [circle2 40 right 60]") {
  return walk_round(call, 360, amount_input(call, 0));
}

COMMAND(fill, "fill", "(mode)",
        "Pours colour from where the turtle is, up to the lines round it. FMSLogo's mode, true or "
        "false, is accepted and makes no difference.",
        "circle 50 setpencolor \"gold fill", RESERVED) {
  if (call->count > 0) truth_input(call, 0);
  Simulation *simulation = simulation_of(call);
  World *world = simulation->world;
  Pen pen = self(call)->pen;
  if (world->flood.form != COLOUR_UNSET) pen.colour = world->flood;
  Scene scene = {0};
  world_scene_bounds(world, &scene);
  machine_charge(call->machine, FILL_WORK);
  Vec seed = ink_point(world, self(call)->at);
  must(call, ink_check(world, render_fill(simulation->drawing, simulation->mask, &scene, &pen, seed,
                                          world->around.cancel)));
  return NOTHING;
}

COMMAND(label, "label", "text", "Writes a word or a list in the picture, starting at the turtle.",
        "label [Hello, world]", RESERVED) {
  Simulation *simulation = simulation_of(call);
  World *world = simulation->world;
  Label label = {.at = ink_point(world, self(call)->at),
                 .height = world->label_height,
                 .text = value_string(call->store, call->inputs[0])};
  machine_charge(call->machine, LABEL_WORK);
  must(call, ink_check(world, render_label(simulation->drawing, simulation->typesetter,
                                           &self(call)->pen, label)));
  if (typesetter_take_missing_note(simulation->typesetter))
    logo_note(logo_of(call),
              "no font here has every character of that label; the Noto fonts have most");
  return NOTHING;
}

COMMAND(setlabelheight, "setlabelheight", "height",
        "Sets how tall the letters of labels are, in steps.", "setlabelheight 40 label \"big",
        RESERVED) {
  double height = positive_input(call, 0);
  if (height > TALLEST_LABEL) reject(call, call->inputs[0], "a height up to 1,000,000");
  world_of(call)->label_height = height;
  return NOTHING;
}

REPORTER(
    labelsize, "labelsize", "(text)",
    "Outputs the [width height] of a typical letter of a label, or of the text if one is given.",
    "setlabelheight 40 print last labelsize ; => 40", RESERVED) {
  double height = world_of(call)->label_height;
  const char *text = call->count ? value_string(call->store, call->inputs[0]) : "n";
  Vec size = label_size(simulation_of(call)->typesetter, text, height);
  return pair_value(call, call->count ? size : (Vec){ceil(size.x), height});
}
