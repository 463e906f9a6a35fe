// The world's size and edges, and clearing and framing the picture.
#include "words/world_words.h"
#include "world/moves.h"

#define TOPIC "the screen"

COMMAND(clean, "clean", "", "Erases the drawing, and leaves the turtle where it is.",
        "forward 50 clean show pos ; => [0 50]", RESERVED) {
  drawing_clean(simulation_of(call)->drawing);
  return NOTHING;
}

COMMAND(clearscreen, "clearscreen cs", "",
        "Erases the drawing, sends this turtle home, and makes it forget what it has smelt.",
        "forward 50 clearscreen show pos ; => [0 0]", RESERVED) {
  Turtle *turtle = self(call);
  drawing_clean(simulation_of(call)->drawing);
  move_jump(world_of(call), turtle, (Vec){0, 0});
  turtle_set_heading(turtle, 0);
  turtle->smells.count = 0;
  return NOTHING;
}

static Value set_edges(Call *call, Edges edges) {
  World *world = world_of(call);
  if (edges != world->space.edges) world_set_space(world, space_make(edges, world->space.size));
  return NOTHING;
}

COMMAND(window, "window", "",
        "Gives the world no edge, as at first. The picture grows to hold the drawing.",
        "window forward 5000 print ycor ; => 5000", RESERVED) {
  return set_edges(call, EDGES_WINDOW);
}

COMMAND(
    wrap, "wrap", "",
    "Joins each edge of the world to the opposite one. Senses then take the shortest way round.",
    "wrap forward 600 print ycor ; => -400", RESERVED) {
  return set_edges(call, EDGES_WRAP);
}

COMMAND(fence, "fence", "",
        "Makes the edges of the world four walls. Outside simulate, walking into one is an error.",
        "fence print feel 0 ; => 500", RESERVED) {
  return set_edges(call, EDGES_FENCE);
}

REPORTER(turtlemode, "turtlemode", "", "Outputs window, wrap or fence.",
         "print turtlemode ; => window", RESERVED) {
  static const char *const MODES[] = {
      [EDGES_WINDOW] = "window", [EDGES_WRAP] = "wrap", [EDGES_FENCE] = "fence"};
  return word_from_string(call->store, MODES[world_of(call)->space.edges]);
}

static double side_input(Call *call, size_t index) {
  double side = amount_input(call, index);
  if (side < WORLD_SMALLEST_SIDE) reject(call, call->inputs[index], "a length of at least 0.001");
  return side;
}

COMMAND(setworld, "setworld", "width height",
        "Sets the size of the world, which is centred on [0 0].",
        "setworld 200 100 wrap forward 60 print ycor ; => -40") {
  double width = side_input(call, 0), height = side_input(call, 1);
  world_set_space(world_of(call), space_make(world_of(call)->space.edges, (Vec){width, height}));
  return NOTHING;
}

REPORTER(world, "world", "", "Outputs the world's [width height].", "show world ; => [1000 1000]") {
  return pair_value(call, world_of(call)->space.size);
}

COMMAND(setview, "setview", "box",
        "Fixes what the picture shows, as [left bottom right top]. With [], it frames the drawing "
        "again.",
        "setview [-100 -100 100 100] forward 500") {
  static const char NEEDS_BOX[] =
      "[left bottom right top], with left below right and bottom below top";
  World *world = world_of(call);
  Value input = call->inputs[0];
  if (same(input, EMPTY_LIST) || word_is(input, "none")) {
    world->has_view = false;
    return NOTHING;
  }
  double sides[4];
  amounts_from(call, input, sides, 4, NEEDS_BOX);
  if (lesser(sides[2] - sides[0], sides[3] - sides[1]) < 1 / WORLD_LARGEST)
    reject(call, input, NEEDS_BOX);
  world->view = (Box){{sides[0], sides[1]}, {sides[2], sides[3]}};
  world->has_view = true;
  return NOTHING;
}

REPORTER(view, "view", "", "Outputs what setview has fixed, or [].",
         "setview [0 0 40 30] show view ; => [0 0 40 30]") {
  Box view = world_of(call)->view;
  if (!world_of(call)->has_view) return EMPTY_LIST;
  return LIST(call->store, number_value(view.low.x), number_value(view.low.y),
              number_value(view.high.x), number_value(view.high.y));
}

static double stretch_input(Call *call, size_t index) {
  double stretch = number_input(call, index);
  if (fabs(stretch) < 1e-6 || fabs(stretch) > 1e6)
    reject(call, call->inputs[index], "a number from a millionth to a million, or its opposite");
  return stretch;
}

COMMAND(setscrunch, "setscrunch", "across up",
        "Stretches what is drawn from now on by these two factors. The turtle keeps its place in "
        "the picture.",
        "setscrunch 2 1 circle 50", RESERVED) {
  World *world = world_of(call);
  Turtle *turtle = self(call);
  double across = stretch_input(call, 0), up = stretch_input(call, 1);
  Vec at = {turtle->at.x * (world->scrunch.x / across), turtle->at.y * (world->scrunch.y / up)};
  if (world_takes_point(at)) move_jump(world, turtle, at);
  world->scrunch = (Vec){across, up};
  return NOTHING;
}

REPORTER(scrunch, "scrunch", "", "Outputs the two factors of setscrunch.",
         "show scrunch ; => [1 1]", RESERVED) {
  return pair_value(call, world_of(call)->scrunch);
}

COMMAND(
    fullscreen, "fullscreen fs splitscreen ss textscreen ts refresh norefresh", "",
    "Does nothing. Other Logos use these words to arrange the text and the picture on the screen.",
    "fullscreen", RESERVED) {
  return NOTHING;
}
