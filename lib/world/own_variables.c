#include "world/own_variables.h"

void own_declare(World *world, Opaque name, Opaque fallback) {
  if (!own_find(world, name)) array_push(&world->own, (OwnVariable){.name = name});
  OwnVariable *variable = own_find(world, name);
  variable->fallback = fallback;
  variable->values.count = 0;
}

bool own_extend(World *world, OwnVariable *variable, uint32_t slot) {
  if (!array_reserve(&variable->values, slot + 1 - variable->values.count))
    return world_fail(world, FAULT_NO_MEMORY);
  while (slot >= variable->values.count) array_push(&variable->values, variable->fallback);
  return true;
}

bool own_inherit(World *world, uint32_t slot, uint32_t parents_slot) {
  ARRAY_EACH (OwnVariable, variable, &world->own)
    if (!own_set(world, variable, slot, own_get(variable, parents_slot))) return false;
  return true;
}

void own_reset(World *world, uint32_t slot) {
  ARRAY_EACH (OwnVariable, variable, &world->own)
    own_set(world, variable, slot, variable->fallback);
}
