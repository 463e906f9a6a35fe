// Position-based contact solving, by Gauss-Seidel relaxation (Müller and others, "Position Based
// Dynamics", 2007). Each overlapping pair in turn is pushed apart until it just touches. That may
// push one of the two into a third, so the pass is repeated until no overlap is worth mending.
//
// For example, three discs of radius 5 stand at x = 0, 8 and 16. The first pair moves to -1 and 9.
// The second pair now overlaps by 3, and moves to 7.5 and 17.5. The next pass finds an overlap of
// 1.5 in the first pair, and each pass after that leaves a quarter as much.
//
// Pairs come from a Verlet list, which holds those that touch or nearly do. Invariant: while no
// body has drifted further than its SKIN since the list was made, every overlapping pair is on the
// list. Otherwise the list is stale, and is made again before the next pass.
//
// The order of the pairs decides where the bodies end up, so a change to it changes seeded runs.
#include "world/spatial/contact_solver.h"

#include "world/caches.h"
#include "world/moves.h"
#include "world/spatial/contact_batches.h"
#include "world/walls/walls.h"

static const double GOLDEN_ANGLE = 137.50776405003785;

// The limits of a tick's work. Effort is counted in pairs looked at.
enum { MOST_PASSES = 4000, LEAST_EFFORT = 20000000, EFFORT_PER_BODY = 400, MOST_PARTNERS = 32 };

enum { MOST_IN_BIRTH_ORDER = 2000 }; // more bodies than this do not fit the processor's cache
enum { PASSES_BEFORE_BATCHING = 2 }; // a list that has lasted so long is likely to last longer

// The overlaps that are still deep after some pass.
typedef struct {
  size_t count;
  double depth; // their sum, with each as a part of its two radii
  Box box;      // round their bodies
} Jam;

