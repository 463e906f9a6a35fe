// Processes and the clock. `simulate` takes the world through the phases of each tick, and runs on
// the machine whatever Logo they call for.
#include <inttypes.h>

#include "vm/loops.h"
#include "words/agents/ask.h"
#include "world/tick.h"

#define TOPIC "time"

enum { TICKS_A_SECOND = 60, CACHE_LINE = 64 };

COMMAND(launch, "launch", "[instructions]",
        "Gives this turtle a process, which runs during simulate. It gives way to the others at "
        "each move.",
        "launch [forever [forward 2]] simulate 10 show pos ; => [0 20]") {
  Simulation *simulation = simulation_of(call);
  Turtle *turtle = self(call);
  if (simulation->launches.count == simulation->launches.capacity &&
      simulation->phase != PHASE_PROCESSES)
    simulation_drop_ended_launches(simulation);
  if (!array_reserve(&simulation->launches, 1)) heap_fail_exhausted(&call->store->heap);
  Process *process =
      process_new(call, (Value){closure_input(call, 0)}, simulation->turtle, id_value(turtle->id));
  uint64_t first_tick = simulation->world->ticks + simulation->world->ticking;
  array_push(&simulation->launches, (Launch){process, turtle->id, turtle->unlaunches, first_tick});
  turtle->processes++;
  return NOTHING;
}

COMMAND(unlaunch, "unlaunch", "", "Ends all of this turtle's processes.",
        "launch [forever [forward 1]] simulate 3 unlaunch simulate 3 print ycor ; => 3") {
  Turtle *turtle = self(call);
  simulation_of(call)->has_void_launches |= turtle->processes > 0;
  turtle->processes = 0;
  turtle->unlaunches++;
  return unwind_if_dead(call, turtle->id, NOTHING);
}

// What `simulate` keeps.
enum { KEPT_TICKS_LEFT, KEPT_CONDITION, KEPT_CALLER, KEPT_QUESTION };

#define UNTIL_STILL (-1)

static Resume continue_simulation, end_turn, take_answer, take_condition;

// An error or a `throw` has cut the tick short. Whose turn it was is added to the message.
static void abandon_simulation(Call *call) {
  Simulation *simulation = simulation_of(call);
  const Launch *launch = simulation_running_launch(simulation);
  const Turtle *turtle = launch ? world_turtle(simulation->world, launch->turtle)
                         : simulation->phase == PHASE_DECIDING
                             ? tick_current_turtle(simulation->world)
                             : NULL;
  if (turtle) {
    Text *context = &call->store->error.context;
    const char *kind = world_kind(simulation->world, turtle->kind)->name;
    text_add(context, launch ? "in a process of " : "in a behaviour of ");
    text_add_printable(context, kind, strlen(kind));
    text_format(context, ".%" PRIu64 ", at tick %" PRIu64 "\n", turtle->number,
                simulation->world->ticks);
  }
  tick_abandon(simulation->world);
  simulation->phase = PHASE_IDLE;
  simulation->has_void_launches = true;
}

static bool is_over(Call *call) {
  Simulation *simulation = simulation_of(call);
  double left = as_number(call->inputs[KEPT_TICKS_LEFT]);
  simulation_drop_ended_launches(simulation);
  if (left == UNTIL_STILL)
    return simulation->launches.count == 0 && simulation->world->behaving == 0;
  return left == 0;
}

static Value finish(Call *call) {
  simulation_of(call)->phase = PHASE_IDLE;
  call_on_abandon(call, NULL);
  return unwind_if_dead(call, as_id(call->inputs[KEPT_CALLER]), NOTHING);
}

// The inside-out form of the Fisher-Yates shuffle.
static void draw_turn_order(Call *call) {
  Simulation *simulation = simulation_of(call);
  simulation->turn_order.count = 0;
  if (!simulation->world->has_random_turns) return;
  if (!array_reserve(&simulation->turn_order, simulation->launches.count))
    heap_fail_exhausted(&call->store->heap);
  uint32_t *order = simulation->turn_order.items;
  for (uint32_t i = 0; i < simulation->launches.count; i++) {
    size_t place = (size_t)random_below(&logo_of(call)->random, i + 1);
    array_push(&simulation->turn_order, place < i ? order[place] : i);
    order[place] = i;
  }
}

