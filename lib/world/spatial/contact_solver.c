// Pairs that are nearly touching are listed, and pushed apart one after another, pass after pass.
// The list holds until some body has moved far enough to meet one that is not on it.
#include "world/spatial/contact_solver.h"

#include "world/caches.h"
#include "world/moves.h"
#include "world/walls/walls.h"

static const double TOLERANCE = 0.01; // of the smaller radius
static const double SKIN = 0.25;      // the part of its radius that a body may stray from the list
static const double GOLDEN_ANGLE = 137.50776405003785;

// Effort is counted in pairs looked at.
enum { MOST_PASSES = 4000, LEAST_EFFORT = 20000000, EFFORT_PER_BODY = 400, MOST_PARTNERS = 32 };

enum { MOST_IN_BIRTH_ORDER = 2000 }; // more bodies than this do not fit the processor's cache

typedef struct {
  Vec at;
  double radius;
  bool mobile;
  Vec strayed; // since the pairs were listed
  double room; // how far from there it surely meets no wall; negative until it is measured
  Turtle *turtle;
} Body;

typedef ARRAY(Body) Bodies;

typedef struct {
  uint32_t a, b;
} Pair;

typedef struct {
  World *world;
  Bodies bodies;
  ARRAY(Pair) pairs;
  SpatialGrid grid;
  bool stale;
  double effort_left;
} ContactSolver;

static bool list_solids(World *world) {
  Scratch *scratch = world->scratch;
  if (scratch->solids_listed) return true;
  scratch->solids.count = 0;
  KIND_EACH (turtle, world, KIND_ANY) {
    if (!turtle->solid) continue;
    if (!array_reserve(&scratch->solids, 1)) return false;
    array_push(&scratch->solids, turtle->id);
  }
  return scratch->solids_listed = true;
}

static bool gather_bodies(ContactSolver *pile) {
  Scratch *scratch = pile->world->scratch;
  if (!list_solids(pile->world) || !array_reserve(&pile->bodies, scratch->solids.count))
    return false;
  ARRAY_EACH (const TurtleId, id, &scratch->solids) {
    Turtle *turtle = world_turtle(pile->world, *id);
    if (!turtle || !turtle->solid) continue;
    bool mobile = turtle->processes || turtle->behaviours.count;
    array_push(&pile->bodies, (Body){turtle->at, turtle->radius, mobile, .turtle = turtle});
  }
  scratch->grid_members.count = 0;
  return array_reserve(&scratch->grid_members, pile->bodies.count) &&
         points_reserve(&scratch->neighbours, pile->bodies.count);
}

// Each pair is listed by its larger body, whose own radius then bounds the search. In a heap too
// dense to list, each body takes some partners from a place of its own among them.
static bool list_partners(ContactSolver *pile, uint32_t a) {
  const Body *body = &pile->bodies.items[a];
  Points *neighbours = &pile->world->scratch->neighbours;
  spatial_grid_near(&pile->grid, &pile->world->space, body->at, a, 2 * (1 + SKIN) * body->radius,
                    neighbours);
  pile->effort_left -= (double)neighbours->count + 10;
  if (!array_reserve(&pile->pairs, neighbours->count)) return false;
  for (size_t i = 0, equals = 0; i < neighbours->count && equals < MOST_PARTNERS; i++) {
    size_t at = neighbours->count > MOST_PARTNERS ? (a + i) % neighbours->count : i;
    uint32_t b = pile->grid.points.ids[neighbours->ids[at]];
    const Body *other = &pile->bodies.items[b];
    if (other->radius > body->radius || (other->radius == body->radius && b < a)) continue;
    double reach = (1 + SKIN) * (body->radius + other->radius);
    if (vec_length_squared(points_at(neighbours, at)) > reach * reach ||
        !(body->mobile || other->mobile))
      continue;
    array_push(&pile->pairs, (Pair){a, b});
    equals += other->radius == body->radius;
    pile->stale |= equals == MOST_PARTNERS;
  }
  return true;
}

// Puts the bodies in the order of the crowd's cells, so that neighbours are near in memory too.
static bool sort_by_place(ContactSolver *pile) {
  Bodies sorted = {0};
  if (!array_reserve(&sorted, pile->bodies.count)) return false;
  for (uint32_t i = 0; i < pile->bodies.count; i++) {
    array_push(&sorted, pile->bodies.items[pile->grid.points.ids[i]]);
    pile->grid.points.ids[i] = i;
  }
  array_free(&pile->bodies);
  pile->bodies = sorted;
  return true;
}

