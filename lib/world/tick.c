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
    world->scratch->actors_listed = false;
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

// The list is kept from tick to tick, so that still turtles cost nothing.
bool tick_start_deciding(World *world) {
  Scratch *scratch = world->scratch;
  scratch->deciding = (Deciding){0};
  if (scratch->actors_listed && world->behaving >= scratch->actors.count / 2) {
    ARRAY_EACH (Actor, actor, &scratch->actors) *actor = (Actor){.id = actor->id};
    return true;
  }
  scratch->actors.count = 0;
  scratch->actors_listed = array_reserve(&scratch->actors, world->behaving);
  if (!scratch->actors_listed) return world_fail(world, FAULT_NO_MEMORY);
  KIND_EACH (turtle, world, KIND_ANY)
    if (turtle->behaviours.count) array_push(&scratch->actors, (Actor){.id = turtle->id});
  return true;
}

static Actor *present_actor(const World *world) {
  Scratch *scratch = world->scratch;
  size_t at = scratch->deciding.actor;
  return at < scratch->actors.count ? &scratch->actors.items[at] : NULL;
}

// A large crowd does not fit in the cache, so turtles are fetched a few turns before they are
// needed, and their behaviours once the turtles have arrived.
enum { TURTLES_AHEAD = 8, BEHAVIOURS_AHEAD = 3, CACHE_LINE = 64, BEHAVIOUR_LINES = 4 };

static inline const Turtle *turtle_ahead(const World *world, size_t turns) {
  const Scratch *scratch = world->scratch;
  size_t at = scratch->deciding.actor + turns;
  return &world->turtles
              .items[at < scratch->actors.count ? id_slot(scratch->actors.items[at].id) : 0];
}

static void prefetch_behaviours(const World *world) {
  uintptr_t first = (uintptr_t)turtle_ahead(world, BEHAVIOURS_AHEAD)->behaviours.items;
  for (uintptr_t line = 0; line < BEHAVIOUR_LINES; line++)
    __builtin_prefetch(
        (const void *)(first + line * CACHE_LINE)); // NOLINT(performance-no-int-to-ptr)
}

Turtle *tick_actor(const World *world) {
  const Actor *actor = present_actor(world);
  return actor ? world_turtle(world, actor->id) : NULL;
}

// The code of a question may change the turtle's behaviours, so no pointer to them is kept.
static TickProgress decide_wheels(World *world, Actor *actor, Turtle *turtle, Question *question) {
  Deciding *deciding = &world->scratch->deciding;
  while (deciding->asked == deciding->push.question_count) {
    if (deciding->behaviour >= turtle->behaviours.count) return TICK_DECIDED;
    deciding->asked = 0;
    if (!vehicle_push(world, turtle, &turtle->behaviours.items[deciding->behaviour++],
                      &deciding->push))
      return TICK_FAILED;
    actor->desired = vec_add(actor->desired, deciding->push.speeds);
    actor->decision = DECIDED_WHEELS;
  }
  *question = deciding->push.questions[deciding->asked++];
  return TICK_ASKS;
}

TickProgress tick_decide(World *world, Question *question) {
  Deciding *deciding = &world->scratch->deciding;
  for (Actor *actor; (actor = present_actor(world)); deciding->actor++) {
    Turtle *turtle = world_turtle(world, actor->id);
    __builtin_prefetch(&turtle_ahead(world, 2 * TURTLES_AHEAD)->at);
    if (turtle && turtle_is_steered(turtle)) {
      actor->decision = DECIDED_VELOCITY;
    } else if (turtle) {
      if (!world_may_go_on(world)) return TICK_FAILED;
      TickProgress progress = decide_wheels(world, actor, turtle, question);
      if (progress != TICK_DECIDED) return progress;
    }
    deciding->behaviour = deciding->asked = deciding->push.question_count = 0;
  }
  return TICK_DECIDED;
}

void tick_answer_wheels(World *world, Vec speeds) {
  Actor *actor = present_actor(world);
  if (actor) actor->desired = vec_add(actor->desired, speeds);
}

void tick_answer_curve(World *world, double output) {
  const Deciding *deciding = &world->scratch->deciding;
  if (deciding->asked)
    tick_answer_wheels(world,
                       vec_scale(deciding->push.questions[deciding->asked - 1].shares, output));
}

// Steering runs none of the owner's code, so it is done last, for all, on one view of the world.
static bool steer(World *world, Actor *actor, Turtle *turtle) {
  if (actor->decision != DECIDED_VELOCITY) return true;
  prefetch_behaviours(world);
  return world_may_go_on(world) && steering_decide(world, turtle, &actor->desired);
}

static bool move(World *world, Actor *actor, Turtle *turtle) {
  if (actor->decision == DECIDED_VELOCITY) {
    turtle->velocity = actor->desired;
    turtle_face_along(turtle, turtle->velocity);
    return move_sliding(world, turtle, turtle->velocity);
  }
  double most = turtle->max_speed;
  return actor->decision == UNDECIDED ||
         move_wheels(world, turtle, clamp(actor->desired.x, -most, most),
                     clamp(actor->desired.y, -most, most));
}

static inline bool for_each_actor(World *world, bool (*act)(World *, Actor *, Turtle *)) {
  Deciding *deciding = &world->scratch->deciding;
  deciding->actor = 0;
  for (Actor *actor; (actor = present_actor(world)); deciding->actor++) {
    Turtle *turtle = world_turtle(world, actor->id);
    turtle_prefetch(turtle_ahead(world, TURTLES_AHEAD));
    if (turtle && !act(world, actor, turtle)) return false;
  }
  return true;
}

bool tick_finish(World *world) {
  steering_start(world);
  if (!for_each_actor(world, steer) || !for_each_actor(world, move) || !solids_separate(world))
    return false;
  world->ticks++;
  world->ticking = false;
  return true;
}
