#include "world/world.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "world/caches.h"
#include "world/fields/fields.h"
#include "world/population.h"

static void start(World *world) {
  world->space = space_make(EDGES_WINDOW, (Vec){1000, 1000});
  world->scrunch = (Vec){1, 1};
  world->label_height = 14;
  world->cell_side = 10;
  world->waypoints.cheapest = 1;
  world->scratch = memory_zeroed(sizeof *world->scratch);
  population_start(world);
  fields_restore_names(world);
}

World *world_new(WorldContext around) {
  World *world = memory_zeroed(sizeof *world);
  world->around = around;
  start(world);
  return world;
}

static void free_scratch(Scratch *scratch) {
  array_free(&scratch->tree_entries[0]);
  array_free(&scratch->tree_entries[1]);
  points_free(&scratch->found);
  array_free(&scratch->ring_starts);
  array_free(&scratch->sources);
  array_free(&scratch->wall_ids);
  array_free(&scratch->wall_offsets);
  array_free(&scratch->decisions);
  array_free(&scratch->solids);
  flock_caches_free(&scratch->flock_caches);
  array_free(&scratch->grid_members);
  points_free(&scratch->neighbours);
  map_free(&scratch->grid);
  search_free(&scratch->search);
  diffusion_free(&scratch->diffusion);
  ink_finder_free(scratch->ink_finder);
  free(scratch);
}

static void free_contents(World *world) {
  ARRAY_EACH (Turtle, turtle, &world->turtles) turtle_free_parts(turtle);
  array_free(&world->turtles);
  array_free(&world->everyone.ids);
  ARRAY_EACH (Kind, kind, &world->kinds) {
    free(kind->name);
    array_free(&kind->members.ids);
    nearby_drop_index(kind);
  }
  array_free(&world->kinds);
  ARRAY_EACH (OwnVariable, variable, &world->own) array_free(&variable->values);
  table_free(&world->by_name);
  table_free(&world->kinds_by_name);
  wall_tree_free(&world->walls);
  map_free(&world->map);
  array_free(&world->waypoints.points);
  array_free(&world->waypoints.edges);
  table_free(&world->waypoints.by_place);
  array_free(&world->searched);
  free_scratch(world->scratch);
}

void world_free(World *world) {
  if (!world) return;
  free_contents(world);
  array_free(&world->own);
  fields_free(world);
  free(world);
}

void world_clear(World *world) {
  free_contents(world);
  *world = (World){.around = world->around,
                   .steps = world->steps,
                   .ticking = world->ticking,
                   .births = world->births,
                   .own = world->own,
                   .fields = world->fields};
  start(world);
}

static bool copy_members(Members *to, const Members *from) {
  memcpy(to, from, sizeof *to);
  memset(&to->ids, 0, sizeof to->ids);
  return array_copy(&to->ids, &from->ids);
}

static bool copy_population(World *to, const World *from) {
  if (!array_reserve(&to->turtles, from->turtles.count)) return false;
  ARRAY_EACH (const Turtle, turtle, &from->turtles) {
    array_push(&to->turtles, *turtle);
    if (!turtle_copy_parts(&array_last(&to->turtles), turtle)) return false;
  }
  ARRAY_EACH (const Kind, kind, &from->kinds) {
    array_push(&to->kinds, *kind);
    array_last(&to->kinds).name = memory_string(kind->name);
    array_last(&to->kinds).index = NULL;
    if (!copy_members(&array_last(&to->kinds).members, &kind->members)) return false;
  }
  ARRAY_EACH (const OwnVariable, variable, &from->own) {
    array_push(&to->own, (OwnVariable){.name = variable->name, .fallback = variable->fallback});
    if (!array_copy(&array_last(&to->own).values, &variable->values)) return false;
  }
  return copy_members(&to->everyone, &from->everyone) && table_copy(&to->by_name, &from->by_name) &&
         table_copy(&to->kinds_by_name, &from->kinds_by_name);
}

static bool copy_waypoints(Waypoints *to, const Waypoints *from) {
  to->cheapest = from->cheapest;
  return array_copy(&to->points, &from->points) && array_copy(&to->edges, &from->edges) &&
         table_copy(&to->by_place, &from->by_place);
}

World *world_copy(const World *world) {
  World *copy = memory_zeroed(sizeof *copy);
  memcpy(copy, world, offsetof(World, turtles));
  copy->scratch = memory_zeroed(sizeof *copy->scratch);
  fields_copy(copy, world);
  if (copy_population(copy, world) && wall_tree_copy(&copy->walls, &world->walls) &&
      map_copy(&copy->map, &world->map) && copy_waypoints(&copy->waypoints, &world->waypoints) &&
      array_copy(&copy->searched, &world->searched)) {
    assert(world_equal(copy, world)); // or a field is out of order, or has been forgotten
    return copy;
  }
  world_free(copy);
  return NULL;
}

size_t world_size(const World *world, const World *other) {
  size_t bytes = world->turtles.count * sizeof(Turtle) + world->walls.list.count * sizeof(Wall) +
                 world->map.blocked.count + world->searched.count * sizeof(Vec) +
                 world->waypoints.edges.count * sizeof(GraphEdge);
  for (size_t i = 0; i < world->fields.count; i++) {
    const FieldValues *values = world->fields.items[i].values;
    bool is_shared = other && i < other->fields.count && other->fields.items[i].values == values;
    if (values && !is_shared) bytes += values->count * sizeof(double);
  }
  return bytes;
}

void world_set_space(World *world, Space space) {
  if (!map_exists(&world->map) && !vec_equal(space.size, world->space.size)) fields_reset(world);
  world->space = space;
  map_free(&world->scratch->grid);
  KIND_EACH (turtle, world, KIND_ANY) turtle_place(world, turtle, space_admit(&space, turtle->at));
}

void world_visit(const World *world, OpaqueVisitor *visit, void *context) {
  ARRAY_EACH (const OwnVariable, variable, &world->own) {
    visit(context, variable->name);
    visit(context, variable->fallback);
    ARRAY_EACH (const Opaque, value, &variable->values) visit(context, *value);
  }
  ARRAY_EACH (const Field, field, &world->fields) visit(context, field->name);
  ARRAY_EACH (const Turtle, turtle, &world->turtles) turtle_visit(turtle, visit, context);
}

uint64_t world_hash(const World *world) {
  uint64_t hash = world->ticks;
  KIND_EACH (turtle, world, KIND_ANY) {
    double numbers[] = {turtle->at.x, turtle->at.y, turtle_heading(turtle), turtle->velocity.x,
                        turtle->velocity.y};
    hash = hash_bytes(hash, numbers, sizeof numbers);
  }
  return hash;
}
