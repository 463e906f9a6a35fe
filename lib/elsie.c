#include "elsie.h"

#include <string.h>

#include "base/memory.h"
#include "render/formats/export.h"
#include "world/behaviour/senses.h"
#include "world/behaviour/steering.h"
#include "world/behaviour/vehicle.h"
#include "world/moves.h"
#include "world/paths/paths.h"
#include "world/population.h"
#include "world/walls/walls.h"

struct ElsieWorld {
  World *world;
  Random random;
  Path path;
  ARRAY(ElsiePoint) points;
  Text error;
  bool has_error;
};

// The names by which one behaviour replaces another. Steering ones follow, by style.
enum { NAME_CRUISE = 1, NAME_WIRE, NAME_STEERING };

static bool refuse(ElsieWorld *elsie, const char *reason) {
  if (!elsie->has_error) {
    text_truncate(&elsie->error, 0);
    text_add(&elsie->error, reason);
  }
  elsie->has_error = true;
  return false;
}

static bool checked(ElsieWorld *elsie, bool succeeded) {
  Fault fault = elsie->world->fault;
  if (succeeded) return true;
  switch (fault.cause) {
  case FAULT_NO_MEMORY: return refuse(elsie, "there is no more memory");
  case FAULT_DRAWING: return refuse(elsie, draw_status_text(fault.drawing));
  case FAULT_FENCE: return refuse(elsie, "the turtle has met the fence");
  case FAULT_UNKNOWN_KIND: return refuse(elsie, "no turtle of that kind has been hatched");
  case FAULT_NO_MEMBERS: return refuse(elsie, "there is none of that kind to find");
  case FAULT_MIXED_BEHAVIOURS: return refuse(elsie, "a turtle can't both steer and be wired");
  default: return refuse(elsie, "that would pass one of the world's limits");
  }
}

static bool takes(ElsieWorld *elsie, double a, double b) {
  return (world_takes(a) && world_takes(b)) ||
         refuse(elsie, "a number is too large, or is not one");
}

static Vec vec_of(ElsiePoint point) { return (Vec){point.x, point.y}; }

static Turtle *living(ElsieWorld *elsie, ElsieTurtle id) {
  Turtle *turtle = world_turtle(elsie->world, id);
  if (!turtle) refuse(elsie, "there is no such turtle");
  return turtle;
}

static bool name_kind(ElsieWorld *elsie, const char *name, Target *target) {
  *target = target_kind(kind_mention(elsie->world, name, strlen(name)));
  return checked(elsie, target->kind != NO_INDEX);
}

ElsieWorld *elsie_new(uint64_t seed) {
  ElsieWorld *elsie = memory_zeroed(sizeof *elsie);
  elsie->random = random_seeded(seed);
  elsie->world = world_new((WorldContext){.drawing = drawing_new(), .random = &elsie->random});
  // The caller's turtles are the only ones in its world.
  turtle_die(elsie->world, world_turtle(elsie->world, FIRST_TURTLE));
  return elsie;
}

void elsie_free(ElsieWorld *elsie) {
  if (!elsie) return;
  drawing_free(elsie->world->around.drawing);
  world_free(elsie->world);
  array_free(&elsie->path);
  array_free(&elsie->points);
  text_free(&elsie->error);
  free(elsie);
}

const char *elsie_error(ElsieWorld *elsie) {
  bool had_error = elsie->has_error;
  elsie->has_error = false;
  return had_error ? text_string(&elsie->error) : NULL;
}

bool elsie_set_world(ElsieWorld *elsie, double width, double height, ElsieEdges edges) {
  if (!takes(elsie, width, height)) return false;
  if (width < 1 || height < 1) return refuse(elsie, "the world must be at least 1 by 1");
  Edges kind = edges == ELSIE_WRAP ? EDGES_WRAP : edges == ELSIE_FENCE ? EDGES_FENCE : EDGES_WINDOW;
  world_set_space(elsie->world, space_make(kind, (Vec){width, height}));
  return true;
}

bool elsie_add_wall(ElsieWorld *elsie, ElsiePoint from, ElsiePoint to) {
  return takes(elsie, from.x, from.y) && takes(elsie, to.x, to.y) &&
         checked(elsie, walls_add(elsie->world, (Wall){vec_of(from), vec_of(to)}));
}