static bool list_pairs(ContactSolver *pile, bool is_first) {
  World *world = pile->world;
  GridMembers *members = &world->scratch->grid_members;
  members->count = pile->pairs.count = 0;
  pile->stale = false;
  double classes = 0;
  ARRAY_EACH (Body, body, &pile->bodies) {
    body->strayed = (Vec){0, 0};
    body->room = walls_exist(world) ? -1 : INFINITY;
    classes += range_class(greater(body->radius, 1e-3));
    array_push(members, (GridMember){.at = body->at, .id = (uint32_t)(body - pile->bodies.items)});
  }
  double typical_radius = ldexp(1.5, (int)round(classes / (double)members->count));
  if (!spatial_grid_fill(&pile->grid, &world->space, members, 2 * (1 + SKIN) * typical_radius) ||
      (is_first && members->count > MOST_IN_BIRTH_ORDER && !sort_by_place(pile)))
    return world_fail(world, FAULT_NO_MEMORY);
  for (uint32_t a = 0; a < pile->bodies.count && pile->effort_left > 0; a++) {
    if (!world_may_go_on(world)) return false;
    if (!list_partners(pile, a)) return world_fail(world, FAULT_NO_MEMORY);
  }
  return true;
}

static double room_around(World *world, const Body *body) {
  Vec offset;
  double range = 3 * body->radius;
  return greater((walls_nearest(world, body->at, range, &offset) ? vec_length(offset) : range) -
                     body->radius - WALL_GAP,
                 0);
}

static void shift(ContactSolver *pile, Body *body, Vec step) {
  body->at = space_fold(&pile->world->space, vec_add(body->at, step));
  body->strayed = vec_add(body->strayed, step);
  pile->stale |= vec_length_squared(body->strayed) > SKIN * SKIN * body->radius * body->radius;
}

static void push(ContactSolver *pile, Body *body, Vec step) {
  if (body->room < 0) body->room = room_around(pile->world, body);
  if (vec_length_squared(vec_add(body->strayed, step)) < body->room * body->room) {
    shift(pile, body, step);
    return;
  }
  body->room = 0;
  for (int i = 0; i < MOST_SLIDES && !vec_is_zero(step); i++) {
    pile->effort_left -= 10;
    shift(pile, body, walls_slide(pile->world, body->at, &step, body->radius));
  }
}

// False if the overlap was too slight to matter.
static bool part_pair(ContactSolver *pile, Pair pair) {
  Body *a = &pile->bodies.items[pair.a], *b = &pile->bodies.items[pair.b];
  Vec offset = space_offset(&pile->world->space, a->at, b->at);
  double touching = a->radius + b->radius;
  if (vec_length_squared(offset) >= touching * touching) return false;
  double distance = vec_length(offset), overlap = touching - distance;
  // Bodies on one spot part in directions that differ from pair to pair.
  Vec apart = distance > 1e-100 ? vec_scale(offset, 1 / distance)
                                : heading_direction(90 + GOLDEN_ANGLE * (pair.a + pair.b - 1.0));
  double share = a->mobile && b->mobile ? overlap / 2 : overlap;
  if (a->mobile) push(pile, a, vec_scale(apart, -share));
  if (b->mobile) push(pile, b, vec_scale(apart, share));
  return overlap > TOLERANCE * b->radius;
}

static bool relax(ContactSolver *pile) {
  pile->effort_left = LEAST_EFFORT + EFFORT_PER_BODY * (double)pile->bodies.count;
  pile->stale = true;
  bool overlapping = true;
  for (int pass = 0; (overlapping || pile->stale) && pass < MOST_PASSES && pile->effort_left > 0;
       pass++) {
    if (!world_may_go_on(pile->world) || (pile->stale && !list_pairs(pile, pass == 0)))
      return false;
    overlapping = false;
    ARRAY_EACH (const Pair, pair, &pile->pairs) overlapping |= part_pair(pile, *pair);
    pile->effort_left -= (double)pile->pairs.count;
  }
  return true;
}

static bool settle(ContactSolver *pile) {
  ARRAY_EACH (const Body, body, &pile->bodies) {
    Turtle *turtle = body->turtle;
    if (!move_freely(pile->world, turtle, space_offset(&pile->world->space, turtle->at, body->at)))
      return false;
  }
  return true;
}

bool solids_separate(World *world) {
  if (world->widest_solid == 0) return true;
  ContactSolver pile = {.world = world};
  bool parted = (gather_bodies(&pile) || world_fail(world, FAULT_NO_MEMORY)) &&
                (pile.bodies.count < 2 || (relax(&pile) && settle(&pile)));
  array_free(&pile.bodies);
  array_free(&pile.pairs);
  spatial_grid_free(&pile.grid);
  return parted;
}
