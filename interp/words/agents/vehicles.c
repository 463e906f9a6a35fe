// Braitenberg's vehicles: wheels, eyes, and the behaviours that join them.
#include "words/drawing/filled.h"
#include "world/behaviour/steering.h"
#include "world/behaviour/vehicle.h"
#include "world/moves.h"

#define TOPIC "vehicles"

COMMAND(wheels, "wheels", "left right",
        "Rolls the two wheels by those distances, so that the turtle turns away from the faster "
        "and goes forward by their mean.",
        "wheels 0 10 print heading ; => 315") {
  double left = amount_input(call, 0), right = amount_input(call, 1);
  if (!logo_may_step(logo_of(call))) return pause_and_retry(call);
  Turtle *turtle = self(call);
  must(call, move_wheels(world_of(call), turtle, left, right));
  filled_follow_walk(call, turtle, (left + right) / 2);
  return yield_turn(call);
}

COMMAND(setbody, "setbody", "sizes",
        "Sets a vehicle's [axle ahead]: how far apart its wheels and eyes are, and how far the "
        "eyes are in front.",
        "setbody [20 5] show eyes ; => [[-10 5] [10 5]]") {
  static const char NEEDS_BODY[] = "[axle ahead], such as [10 20], with an axle of more than 0";
  double sizes[2];
  amounts_from(call, call->inputs[0], sizes, 2, NEEDS_BODY);
  if (sizes[0] <= 0) reject(call, call->inputs[0], NEEDS_BODY);
  self(call)->axle = sizes[0];
  self(call)->ahead = sizes[1];
  return NOTHING;
}

REPORTER(body, "body", "", "Outputs a vehicle's [axle ahead].", "show body ; => [10 20]") {
  return pair_value(call, (Vec){self(call)->axle, self(call)->ahead});
}

REPORTER(eyes, "eyes", "", "Outputs the points where a vehicle's eyes are, left first.",
         "show eyes ; => [[-5 20] [5 20]]") {
  return LIST(call->store, pair_value(call, vehicle_eye(world_of(call), self(call), SIDE_LEFT)),
              pair_value(call, vehicle_eye(world_of(call), self(call), SIDE_RIGHT)));
}

static Vec signals_of(Call *call) {
  Vec signals;
  Target target = target_input(call, 0);
  must(call, vehicle_signals(world_of(call), self(call), target, &signals));
  sense_log_note(&simulation_of(call)->sense_log, self(call)->id, USE_SIGNALS, target);
  return signals;
}

REPORTER(signal_left, "signal.left", "target",
         "Outputs what a vehicle's left eye gets from the target, or from all of a kind, in any "
         "direction.",
         "addlight [-5 120] print signal.left \"light ; => 1") {
  return number_value(signals_of(call).x);
}

REPORTER(signal_right, "signal.right", "target",
         "Outputs what a vehicle's right eye gets from the target, or from all of a kind, in any "
         "direction.",
         "addlight [5 70] print signal.right \"light ; => 4") {
  return number_value(signals_of(call).y);
}

static const char *const LAWS[] = {[FALLOFF_SQUARE] = "square",
                                   [FALLOFF_INVERSE] = "inverse",
                                   [FALLOFF_LINEAR] = "linear",
                                   [FALLOFF_CONSTANT] = "constant",
                                   NULL};

COMMAND(setfalloff, "setfalloff", "kind law (range)",
        "Says how the signals from a kind fade with distance: square, inverse, constant, or linear "
        "down to 0 at the range, which is 500 unless it is given.",
        "addlight [-5 120] setfalloff \"light \"inverse print signal.left \"light ; => 100") {
  KindId kind = kind_input(call, 0);
  FalloffLaw law = (FalloffLaw)choice_input(call, 1, "falloff", LAWS);
  world_kind(world_of(call), kind)->falloff =
      (Falloff){law, call->count > 2 ? positive_input(call, 2) : DEFAULT_FALLOFF_RANGE};
  return NOTHING;
}

REPORTER(falloff, "falloff", "kind", "Outputs the [law range] by which a kind's signals fade.",
         "show falloff \"wall ; => [inverse 500]") {
  KindId kind = kind_input(call, 0);
  must(call, target_check(world_of(call), target_kind(kind)));
  Falloff falloff = world_kind(world_of(call), kind)->falloff;
  return LIST(call->store, word_from_string(call->store, LAWS[falloff.law]),
              number_value(falloff.range));
}

static Opaque label_of(Call *call, const char *key) {
  return name_value(name_public(call->store, key)).bits;
}

static Value add_behaviour(Call *call, Behaviour behaviour) {
  must(call, behaviour_add(world_of(call), self(call), behaviour));
  Table *names = &simulation_of(call)->behaviour_names;
  if (table_get(names, behaviour.name) == NO_INDEX) table_put(names, behaviour.name, 0);
  return NOTHING;
}

