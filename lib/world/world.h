// One world: its turtles, walls, map and clock. It knows nothing of Logo and calls nothing back.
//
// Its parts refer to each other by index, so one call copies it. Numbers that are handed in must
// pass `world_takes`. A function that cannot do its job returns false or NULL, and says why in the
// world's `fault`.
#ifndef ELSIE_WORLD_WORLD_H
#define ELSIE_WORLD_WORLD_H

#include "base/random.h"
#include "drawing/drawing.h"
#include "world/fields/field.h"
#include "world/spatial/space.h"
#include "world/turtle.h"
#include "world/walls/map.h"
#include "world/walls/wall_tree.h"

enum { MOST_KINDS = 10000, MOST_WALLS = 10000000, MOST_LINKS = 10000000, MOST_BEHAVIOURS = 1000 };

typedef enum {
  FAULT_NO_MEMORY,
  FAULT_CANCELLED,
  FAULT_DRAWING, // see `drawing`
  FAULT_TOO_FAR,
  FAULT_FENCE,
  FAULT_MANY_TURTLES,
  FAULT_MANY_KINDS,
  FAULT_MANY_WALLS,
  FAULT_MANY_LINKS,
  FAULT_MANY_BEHAVIOURS,
  FAULT_MIXED_BEHAVIOURS,
  FAULT_LARGE_GRID,
  FAULT_LARGE_FIELDS,
  FAULT_OFF_CELLS,
  FAULT_NO_FREE_PLACE,
  FAULT_UNKNOWN_KIND, // this and the next two are about `target`
  FAULT_NO_SUCH_TURTLE,
  FAULT_NO_MEMBERS,
} FaultCause;

typedef struct {
  FaultCause cause;
  DrawStatus drawing;
  Target target;
} Fault;

typedef enum { FALLOFF_SQUARE, FALLOFF_INVERSE, FALLOFF_LINEAR, FALLOFF_CONSTANT } FalloffLaw;

#define DEFAULT_FALLOFF_RANGE 500.0

typedef struct {
  FalloffLaw law;
  double range;
} Falloff;

// Some turtles, in order of birth. The ids of the dead stay until they outnumber the living.
typedef struct {
  ARRAY(TurtleId) ids;
  uint32_t count; // of the living
} Members;

typedef struct KindIndex KindIndex; // see spatial/nearby.c

typedef struct {
  char *name;
  bool known; // false while it has only been mentioned
  Members members;
  uint64_t highest; // of the numbers given out
  Falloff falloff;
  Colour colour;    // unset until the first hatch
  KindIndex *index; // a cache; NULL while nothing is sensing this kind
} Kind;

typedef struct {
  Opaque name, fallback;
  ARRAY(Opaque) values; // by slot; those past the end are the fallback
} OwnVariable;

// One direction of a link between waypoints. Each waypoint has a list of them, joined by `next`.
typedef struct {
  uint32_t to, next;
  double cost;
} GraphEdge;

typedef struct {
  Vec at;
  uint32_t first_edge;
} Waypoint;

typedef struct {
  ARRAY(Waypoint) points;
  ARRAY(GraphEdge) edges;
  Table by_place;
  double cheapest; // the least cost of a step along any link, and at most 1
} Waypoints;

typedef ARRAY(Vec) Path;

// What a world borrows. A copy borrows the same.
typedef struct {
  Drawing *drawing;
  Random *random;
  Cancel cancel;
} WorldContext;

typedef struct Scratch Scratch;

