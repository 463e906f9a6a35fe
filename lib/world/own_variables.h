// The variables that every turtle has one of. Each is a column of values, by the turtle's slot.
#ifndef ELSIE_WORLD_OWN_VARIABLES_H
#define ELSIE_WORLD_OWN_VARIABLES_H

#include "world/world.h"

// Gives every turtle this value for the variable of this name.
void own_declare(World *world, Opaque name, Opaque fallback);

// NULL if there is none of that name.
static inline OwnVariable *own_find(const World *world, Opaque name) {
  ARRAY_EACH (OwnVariable, variable, &world->own)
    if (variable->name == name) return variable;
  return NULL;
}

static inline Opaque own_get(const OwnVariable *variable, uint32_t slot) {
  return slot < variable->values.count ? variable->values.items[slot] : variable->fallback;
}

bool own_set(World *world, OwnVariable *variable, uint32_t slot, Opaque value);

// For a birth and for a death.
bool own_inherit(World *world, uint32_t slot, uint32_t parents_slot);
void own_reset(World *world, uint32_t slot);

#endif
