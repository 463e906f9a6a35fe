#include "world/population.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "world/caches.h"
#include "world/own_variables.h"
#include "world/tick.h"

#define DEAD UINT64_MAX

// A name's key is its hash or, if another name has that, the next free number.
static uint64_t kind_key(const World *world, const char *name, size_t length, KindId *found) {
  for (uint64_t key = hash_bytes(1, name, length);; key++) {
    *found = table_get(&world->kinds_by_name, key);
    if (*found == NO_INDEX) return key;
    const char *other = world_kind(world, *found)->name;
    if (strlen(other) == length && memcmp(other, name, length) == 0) return key;
  }
}

KindId kind_find(const World *world, const char *name, size_t length) {
  KindId kind;
  kind_key(world, name, length, &kind);
  return kind;
}

KindId kind_mention(World *world, const char *name, size_t length) {
  KindId kind;
  uint64_t key = kind_key(world, name, length, &kind);
  if (kind != NO_INDEX) return kind;
  kind = (KindId)world->kinds.count;
  if (kind == MOST_KINDS || !table_put(&world->kinds_by_name, key, kind)) {
    world_fail(world, kind == MOST_KINDS ? FAULT_MANY_KINDS : FAULT_NO_MEMORY);
    return NO_INDEX;
  }
  array_push(&world->kinds, (Kind){.name = memcpy(memory_zeroed(length + 1), name, length),
                                   .falloff = {kind == KIND_WALL ? FALLOFF_INVERSE : FALLOFF_SQUARE,
                                               DEFAULT_FALLOFF_RANGE}});
  return kind;
}

static uint64_t name_key(KindId kind, uint64_t number) { return (uint64_t)kind << 50 | number; }

Turtle *turtle_named(const World *world, KindId kind, uint64_t number) {
  return world_slot(world, table_get(&world->by_name, name_key(kind, number)));
}

// There must be room for it.
static void add_member(Members *members, TurtleId id) {
  array_push(&members->ids, id);
  members->count++;
}

// Call it once the turtle's id is DEAD.
static void note_death(const World *world, Members *members) {
  if (members->ids.count <= 2 * (size_t)--members->count) return;
  size_t kept = 0;
  ARRAY_EACH (const TurtleId, id, &members->ids) {
    members->ids.items[kept] = *id;
    kept += world_turtle(world, *id) != NULL;
  }
  assert(kept == members->count);
  members->ids.count = kept;
}

// Gives a turtle, whose kind and number are set, a slot.
static Turtle *allocate(World *world, const Turtle *newborn) {
  bool reuses = world->free_slot != NO_INDEX;
  uint32_t slot = reuses ? world->free_slot : (uint32_t)world->turtles.count;
  if (slot == MOST_TURTLES || !array_reserve(&world->turtles, !reuses) ||
      (newborn->kind != KIND_CELL &&
       !table_put(&world->by_name, name_key(newborn->kind, newborn->number), slot))) {
    world_fail(world, slot == MOST_TURTLES ? FAULT_MANY_TURTLES : FAULT_NO_MEMORY);
    return NULL;
  }
  Turtle *turtle = &world->turtles.items[slot];
  if (reuses) world->free_slot = turtle->next_free;
  world->turtles.count += !reuses;
  *turtle = *newborn;
  turtle->birth = slot == 0 && !reuses ? 0 : ++world->births;
  turtle->id = (turtle->birth & UINT32_MAX) << TURTLE_SLOT_BITS | slot;
  return turtle;
}

// The same, and brings it into the world.
static Turtle *add_to_world(World *world, const Turtle *newborn) {
  Kind *kind = world_kind(world, newborn->kind);
  if (!array_reserve(&kind->members.ids, 1) || !array_reserve(&world->everyone.ids, 1)) {
    world_fail(world, FAULT_NO_MEMORY);
    return NULL;
  }
  Turtle *turtle = allocate(world, newborn);
  if (!turtle) return NULL;
  kind->known = true;
  if (turtle->number > kind->highest) kind->highest = turtle->number;
  add_member(&kind->members, turtle->id);
  add_member(&world->everyone, turtle->id);
  nearby_update(world, turtle, CHANGE_BIRTH);
  return turtle;
}

static Turtle newborn_of(const World *world, KindId kind, uint64_t number) {
  Turtle newborn = turtle_default();
  newborn.kind = kind;
  newborn.number = number ? number : world_kind(world, kind)->highest + 1;
  return newborn;
}

