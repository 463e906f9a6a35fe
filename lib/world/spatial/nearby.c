#include "world/spatial/nearby.h"

#include <string.h>

#include "base/memory.h"
#include "world/caches.h"

enum {
  FEW_MEMBERS = 16,      // a scan is faster than a tree
  MOST_IDLE_CHANGES = 4, // for each member, with no question between
  SHORT_LIST = 5,        // insertion alone sorts this many fastest
  MOST_IN_A_BUCKET = 48  // beyond this, qsort is faster than insertion
};

struct KindIndex {
  Quadtree tree; // not in use until a search needs it
  size_t built_nodes, built_members;
  Emitters emitters;
  bool has_emitters;
  size_t idle_changes;
};

static KindIndex *index_of(World *world, KindId id) {
  Kind *kind = world_kind(world, id);
  if (!kind->index) kind->index = memory_zeroed(sizeof *kind->index);
  kind->index->idle_changes = 0;
  return kind->index;
}

void nearby_drop_index(Kind *kind) {
  if (!kind->index) return;
  quadtree_free(&kind->index->tree);
  points_free(&kind->index->emitters.points);
  array_free(&kind->index->emitters.strengths);
  free(kind->index);
  kind->index = NULL;
}

// A turtle can be in two trees: its kind's, and that of KIND_ANY.
static QuadEntries *entries_for(const World *world, KindId kind) {
  return &world->scratch->tree_entries[kind == KIND_ANY];
}

static bool add_to_tree(World *world, KindId kind, Quadtree *tree, const Turtle *turtle) {
  QuadEntries *entries = entries_for(world, kind);
  return array_reserve(entries, world->turtles.count) &&
         quadtree_add(tree, entries->items, id_slot(turtle->id), turtle->at, turtle->birth);
}

static bool build_tree(World *world, KindId kind, KindIndex *index) {
  Box bounds = box_empty();
  KIND_EACH (turtle, world, kind) bounds = box_with(bounds, turtle->at);
  quadtree_start(&index->tree, bounds);
  KIND_EACH (turtle, world, kind)
    if (!add_to_tree(world, kind, &index->tree, turtle)) return false;
  index->built_nodes = index->tree.nodes.count;
  index->built_members = kind_count(world, kind);
  return quadtree_make_directory(&index->tree, bounds, index->built_members);
}

// NULL if the kind is to be scanned, because it is small or memory is short.
static const Quadtree *tree_of(World *world, KindId kind) {
  size_t count = kind_count(world, kind);
  if (count <= FEW_MEMBERS) return NULL;
  KindIndex *index = index_of(world, kind);
  world->scratch->found.count = 0;
  if (points_reserve(&world->scratch->found, count) &&
      (index->tree.nodes.count || build_tree(world, kind, index)))
    return &index->tree;
  quadtree_free(&index->tree);
  return NULL;
}

// A tree never joins the leaves that its members have left, and its directory suits the crowd that
// it was made for. So in time it pays to start afresh.
static bool is_outgrown(const KindIndex *index, size_t members) {
  return index->tree.nodes.count > 2 * index->built_nodes + members / 4 + 64 ||
         members < index->built_members / 4 || members > index->built_members * 2;
}

static void update_index(World *world, KindId id, const Turtle *turtle, Change change) {
  Kind *kind = world_kind(world, id);
  KindIndex *index = kind->index;
  if (!index) return;
  index->has_emitters = false;
  Quadtree *tree = &index->tree;
  if (tree->nodes.count) {
    QuadEntry *entries = entries_for(world, id)->items;
    bool is_good = true;
    if (change == CHANGE_PLACE)
      is_good = quadtree_move(tree, entries, id_slot(turtle->id), turtle->at);
    if (change == CHANGE_BIRTH) is_good = add_to_tree(world, id, tree, turtle);
    if (change == CHANGE_DEATH) quadtree_remove(tree, entries, id_slot(turtle->id));
    if (!is_good || is_outgrown(index, kind_count(world, id))) quadtree_free(tree);
  }
  if (++index->idle_changes > MOST_IDLE_CHANGES * kind_count(world, id)) nearby_drop_index(kind);
}

void nearby_update(World *world, const Turtle *turtle, Change change) {
  if (turtle->kind == KIND_CELL) return;
  update_index(world, turtle->kind, turtle, change);
  update_index(world, KIND_ANY, turtle, change);
}

const Emitters *nearby_emitters(World *world, KindId kind) {
  KindIndex *index = index_of(world, kind);
  Emitters *emitters = &index->emitters;
  if (index->has_emitters) return emitters;
  size_t count = kind_count(world, kind);
  emitters->strengths.count = emitters->points.count = 0;
  if (!points_reserve(&emitters->points, count) || !array_reserve(&emitters->strengths, count + 3))
    return NULL;
  KIND_EACH (turtle, world, kind) {
    points_set(&emitters->points, emitters->points.count++, turtle->at, id_slot(turtle->id));
    array_push(&emitters->strengths, turtle->strength);
  }
  for (int i = 0; i < 3; i++) array_push(&emitters->strengths, 0);
  index->has_emitters = true;
  return emitters;
}

// As nextafter, for a finite number that is 0 or more, but in line.
static double next_up(double number) {
  uint64_t bits;
  memcpy(&bits, &number, sizeof bits);
  bits++;
  memcpy(&number, &bits, sizeof bits);
  return number;
}

