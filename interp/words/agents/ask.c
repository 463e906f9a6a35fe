// The words that run a list as other turtles (ask, gather, hatch, clone, askcells), and `die`.
#include "words/agents/ask.h"

#include "world/fields/fields.h"
#include "world/paths/paths.h"

#define TOPIC "many turtles"

// Each of these words runs a list as one turtle after another. They differ in where the next turtle
// comes from, and in what they keep meanwhile:
//
//                   KEPT_TURNS               KEPT_EXTRA
//   ask             the ids still to come    1 if it asks several where a value may be wanted
//   gather          likewise                 the results so far, last first
//   hatch           how many are to come     the kind's name
//   clone           likewise
//   askcells        the next cell's index    the id of the turtle for the last cell
typedef enum { TURNS_ASK, TURNS_GATHER, TURNS_HATCH, TURNS_CLONE, TURNS_CELLS } Turns;
enum { KEPT_TURNS, KEPT_INSTRUCTIONS, KEPT_EXTRA, KEPT_ASKER, KEPT_PHASE, KEPT_SORT };

static Turns sort_of_turns(const Call *call) { return (Turns)as_number(call->inputs[KEPT_SORT]); }

// Who is unwound when a turtle dies?
//
// Invariant: no instruction runs as a dead turtle during a tick or an `ask`, and none runs in a
// process that has been ended. So `unwind_if_dead` is called wherever that might begin: after
// `die`, `unlaunch` and `clearworld`, and on coming back from `ask` or `simulate`. It ends the
// innermost of:
//
//   1. the turtle's turn in one of the words above, which goes on with the next turtle;
//   2. the process that is running;
//   3. the behaviour whose instructions are running.
//
// With none of these, as at the prompt, the first turtle takes over.
//
// If the turtle that called `ask` dies during it, the remaining turtles still run the list. The
// caller is unwound afterwards. In `ask "fox [ask "any [if kind = "fox [die]] print 1]`, the inner
// `ask` visits every turtle, and only then is the first fox's turn ended, before it can print.
//
// An `ask` that began in another phase of the tick is outside the `simulate`, and is left alone.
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

// It passes over those that have died since the list was made.
static inline Turtle *next_to_ask(Call *call) {
  const World *world = world_of(call);
  for (const Pair *cell = as_pair(call->inputs[KEPT_TURNS]); cell; cell = cell->rest) {
    call->inputs[KEPT_TURNS] = list_value(cell->rest);
    Turtle *turtle = world_turtle(world, as_id(cell->first));
    if (!turtle) continue;
    uint32_t next = cell->rest ? id_slot(as_id(cell->rest->first)) : NO_INDEX;
    if (next < world->turtles.count) turtle_prefetch(&world->turtles.items[next]);
    return turtle;
  }
  return NULL;
}

static void copy_closure(Store *store, Opaque *closure) {
  const Array *old = as_array((Value){*closure});
  Array *copy = array_new(store, old->count, 0);
  memcpy(copy->items, old->items, old->count * sizeof(Value));
  *closure = array_value(copy).bits;
}

// A behaviour remembers what it does to its variables, so a clone needs variables of its own.
static void copy_closures(Store *store, const Turtle *clone) {
  ARRAY_EACH (Behaviour, behaviour, &clone->behaviours)
    if (behaviour->has_code) copy_closure(store, &behaviour->code);
  if (!clone->rule_set) return;
  ARRAY_EACH (Symbol, symbol, &clone->rule_set->symbols)
    if (symbol->is_sensor) copy_closure(store, &symbol->code);
  ARRAY_EACH (Effector, effector, &clone->rule_set->effectors) copy_closure(store, &effector->code);
}

