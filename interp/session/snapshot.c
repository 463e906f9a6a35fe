#include "session/snapshot.h"

#include "base/hash.h"

#define HASH(hash, value) hash_block(hash, &(value), sizeof(value))
#define HASH_ARRAY(hash, array) \
  hash_block(hash, (array).items, (array).count * sizeof *(array).items)

// Leaves out what merely asking a question can change, such as a cached name or direction.
static uint64_t hash_settings(uint64_t hash, const Turtle *turtle) {
  const Mind *mind = turtle->mind;
  size_t thoughts = mind ? mind->symbols.count + mind->rules.count + mind->effectors.count : 0;
  uint64_t facts[] = {turtle->pen_down,  turtle->solid, turtle->shown,  turtle->shape,
                      turtle->processes, thoughts,      !turtle->course};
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

uint64_t moment_fingerprint(const Stage *stage) {
  const World *world = stage->world;
  uint64_t facts[] = {drawing_count(stage->drawing), (uintptr_t)stage->drawing->sheet,
                      world->births, stage->turtle->value.bits};
  uint64_t hash = HASH(HASH(world_hash(world), facts), stage->drawing->colouring);
  ARRAY_EACH (const OwnVariable, variable, &world->own) hash = HASH_ARRAY(hash, variable->values);
  KIND_EACH (turtle, world, KIND_ANY) hash = hash_settings(hash, turtle);
  return hash_surroundings(hash, world);
}

Moment moment_take(const Logo *logo) {
  const Stage *stage = &logo->stage;
  Moment moment = {.drawing = drawing_mark(stage->drawing),
                   .random = logo->random,
                   .turtle = stage->turtle->value,
                   .fingerprint = moment_fingerprint(stage)};
  if (array_copy(&moment.launches, &stage->launches)) moment.world = world_copy(stage->world);
  return moment;
}

void moment_free(Moment *moment) {
  if (moment->world) world_free(moment->world);
  drawing_mark_release(&moment->drawing);
  array_free(&moment->launches);
  *moment = (Moment){0};
}

void moment_mark(const Moment *moment, Heap *heap) {
  if (moment->world) mark_cast(moment->world, &moment->launches, heap);
}

bool moment_has_passed(const Moment *moment, const Logo *logo) {
  return moment->fingerprint != moment_fingerprint(&logo->stage);
}

void moment_restore(Moment *moment, Logo *logo) {
  Stage *stage = &logo->stage;
  World *replaced = stage->world;
  stage->world = moment->world;
  moment->world = replaced;
  drawing_rewind(stage->drawing, &moment->drawing);
  logo->random = moment->random;
  stage->turtle->value = moment->turtle;
  stage->launches.count = 0;
  ARRAY_EACH (const Launch, launch, &moment->launches) array_push(&stage->launches, *launch);
  stage->has_void_launches = true; // some may have run to their end since
  moment_free(moment);
}
