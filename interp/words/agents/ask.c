// Hatching turtles, asking them to do things, and their deaths.
#include "words/agents/ask.h"

#define TOPIC "many turtles"

// What `ask` and `hatch` keep. Their turns are a list of ids, or the number still to be hatched.
enum { KEPT_TURNS, KEPT_INSTRUCTIONS, KEPT_KIND, KEPT_ASKER, KEPT_PHASE };

// A list that has ended its asker's process, or its life, has the others take their turns first.
static Resume next_turn;

static bool is_in_this_phase(Call *call, const Value *kept) {
  return as_number(kept[KEPT_PHASE]) == simulation_of(call)->phase;
}

Value unwind_if_dead(Call *call, TurtleId id, Value result) {
  const Simulation *simulation = simulation_of(call);
  const Launch *launch = simulation_running_launch(simulation);
  bool is_dead = !world_turtle(simulation->world, id);
  if (!is_dead && !(launch && !launch_turtle(simulation, launch))) return result;
  Frame *asking = frame_find(call, next_turn, is_in_this_phase);
  if (asking) return is_dead ? frame_resume(call, asking, NOTHING) : result;
  if (launch) return end_running_process(call);
  return simulation->phase == PHASE_DECIDING ? abandon_behaviour(call) : result;
}

static Turtle *next_to_ask(Call *call) {
  for (const Pair *cell = as_pair(call->inputs[KEPT_TURNS]); cell; cell = cell->rest) {
    call->inputs[KEPT_TURNS] = list_value(cell->rest);
    Turtle *turtle = world_turtle(world_of(call), as_id(cell->first));
    if (turtle) return turtle;
  }
  return NULL;
}

// The kind is looked up each time, in case a newborn has cleared the world.
static Turtle *next_to_hatch(Call *call) {
  double left = as_number(call->inputs[KEPT_TURNS]);
  const Turtle *parent = world_turtle(world_of(call), as_id(call->inputs[KEPT_ASKER]));
  if (left == 0 || !parent) return NULL;
  call->inputs[KEPT_TURNS] = number_value(left - 1);
  Turtle *turtle = turtle_hatch(world_of(call), parent, kind_input(call, KEPT_KIND));
  must(call, turtle);
  return turtle;
}

static Value take_turn(Call *call, Value result, Want want) {
  const Turtle *turtle =
      is_list(call->inputs[KEPT_TURNS]) ? next_to_ask(call) : next_to_hatch(call);
  if (!turtle) return unwind_if_dead(call, as_id(call->inputs[KEPT_ASKER]), result);
  simulation_of(call)->turtle->value = id_value(turtle->id);
  return run_then(call, call->inputs[KEPT_INSTRUCTIONS], want, next_turn);
}

static Value next_turn(Call *call, Value result) { return take_turn(call, result, WANT_NOTHING); }

static Value start_turns(Call *call, Value turns, Value instructions, Value kind, Want want) {
  Simulation *simulation = simulation_of(call);
  if (is_array(instructions)) reject(call, instructions, "a list of instructions");
  Value asker = id_value(self(call)->id);
  call_drop_to(call, 0);
  Value kept[] = {turns, instructions, kind, asker, number_value(simulation->phase)};
  for (size_t i = 0; i < COUNT_OF(kept); i++) call_keep(call, kept[i]);
  call_bind(call, simulation->turtle, asker);
  call_forbid_yielding(call);
  return take_turn(call, NOTHING, want);
}

COMMAND(hatch, "hatch", "count kind [instructions]",
        "Makes that many turtles of a kind, with this one's place, heading, pen and own variables. "
        "Each runs the instructions as it is born.",
        "hatch 3 \"ant [right 120 * count every \"ant forward 50] show every \"ant ; => [ant.1 "
        "ant.2 ant.3]") {
  World *world = world_of(call);
  size_t count = count_input(call, 0);
  KindId kind = kind_input(call, 1);
  if (kind == KIND_WALL || kind == KIND_ANY)
    reject(call, call->inputs[1],
           "another name for the kind, as wall and any have meanings of their own");
  must(call, count <= MOST_TURTLES || world_fail(world, FAULT_MANY_TURTLES));
  heap_expect(&call->store->heap, (double)(world->everyone.count + count), sizeof(Turtle));
  world_kind(world, kind)->known = true;
  return start_turns(call, number_value((double)count), call->inputs[2], call->inputs[1],
                     WANT_NOTHING);
}

