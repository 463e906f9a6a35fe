#include "world/tick.h"

#include "world/behaviour/steering.h"
#include "world/behaviour/targets.h"
#include "world/behaviour/vehicle.h"
#include "world/caches.h"
#include "world/moves.h"
#include "world/spatial/contact_solver.h"

static bool replaces(const Behaviour *new, const Behaviour *old) {
  if (new->drive == DRIVE_WIRE || old->drive == DRIVE_WIRE || new->name != old->name) return false;
  if (new->drive != DRIVE_STEER) return true;
  return new->target.form == TARGET_POINT ? old->target.form == TARGET_POINT
                                          : target_equal(new->target, old->target);
}

bool behaviour_add(World *world, Turtle *turtle, Behaviour behaviour) {
  size_t count = turtle->behaviours.count;
  if (count && turtle_is_steered(turtle) != (behaviour.drive == DRIVE_STEER))
    return world_fail(world, FAULT_MIXED_BEHAVIOURS);
  ARRAY_EACH (Behaviour, old, &turtle->behaviours)
    if (replaces(&behaviour, old)) {
      *old = behaviour;
      return true;
    }
  if (count == MOST_BEHAVIOURS) return world_fail(world, FAULT_MANY_BEHAVIOURS);
  if (!array_reserve(&turtle->behaviours, 1)) return world_fail(world, FAULT_NO_MEMORY);
  array_push(&turtle->behaviours, behaviour);
  if (count == 0) {
    turtle->is_steered = behaviour.drive == DRIVE_STEER;
    world->behaving++;
    world->scratch->decisions_listed = false;
  }
  return true;
}

bool behaviour_remove(World *world, Turtle *turtle, Opaque name) {
  size_t kept = 0;
  ARRAY_EACH (const Behaviour, behaviour, &turtle->behaviours)
    if (behaviour->name != name) turtle->behaviours.items[kept++] = *behaviour;
  if (kept == turtle->behaviours.count) return false;
  if (kept == 0) behaviour_remove_all(world, turtle);
  turtle->behaviours.count = kept;
  return true;
}

void behaviour_remove_all(World *world, Turtle *turtle) {
  world->behaving -= turtle->behaviours.count > 0;
  turtle->behaviours.count = 0;
  turtle->is_steered = false;
}

void tick_begin(World *world) {
  world->ticking = true;
  world->steps++;
}

// Lists the turtles that have behaviours. The list is kept from tick to tick, so that turtles
// without any cost nothing.
bool tick_start_deciding(World *world) {
  Scratch *scratch = world->scratch;
  scratch->cursor = (DecisionCursor){0};
  if (scratch->decisions_listed && world->behaving >= scratch->decisions.count / 2) {
    ARRAY_EACH (Decision, decision, &scratch->decisions) *decision = (Decision){.id = decision->id};
    return true;
  }
  scratch->decisions.count = 0;
  scratch->decisions_listed = array_reserve(&scratch->decisions, world->behaving);
  if (!scratch->decisions_listed) return world_fail(world, FAULT_NO_MEMORY);
  KIND_EACH (turtle, world, KIND_ANY)
    if (turtle->behaviours.count) array_push(&scratch->decisions, (Decision){.id = turtle->id});
  return true;
}

static Decision *current_decision(const World *world) {
  Scratch *scratch = world->scratch;
  size_t at = scratch->cursor.index;
  return at < scratch->decisions.count ? &scratch->decisions.items[at] : NULL;
}

// A large crowd does not fit in the cache, so turtles are fetched a few turns before they are
// needed, and their behaviours once the turtles have arrived.
enum { TURTLES_AHEAD = 8, BEHAVIOURS_AHEAD = 3, CACHE_LINE = 64, BEHAVIOUR_LINES = 4 };

static inline const Turtle *turtle_ahead(const World *world, size_t turns) {
  const Scratch *scratch = world->scratch;
  size_t at = scratch->cursor.index + turns;
  return &world->turtles
              .items[at < scratch->decisions.count ? id_slot(scratch->decisions.items[at].id) : 0];
}

