// Fields: the numbers that lie on the ground. `askcells` is in ask.c.
#include "world/fields/fields.h"

#include "words/agents/accessors.h"
#include "world/fields/diffusion.h"
#include "world/paths/paths.h"

#define TOPIC "fields"

enum { CELLS_A_CALL = 8 }; // going through this many cells takes about as long as a call does

static Field *known_field(Call *call, Opaque name) {
  World *world = world_of(call);
  Field *field = field_named(world, name);
  if (field) return field;
  Suggestion suggestion = suggestion_for(label_text(name));
  ARRAY_EACH (const Field, other, &world->fields) suggestion_offer(&suggestion, other->kind_name);
  fail_unknown(call, "field", suggestion, "Declare it first, as in: field \"trail 0");
}

static Field *field_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  if (!is_text(input)) reject(call, input, "a field's name, with a quote before it, as in \"trail");
  return known_field(call, label_input(call, index));
}

// The place of the target at `index`, if there is one, or else this turtle's.
static Vec place_or_here(Call *call, size_t index) {
  Vec place = self(call)->at;
  if (index < call->count)
    must(call, target_place(world_of(call), self(call), target_input(call, index), &place));
  return place;
}

static Value get_field(Call *call) {
  const Field *field = known_field(call, accessor_name(call));
  double value;
  must(call, field_get(world_of(call), field, place_or_here(call, 0), &value));
  return number_value(value);
}

static Value set_field(Call *call) {
  Field *field = known_field(call, accessor_name(call));
  double value = amount_input(call, 0);
  must(call, field_set(world_of(call), field, place_or_here(call, 1), value));
  return NOTHING;
}

static const Accessors FIELD_WORDS = {
    {"", "(target)", "Outputs a field's value in this turtle's cell, or in the target's.",
     "field \"grass 3 print grass", TOPIC, OUTPUTS_ALWAYS, get_field, 0},
    {"set", "value (target)", "Sets a field's value in this turtle's cell, or in the target's.",
     "field \"grass 3 setgrass 0", TOPIC, OUTPUTS_NEVER, set_field, 0},
};

bool is_field_word(const Procedure *procedure) {
  return procedure && procedure->declaration == &FIELD_WORDS[0];
}

COMMAND(field, "field", "name default",
        "Puts a number in every cell of the world. The name then outputs the one in this turtle's "
        "cell, and set before the name sets it. Both take a target too, for another cell.",
        "field \"grass 3 setgrass 7 (print grass (grass [50 50])) ; => 7 3") {
  World *world = world_of(call);
  Opaque name = accessor_name_input(call, "\"trail", "the field");
  KindId kind = kind_input(call, 0);
  double fallback = amount_input(call, 1);
  if (world_kind(world, kind)->known)
    fail(call->store, ERROR_BAD_INPUT,
         "%s is a kind of turtle, so it can't be a field too\nChoose another name for the field.",
         describe(call->store, call->inputs[0]));
  must(call, field_declare(world, name, kind, fallback));
  accessors_define(call, name, FIELD_WORDS);
  return NOTHING;
}

static double fraction_input(Call *call, size_t index) {
  double fraction = number_input(call, index);
  if (fraction < 0 || fraction > 1) reject(call, call->inputs[index], "a number from 0 to 1");
  return fraction;
}

COMMAND(diffuse, "diffuse", "name share (keep)",
        "Spreads a field: each cell gives that share of its value, in equal parts, to its eight "
        "neighbours, but not through a wall. Then it keeps only that fraction, if one is given.",
        "field \"heat 0 setheat 100 diffuse \"heat 0.8 (print heat (heat ahead 10)) ; => 20 10") {
  Field *field = field_input(call, 0);
  double share = fraction_input(call, 1), keep = call->count > 2 ? fraction_input(call, 2) : 1;
  must(call, field_diffuse(world_of(call), field, share, keep));
  machine_charge(call->machine, field->values->count / CELLS_A_CALL);
  return NOTHING;
}

