// Kinds and names, births and deaths.
#ifndef ELSIE_WORLD_POPULATION_H
#define ELSIE_WORLD_POPULATION_H

#include "world/world.h"

#define HIGHEST_TURTLE_NUMBER 99999999999999u

// Makes the built-in kinds and the first turtle.
void population_start(World *world);

// Names are compared byte by byte. NO_INDEX if it has not even been mentioned.
KindId kind_find(const World *world, const char *name, size_t length);

// Finds a kind, or adds it as one that is not yet known. NO_INDEX on a fault.
KindId kind_mention(World *world, const char *name, size_t length);

// NULL if there is no such turtle alive.
Turtle *turtle_named(const World *world, KindId kind, uint64_t number);

// A default turtle of a kind that can have members, which becomes known. Number 0 is the next.
Turtle *turtle_make(World *world, KindId kind, uint64_t number);

// A new turtle with its parent's place, heading, pen and own variables.
Turtle *turtle_hatch(World *world, const Turtle *parent, KindId kind);

// The same, of its parent's kind, with its body, senses, limits, behaviours and rules too. The two
// share the owner's code.
Turtle *turtle_clone(World *world, const Turtle *parent);

// A turtle of KIND_CELL with its pen up. It is not among the members, so nothing senses, draws or
// moves it.
Turtle *turtle_for_cell(World *world, Vec at);

// An owner that relies on FIRST_TURTLE must not let that one die.
void turtle_die(World *world, Turtle *turtle);

void turtle_set_body(World *world, Turtle *turtle, double radius, bool solid);

#endif