static void begin_tick(Call *call) {
  Simulation *simulation = simulation_of(call);
  machine_charge(call->machine, 1 + simulation->world->behaving);
  double left = as_number(call->inputs[KEPT_TICKS_LEFT]);
  if (left != UNTIL_STILL) call->inputs[KEPT_TICKS_LEFT] = number_value(left - 1);
  draw_turn_order(call);
  tick_begin(simulation->world);
  simulation->phase = PHASE_PROCESSES;
  simulation->next_launch = 0;
  simulation->due_launches = simulation->launches.count;
}

// In a crowd, a turn is mostly spent waiting for memory. So what the next turns need is asked for
// early, in stages: a launch leads to its process and turtle, and a process to its stacks.
static void prefetch_turns(const Simulation *simulation) {
  if (simulation->next_launch + 8 >= simulation->due_launches) return;
  __builtin_prefetch(launch_in_turn(simulation, simulation->next_launch + 8));
  const Launch *later = launch_in_turn(simulation, simulation->next_launch + 4);
  __builtin_prefetch(later->process);
  __builtin_prefetch((const char *)later->process + CACHE_LINE);
  if (id_slot(later->turtle) < simulation->world->turtles.count) {
    const Turtle *turtle = &simulation->world->turtles.items[id_slot(later->turtle)];
    turtle_prefetch(turtle);
    __builtin_prefetch(&turtle->moved_in);
  }
  process_prefetch(launch_in_turn(simulation, simulation->next_launch + 2)->process);
}

static Process *next_process(Simulation *simulation) {
  while (simulation->next_launch < simulation->due_launches) {
    prefetch_turns(simulation);
    const Launch *launch = launch_in_turn(simulation, simulation->next_launch++);
    if (launch->wakes <= simulation->world->ticks &&
        (!simulation->has_void_launches || launch_turtle(simulation, launch)))
      return launch->process;
  }
  return NULL;
}

static Value end_turn(Call *call, Value result) {
  Simulation *simulation = simulation_of(call);
  simulation->has_void_launches |= process_is_over(simulation_running_launch(simulation)->process);
  return continue_simulation(call, result);
}

static Value run_behaviour_code(Call *call, Question question) {
  simulation_of(call)->turtle->value = id_value(tick_current_turtle(world_of(call))->id);
  call->inputs[KEPT_QUESTION] = number_value(question.type);
  call_then(call, WANT_EITHER, take_answer);
  if (question.type == ASK_CURVE) call_keep(call, number_value(question.signal));
  return run_closure(call, (Value){question.code});
}

static bool to_amount(Value value, double *number) {
  return to_number(value, number) && world_takes(*number);
}

static bool to_speeds(Value value, Vec *speeds) {
  const Pair *left = is_pair(value) ? as_pair(value) : NULL, *right = left ? left->rest : NULL;
  return right && !right->rest && to_amount(left->first, &speeds->x) &&
         to_amount(right->first, &speeds->y);
}

static Value take_answer(Call *call, Value result) {
  World *world = world_of(call);
  bool is_curve = as_number(call->inputs[KEPT_QUESTION]) == ASK_CURVE,
       has_output = !same(result, NOTHING);
  double output;
  Vec speeds;
  if (has_output && is_curve && to_amount(result, &output))
    tick_answer_curve(world, output);
  else if (has_output && !is_curve && to_speeds(result, &speeds))
    tick_answer_wheels(world, speeds);
  else if (tick_current_turtle(world))
    fail(call->store, has_output ? ERROR_BAD_INPUT : ERROR_NO_OUTPUT,
         is_curve
             ? "A wire's curve output %s\nIt must output a number, as [peak ? 1] does."
             : "A behaviour output %s\nIt must output the speeds of the two wheels, such as [1 2].",
         has_output ? describe(call->store, result) : "nothing");
  return continue_simulation(call, NOTHING);
}

Value abandon_behaviour(Call *call) {
  return frame_resume(call, frame_find(call, take_answer, NULL), NOTHING);
}

static Value take_condition(Call *call, Value result) {
  bool truth;
  if (!to_truth(call->store, result, &truth)) reject(call, result, NEEDS_TRUTH);
  return truth ? finish(call) : continue_simulation(call, NOTHING);
}