// GCC takes a function that only prefetches to do nothing, and drops its calls unless it is
// inlined.
__attribute__((always_inline)) static inline void prefetch_behaviours(const World *world) {
  uintptr_t first = (uintptr_t)turtle_ahead(world, BEHAVIOURS_AHEAD)->behaviours.items;
  for (uintptr_t line = 0; line < BEHAVIOUR_LINES; line++)
    __builtin_prefetch(
        (const void *)(first + line * CACHE_LINE)); // NOLINT(performance-no-int-to-ptr)
}

Turtle *tick_current_turtle(const World *world) {
  const Decision *decision = current_decision(world);
  return decision ? world_turtle(world, decision->id) : NULL;
}

// The code of a question may change the turtle's behaviours, so no pointer to them is kept.
static TickProgress decide_wheels(World *world, Decision *decision, Turtle *turtle,
                                  Question *question) {
  DecisionCursor *cursor = &world->scratch->cursor;
  while (cursor->asked == cursor->command.question_count) {
    if (cursor->behaviour >= turtle->behaviours.count) return TICK_DECIDED;
    cursor->asked = 0;
    if (!vehicle_wheel_command(world, turtle, &turtle->behaviours.items[cursor->behaviour++],
                               &cursor->command))
      return TICK_FAILED;
    decision->desired = vec_add(decision->desired, cursor->command.speeds);
    decision->type = DECIDED_WHEELS;
  }
  *question = cursor->command.questions[cursor->asked++];
  return TICK_ASKS;
}

TickProgress tick_decide(World *world, Question *question) {
  DecisionCursor *cursor = &world->scratch->cursor;
  for (Decision *decision; (decision = current_decision(world)); cursor->index++) {
    Turtle *turtle = world_turtle(world, decision->id);
    __builtin_prefetch(&turtle_ahead(world, 2 * TURTLES_AHEAD)->at);
    if (turtle && turtle_is_steered(turtle)) {
      decision->type = DECIDED_VELOCITY;
    } else if (turtle) {
      if (!world_may_go_on(world)) return TICK_FAILED;
      TickProgress progress = decide_wheels(world, decision, turtle, question);
      if (progress != TICK_DECIDED) return progress;
    }
    cursor->behaviour = cursor->asked = cursor->command.question_count = 0;
  }
  return TICK_DECIDED;
}

void tick_answer_wheels(World *world, Vec speeds) {
  Decision *decision = current_decision(world);
  if (decision) decision->desired = vec_add(decision->desired, speeds);
}

void tick_answer_curve(World *world, double output) {
  const DecisionCursor *cursor = &world->scratch->cursor;
  if (cursor->asked)
    tick_answer_wheels(world,
                       vec_scale(cursor->command.questions[cursor->asked - 1].shares, output));
}

// Steering runs none of the owner's code, so it is left until all of that has run. Then the world
// holds still, and every turtle can use the same grid of neighbours.
static bool steer(World *world, Decision *decision, Turtle *turtle) {
  if (decision->type != DECIDED_VELOCITY) return true;
  prefetch_behaviours(world);
  return world_may_go_on(world) && steering_decide(world, turtle, &decision->desired);
}

static bool move(World *world, Decision *decision, Turtle *turtle) {
  if (decision->type == DECIDED_VELOCITY) {
    turtle->velocity = decision->desired;
    turtle_face_along(turtle, turtle->velocity);
    return move_sliding(world, turtle, turtle->velocity);
  }
  double most = turtle->max_speed;
  return decision->type == UNDECIDED ||
         move_wheels(world, turtle, clamp(decision->desired.x, -most, most),
                     clamp(decision->desired.y, -most, most));
}

static inline bool for_each_decision(World *world, bool (*act)(World *, Decision *, Turtle *)) {
  DecisionCursor *cursor = &world->scratch->cursor;
  cursor->index = 0;
  for (Decision *decision; (decision = current_decision(world)); cursor->index++) {
    Turtle *turtle = world_turtle(world, decision->id);
    turtle_prefetch(turtle_ahead(world, TURTLES_AHEAD));
    if (turtle && !act(world, decision, turtle)) return false;
  }
  return true;
}

bool tick_finish(World *world) {
  steering_start(world);
  if (!for_each_decision(world, steer) || !for_each_decision(world, move) ||
      !solids_separate(world))
    return false;
  world->ticks++;
  world->ticking = false;
  return true;
}
