// Turtles' names, kinds, bodies and own variables.
#include "words/agents/accessors.h"
#include "world/moves.h"
#include "world/own_variables.h"

#define TOPIC "many turtles"

static Value add_still(Call *call, KindId kind) {
  Vec place = point_input(call, 0);
  double strength = amount_input_or(call, 1, DEFAULT_STRENGTH);
  Turtle *turtle = turtle_make(world_of(call), kind, 0);
  must(call, turtle);
  turtle_set_strength(world_of(call), turtle, strength);
  turtle->pen_down = false;
  move_jump(world_of(call), turtle, place);
  return NOTHING;
}

COMMAND(addfood, "addfood", "point (strength)",
        "Puts a piece of food there, with a strength of 10000 unless one is given.",
        "addfood [30 40] print distance \"food ; => 50") {
  return add_still(call, KIND_FOOD);
}

COMMAND(addlight, "addlight", "point (strength)",
        "Puts a light there, with a strength of 10000 unless one is given.",
        "addlight [0 100] print intensity \"light ; => 1") {
  return add_still(call, KIND_LIGHT);
}

REPORTER(who, "who", "", "Outputs this turtle's name.", "hatch 1 \"ant [print who] ; => ant.1") {
  return turtle_name(call, self(call));
}

REPORTER(kind, "kind", "", "Outputs this turtle's kind.", "hatch 1 \"ant [print kind] ; => ant") {
  return word_from_string(call->store, world_kind(world_of(call), self(call)->kind)->name);
}

REPORTER(turtle, "turtle", "", "Outputs the number in this turtle's name.",
         "setturtle 2 print turtle ; => 2") {
  return number_value((double)self(call)->number);
}

REPORTER(turtles, "turtles", "", "Outputs the highest number that setturtle has used.",
         "setturtle 2 setturtle 0 print turtles ; => 2") {
  return number_value((double)world_kind(world_of(call), KIND_TURTLE)->highest);
}

REPORTER(every, "every", "kind",
         "Outputs the names of a kind's turtles, in order of birth. The kind any is all of them.",
         "hatch 2 \"ant [] show every \"any ; => [turtle.0 ant.1 ant.2]") {
  KindId kind = members_input(call, 0);
  ListBuilder names = {0};
  KIND_EACH (turtle, world_of(call), kind) list_add(call->store, &names, turtle_name(call, turtle));
  return list_finish(&names);
}

// A kind that has never been hatched has no living members, so the answer is false. But if it is
// spelt nearly like a known kind, that is reported as a mistake.
REPORTER(alivep, "alivep alive?", "name", "Outputs true if a turtle of that name is in the world.",
         "hatch 1 \"ant [die] print alivep \"ant.1 ; => false") {
  World *world = world_of(call);
  Value input = call->inputs[0];
  if (same(input, EMPTY_LIST)) return truth_result(call, false); // as `nearest` outputs for none
  Target name = named_from(call, input);
  if (name.form != TARGET_NAME) reject(call, input, "one turtle's name, such as \"ant.1");
  const Kind *kind = world_kind(world, name.kind);
  if (!kind->known && suggest_kind(world, kind->name).best) must(call, target_check(world, name));
  return truth_result(call, turtle_named(world, name.kind, name.number));
}

static Value name_of_stimulus(Call *call, const Stimulus *stimulus) {
  return turtle_name(call, (Turtle *)stimulus->turtle);
}

REPORTER(nearest, "nearest", "kind",
         "Outputs the name of the nearest other turtle of a kind, or [] if there is none.",
         "addfood [90 0] addfood [0 20] print nearest \"food ; => food.2") {
  Stimulus nearest;
  if (!nearby_nearest(world_of(call), self(call), members_input(call, 0), INFINITY, &nearest))
    return EMPTY_LIST;
  return name_of_stimulus(call, &nearest);
}

REPORTER(
    neighbors, "neighbors neighbours", "kind range",
    "Outputs the names of the others of a kind that are no further than the range, nearest first.",
    "addfood [90 0] addfood [0 20] addfood [500 0] show neighbors \"food 100 ; => [food.2 "
    "food.1]") {
  KindId kind = members_input(call, 0);
  const Stimuli *near =
      nearby_all(world_of(call), self(call), kind, limit_input(call, 1), ORDER_NEAREST);
  must(call, near);
  Value names = EMPTY_LIST;
  for (size_t i = near->count; i-- > 0;)
    names = list_prepend(call->store, name_of_stimulus(call, &near->items[i]), names);
  return names;
}