// Goes on from wherever the tick has got to, until there is Logo to run.
RESUME(continue_simulation) {
  Simulation *simulation = simulation_of(call);
  World *world = simulation->world;
  for (;;) {
    if (simulation->phase == PHASE_BETWEEN_TICKS) {
      if (is_over(call)) return finish(call);
      if (machine_must_pause(call->machine) || !logo_may_step(logo_of(call)))
        return pause_then(call, continue_simulation);
      begin_tick(call);
    }
    if (simulation->phase == PHASE_PROCESSES) {
      Process *process = next_process(simulation);
      if (process) return run_process_then(call, process, end_turn);
      simulation->phase = PHASE_DECIDING;
      must(call, tick_start_deciding(world));
    }
    Question question;
    TickProgress progress = tick_decide(world, &question);
    if (progress == TICK_ASKS) return run_behaviour_code(call, question);
    simulation_drop_ended_launches(simulation);
    must(call, progress == TICK_DECIDED && tick_finish(world));
    simulation->phase = PHASE_BETWEEN_TICKS;
    simulation->turtle->value = call->inputs[KEPT_CALLER];
    if (!same(call->inputs[KEPT_CONDITION], NOTHING))
      return run_then(call, call->inputs[KEPT_CONDITION], WANT_VALUE, take_condition);
  }
}

COMMAND(simulate, "simulate", "ticks? ([condition])",
        "Runs the world for that many ticks, or until the condition is true after one. With no "
        "inputs, it runs until no process or behaviour is left.",
        "cruise 2 2 (simulate 1000 [ycor >= 50]) print ticks ; => 25") {
  Simulation *simulation = simulation_of(call);
  if (simulation->phase != PHASE_IDLE)
    fail(call->store, ERROR_OTHER,
         "Can't use %s inside a process or a behaviour, as the world is running already\nTo let "
         "time pass in a process, use wait.",
         call_name(call));
  Value condition = call->count > 1 ? call->inputs[1] : NOTHING;
  if (call->count > 1 && !is_list(condition))
    reject(
        call, condition,
        "its condition in brackets, such as [ycor > 50], so that it can be tried after each tick");
  Value kept[] = {number_value(call->count ? (double)count_input(call, 0) : UNTIL_STILL), condition,
                  id_value(self(call)->id), NOTHING};
  call_drop_to(call, 0);
  for (size_t i = 0; i < COUNT_OF(kept); i++) call_keep(call, kept[i]);
  call_bind(call, simulation->turtle, kept[KEPT_CALLER]);
  call_on_abandon(call, abandon_simulation);
  simulation->phase = PHASE_BETWEEN_TICKS;
  return continue_simulation(call, NOTHING);
}

REPORTER(ticks, "ticks", "", "Outputs how many ticks have been completed.",
         "simulate 5 print ticks ; => 5") {
  return number_value((double)world_of(call)->ticks);
}

COMMAND(wait, "wait", "ticks",
        "In a process, gives way for that many ticks. Elsewhere, at a terminal, it pauses for that "
        "many sixtieths of a second.",
        "launch [wait 3 print ticks] (simulate) ; => 3", RESERVED) {
  Simulation *simulation = simulation_of(call);
  double ticks = size_input(call, 0);
  if (ticks > 0 && may_yield_turn(call->machine)) {
    simulation_running_launch(simulation)->wakes =
        simulation->world->ticks + (uint64_t)ceil(lesser(ticks, WHOLE_MOST));
    return yield_turn(call);
  }
  return wait_for_clock(call, simulation->world->ticking ? 0 : ticks / TICKS_A_SECOND);
}

COMMAND(setpace, "setpace", "steps",
        "Sets how many steps a live view plays in a second; 0 is as fast as it can. Until then, "
        "ticks play at 60 and other drawing at once.",
        "setpace 10 repeat 4 [forward 100 right 90]") {
  simulation_of(call)->pace = size_input(call, 0);
  return NOTHING;
}

REPORTER(pace, "pace", "", "Outputs how many ticks a live view plays in a second.",
         "print pace ; => 60") {
  double pace = simulation_of(call)->pace;
  return number_value(pace == PACE_UNSET ? TICKS_A_SECOND : pace);
}

REPORTER(dot_worldhash, ".worldhash", "",
         "Outputs a number that sums up every turtle's place, heading and velocity to the last "
         "bit, for telling whether two runs are the same.",
         "make \"before .worldhash forward 0.000001 print :before = .worldhash ; => false") {
  return number_value((double)(world_hash(world_of(call)) >> 16));
}
