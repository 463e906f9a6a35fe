// The variables that every turtle has one of. Each is a column of values, by the turtle's slot.
#ifndef ELSIE_WORLD_OWN_VARIABLES_H
#define ELSIE_WORLD_OWN_VARIABLES_H

#include "world/world.h"

// Gives every turtle this value for the variable of this name.
void own_declare(World *world, Opaque name, Opaque fallback);

// NULL if there is none of that name.
static inline OwnVariable *own_find(const World *world, Opaque name) {
  OwnVariable *variable = world->own.items;
  for (size_t left = world->own.count; left > 0; left--, variable++)
    if (variable->name == name) return variable;
  return NULL;
}

static inline Opaque own_get(const OwnVariable *variable, uint32_t slot) {
  return slot < variable->values.count ? variable->values.items[slot] : variable->fallback;
}

// Lengthens the column to hold that slot.
bool own_extend(World *world, OwnVariable *variable, uint32_t slot);

static inline bool own_set(World *world, OwnVariable *variable, uint32_t slot, Opaque value) {
  if (slot >= variable->values.count) {
    if (value == variable->fallback) return true;
    if (!own_extend(world, variable, slot)) return false;
  }
  variable->values.items[slot] = value;
  return true;
}

// For a birth and for a death.
bool own_inherit(World *world, uint32_t slot, uint32_t parents_slot);
void own_reset(World *world, uint32_t slot);

#endif
