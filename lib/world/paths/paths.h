// Shortest ways over the grid and over linked waypoints. A search leaves the points that it closed
// in the world's `searched`, and gives an empty path if there is no way.
#ifndef ELSIE_WORLD_PATHS_PATHS_H
#define ELSIE_WORLD_PATHS_PATHS_H

#include "world/world.h"

// The map, or else the world in cells, blocked also wherever a wall touches. NULL on a fault.
const Map *paths_grid(World *world);

// Its columns and rows, which may be more than a grid can have.
Vec paths_grid_size(const World *world);

// The point by which to look up a place's cell. It is the place itself, except on the line where
// the top and bottom of a wrapping world join, which belongs to the top row.
Vec paths_grid_point(const World *world, Vec place);

// `weight` multiplies the estimate of what remains: 0 is Dijkstra's search, and 1 is A*.
bool paths_over_grid(World *world, Vec from, Vec to, double weight, Path *path);
bool paths_over_links(World *world, Vec from, Vec to, double weight, Path *path);

// Links two waypoints both ways, or changes the cost of their link. The cost is 0 or more.
bool paths_connect(World *world, Vec a, Vec b, double cost);

double paths_length(const World *world, const Vec *points, size_t count);

// Drops the points that a clear straight line can skip.
bool paths_smooth(World *world, Path *path);

#endif