ElsieTurtle elsie_hatch(ElsieWorld *elsie, const char *kind, ElsiePoint at, double heading) {
  Target target;
  if (!takes(elsie, at.x, at.y) || !takes(elsie, heading, 0) || !name_kind(elsie, kind, &target))
    return ELSIE_NOBODY;
  if (target.kind == KIND_WALL || target.kind == KIND_ANY) {
    refuse(elsie, "wall and any are not kinds of turtle");
    return ELSIE_NOBODY;
  }
  World *world = elsie->world;
  Turtle parent = turtle_default();
  bool is_source =
      target.kind == KIND_LIGHT || target.kind == KIND_FOOD; // these keep their own colours
  Turtle *turtle =
      is_source ? turtle_make(world, target.kind, 0) : turtle_hatch(world, &parent, target.kind);
  if (!checked(elsie, turtle)) return ELSIE_NOBODY;
  turtle->pen_down = !is_source;
  move_jump(elsie->world, turtle, vec_of(at));
  turtle_set_heading(turtle, heading);
  return turtle->id;
}

bool elsie_die(ElsieWorld *elsie, ElsieTurtle id) {
  Turtle *turtle = living(elsie, id);
  if (turtle) turtle_die(elsie->world, turtle);
  return turtle != NULL;
}

bool elsie_set(ElsieWorld *elsie, ElsieTurtle id, ElsieSetting setting, double value) {
  Turtle *turtle = living(elsie, id);
  if (!turtle || !takes(elsie, value, 0)) return false;
  if (value < 0) return refuse(elsie, "a setting must be 0 or more");
  switch (setting) {
  case ELSIE_STRENGTH: turtle_set_strength(elsie->world, turtle, value); return true;
  case ELSIE_RADIUS: turtle_set_body(elsie->world, turtle, value, turtle->solid); return true;
  case ELSIE_SOLID: turtle_set_body(elsie->world, turtle, turtle->radius, value > 0); return true;
  case ELSIE_VISION: turtle->vision = value; return true;
  case ELSIE_MAX_SPEED: turtle->max_speed = value; return true;
  case ELSIE_MAX_FORCE: turtle->max_force = value; return true;
  case ELSIE_PEN_SIZE:
    turtle->pen_down = value > 0;
    turtle->pen.width = value;
    return true;
  }
  return refuse(elsie, "there is no such setting");
}

bool elsie_set_pen_colour(ElsieWorld *elsie, ElsieTurtle id, const char *name_or_hex) {
  Turtle *turtle = living(elsie, id);
  return turtle && (colour_from_word(name_or_hex, &turtle->pen.colour) ||
                    refuse(elsie, "there is no such colour"));
}

bool elsie_forward(ElsieWorld *elsie, ElsieTurtle id, double distance) {
  Turtle *turtle = living(elsie, id);
  return turtle && takes(elsie, distance, 0) &&
         checked(elsie, move_forward(elsie->world, turtle, distance));
}

bool elsie_right(ElsieWorld *elsie, ElsieTurtle id, double degrees) {
  Turtle *turtle = living(elsie, id);
  if (!turtle || !takes(elsie, degrees, 0)) return false;
  turtle_turn_right(turtle, degrees);
  return true;
}

bool elsie_wheels(ElsieWorld *elsie, ElsieTurtle id, double left, double right) {
  Turtle *turtle = living(elsie, id);
  return turtle && takes(elsie, left, right) &&
         checked(elsie, move_wheels(elsie->world, turtle, left, right));
}

ElsiePoint elsie_position(ElsieWorld *elsie, ElsieTurtle id) {
  const Turtle *turtle = living(elsie, id);
  return turtle ? (ElsiePoint){turtle->at.x, turtle->at.y} : (ElsiePoint){NAN, NAN};
}

double elsie_heading(ElsieWorld *elsie, ElsieTurtle id) {
  const Turtle *turtle = living(elsie, id);
  return turtle ? turtle_heading(turtle) : NAN;
}

// The turtle, with the kind that it is to sense; NULL on failure.
static Turtle *sensing(ElsieWorld *elsie, ElsieTurtle id, const char *kind, Target *target) {
  return name_kind(elsie, kind, target) ? living(elsie, id) : NULL;
}

static const Turtle *find_nearest(ElsieWorld *elsie, ElsieTurtle id, const char *kind,
                                  Stimulus *found) {
  Target target;
  const Turtle *turtle = sensing(elsie, id, kind, &target);
  return turtle && checked(elsie, target_find(elsie->world, turtle, target, found)) ? turtle : NULL;
}

double elsie_distance(ElsieWorld *elsie, ElsieTurtle id, const char *kind) {
  Stimulus found;
  return find_nearest(elsie, id, kind, &found) ? vec_length(found.offset) : NAN;
}