REPORTER(around, "around", "name (range)",
         "Outputs the sum of a field over the eight cells round this turtle's, or over all the "
         "others that are within a range of cells.",
         "field \"grass 1 (print around \"grass (around \"grass 2)) ; => 8 24") {
  const Field *field = field_input(call, 0);
  int64_t range = call->count > 1 ? whole_input(call, 1) : 1;
  if (range < 0 || range > INT32_MAX)
    reject(call, call->inputs[1], "a number of cells from 0 to 2,000,000,000");
  double sum;
  must(call, field_sum_around(world_of(call), field, self(call)->at, (double)range, &sum));
  double side = lesser(2 * (double)range + 1, MAP_LARGEST_SIDE);
  machine_charge(call->machine, (size_t)(side * side) / CELLS_A_CALL);
  return number_value(sum);
}

REPORTER(fieldvalues, "fieldvalues", "name",
         "Outputs a list of a field's value in every cell, row by row from the top left.",
         "setworld 30 20 field \"heat 0 (setheat 5 cell 1 0) show fieldvalues \"heat ; => [0 5 0 0 "
         "0 0]") {
  const Field *field = field_input(call, 0);
  const Map *grid = paths_grid(world_of(call));
  must(call, grid);
  heap_expect(&call->store->heap, (double)grid->blocked.count, sizeof(Pair));
  machine_charge(call->machine, grid->blocked.count);
  Value values = EMPTY_LIST;
  for (size_t i = grid->blocked.count; i-- > 0;)
    values = list_prepend(call->store, number_value(field_value(field, i)), values);
  return values;
}

REPORTER(ahead, "ahead", "distance (bearing)",
         "Outputs the point that far in front of the turtle, or along a bearing to its left.",
         "right 90 (show ahead 30 (ahead 20 90)) ; => [30 0] [0 20]") {
  const Turtle *turtle = self(call);
  Vec direction = heading_direction(turtle_heading(turtle) - amount_input_or(call, 1, 0));
  Vec point = space_fold(&world_of(call)->space,
                         vec_add(turtle->at, vec_scale(direction, amount_input(call, 0))));
  return pair_value(call, (Vec){tidied(point.x), tidied(point.y)});
}

COMMAND(setcellsize, "setcellsize", "side",
        "Sets the side of the cells in a world with no map, for fields and for findpath. Every "
        "field is filled with its default again.",
        "setcellsize 50 show cell 0 0 ; => [-475 475]") {
  double side = amount_input(call, 0);
  if (side < WORLD_SMALLEST_SIDE || !world_takes(side * MAP_LARGEST_SIDE))
    reject(call, call->inputs[0], "a length from 0.001 to 1e46");
  cells_set_side(world_of(call), side);
  return NOTHING;
}

REPORTER(cellsize, "cellsize", "", "Outputs the side of a cell: the map's, if there is one.",
         "print cellsize ; => 10") {
  const World *world = world_of(call);
  return number_value(map_exists(&world->map) ? world->map.side : world->cell_side);
}

COMMAND(showfield, "showfield", "name colour (low) (high)",
        "Paints a field beneath the ink: clear at the low value, which is 0 unless it is given, "
        "and in full colour at the high one, or else at the field's greatest.",
        "field \"heat 0 setheat 100 repeat 9 [diffuse \"heat 1] showfield \"heat \"red") {
  Field *field = field_input(call, 0);
  Colour colour = colour_input(call, 1);
  double low = amount_input_or(call, 2, 0), high = amount_input_or(call, 3, 0);
  if (call->count > 3 && high == low)
    reject(call, call->inputs[3], "a high value that is not the same as the low one");
  field->is_shown = true;
  field->colour = colouring_look_up(&simulation_of(call)->drawing->colouring, colour);
  field->low = low;
  field->high = high;
  field->has_high = call->count > 3;
  return NOTHING;
}

COMMAND(
    hidefield, "hidefield", "name", "Stops painting a field.",
    "field \"heat 0 showfield \"heat \"red hidefield \"heat print fieldshownp \"heat ; => false") {
  field_input(call, 0)->is_shown = false;
  return NOTHING;
}

REPORTER(fieldshownp, "fieldshownp fieldshown?", "name",
         "Outputs true if a field is being painted.",
         "field \"heat 0 showfield \"heat \"red print fieldshownp \"heat ; => true") {
  return truth_result(call, field_input(call, 0)->is_shown);
}
