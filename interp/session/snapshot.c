#include "session/snapshot.h"

#include "base/hash.h"

#define HASH(hash, value) hash_block(hash, &(value), sizeof(value))
#define HASH_ARRAY(hash, array) \
  hash_block(hash, (array).items, (array).count * sizeof *(array).items)

// Leaves out what merely asking a question can change, such as a cached name or direction.
static uint64_t hash_settings(uint64_t hash, const Turtle *turtle) {
  const RuleSet *rule_set = turtle->rule_set;
  size_t thoughts =
      rule_set ? rule_set->symbols.count + rule_set->rules.count + rule_set->effectors.count : 0;
  uint64_t facts[] = {turtle->pen_down,  turtle->solid, turtle->shown,  turtle->shape,
                      turtle->processes, thoughts,      !turtle->follower};
  double sizes[] = {turtle->radius,   turtle->vision,   turtle->max_speed, turtle->max_force,
                    turtle->max_turn, turtle->strength, turtle->axle,      turtle->ahead};
  Eye eyes[] = {turtle_eye(turtle, SIDE_LEFT), turtle_eye(turtle, SIDE_RIGHT)};
  hash = HASH(HASH(hash, facts), sizes);
  return HASH_ARRAY(HASH(HASH(hash, turtle->pen), eyes), turtle->behaviours);
}

static uint64_t hash_surroundings(uint64_t hash, const World *world) {
  uint64_t facts[] = {world->walls.list.count,
                      (uintptr_t)world->map.blocked.items,
                      world->waypoints.points.count,
                      world->waypoints.ways.count,
                      world->searched.count,
                      world->has_view,
                      world->space.edges};
  Vec sizes[] = {world->space.size,
                 world->scrunch,
                 world->view.low,
                 world->view.high,
                 {world->label_height, 0}};
  return HASH(HASH(HASH(hash, facts), sizes), world->flood);
}

uint64_t snapshot_fingerprint(const Simulation *simulation) {
  const World *world = simulation->world;
  uint64_t facts[] = {drawing_count(simulation->drawing),
                      (uintptr_t)simulation->drawing->display_list, world->births,
                      simulation->turtle->value.bits};
  uint64_t hash = HASH(HASH(world_hash(world), facts), simulation->drawing->colouring);
  ARRAY_EACH (const OwnVariable, variable, &world->own) hash = HASH_ARRAY(hash, variable->values);
  KIND_EACH (turtle, world, KIND_ANY) hash = hash_settings(hash, turtle);
  return hash_surroundings(hash, world);
}

Snapshot snapshot_take(const Logo *logo) {
  const Simulation *simulation = &logo->simulation;
  Snapshot snapshot = {.drawing = drawing_mark(simulation->drawing),
                       .random = logo->random,
                       .turtle = simulation->turtle->value,
                       .fingerprint = snapshot_fingerprint(simulation)};
  if (array_copy(&snapshot.launches, &simulation->launches))
    snapshot.world = world_copy(simulation->world);
  return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
  if (snapshot->world) world_free(snapshot->world);
  drawing_mark_release(&snapshot->drawing);
  array_free(&snapshot->launches);
  *snapshot = (Snapshot){0};
}

void snapshot_mark(const Snapshot *snapshot, Heap *heap) {
  if (snapshot->world) mark_world_and_launches(snapshot->world, &snapshot->launches, heap);
}

bool snapshot_has_passed(const Snapshot *snapshot, const Logo *logo) {
  return snapshot->fingerprint != snapshot_fingerprint(&logo->simulation);
}

void snapshot_restore(Snapshot *snapshot, Logo *logo) {
  Simulation *simulation = &logo->simulation;
  World *replaced = simulation->world;
  simulation->world = snapshot->world;
  snapshot->world = replaced;
  drawing_rewind(simulation->drawing, &snapshot->drawing);
  logo->random = snapshot->random;
  simulation->turtle->value = snapshot->turtle;
  simulation->launches.count = 0;
  ARRAY_EACH (const Launch, launch, &snapshot->launches) array_push(&simulation->launches, *launch);
  simulation->has_void_launches = true; // some may have run to their end since
  snapshot_free(snapshot);
}