// The limit is the largest square whose root is in range. With range * range, rounding could leave
// a turtle out of the neighbours at exactly its distance.
Circle nearby_circle(const World *world, const Turtle *self, double range) {
  double limit = range * range;
  while (limit < INFINITY && sqrt(next_up(limit)) <= range) limit = next_up(limit);
  return circle_make(&world->space, self->at, range, limit, id_slot(self->id));
}

static Stimulus stimulus_of(const World *world, const Turtle *self, const Turtle *other) {
  return stimulus_at(space_offset(&world->space, self->at, other->at), other);
}

static Stimulus stimulus_found(const World *world, size_t index) {
  const Points *found = &world->scratch->found;
  return stimulus_at(points_at(found, index), &world->turtles.items[found->ids[index]]);
}

bool nearby_nearest(World *world, const Turtle *self, KindId kind, double range,
                    Stimulus *nearest) {
  Circle circle = nearby_circle(world, self, range);
  const Quadtree *tree = tree_of(world, kind);
  *nearest = (Stimulus){.square = INFINITY};
  if (tree) {
    Points *found = &world->scratch->found;
    quadtree_find_nearest(tree, entries_for(world, kind)->items, &world->space, circle, found);
    if (found->count) *nearest = stimulus_found(world, 0);
    return found->count;
  }
  KIND_EACH (turtle, world, kind) {
    Stimulus other = stimulus_of(world, self, turtle);
    if (turtle != self && other.square <= circle.limit && other.square < nearest->square)
      *nearest = other;
  }
  return nearest->turtle;
}

// Sorting.

static bool is_before(const Stimulus *a, const Stimulus *b, Order order) {
  if (order == ORDER_NEAREST && a->square != b->square) return a->square < b->square;
  return a->turtle->birth < b->turtle->birth;
}

static int compare_births(const void *a, const void *b) {
  return is_before(a, b, ORDER_BIRTH) ? -1 : 1;
}
static int compare_distances(const void *a, const void *b) {
  return is_before(a, b, ORDER_NEAREST) ? -1 : 1;
}

// `unsorted` is the most that any of them may be from its place.
static void sort(Stimuli *list, Order order, size_t unsorted) {
  Stimulus *items = list->items;
  if (unsorted > MOST_IN_A_BUCKET) {
    qsort(items, list->count, sizeof *items,
          order == ORDER_BIRTH ? compare_births : compare_distances);
    return;
  }
  for (size_t i = 1; i < list->count; i++) {
    if (!is_before(&items[i], &items[i - 1], order)) continue;
    Stimulus item = items[i];
    size_t at = i;
    do items[at] = items[at - 1];
    while (--at > 0 && is_before(&item, &items[at - 1], order));
    items[at] = item;
  }
}

// Lists what a tree has found, nearly in order of distance, by a bucket sort. Rings of equal area
// hold about equal numbers of turtles, so the buckets are equal steps of the distance squared.
// Outputs how many are in the fullest bucket.
static size_t list_by_rings(World *world, double limit, Stimuli *list) {
  Points found = world->scratch->found;
  size_t count = found.count, rings = count + count / 2;
  uint32_t *starts = memset(world->scratch->ring_starts.items, 0, (rings + 1) * sizeof *starts);
  uint32_t *ring_of = starts + rings + 1, fullest = 0;
  double rings_per_area = (double)rings / greater(limit, 1e-200);
  for (size_t i = 0; i < count; i++)
    starts[ring_of[i] = (uint32_t)(vec_length_squared(points_at(&found, i)) * rings_per_area)]++;
  for (uint32_t ring = 0, total = 0; ring <= rings; ring++) {
    fullest = starts[ring] > fullest ? starts[ring] : fullest;
    starts[ring] = total += starts[ring];
  }
  Stimulus *items = list->items;
  const Turtle *turtles = world->turtles.items;
  for (size_t i = 0; i < count; i++)
    items[--starts[ring_of[i]]] = stimulus_at(points_at(&found, i), &turtles[found.ids[i]]);
  return fullest;
}

static void list_from_tree(World *world, const Quadtree *tree, Circle circle, Order order,
                           Stimuli *list) {
  Scratch *scratch = world->scratch;
  quadtree_find_all(tree, circle, &scratch->found);
  size_t count = list->count = scratch->found.count;
  // The caller will want these turtles, and they can be on their way during the sort.
  for (size_t i = 0; i < count; i++)
    __builtin_prefetch(&world->turtles.items[scratch->found.ids[i]]);
  if (order == ORDER_NEAREST && count > SHORT_LIST &&
      array_reserve(&scratch->ring_starts, 3 * count + 2)) {
    sort(list, order, list_by_rings(world, circle.limit, list));
    return;
  }
  for (size_t i = 0; i < count; i++) list->items[i] = stimulus_found(world, i);
  sort(list, order, count);
}

const Stimuli *nearby_all(World *world, const Turtle *self, KindId kind, double range,
                          Order order) {
  Stimuli *list = &world->scratch->sources;
  list->count = 0;
  if (!array_reserve(list, kind_count(world, kind))) {
    world_fail(world, FAULT_NO_MEMORY);
    return NULL;
  }
  Circle circle = nearby_circle(world, self, range);
  const Quadtree *tree = isinf(range) ? NULL : tree_of(world, kind);
  if (tree) {
    list_from_tree(world, tree, circle, order, list);
    return list;
  }
  KIND_EACH (turtle, world, kind) {
    Stimulus other = stimulus_of(world, self, turtle);
    if (turtle != self && other.square <= circle.limit) array_push(list, other);
  }
  if (order != ORDER_BIRTH) sort(list, order, list->count);
  return list;
}