// The kind is looked up each time, in case a newborn has cleared the world.
static Turtle *next_to_hatch(Call *call) {
  double left = as_number(call->inputs[KEPT_TURNS]);
  const Turtle *parent = world_turtle(world_to_change(call), as_id(call->inputs[KEPT_ASKER]));
  if (left == 0 || !parent) return NULL;
  call->inputs[KEPT_TURNS] = number_value(left - 1);
  Turtle *turtle = sort_of_turns(call) == TURNS_CLONE
                       ? turtle_clone(world_of(call), parent)
                       : turtle_hatch(world_of(call), parent, kind_input(call, KEPT_EXTRA));
  must(call, turtle);
  copy_closures(call->store, turtle);
  return turtle;
}

static void remove_turtle(Call *call, Turtle *turtle) {
  simulation_of(call)->has_void_launches |= turtle->processes > 0;
  turtle_die(world_of(call), turtle);
}

static void leave_cell(Call *call) {
  Value last = call->inputs[KEPT_EXTRA];
  Turtle *turtle = is_number(last) ? world_turtle(world_of(call), as_id(last)) : NULL;
  if (turtle) remove_turtle(call, turtle);
}

// Each cell gets a fresh turtle, so that nothing is carried from one to the next.
static Turtle *next_cell(Call *call) {
  world_to_change(call);
  leave_cell(call);
  const Map *grid = paths_grid(world_of(call));
  must(call, grid);
  size_t index = (size_t)as_number(call->inputs[KEPT_TURNS]), columns = (size_t)grid->columns;
  while (index < grid->blocked.count && grid->blocked.items[index]) index++;
  if (index >= grid->blocked.count) return NULL;
  size_t row = index / columns;
  Vec middle = map_centre(grid, (Vec){(double)(index % columns), (double)row});
  Turtle *turtle = turtle_for_cell(world_of(call), space_admit(&world_of(call)->space, middle));
  must(call, turtle);
  call->inputs[KEPT_TURNS] = number_value((double)index + 1);
  call->inputs[KEPT_EXTRA] = id_value(turtle->id);
  return turtle;
}

static inline Value run_as(Call *call, const Turtle *turtle, Want want) {
  simulation_of(call)->turtle->value = id_value(turtle->id);
  return run_then(call, call->inputs[KEPT_INSTRUCTIONS], want, next_turn);
}

static Value take_turn(Call *call, Value result, Want want) {
  Turns sort = sort_of_turns(call);
  const Turtle *turtle = sort <= TURNS_GATHER  ? next_to_ask(call)
                         : sort == TURNS_CELLS ? next_cell(call)
                                               : next_to_hatch(call);
  if (!turtle && sort == TURNS_GATHER)
    result = list_reversed(call->store, call->inputs[KEPT_EXTRA]);
  if (!turtle) return unwind_if_dead(call, as_id(call->inputs[KEPT_ASKER]), result);
  return run_as(call, turtle, want);
}

// A turtle that dies in its turn of a `gather` has no result.
static Value next_turn(Call *call, Value result) {
  if (sort_of_turns(call) == TURNS_ASK && is_number(call->inputs[KEPT_EXTRA]) &&
      !same(result, NOTHING))
    fail(call->store, ERROR_UNUSED_VALUE,
         "You don't say what to do with %s\nFor a list with each turtle's value, use gather in "
         "place of %s.",
         describe(call->store, result), call_name(call));
  const Turtle *turtle = sort_of_turns(call) == TURNS_ASK ? next_to_ask(call) : NULL;
  if (turtle) return run_as(call, turtle, WANT_NOTHING); // the commonest case, by the shortest way
  if (sort_of_turns(call) != TURNS_GATHER) return take_turn(call, result, WANT_NOTHING);
  if (!same(result, NOTHING))
    call->inputs[KEPT_EXTRA] = list_prepend(call->store, result, call->inputs[KEPT_EXTRA]);
  return take_turn(call, NOTHING, WANT_VALUE);
}

static Value start_turns(Call *call, Turns sort, Value turns, Value instructions, Value extra,
                         Want want) {
  Simulation *simulation = simulation_of(call);
  if (is_array(instructions)) reject(call, instructions, "a list of instructions");
  Value asker = id_value(self(call)->id);
  call_drop_to(call, 0);
  Value kept[] = {
      turns, instructions, extra, asker, number_value(simulation->phase), number_value(sort)};
  for (size_t i = 0; i < COUNT_OF(kept); i++) call_keep(call, kept[i]);
  call_bind(call, simulation->turtle, asker);
  call_forbid_yielding(call);
  if (sort == TURNS_CELLS) call_on_abandon(call, leave_cell);
  return take_turn(call, NOTHING, want);
}