typedef struct {
  World *world;
  Bodies bodies;
  Contacts pairs;
  ContactBatches batches;
  SpatialGrid grid;
  bool is_stale;
  int passes_of_list;
  double effort_left;
  Jam last_jam;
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

static bool gather_bodies(ContactSolver *solver) {
  Scratch *scratch = solver->world->scratch;
  if (!list_solids(solver->world) || !array_reserve(&solver->bodies, scratch->solids.count + 1))
    return false;
  ARRAY_EACH (const TurtleId, id, &scratch->solids) {
    Turtle *turtle = world_turtle(solver->world, *id);
    if (!turtle || !turtle->solid) continue;
    bool mobile = turtle->processes || turtle->behaviours.count;
    array_push(&solver->bodies,
               (Body){turtle->at, .radius = turtle->radius, .mobile = mobile, .turtle = turtle});
  }
  scratch->grid_members.count = 0;
  return array_reserve(&scratch->grid_members, solver->bodies.count) &&
         points_reserve(&scratch->neighbours, solver->bodies.count);
}

// Each pair is listed by its larger body, whose own radius then bounds the search. In a dense heap
// there would be a pair for every two bodies. So each body lists only MOST_PARTNERS, starting at a
// different neighbour, and the list counts as stale at once.
static bool list_partners(ContactSolver *solver, uint32_t a) {
  const Body *body = &solver->bodies.items[a];
  Points *neighbours = &solver->world->scratch->neighbours;
  spatial_grid_near(&solver->grid, &solver->world->space, body->at, a,
                    2 * (1 + SKIN) * body->radius, neighbours);
  solver->effort_left -= (double)neighbours->count + 10;
  if (!array_reserve(&solver->pairs, neighbours->count)) return false;
  for (size_t i = 0, equals = 0; i < neighbours->count && equals < MOST_PARTNERS; i++) {
    size_t at = neighbours->count > MOST_PARTNERS ? (a + i) % neighbours->count : i;
    uint32_t b = solver->grid.points.ids[neighbours->ids[at]];
    const Body *other = &solver->bodies.items[b];
    if (other->radius > body->radius || (other->radius == body->radius && b < a)) continue;
    double reach = (1 + SKIN) * (body->radius + other->radius);
    if (vec_length_squared(points_at(neighbours, at)) > reach * reach ||
        !(body->mobile || other->mobile))
      continue;
    array_push(&solver->pairs, (BodyPair){a, b});
    equals += other->radius == body->radius;
    solver->is_stale |= equals == MOST_PARTNERS;
  }
  return true;
}

// Puts the bodies in the order of the grid's cells, so that neighbours are near in memory too.
static bool sort_by_place(ContactSolver *solver) {
  Bodies sorted = {0};
  if (!array_reserve(&sorted, solver->bodies.count + 1)) return false;
  for (uint32_t i = 0; i < solver->bodies.count; i++) {
    array_push(&sorted, solver->bodies.items[solver->grid.points.ids[i]]);
    solver->grid.points.ids[i] = i;
  }
  array_free(&solver->bodies);
  solver->bodies = sorted;
  return true;
}

static double skin_squared(const Body *body) { return SKIN * SKIN * body->radius * body->radius; }

static void set_clearance(Body *body, double clearance) {
  body->clearance = clearance;
  body->free_drift =
      body->mobile ? lesser(skin_squared(body), clearance * fabs(clearance)) : INFINITY;
}

// The grid is sized for the geometric mean of the radii.
static bool list_pairs(ContactSolver *solver, bool is_first) {
  World *world = solver->world;
  GridMembers *members = &world->scratch->grid_members;
  members->count = solver->pairs.count = 0;
  solver->is_stale = false;
  solver->passes_of_list = 0;
  double classes = 0;
  ARRAY_EACH (Body, body, &solver->bodies) {
    body->drift = (Vec){0, 0};
    set_clearance(body, walls_exist(world) ? UNMEASURED : INFINITY);
    classes += range_class(greater(body->radius, 1e-3));
    array_push(members,
               (GridMember){.at = body->at, .id = (uint32_t)(body - solver->bodies.items)});
  }
  double typical_radius = ldexp(1.5, (int)round(classes / (double)members->count));
  if (!spatial_grid_fill(&solver->grid, &world->space, members, 2 * (1 + SKIN) * typical_radius) ||
      (is_first && members->count > MOST_IN_BIRTH_ORDER && !sort_by_place(solver)))
    return world_fail(world, FAULT_NO_MEMORY);
  for (uint32_t a = 0; a < solver->bodies.count && solver->effort_left > 0; a++) {
    if (!world_may_go_on(world)) return false;
    if (!list_partners(solver, a)) return world_fail(world, FAULT_NO_MEMORY);
  }
  return true;
}

static double wall_clearance(World *world, const Body *body) {
  Vec offset;
  double range = 3 * body->radius;
  return greater((walls_nearest(world, body->at, range, &offset) ? vec_length(offset) : range) -
                     body->radius - WALL_GAP,
                 0);
}

static void shift(ContactSolver *solver, Body *body, Vec step) {
  body->at = space_fold(&solver->world->space, vec_add(body->at, step));
  body->drift = vec_add(body->drift, step);
  solver->is_stale |= vec_length_squared(body->drift) > skin_squared(body);
}

// A body that may be near a wall slides along it, and is never pushed through.
static void push(ContactSolver *solver, Body *body, Vec step) {
  if (body->clearance == UNMEASURED) set_clearance(body, wall_clearance(solver->world, body));
  if (vec_length_squared(vec_add(body->drift, step)) < body->clearance * body->clearance) {
    shift(solver, body, step);
    return;
  }
  set_clearance(body, 0);
  for (int i = 0; i < MOST_SLIDES && !vec_is_zero(step); i++) {
    solver->effort_left -= 10;
    shift(solver, body, walls_slide(solver->world, body->at, &step, body->radius));
  }
}

// False if the overlap was too slight to matter.
static bool part_pair(ContactSolver *solver, BodyPair pair) {
  Body *a = &solver->bodies.items[pair.a], *b = &solver->bodies.items[pair.b];
  Vec offset = space_offset(&solver->world->space, a->at, b->at);
  double touching = a->radius + b->radius;
  if (vec_length_squared(offset) >= touching * touching) return false;
  double distance = vec_length(offset), overlap = touching - distance;
  // Bodies on one spot part in directions that differ from pair to pair.
  Vec apart = distance > 1e-100 ? vec_scale(offset, 1 / distance)
                                : heading_direction(90 + GOLDEN_ANGLE * (pair.a + pair.b - 1.0));
  double share = a->mobile && b->mobile ? overlap / 2 : overlap;
  if (a->mobile) push(solver, a, vec_scale(apart, -share));
  if (b->mobile) push(solver, b, vec_scale(apart, share));
  return overlap > TOLERANCE * b->radius;
}

// False if no overlap was deep enough to matter.
static bool pass_plainly(ContactSolver *solver) {
  bool overlapping = false;
  ARRAY_EACH (const BodyPair, pair, &solver->pairs) overlapping |= part_pair(solver, *pair);
  return overlapping;
}

#ifdef WITH_AVX2
static bool pass_in_batches(ContactSolver *solver) {
  ContactBatches *batches = &solver->batches;
  if (solver->passes_of_list <= PASSES_BEFORE_BATCHING) batches->all.count = 0;
  if (solver->passes_of_list == PASSES_BEFORE_BATCHING)
    contact_batches_make(batches, &solver->bodies, &solver->pairs);
  if (batches->all.count == 0) return pass_plainly(solver);
  bool overlapping = false;
  const Space *space = &solver->world->space;
  for (size_t at = 0; (at = contact_batches_solve(batches, at, &solver->bodies, space,
                                                  &overlapping)) < batches->all.count;
       at++)
    for (int lane = 0; lane < LANES; lane++)
      overlapping |= part_pair(solver, batches->all.items[at].pairs[lane]);
  return overlapping;
}
#endif

static Jam measure_jam(const ContactSolver *solver) {
  Jam jam = {0, 0, box_empty()};
  ARRAY_EACH (const BodyPair, pair, &solver->pairs) {
    const Body *a = &solver->bodies.items[pair->a], *b = &solver->bodies.items[pair->b];
    double overlap =
        a->radius + b->radius - vec_length(space_offset(&solver->world->space, a->at, b->at));
    if (overlap <= 5 * TOLERANCE * b->radius) continue;
    jam.count++;
    jam.depth += overlap / (a->radius + b->radius);
    jam.box = box_with(box_with(jam.box, a->at), b->at);
  }
  return jam;
}

// Bodies that have no room to part only pass their overlap round, and more passes are wasted. That
// is taken to be so when doubling the passes has neither lessened the deep overlaps nor spread
// them. Bodies that very nearly fit may yet slip into place, so they are given longer.
static bool is_jammed(ContactSolver *solver, int passes, double effort) {
  enum { FIRST_CHECK = 16, PATIENCE = 50000, PATIENCE_IF_SHALLOW = 2000000 };
  if (passes < FIRST_CHECK || (passes & (passes - 1))) return false;
  Jam before = solver->last_jam, now = solver->last_jam = measure_jam(solver);
  Vec was = box_size(before.box), is = box_size(now.box);
  bool is_shallow = now.depth < 0.08 * (double)now.count;
  return effort > (is_shallow ? PATIENCE_IF_SHALLOW : PATIENCE) && before.depth > 0 &&
         now.depth > 0.97 * before.depth && is.x + is.y <= 1.01 * (was.x + was.y);
}

static bool relax(ContactSolver *solver) {
  double effort = solver->effort_left =
      LEAST_EFFORT + EFFORT_PER_BODY * (double)solver->bodies.count;
  solver->is_stale = true;
  bool overlapping = true;
  for (int pass = 0;
       (overlapping || solver->is_stale) && pass < MOST_PASSES && solver->effort_left > 0; pass++) {
    if (!world_may_go_on(solver->world) || (solver->is_stale && !list_pairs(solver, pass == 0)))
      return false;
    if (is_jammed(solver, pass, effort - solver->effort_left)) break;
    overlapping = SIMD_CALL(pass_in_batches, pass_plainly, solver);
    solver->passes_of_list++;
    solver->effort_left -= (double)solver->pairs.count;
  }
  return true;
}

static bool move_turtles(ContactSolver *solver) {
  ARRAY_EACH (const Body, body, &solver->bodies) {
    Turtle *turtle = body->turtle;
    if (!move_freely(solver->world, turtle,
                     space_offset(&solver->world->space, turtle->at, body->at)))
      return false;
  }
  return true;
}

bool solids_separate(World *world) {
  if (world->widest_solid == 0) return true;
  ContactSolver solver = {.world = world};
  bool parted = (gather_bodies(&solver) || world_fail(world, FAULT_NO_MEMORY)) &&
                (solver.bodies.count < 2 || (relax(&solver) && move_turtles(&solver)));
  array_free(&solver.bodies);
  array_free(&solver.pairs);
  contact_batches_free(&solver.batches);
  spatial_grid_free(&solver.grid);
  return parted;
}