void population_start(World *world) {
  static const char *const NAMES[BUILT_IN_KINDS] = {"turtle", "food", "light", "wall", "any"};
  world->free_slot = NO_INDEX;
  for (KindId kind = 0; kind < BUILT_IN_KINDS; kind++) {
    if (kind_mention(world, NAMES[kind], strlen(NAMES[kind])) != kind) memory_exhausted();
    world_kind(world, kind)->known = true;
  }
  array_push(&world->kinds, (Kind){.name = memory_string("cell")});
  Turtle first = turtle_default();
  if (!add_to_world(world, &first)) memory_exhausted();
}

Turtle *turtle_make(World *world, KindId kind, uint64_t number) {
  Turtle newborn = newborn_of(world, kind, number);
  return add_to_world(world, &newborn);
}

static Colour colour_of_kind(World *world, KindId id) {
  Kind *kind = world_kind(world, id);
  if (id != KIND_TURTLE && kind->colour.form == COLOUR_UNSET)
    kind->colour = colour_distinct(world->coloured_kinds++);
  return kind->colour;
}

Turtle *turtle_hatch(World *world, const Turtle *parent, KindId kind) {
  Turtle newborn = newborn_of(world, kind, 0);
  newborn.at = parent->at;
  newborn.heading = turtle_heading(parent);
  newborn.pen = parent->pen;
  newborn.pen_down = parent->pen_down;
  newborn.colour_chosen = parent->colour_chosen;
  if (!parent->colour_chosen) newborn.pen.colour = colour_of_kind(world, kind);
  uint32_t parents_slot = id_slot(parent->id);
  Turtle *turtle = add_to_world(world, &newborn);
  if (!turtle || own_inherit(world, id_slot(turtle->id), parents_slot)) return turtle;
  turtle_die(world, turtle);
  return NULL;
}

Turtle *turtle_clone(World *world, const Turtle *parent) {
  uint32_t parents_slot = id_slot(parent->id);
  Turtle *turtle = turtle_hatch(world, parent, parent->kind);
  if (!turtle) return NULL;
  parent = world_slot(world, parents_slot);
  turtle_set_body(world, turtle, parent->radius, parent->solid);
  turtle->pen = parent->pen;
  turtle->shape = parent->shape;
  turtle->shown = parent->shown;
  turtle->shows_senses = parent->shows_senses;
  turtle->has_wheeled = parent->has_wheeled;
  turtle_set_strength(world, turtle, parent->strength);
  turtle->axle = parent->axle;
  turtle->ahead = parent->ahead;
  turtle->vision = parent->vision;
  turtle->max_speed = parent->max_speed;
  turtle->max_force = parent->max_force;
  turtle->max_turn = parent->max_turn;
  bool fits = !parent->rule_set || (turtle->rule_set = rule_set_copy(parent->rule_set));
  for (Side side = SIDE_LEFT; parent->eyes && side <= SIDE_RIGHT; side++)
    fits = fits && turtle_set_eye(turtle, side, turtle_eye(parent, side));
  ARRAY_EACH (const Behaviour, behaviour, &parent->behaviours)
    fits = fits && behaviour_add(world, turtle, *behaviour);
  if (fits) return turtle;
  turtle_die(world, turtle);
  world_fail(world, FAULT_NO_MEMORY);
  return NULL;
}

Turtle *turtle_for_cell(World *world, Vec at) {
  Turtle newborn = newborn_of(world, KIND_CELL, 0);
  newborn.at = at;
  newborn.pen_down = false;
  return allocate(world, &newborn);
}

void turtle_die(World *world, Turtle *turtle) {
  uint32_t slot = id_slot(turtle->id);
  nearby_update(world, turtle, CHANGE_DEATH);
  world->behaving -= turtle->behaviours.count > 0;
  turtle_free_parts(turtle);
  own_reset(world, slot);
  turtle->id = DEAD;
  turtle->name = 0;
  turtle->next_free = world->free_slot;
  world->free_slot = slot;
  if (turtle->kind == KIND_CELL) return;
  table_remove(&world->by_name, name_key(turtle->kind, turtle->number));
  note_death(world, &world_kind(world, turtle->kind)->members);
  note_death(world, &world->everyone);
}

void turtle_set_body(World *world, Turtle *turtle, double radius, bool solid) {
  if (solid && !turtle->solid) world->scratch->solids_listed = false;
  if (solid) world->widest_solid = greater(world->widest_solid, radius);
  turtle->radius = radius;
  turtle->solid = solid;
}