static Value births_input(Call *call) {
  World *world = world_of(call);
  size_t count = count_input(call, 0);
  must(call, count <= MOST_TURTLES || world_fail(world, FAULT_MANY_TURTLES));
  heap_expect(&call->store->heap, (double)(world->everyone.count + count), sizeof(Turtle));
  return number_value((double)count);
}

COMMAND(hatch, "hatch", "count kind [instructions]",
        "Makes that many turtles of a kind, with this one's place, heading, pen and own variables. "
        "Each runs the instructions as it is born.",
        "hatch 3 \"ant [right 120 * count every \"ant forward 50] show every \"ant ; => [ant.1 "
        "ant.2 ant.3]") {
  World *world = world_of(call);
  Value count = births_input(call);
  KindId kind = kind_input(call, 1);
  if (kind == KIND_WALL || kind == KIND_ANY)
    reject(call, call->inputs[1],
           "another name for the kind, as wall and any have meanings of their own");
  if (field_of_target(world, target_kind(kind)))
    reject(call, call->inputs[1], "another name for the kind, as a field has that one");
  world_kind(world, kind)->known = true;
  return start_turns(call, TURNS_HATCH, count, call->inputs[2], call->inputs[1], WANT_NOTHING);
}

COMMAND(clone, "clone", "count [instructions]",
        "Like hatch, but the newborns are of this turtle's kind, and have its body, eyes, limits, "
        "behaviours and rules too. They have none of its processes.",
        "hatch 1 \"ewe [cruise 2 2 clone 1 [right 90]] simulate 5 show gather \"ewe [pos] ; => [[0 "
        "10] [10 0]]") {
  if (self(call)->kind == KIND_CELL)
    fail(call->store, ERROR_OTHER, "Can't clone a cell\nTo make a turtle there, use hatch.");
  return start_turns(call, TURNS_CLONE, births_input(call), call->inputs[1], NOTHING, WANT_NOTHING);
}

