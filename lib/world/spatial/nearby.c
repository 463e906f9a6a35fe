#include "world/spatial/nearby.h"

#include "world/caches.h"

enum {
  FEW_MEMBERS = 16,    // a scan is faster than a tree
  MOST_IDLE_MOVES = 4, // for each member, with no question between
  SHORT_LIST = 64      // insertion sorts this many faster than qsort
};

static QuadPoint point_of(const Turtle *turtle) {
  return (QuadPoint){turtle->at, id_slot(turtle->id), (uint32_t)turtle->birth};
}

static bool add_to_tree(World *world, Kind *kind, const Turtle *turtle) {
  Scratch *scratch = world->scratch;
  if (!array_reserve(&scratch->spots, world->turtles.count)) return false;
  return quadtree_add(&kind->tree, scratch->spots.items, point_of(turtle));
}

// If memory is short there is no tree, and the kind is scanned.
static void build_tree(World *world, KindId id) {
  Kind *kind = world_kind(world, id);
  double extent = 0;
  KIND_EACH (turtle, world, id)
    extent = greater(extent, greater(fabs(turtle->at.x), fabs(turtle->at.y)));
  quadtree_start(&kind->tree, extent);
  KIND_EACH (turtle, world, id)
    if (!add_to_tree(world, kind, turtle)) {
      quadtree_free(&kind->tree);
      return;
    }
  kind->built_nodes = kind->tree.nodes.count;
  kind->built_members = kind->members.count;
}

// A tree never gives up the nodes that its members have left, so in time it pays to start afresh.
static void drop_if_stale(Kind *kind, bool updated) {
  size_t members = kind->members.count;
  if (!updated || ++kind->idle_moves > MOST_IDLE_MOVES * members ||
      kind->tree.nodes.count > 2 * kind->built_nodes + members / 4 + 64 ||
      members < kind->built_members / 4)
    quadtree_free(&kind->tree);
}

void nearby_add(World *world, const Turtle *turtle) {
  Kind *kind = world_kind(world, turtle->kind);
  if (kind->tree.nodes.count) drop_if_stale(kind, add_to_tree(world, kind, turtle));
}

void nearby_remove(World *world, const Turtle *turtle) {
  Kind *kind = world_kind(world, turtle->kind);
  if (!kind->tree.nodes.count) return;
  quadtree_remove(&kind->tree, world->scratch->spots.items, id_slot(turtle->id));
  drop_if_stale(kind, true);
}

void nearby_move(World *world, const Turtle *turtle) {
  Kind *kind = world_kind(world, turtle->kind);
  drop_if_stale(kind, quadtree_move(&kind->tree, world->scratch->spots.items, point_of(turtle)));
}

typedef struct {
  QuadSearch search;
  World *world;
  const Turtle *self;
  Stimulus nearest;
} Enquiry;

static void scan_kind(World *world, KindId id, QuadSearch *search) {
  KIND_EACH (turtle, world, id) {
    Vec offset = space_offset(&world->space, search->from, turtle->at);
    if (vec_length_squared(offset) <= search->limit)
      search->meet(search, id_slot(turtle->id), offset);
  }
}

static void search_kind(World *world, KindId id, QuadSearch *search) {
  if (id == KIND_ANY) {
    for (KindId each = 0; each < world->kinds.count; each++)
      if (world_kind(world, each)->members.count) search_kind(world, each, search);
    return;
  }
  Kind *kind = world_kind(world, id);
  kind->idle_moves = 0;
  if (!kind->tree.nodes.count && kind->members.count > FEW_MEMBERS) build_tree(world, id);
  if (kind->tree.nodes.count)
    quadtree_search(&kind->tree, search);
  else
    scan_kind(world, id, search);
}

// The largest square whose root is in range, so that a turtle is always within its own distance.
static double square_limit(double range) {
  double limit = range * range;
  for (double next; limit < INFINITY && sqrt(next = nextafter(limit, INFINITY)) <= range;)
    limit = next;
  return limit;
}

static Enquiry enquiry_of(World *world, const Turtle *self, double range,
                          void (*meet)(QuadSearch *, uint32_t, Vec)) {
  return (Enquiry){
      {&world->space, self->at, square_limit(range), meet, false}, world, self, {.turtle = NULL}};
}

static bool is_before(const Stimulus *a, const Stimulus *b, Order order) {
  if (order == ORDER_NEAREST && a->square != b->square) return a->square < b->square;
  return a->turtle->birth < b->turtle->birth;
}

static void keep_nearest(QuadSearch *search, uint32_t slot, Vec offset) {
  Enquiry *enquiry = (Enquiry *)search;
  Stimulus source = stimulus_at(offset, &enquiry->world->turtles.items[slot]);
  if (source.turtle == enquiry->self) return;
  if (enquiry->nearest.turtle && !is_before(&source, &enquiry->nearest, ORDER_NEAREST)) return;
  enquiry->nearest = source;
  search->limit = source.square;
}

bool nearby_nearest(World *world, const Turtle *self, KindId kind, double range,
                    Stimulus *nearest) {
  Enquiry enquiry = enquiry_of(world, self, range, keep_nearest);
  enquiry.search.wants_few = true; // one of the two may be itself
  search_kind(world, kind, &enquiry.search);
  *nearest = enquiry.nearest;
  return nearest->turtle;
}

static void keep_all(QuadSearch *search, uint32_t slot, Vec offset) {
  Enquiry *enquiry = (Enquiry *)search;
  const Turtle *turtle = &enquiry->world->turtles.items[slot];
  __builtin_prefetch(turtle); // it will have arrived by the time that the list is sorted
  if (turtle != enquiry->self)
    array_push(&enquiry->world->scratch->sources, stimulus_at(offset, turtle));
}

static int compare_births(const void *a, const void *b) {
  return is_before(a, b, ORDER_BIRTH) ? -1 : 1;
}
static int compare_distances(const void *a, const void *b) {
  return is_before(a, b, ORDER_NEAREST) ? -1 : 1;
}

static void sort(Stimulus *sources, size_t count, Order order) {
  if (count > SHORT_LIST) {
    qsort(sources, count, sizeof *sources,
          order == ORDER_BIRTH ? compare_births : compare_distances);
    return;
  }
  for (size_t i = 1; i < count; i++) {
    Stimulus source = sources[i];
    size_t at = i;
    for (; at > 0 && is_before(&source, &sources[at - 1], order); at--)
      sources[at] = sources[at - 1];
    sources[at] = source;
  }
}

const Stimuli *nearby_all(World *world, const Turtle *self, KindId kind, double range,
                          Order order) {
  Stimuli *sources = &world->scratch->sources;
  sources->count = 0;
  if (!array_reserve(sources, kind_chain(world, kind)->count)) {
    world_fail(world, FAULT_NO_MEMORY);
    return NULL;
  }
  Enquiry enquiry = enquiry_of(world, self, range, keep_all);
  (isinf(range) ? scan_kind : search_kind)(world, kind, &enquiry.search);
  if (!isinf(range) || order != ORDER_BIRTH) sort(sources->items, sources->count, order);
  return sources;
}