typedef struct {
  WorldContext around;
  Fault fault;
  Space space;
  Vec scrunch; // stretches what is drawn, and nothing else
  bool has_view;
  Box view;
  double label_height;
  double cell_side;      // while there is no map
  bool has_random_turns; // for the owner: turtles take their turns in a fresh order each time
  Colour flood;          // of `fill`; unset is the pen's

  uint64_t ticks;
  uint64_t steps; // ticks, and moves outside them; unlike `ticks`, never reset
  bool ticking;

  uint32_t free_slot;
  uint64_t births;
  size_t coloured_kinds;
  size_t behaving;     // how many turtles have behaviours
  double widest_solid; // no solid turtle has ever had a larger radius

  // `world_copy` copies the fields above as they are. Each one below holds memory, and needs a line
  // there and in equality.c.
  ARRAY(Turtle) turtles;
  Members everyone;
  ARRAY(Kind) kinds;
  Table by_name, kinds_by_name;
  ARRAY(OwnVariable) own;
  ARRAY(Field) fields;
  WallTree walls;
  Map map;
  Waypoints waypoints;
  Path searched;

  Scratch *scratch; // caches, which are not copied
} World;

World *world_new(WorldContext around);
void world_free(World *world);

// NULL if memory is short.
World *world_copy(const World *world);

// Is each still the same as when one was copied from the other? It may say no after a change that
// makes no difference, such as setting a heading to what it was, but never yes after one that does.
bool world_equal(const World *a, const World *b);

// About how many bytes it holds that are not shared with `other`, which may be NULL.
size_t world_size(const World *world, const World *other);

// As at the start, but own variables and fields stay declared. It leaves the drawing alone. Of all
// handles only FIRST_TURTLE stays good.
void world_clear(World *world);

// Turtles that are left outside are brought in.
void world_set_space(World *world, Space space);

// Shows a collector every value that the world holds.
void world_visit(const World *world, OpaqueVisitor *visit, void *context);

// Of every turtle's place, heading and velocity, to the last bit.
uint64_t world_hash(const World *world);

// Describes what stands in the world, for a renderer. The scene borrows the map.
bool world_scene(const World *world, Scene *scene);

// Sets only the scene's map, edge, world and view, which costs the same however full the world is.
void world_scene_bounds(const World *world, Scene *scene);

static inline bool world_fail(World *world, FaultCause cause) {
  world->fault.cause = cause;
  return false;
}

// False, with the fault set, if the work is to be given up.
static inline bool world_may_go_on(World *world) {
  return !is_cancelled(world->around.cancel) || world_fail(world, FAULT_CANCELLED);
}

static inline Turtle *world_slot(const World *world, uint32_t slot) {
  return slot == NO_INDEX ? NULL : &world->turtles.items[slot];
}

// NULL if it has died.
static inline Turtle *world_turtle(const World *world, TurtleId id) {
  if (id_slot(id) >= world->turtles.count) return NULL;
  Turtle *turtle = &world->turtles.items[id_slot(id)];
  return turtle->id == id ? turtle : NULL;
}

static inline Kind *world_kind(const World *world, KindId kind) {
  return &world->kinds.items[kind];
}

static inline const Members *kind_members(const World *world, KindId kind) {
  return kind == KIND_ANY ? &world->everyone : &world_kind(world, kind)->members;
}

static inline size_t kind_count(const World *world, KindId kind) {
  return kind_members(world, kind)->count;
}

typedef struct {
  const TurtleId *ids;
  size_t next, end;
} MemberCursor;

// The next living member, or NULL.
static inline Turtle *members_next(const World *world, MemberCursor *cursor) {
  enum { FETCH_AHEAD = 12 };
  while (cursor->next < cursor->end) {
    if (cursor->next + FETCH_AHEAD < cursor->end)
      __builtin_prefetch(
          &world->turtles.items[id_slot(cursor->ids[cursor->next + FETCH_AHEAD])].at);
    TurtleId id = cursor->ids[cursor->next++];
    Turtle *turtle = &world->turtles.items[id_slot(id)];
    if (turtle->id == id) return turtle;
  }
  return NULL;
}

// Each member of a kind, in order of birth. None may be born or die meanwhile. The outer loop runs
// once, to declare the cursor.
#define KIND_EACH(turtle, world, kind)                                          \
  for (MemberCursor turtle##_cursor = {kind_members(world, kind)->ids.items, 0, \
                                       kind_members(world, kind)->ids.count};   \
       turtle##_cursor.ids; turtle##_cursor.ids = NULL)                         \
    for (Turtle * turtle; (turtle = members_next(world, &turtle##_cursor));)

#endif
