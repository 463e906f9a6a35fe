// Moving and turning the turtle.
#include "words/drawing/filled.h"
#include "world/moves.h"

#define TOPIC "moving"

static Value walk(Call *call, double distance) {
  if (!logo_may_step(logo_of(call))) return pause_and_retry(call);
  Turtle *turtle = self(call);
  must(call, move_forward(world_of(call), turtle, distance));
  filled_follow_walk(call, turtle, distance);
  return yield_turn(call);
}

COMMAND(forward, "forward fd", "distance",
        "Moves the turtle ahead by that many steps, drawing if its pen is down.",
        "forward 100 show pos ; => [0 100]", RESERVED) {
  return walk(call, amount_input(call, 0));
}

COMMAND(back, "back bk", "distance",
        "Moves the turtle backwards by that many steps, without turning it.",
        "back 30 show pos ; => [0 -30]", RESERVED) {
  return walk(call, -amount_input(call, 0));
}

COMMAND(left, "left lt", "degrees", "Turns the turtle anticlockwise, on the spot.",
        "left 90 print heading ; => 270", RESERVED) {
  turtle_turn_right(self(call), -number_input(call, 0));
  return NOTHING;
}

COMMAND(right, "right rt", "degrees", "Turns the turtle clockwise, on the spot.",
        "right 90 print heading ; => 90", RESERVED) {
  turtle_turn_right(self(call), number_input(call, 0));
  return NOTHING;
}

COMMAND(setheading, "setheading seth", "degrees",
        "Turns the turtle to a heading: 0 is up, 90 is right, 180 is down.",
        "setheading 180 forward 5 show pos ; => [0 -5]", RESERVED) {
  turtle_set_heading(self(call), number_input(call, 0));
  return NOTHING;
}

static Value go_to(Call *call, Vec point) {
  Turtle *turtle = self(call);
  Vec way = move_way_to(world_of(call), turtle, point);
  must(call, move_to(world_of(call), turtle, point));
  if (is_filling(call, turtle)) filled_add_corner(call, turtle->at, way);
  return NOTHING;
}

COMMAND(setpos, "setpos", "point",
        "Moves the turtle straight to a point, over any wall, drawing if its pen is down.",
        "setpos [30 40] print ycor ; => 40", RESERVED) {
  return go_to(call, point_input(call, 0));
}

COMMAND(setxy, "setxy", "x y", "Like setpos, with the two numbers given apart.",
        "setxy 30 40 show pos ; => [30 40]", RESERVED) {
  double x = amount_input(call, 0);
  return go_to(call, (Vec){x, amount_input(call, 1)});
}

COMMAND(setx, "setx", "x", "Moves the turtle across, to that x.", "setx 30 show pos ; => [30 0]",
        RESERVED) {
  return go_to(call, (Vec){amount_input(call, 0), self(call)->at.y});
}

COMMAND(sety, "sety", "y", "Moves the turtle up or down, to that y.",
        "sety 40 show pos ; => [0 40]", RESERVED) {
  return go_to(call, (Vec){self(call)->at.x, amount_input(call, 0)});
}

COMMAND(home, "home", "",
        "Moves the turtle to [0 0], drawing if its pen is down, and turns it to face up.",
        "right 30 forward 50 home (show pos heading) ; => [0 0] 0", RESERVED) {
  go_to(call, (Vec){0, 0});
  turtle_set_heading(self(call), 0);
  return NOTHING;
}

COMMAND(jumpto, "jumpto", "target",
        "Puts the turtle at a point, a named turtle or the nearest of a kind, without drawing.",
        "addfood [30 40] jumpto \"food show pos ; => [30 40]") {
  Vec place;
  must(call, target_place(world_of(call), self(call), target_input(call, 0), &place));
  Vec way = move_way_to(world_of(call), self(call), place);
  move_jump(world_of(call), self(call), place);
  if (is_filling(call, self(call))) filled_add_corner(call, self(call)->at, way);
  return NOTHING;
}

COMMAND(scatter, "scatter", "",
        "Puts the turtle at a random free place with a random heading, without drawing.",
        "hatch 20 \"ant [scatter]") {
  must(call, move_scatter(world_of(call), self(call)));
  return NOTHING;
}

REPORTER(pos, "pos", "", "Outputs the turtle's place, as [x y].",
         "repeat 3 [forward 100 right 120] show pos ; => [0 0]", RESERVED) {
  Vec at = self(call)->at;
  return pair_value(call, (Vec){tidied(at.x), tidied(at.y)});
}

REPORTER(xcor, "xcor", "", "Outputs how far the turtle is to the right of home.",
         "right 90 forward 7 print xcor ; => 7") {
  return number_value(tidied(self(call)->at.x));
}

REPORTER(ycor, "ycor", "", "Outputs how far the turtle is above home.",
         "forward 7 print ycor ; => 7") {
  return number_value(tidied(self(call)->at.y));
}

REPORTER(heading, "heading", "",
         "Outputs the way that the turtle faces, in degrees clockwise from up.",
         "right 450 print heading ; => 90", RESERVED) {
  return angle_value(turtle_heading(self(call)));
}

REPORTER(bumpedp, "bumpedp bumped?", "", "Outputs true if a wall cut the turtle's last move short.",
         "addwall [-9 50] [9 50] forward 100 print bumpedp ; => true") {
  return truth_result(call, self(call)->bumped);
}