double elsie_bearing(ElsieWorld *elsie, ElsieTurtle id, const char *kind) {
  Stimulus found;
  const Turtle *turtle = find_nearest(elsie, id, kind, &found);
  return turtle ? sense_bearing(turtle, found.offset) : NAN;
}

double elsie_scent(ElsieWorld *elsie, ElsieTurtle id, const char *kind) {
  Target target;
  double scent;
  const Turtle *turtle = sensing(elsie, id, kind, &target);
  return turtle && checked(elsie, sense_scent(elsie->world, turtle, target, &scent)) ? scent : NAN;
}

bool elsie_signals(ElsieWorld *elsie, ElsieTurtle id, const char *kind, double *left,
                   double *right) {
  Target target;
  Vec signals;
  Turtle *turtle = sensing(elsie, id, kind, &target);
  if (!turtle || !checked(elsie, vehicle_signals(elsie->world, turtle, target, &signals)))
    return false;
  *left = signals.x;
  *right = signals.y;
  return true;
}

static bool behave(ElsieWorld *elsie, ElsieTurtle id, Behaviour behaviour) {
  Turtle *turtle = living(elsie, id);
  return turtle && takes(elsie, behaviour.weight, 0) &&
         checked(elsie, behaviour_add(elsie->world, turtle, behaviour));
}

bool elsie_cruise(ElsieWorld *elsie, ElsieTurtle id, double left, double right) {
  return takes(elsie, left, right) &&
         behave(elsie, id,
                (Behaviour){DRIVE_CRUISE, .name = NAME_CRUISE, .numbers = {left, right}});
}

bool elsie_wire(ElsieWorld *elsie, ElsieTurtle id, const char *kind, ElsieRoute route,
                double weight) {
  Route style = route == ELSIE_SAME      ? ROUTE_SAME
                : route == ELSIE_CROSSED ? ROUTE_CROSSED
                                         : ROUTE_BOTH;
  Behaviour wire = {DRIVE_WIRE, (uint8_t)style, .name = NAME_WIRE, .weight = weight};
  return name_kind(elsie, kind, &wire.target) && behave(elsie, id, wire);
}

bool elsie_steer(ElsieWorld *elsie, ElsieTurtle id, const char *behaviour, const char *kind,
                 double weight) {
  uint8_t style = 0;
  while (steering_name(style) && strcmp(steering_name(style), behaviour) != 0) style++;
  if (!steering_name(style) || steering_input(style) != STEER_BY_TARGET)
    return refuse(elsie, "there is no such way to steer by a kind");
  Behaviour steering = {DRIVE_STEER, style, .name = NAME_STEERING + (Opaque)style,
                        .weight = weight};
  return name_kind(elsie, kind, &steering.target) && behave(elsie, id, steering);
}

// No behaviour that is offered here has code, so deciding never stops to ask.
bool elsie_simulate(ElsieWorld *elsie, size_t ticks) {
  World *world = elsie->world;
  for (Question question; ticks > 0; ticks--) {
    tick_begin(world);
    if (tick_start_deciding(world) && tick_decide(world, &question) == TICK_DECIDED &&
        tick_finish(world))
      continue;
    tick_abandon(world);
    return checked(elsie, false);
  }
  return true;
}

const ElsiePoint *elsie_find_path(ElsieWorld *elsie, ElsiePoint from, ElsiePoint to,
                                  size_t *count) {
  *count = elsie->points.count = elsie->path.count = 0;
  if (!takes(elsie, from.x, from.y) || !takes(elsie, to.x, to.y) ||
      !checked(elsie, paths_over_grid(elsie->world, vec_of(from), vec_of(to), 1, &elsie->path)))
    return NULL;
  ARRAY_EACH (const Vec, point, &elsie->path)
    array_push(&elsie->points, (ElsiePoint){point->x, point->y});
  *count = elsie->points.count;
  return *count > 0 ? elsie->points.items : NULL;
}

bool elsie_export(ElsieWorld *elsie, const char *path, int width, int height) {
  if (width < 1 || height < 1 || width > PICTURE_LONGEST_SIDE || height > PICTURE_LONGEST_SIDE)
    return refuse(elsie, "a picture's side must be from 1 to 16,384 pixels");
  Scene scene = {0};
  Text reason = {0};
  Picture picture = {elsie->world->around.drawing, &scene, typesetter_new(), NULL};
  bool written =
      checked(elsie, world_scene(elsie->world, &scene)) &&
      (export_picture(path, &picture, NULL, (PageSetup){.pixels = {width, height}}, &reason) ||
       refuse(elsie, text_string(&reason)));
  typesetter_free(picture.typesetter);
  text_free(&reason);
  scene_free(&scene);
  return written;
}