// It is made at home the first time that it is wanted.
static Turtle *numbered_turtle(Call *call, double number) {
  if (number < 0 || number != floor(number) || number > (double)HIGHEST_TURTLE_NUMBER)
    reject(call, number_value(number),
           "a turtle's name or its number, which is whole and 0 or more");
  Turtle *turtle = turtle_named(world_of(call), KIND_TURTLE, (uint64_t)number);
  if (!turtle) turtle = turtle_make(world_of(call), KIND_TURTLE, (uint64_t)number);
  must(call, turtle);
  return turtle;
}

// A number stands for the name of its turtle.
static Target who_from(Call *call, Value who) {
  double number;
  if (to_number(who, &number))
    return target_name(KIND_TURTLE, numbered_turtle(call, number)->number);
  Target target = named_from(call, who);
  if (target_is_wall(target)) reject(call, who, "turtles, and walls are not turtles");
  must(call, target_check(world_of(call), target));
  return target;
}

static Turtle *living(Call *call, Target name) {
  Stimulus found;
  Turtle *turtle = turtle_named(world_of(call), name.kind, name.number);
  must(call, turtle || target_find(world_of(call), self(call), name, &found));
  return turtle;
}

// A name in a list may be of one that has died since the list was made.
static void add_turns(Call *call, ListBuilder *turns, Value who, bool is_in_list) {
  World *world = world_of(call);
  const Turtle *turtle = lately_named(call, who);
  if (!turtle) {
    Target target = who_from(call, who);
    if (target.form == TARGET_NAME)
      turtle = is_in_list ? turtle_named(world, target.kind, target.number) : living(call, target);
    else
      KIND_EACH (each, world, target.kind) list_add(call->store, turns, id_value(each->id));
  }
  if (turtle) list_add(call->store, turns, id_value(turtle->id));
}

CONTROL(ask, "ask", "who [instructions]",
        "Runs the instructions as another turtle: a name, a number, each of a kind, or each of a "
        "list. For one turtle, it outputs what they output.",
        "hatch 2 \"ant [] ask \"ant [forward 10] show ask \"ant.2 [pos] ; => [0 10]") {
  Value who = call->inputs[0];
  ListBuilder turns = {0};
  if (is_list(who))
    LIST_EACH (cell, call->store, who) add_turns(call, &turns, cell->first, true);
  else
    add_turns(call, &turns, who, false);
  return start_turns(call, list_finish(&turns), call->inputs[1], NOTHING,
                     turns.first == turns.last ? WANT_EITHER : WANT_NOTHING);
}

COMMAND(setturtle, "setturtle", "who",
        "Makes the turtle with that name or number the one in use. Number n is turtle.n, which is "
        "made the first time.",
        "setturtle 2 print who ; => turtle.2") {
  Target target = who_from(call, call->inputs[0]);
  if (target.form != TARGET_NAME)
    reject(call, call->inputs[0], "one turtle's name or number, such as \"ant.1");
  simulation_of(call)->turtle->value = id_value(living(call, target)->id);
  return NOTHING;
}

COMMAND(die, "die", "",
        "Removes this turtle, and ends its processes and the list that is running as it.",
        "hatch 2 \"ant [] ask \"ant.1 [die] show every \"ant ; => [ant.2]") {
  Turtle *turtle = self(call);
  TurtleId id = turtle->id;
  if (id == FIRST_TURTLE)
    fail(call->store, ERROR_OTHER,
         "The first turtle, turtle.0, can't die\nUse hideturtle to keep it out of sight.");
  simulation_of(call)->has_void_launches |= turtle->processes > 0;
  turtle_die(world_of(call), turtle);
  return unwind_if_dead(call, id, NOTHING);
}

COMMAND(clearworld, "clearworld", "",
        "Starts the world and the drawing afresh. Procedures, variables and plots stay.",
        "hatch 5 \"ant [] clearworld show every \"any ; => [turtle.0]") {
  Simulation *simulation = simulation_of(call);
  TurtleId id = self(call)->id;
  uint32_t unlaunches = world_turtle(simulation->world, FIRST_TURTLE)->unlaunches;
  world_clear(simulation->world);
  world_turtle(simulation->world, FIRST_TURTLE)->unlaunches = unlaunches + 1;
  simulation->has_void_launches = true;
  simulation->pace = PACE_UNSET;
  drawing_reset(simulation->drawing);
  return unwind_if_dead(call, id, NOTHING);
}