COMMAND(cruise, "cruise", "left right",
        "Gives this turtle a behaviour that drives its two wheels at steady speeds.",
        "cruise 2 2 simulate 10 show pos ; => [0 20]") {
  double left = amount_input(call, 0), right = amount_input(call, 1);
  return add_behaviour(
      call, (Behaviour){DRIVE_CRUISE, .name = label_of(call, "cruise"), .numbers = {left, right}});
}

COMMAND(jitter, "jitter", "size",
        "Gives this turtle a behaviour that adds a random speed, of up to that size either way, to "
        "each wheel.",
        "cruise 1 1 jitter 2 simulate 200") {
  return add_behaviour(call, (Behaviour){DRIVE_JITTER, .name = label_of(call, "jitter"),
                                         .numbers = {fabs(amount_input(call, 0)), 0}});
}

COMMAND(wire, "wire", "kind route weight ({curve})",
        "Wires the eyes' signals from a kind to the wheels: same, crossed or both. Each signal "
        "goes through the curve, if there is one, and is multiplied by the weight.",
        "addlight [60 200] cruise 1 1 wire \"light \"crossed 2 simulate 150") {
  static const char *const ROUTES[] = {
      [ROUTE_SAME] = "same", [ROUTE_CROSSED] = "crossed", [ROUTE_BOTH] = "both", NULL};
  Behaviour wire = {DRIVE_WIRE, .has_code = call->count > 3,
                    .target = named_from(call, call->inputs[0])};
  wire.name = label_input(call, 0);
  wire.style = (uint8_t)choice_input(call, 1, "route", ROUTES);
  wire.weight = amount_input(call, 2);
  if (wire.has_code) wire.code = closure_input(call, 3);
  return add_behaviour(call, wire);
}

COMMAND(behave, "behave", "name [instructions]",
        "Gives this turtle a behaviour of your own. In each tick the instructions output [left "
        "right], which is added to its wheels' speeds.",
        "behave \"hurry [list ticks ticks] simulate 4 print ycor ; => 6") {
  Opaque name = label_input(call, 0);
  return add_behaviour(call, (Behaviour){DRIVE_CUSTOM, .has_code = true, .name = name,
                                         .code = closure_input(call, 1)});
}

REPORTER(behaviors, "behaviors behaviours", "",
         "Outputs the names of this turtle's behaviours. A wire's name is its kind.",
         "vehicle \"2a show behaviors ; => [cruise light]") {
  ListBuilder names = {0};
  ARRAY_EACH (const Behaviour, behaviour, &self(call)->behaviours)
    list_add(call->store, &names, label_value(call, behaviour->name));
  return list_finish(&names);
}

// It is no mistake to take away a behaviour that is gone already, only one that there cannot be.
static bool could_name_behaviour(Call *call, Opaque label) {
  const char *name = label_text(label);
  KindId kind = kind_find(world_of(call), name, strlen(name));
  bool could = table_get(&simulation_of(call)->behaviour_names, label) != NO_INDEX ||
               (kind != NO_INDEX && world_kind(world_of(call), kind)->known) ||
               strcmp(name, "cruise") == 0 || strcmp(name, "jitter") == 0;
  for (size_t style = 0; steering_name(style); style++)
    could |= strcmp(name, steering_name(style)) == 0;
  return could;
}

COMMAND(unbehave, "unbehave", "name?",
        "Takes away this turtle's behaviours of that name; or, with no input, all of them.",
        "vehicle \"2a unbehave \"light show behaviors ; => [cruise]") {
  Turtle *turtle = self(call);
  if (call->count == 0) {
    behaviour_remove_all(world_of(call), turtle);
    return NOTHING;
  }
  Opaque label = label_input(call, 0);
  if (behaviour_remove(world_of(call), turtle, label) || could_name_behaviour(call, label))
    return NOTHING;
  Suggestion suggestion = suggestion_for(label_text(label));
  ARRAY_EACH (const Behaviour, behaviour, &turtle->behaviours)
    suggestion_offer(&suggestion, label_text(behaviour->name));
  fail_unknown(call, "behaviour", suggestion,
               "The word behaviors outputs those that this turtle has.");
}

COMMAND(setmaxspeed, "setmaxspeed", "speed",
        "Sets the most that each wheel, or a steered turtle, goes in a tick.",
        "setmaxspeed 1 cruise 5 5 simulate 10 print ycor ; => 10") {
  self(call)->max_speed = size_input(call, 0);
  return NOTHING;
}

REPORTER(maxspeed, "maxspeed", "", "Outputs this turtle's top speed.", "print maxspeed ; => 10") {
  return number_value(self(call)->max_speed);
}
