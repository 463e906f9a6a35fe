// Steering behaviours, and the limits that a steered turtle works within.
#include "world/behaviour/steering.h"

#include "words/world_words.h"
#include "world/behaviour/path_follower.h"
#include "world/tick.h"

#define TOPIC "steering"

static uint8_t style_input(Call *call) {
  const char *names[UINT8_MAX + 1];
  for (size_t style = 0; (names[style] = steering_name(style));) style++;
  return (uint8_t)choice_input(call, 0, "steering behaviour", names);
}

COMMAND(steer, "steer", "behaviour target (weight)",
        "Gives this turtle a way to steer: seek, flee, arrive, pursue, evade or avoid a target; "
        "cohere with, align with or separate from a kind; wander by up to some degrees a tick; or "
        "follow a list of points.",
        "steer \"seek [0 500] simulate 3 show pos ; => [0 30]") {
  Behaviour behaviour = {DRIVE_STEER, style_input(call), .weight = amount_input_or(call, 2, 1)};
  behaviour.name = label_input(call, 0);
  const Path *path = NULL;
  switch (steering_input(behaviour.style)) {
  case STEER_BY_TARGET: behaviour.target = target_input(call, 1); break;
  case STEER_BY_ANGLE: behaviour.numbers.x = size_input(call, 1); break;
  case STEER_BY_PATH: path = path_input(call, 1); break;
  }
  must(call, behaviour_add(world_of(call), self(call), behaviour));
  must(call, !path || path_follower_start(world_of(call), self(call), path->items, path->count));
  return NOTHING;
}

COMMAND(setvelocity, "setvelocity", "vector",
        "Sets how far across and up a steered turtle is going in each tick, as [x y].",
        "setvelocity [3 0] steer \"flee \"food simulate 10 show pos ; => [30 0]") {
  self(call)->velocity = point_input(call, 0);
  return NOTHING;
}

REPORTER(velocity, "velocity", "", "Outputs a steered turtle's velocity, as [x y].",
         "steer \"seek [300 400] simulate 1 show velocity ; => [6 8]") {
  return pair_value(call, self(call)->velocity);
}

COMMAND(setmaxforce, "setmaxforce", "force",
        "Sets the most that a steered turtle's velocity changes in a tick. With \"none it changes "
        "at once.",
        "setmaxforce 1 steer \"seek [0 500] simulate 3 print ycor ; => 6") {
  self(call)->max_force = limit_input(call, 0);
  return NOTHING;
}

REPORTER(maxforce, "maxforce", "",
         "Outputs the most that this turtle's velocity changes in a tick.",
         "print maxforce ; => none") {
  return limit_value(call, self(call)->max_force);
}

COMMAND(setmaxturn, "setmaxturn", "degrees",
        "Sets the most that a steered turtle turns in a tick. \"none is no limit.",
        "setmaxturn 10 steer \"seek [500 0] simulate 3 print heading ; => 30") {
  self(call)->max_turn = limit_input(call, 0);
  return NOTHING;
}

REPORTER(maxturn, "maxturn", "", "Outputs the most that this turtle turns in a tick.",
         "print maxturn ; => none") {
  return limit_value(call, self(call)->max_turn);
}
