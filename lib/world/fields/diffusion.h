// Spreading a field from each cell to its eight neighbours.
#ifndef ELSIE_WORLD_FIELDS_DIFFUSION_H
#define ELSIE_WORLD_FIELDS_DIFFUSION_H

#include "world/world.h"

// A cell that is cut off from some of its neighbours, by a wall or an edge.
typedef struct {
  double next; // its value after this step
  uint16_t column, row;
  uint8_t open; // a bit for each neighbour that it exchanges with
} BorderCell;

// A world's working space. A zeroed one is ready.
typedef struct {
  ARRAY(BorderCell) border;
  bool is_current; // `border` is that of the present cells, with these walls and edges
  size_t walls;
  Edges edges;
  ARRAY(double) rows;
} Diffusion;

// Every cell becomes (v + share * (the mean of its neighbours - v)) * keep, where v is its value. A
// neighbour counts as v if it is beyond an edge that does not wrap, if either cell is blocked, or
// if it is diagonal and either cell beside the two is blocked. Both numbers are from 0 to 1.
bool field_diffuse(World *world, Field *field, double share, double keep);

void diffusion_free(Diffusion *diffusion);

#endif
