// A world's caches and working space, for lib/world alone. All can be made again from the world, so
// a copy starts with none, and no answer depends on what they hold.
#ifndef ELSIE_WORLD_CACHES_H
#define ELSIE_WORLD_CACHES_H

#include "drawing/ink_finder.h"
#include "world/behaviour/vehicle.h"
#include "world/fields/diffusion.h"
#include "world/paths/astar.h"
#include "world/spatial/flock_cache.h"
#include "world/spatial/nearby.h"
#include "world/spatial/quadtree.h"

// A turtle that has behaviours, and what it has decided in this tick.
typedef struct {
  TurtleId id;
  Vec desired; // wheel speeds, or a velocity
  enum { UNDECIDED, DECIDED_WHEELS, DECIDED_VELOCITY } type;
} Decision;

// Where the deciding phase has got to, so that it can go on after a question has been answered.
typedef struct {
  size_t index, behaviour; // the next decision, and that turtle's next behaviour
  WheelCommand command;    // of the behaviour in hand
  size_t asked;            // how many of its questions have been put
} DecisionCursor;

typedef ARRAY(QuadEntry) QuadEntries;

struct Scratch {
  QuadEntries tree_entries[2]; // by slot: for the kinds' own trees, and for that of KIND_ANY
  Points found;                // by the last search
  ARRAY(uint32_t) ring_starts;
  Stimuli sources;
  ARRAY(uint32_t) wall_ids;
  ARRAY(Vec) wall_offsets;

  ARRAY(Decision) decisions;
  ARRAY(TurtleId) solids;
  bool decisions_listed, solids_listed; // false once a turtle may be missing from that list
  DecisionCursor cursor;
  FlockCaches flock_caches;
  GridMembers grid_members;
  Points neighbours; // of the turtle that is steering

  Map grid; // for paths: the map, or the world in cells, with the walls drawn in
  size_t grid_walls;
  Search search;

  Diffusion diffusion;
  InkFinder *ink_finder;
};

#endif
