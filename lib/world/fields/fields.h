// Fields: a number in every cell of the world's grid, such as a scent, grass or heat.
//
// The cells are those of `paths_grid`. A field's name is kept as a kind that never has members, so
// that a Target can stand for it. Values pass `world_takes`.
#ifndef ELSIE_WORLD_FIELDS_FIELDS_H
#define ELSIE_WORLD_FIELDS_FIELDS_H

#include "world/world.h"

enum { MOST_FIELDS = 100, MOST_FIELD_CELLS = 40000000 }; // the cells of all fields together

// Declares a field, or fills the one of that name afresh. No turtle is of `kind`.
bool field_declare(World *world, Opaque name, KindId kind, double fallback);

// These are NULL if there is no such field.
static inline Field *field_named(const World *world, Opaque name) {
  ARRAY_EACH (Field, field, &world->fields)
    if (field->name == name) return field;
  return NULL;
}

static inline Field *field_of_target(const World *world, Target target) {
  ARRAY_EACH (Field, field, &world->fields)
    if (target.form == TARGET_KIND && field->kind == target.kind) return field;
  return NULL;
}

// The value in the cell that holds a place in the world. Off the cells, reading gives the field's
// fallback and writing is a fault.
bool field_get(World *world, const Field *field, Vec place, double *value);
bool field_set(World *world, Field *field, Vec place, double value);

// The value as a sense reads it: by bilinear interpolation between the middles of the four nearest
// cells. Beyond the outermost middles, the values at the edge go on, or wrap.
bool field_sample(World *world, const Field *field, Vec place, double *value);

// The sum over the square of cells within `range` of the one that holds a place, without that one.
bool field_sum_around(World *world, const Field *field, Vec place, double range, double *sum);

static inline double field_value(const Field *field, size_t index) {
  return field->values ? field->values->cells[index] : field->fallback;
}

// The field's values, row by row, to be changed. NULL on a fault.
double *field_cells_to_write(World *world, Field *field);

// Do the cells at one edge adjoin those at the opposite edge? A map has walls all round it.
static inline bool cells_wrap(const World *world) {
  return world->space.edges == EDGES_WRAP && !map_exists(&world->map);
}

// For a world without a map. The side is at least WORLD_SMALLEST_SIDE.
void cells_set_side(World *world, double side);

// To be called when the cells have changed: fills every field with its fallback.
void fields_reset(World *world);

// For world.c. The last is for a cleared world, whose kinds have been forgotten.
void fields_copy(World *to, const World *from);
void fields_free(World *world);
void fields_restore_names(World *world);

bool fields_are_shown(const World *world);

// For a renderer. False if memory is short.
bool fields_describe(const World *world, Ground *ground);

#endif
