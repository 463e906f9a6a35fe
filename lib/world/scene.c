// Describes a world to a renderer, stretched by its scrunch.
#include "world/fields/fields.h"
#include "world/pen.h"

static uint8_t wires_of(const Turtle *turtle) {
  uint8_t wires = 0;
  ARRAY_EACH (const Behaviour, wire, &turtle->behaviours) {
    if (wire->drive != DRIVE_WIRE) continue;
    bool excites = wire->weight >= 0;
    if (wire->style != ROUTE_CROSSED) wires |= excites ? WIRES_SAME_EXCITE : WIRES_SAME_INHIBIT;
    if (wire->style != ROUTE_SAME) wires |= excites ? WIRES_CROSSED_EXCITE : WIRES_CROSSED_INHIBIT;
  }
  return wires;
}

static Figure figure_of(const World *world, const Turtle *turtle) {
  bool empty_world = turtle->id == FIRST_TURTLE && world->everyone.count == 1 &&
                     !turtle->shows_senses && !world->walls.list.count && !map_exists(&world->map);
  return (Figure){.at = ink_point(world, turtle->at),
                  .heading = turtle_heading(turtle),
                  .radius = turtle->radius,
                  .strength = turtle->strength,
                  .axle = turtle->axle,
                  .ahead = turtle->ahead,
                  .colour = turtle->pen.colour,
                  .shape = turtle_shape(turtle),
                  .wires = wires_of(turtle),
                  .lone = empty_world};
}

static Box stretched(const World *world, Box box) {
  return box_with(box_with(box_empty(), ink_point(world, box.low)), ink_point(world, box.high));
}

void world_scene_bounds(const World *world, Scene *scene) {
  static const SceneEdge EDGES[] = {
      [EDGES_WINDOW] = SCENE_WINDOW, [EDGES_WRAP] = SCENE_WRAP, [EDGES_FENCE] = SCENE_FENCE};
  const Map *map = &world->map;
  scene->map = (SceneMap){map->blocked.items, (size_t)map->columns, (size_t)map->rows,
                          stretched(world, map_box(map))};
  scene->world = stretched(world, space_box(&world->space));
  scene->edge = EDGES[world->space.edges];
  scene->has_view = world->has_view;
  scene->view = stretched(world, world->view);
}

bool world_scene(const World *world, Scene *scene) {
  world_scene_bounds(world, scene);
  scene->figures.count = scene->walls.count = 0;
  if (!fields_describe(world, &scene->ground) ||
      !array_reserve(&scene->figures, world->everyone.count) ||
      !array_reserve(&scene->walls, world->walls.list.count))
    return false;
  KIND_EACH (turtle, world, KIND_ANY)
    if (turtle->shown) array_push(&scene->figures, figure_of(world, turtle));
  ARRAY_EACH (const Wall, wall, &world->walls.list)
    array_push(&scene->walls, (Segment){ink_point(world, wall->from), ink_point(world, wall->to)});
  return true;
}