// It is made at home the first time that it is wanted.
static Turtle *numbered_turtle(Call *call, double number) {
  if (number < 0 || number != floor(number) || number > (double)HIGHEST_TURTLE_NUMBER)
    reject(call, number_value(number),
           "a turtle's name or its number, which is whole and 0 or more");
  Turtle *turtle = turtle_named(world_of(call), KIND_TURTLE, (uint64_t)number);
  if (!turtle) turtle = turtle_make(world_to_change(call), KIND_TURTLE, (uint64_t)number);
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

// As `list_add`, but in line, since every turn of every `ask` pays for it.
static inline void add_turn(Store *store, ListBuilder *turns, const Turtle *turtle) {
  Pair *cell = pair_new(store, id_value(turtle->id), NULL);
  *(turns->first ? &turns->last->rest : &turns->first) = cell;
  turns->last = cell;
}

static void add_members(Call *call, ListBuilder *turns, KindId kind, bool at_random) {
  ListBuilder members = {0};
  KIND_EACH (each, world_of(call), kind) add_turn(call->store, at_random ? &members : turns, each);
  if (!at_random) return;
  LIST_EACH (cell, call->store,
             list_shuffled(call->store, list_finish(&members), &logo_of(call)->random))
    list_add(call->store, turns, cell->first);
}

// A name in a list may be of one that has died since the list was made.
static void add_turns(Call *call, ListBuilder *turns, Value who, bool is_in_list, bool at_random) {
  Target target = who_from(call, who);
  if (target.form != TARGET_NAME) {
    add_members(call, turns, target.kind, at_random);
    return;
  }
  const Turtle *turtle =
      is_in_list ? turtle_named(world_of(call), target.kind, target.number) : living(call, target);
  if (turtle) add_turn(call->store, turns, turtle);
}

static ListBuilder turns_input(Call *call, bool at_random) {
  const World *world = world_of(call);
  bool is_many = is_list(call->inputs[0]);
  Value all = is_many ? call->inputs[0] : list_prepend(call->store, call->inputs[0], EMPTY_LIST);
  ListBuilder turns = {0};
  LIST_EACH (cell, call->store, all) {
    const Turtle *turtle = recently_named(call, world, cell->first);
    if (turtle)
      add_turn(call->store, &turns, turtle);
    else
      add_turns(call, &turns, cell->first, is_many, at_random);
  }
  return turns;
}

CONTROL(ask, "ask", "who [instructions]",
        "Runs the instructions as another turtle: a name, a number, each of a kind, or each of a "
        "list. For one turtle, it outputs what they output.",
        "hatch 2 \"ant [] ask \"ant [forward 10] show ask \"ant.2 [pos] ; => [0 10]") {
  ListBuilder turns = turns_input(call, world_of(call)->has_random_turns);
  bool is_one = turns.first == turns.last,
       may_mean_gather = !is_one && call_want(call) != WANT_NOTHING;
  return start_turns(call, TURNS_ASK, list_finish(&turns), call->inputs[1],
                     may_mean_gather ? number_value(1) : NOTHING,
                     is_one || may_mean_gather ? WANT_EITHER : WANT_NOTHING);
}

REPORTER(
    gather, "gather", "who [expression]",
    "Outputs a list of what the expression is for each turtle of a kind, in order of birth, or "
    "for each of a list.",
    "hatch 3 \"ant [forward 10 * count every \"ant] show gather \"ant [ycor] ; => [10 20 30]") {
  ListBuilder turns = turns_input(call, false);
  return start_turns(call, TURNS_GATHER, list_finish(&turns), call->inputs[1], EMPTY_LIST,
                     WANT_VALUE);
}

static const char *const TURN_ORDERS[] = {"birth", "random", NULL};

COMMAND(
    setturnorder, "setturnorder", "order",
    "Sets the order in which processes take their turns in a tick, and in which ask goes through "
    "a kind: birth, or random for a fresh order each time, which favours nobody.",
    "setturnorder \"random print turnorder ; => random") {
  world_of(call)->has_random_turns = choice_input(call, 0, "order", TURN_ORDERS);
  return NOTHING;
}

REPORTER(turnorder, "turnorder", "",
         "Outputs birth or random: the order in which turtles take turns.",
         "print turnorder ; => birth") {
  return word_from_string(call->store, TURN_ORDERS[world_of(call)->has_random_turns]);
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
  remove_turtle(call, turtle);
  return unwind_if_dead(call, id, NOTHING);
}

COMMAND(clearworld, "clearworld", "",
        "Starts the world and the drawing afresh. Procedures, variables and plots stay.",
        "hatch 5 \"ant [] clearworld show every \"any ; => [turtle.0]") {
  Simulation *simulation = simulation_of(call);
  TurtleId id = self(call)->id;
  uint32_t unlaunches = world_turtle(simulation->world, FIRST_TURTLE)->unlaunches;
  world_clear(simulation->world);
  array_free(&simulation->sense_log);
  world_turtle(simulation->world, FIRST_TURTLE)->unlaunches = unlaunches + 1;
  simulation->has_void_launches = true;
  simulation->pace = PACE_UNSET;
  drawing_reset(simulation->drawing);
  return unwind_if_dead(call, id, NOTHING);
}

#undef TOPIC
#define TOPIC "fields"

COMMAND(
    askcells, "askcells", "[instructions]",
    "Runs the instructions for each free cell, row by row from the top left, as an unseen turtle "
    "at its middle with its pen up.",
    "setworld 30 10 field \"heat 0 askcells [setheat xcor] show fieldvalues \"heat ; => [-10 0 "
    "10]") {
  return start_turns(call, TURNS_CELLS, number_value(0), call->inputs[0], NOTHING, WANT_NOTHING);
}