COMMAND(setstrength, "setstrength", "strength",
        "Sets how strongly this turtle gives off the smell and light of its kind.",
        "hatch 1 \"light [forward 100 setstrength 30000] print intensity \"light ; => 3") {
  turtle_set_strength(world_of(call), self(call), amount_input(call, 0));
  return NOTHING;
}

REPORTER(strength, "strength", "", "Outputs this turtle's strength.", "print strength ; => 10000") {
  return number_value(self(call)->strength);
}

COMMAND(setradius, "setradius", "radius",
        "Sets the size of this turtle, for touching, colliding and the picture.",
        "setradius 20 print touchingp [0 15] ; => true") {
  turtle_set_body(world_of(call), self(call), size_input(call, 0), self(call)->solid);
  return NOTHING;
}

REPORTER(radius, "radius", "", "Outputs this turtle's radius.", "print radius ; => 5") {
  return number_value(self(call)->radius);
}

COMMAND(setsolid, "setsolid", "truth",
        "Makes this turtle solid, or not. A solid one stops its radius short of a wall, and each "
        "tick parts it from other solid ones.",
        "setsolid \"true addwall [-9 50] [9 50] forward 100 print round ycor ; => 45") {
  turtle_set_body(world_of(call), self(call), self(call)->radius, truth_input(call, 0));
  return NOTHING;
}

REPORTER(solid, "solid solidp solid?", "", "Outputs true if this turtle is solid.",
         "print solid ; => false") {
  return truth_result(call, self(call)->solid);
}

static const char *const SHAPES[FIGURE_SHAPES + 1] = {
    [FIGURE_TURTLE] = "turtle", [FIGURE_VEHICLE] = "vehicle", [FIGURE_BIRD] = "bird",
    [FIGURE_DOT] = "dot",       [FIGURE_LIGHT] = "light",     [FIGURE_FOOD] = "food"};

COMMAND(setshape, "setshape", "shape",
        "Sets how this turtle looks: turtle, vehicle, bird, dot, light or food. Until then its "
        "kind and behaviours decide.",
        "hatch 1 \"rock [setshape \"dot setradius 20]") {
  self(call)->shape = (FigureShape)choice_input(call, 0, "shape", SHAPES);
  return NOTHING;
}

REPORTER(shape, "shape", "", "Outputs how this turtle looks.",
         "cruise 1 1 print shape ; => vehicle") {
  return word_from_string(call->store, SHAPES[turtle_shape(self(call))]);
}

_Noreturn static void fail_no_variable(Call *call) {
  fail(call->store, ERROR_NO_VALUE, "The turtles here have no variable %s of their own",
       describe(call->store, label_value(call, accessor_name(call))));
}

static inline OwnVariable *variable_of(Call *call, const World *world) {
  OwnVariable *variable = own_find(world, accessor_name(call));
  if (!variable) fail_no_variable(call);
  return variable;
}

static Value get_own(Call *call) {
  uint32_t slot = id_slot(self(call)->id);
  return (Value){own_get(variable_of(call, world_of(call)), slot)};
}

static Value set_own(Call *call) {
  uint32_t slot = id_slot(self(call)->id);
  World *world = world_of(call);
  must(call, own_set(world, variable_of(call, world), slot, call->inputs[0].bits));
  return NOTHING;
}

static const Accessors OWN_WORDS = {
    {"", "", "Outputs a variable that each turtle has of its own.", "own \"energy 50 print energy",
     TOPIC, OUTPUTS_ALWAYS, get_own, 0},
    {"set", "value", "Sets a variable that each turtle has of its own.",
     "own \"energy 50 setenergy 49", TOPIC, OUTPUTS_NEVER, set_own, 0},
};

COMMAND(
    own, "own", "name default",
    "Gives every turtle a variable of its own. The name then outputs this turtle's, and set before "
    "the name sets it.",
    "own \"energy 50 hatch 1 \"ant [setenergy 7] (print energy ask \"ant.1 [energy]) ; => 50 7") {
  Opaque label = accessor_name_input(call, "\"energy", "the turtles' variable");
  accessors_define(call, label, OWN_WORDS);
  own_declare(world_of(call), label, call->inputs[1].bits);
  return NOTHING;
}
