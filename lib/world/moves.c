#include "world/moves.h"

#include "world/pen.h"
#include "world/spatial/nearby.h"
#include "world/walls/walls.h"

enum { SCATTER_TRIES = 200 };

static void note_move(const World *world, Turtle *turtle, Vec step) {
  if (!world->ticking || turtle_is_steered(turtle)) return;
  if (turtle->moved_in != world->ticks) {
    turtle->moves[1] = turtle_motion(world, turtle);
    turtle->moves[0] = (Vec){0, 0};
    turtle->moved_in = world->ticks;
  }
  turtle->moves[0] = vec_add(turtle->moves[0], step);
}

// Draws the way to a point, which may lie beyond a wrapping edge, and stands there.
static bool arrive(World *world, Turtle *turtle, Vec point) {
  Vec place = space_admit(&world->space, point);
  if (!world_takes_point(place)) return world_fail(world, FAULT_TOO_FAR);
  if (turtle->pen_down && !ink_track(world, turtle, point)) return false;
  note_move(world, turtle, space_offset(&world->space, turtle->at, place));
  turtle_place(world, turtle, place);
  return true;
}

bool move_freely(World *world, Turtle *turtle, Vec step) {
  return vec_is_zero(step) || arrive(world, turtle, vec_add(turtle->at, step));
}

static bool walk(World *world, Turtle *turtle, double distance, bool *fenced) {
  Vec direction = vec_scale(turtle_direction(turtle), copysign(1, distance));
  Ray ray = {turtle->at, direction, fabs(distance), turtle_clearance(turtle)};
  Contact contact;
  turtle->bumped = walls_exist(world) && walls_sweep(world, ray, &contact);
  *fenced = turtle->bumped && contact.is_fence;
  return arrive(
      world, turtle,
      vec_add(turtle->at, vec_scale(direction, turtle->bumped ? contact.stop : ray.length)));
}

static bool heed_fence(World *world, bool fenced) {
  return !fenced || world->ticking || world_fail(world, FAULT_FENCE);
}

bool move_forward(World *world, Turtle *turtle, double distance) {
  bool fenced;
  world->steps += !world->ticking;
  return walk(world, turtle, distance, &fenced) && heed_fence(world, fenced);
}

bool move_wheels(World *world, Turtle *turtle, double left, double right) {
  bool fenced;
  world->steps += !world->ticking;
  turtle->has_wheeled = true;
  turtle->wheels = (Vec){left, right};
  if (left != right) turtle_turn_right(turtle, -atan2_degrees(right - left, turtle->axle));
  return walk(world, turtle, (left + right) / 2, &fenced);
}

// Where a move to a point starts from, on each axis: the turtle's place, or that place unwrapped.
static Vec start_for(const World *world, const Turtle *turtle, Vec point) {
  Vec at = turtle->at, sent = turtle->sent_to, folded = space_fold(&world->space, sent);
  bool x = folded.x == at.x && fabs(point.x - sent.x) < fabs(point.x - at.x);
  bool y = folded.y == at.y && fabs(point.y - sent.y) < fabs(point.y - at.y);
  return (Vec){x ? sent.x : at.x, y ? sent.y : at.y};
}

Vec move_way_to(const World *world, const Turtle *turtle, Vec point) {
  return vec_sub(point, start_for(world, turtle, point));
}

// `setx` passes on the turtle's wrapped y, which must not replace the one it was sent to.
static void note_sent_to(const World *world, Turtle *turtle, Vec point) {
  if (world->space.edges != EDGES_WRAP) return;
  if (point.x != turtle->at.x) turtle->sent_to.x = point.x;
  if (point.y != turtle->at.y) turtle->sent_to.y = point.y;
}

static bool move_to_wrapping(World *world, Turtle *turtle, Vec point) {
  Vec unwrapping = vec_sub(start_for(world, turtle, point), turtle->at);
  note_sent_to(world, turtle, point);
  turtle->bumped = false;
  if (!ink_track(world, turtle, vec_sub(point, unwrapping))) return false;
  Vec place = space_fold(&world->space, point);
  note_move(world, turtle, space_offset(&world->space, turtle->at, place));
  turtle_place(world, turtle, place);
  return true;
}

bool move_to(World *world, Turtle *turtle, Vec point) {
  if (world->space.edges == EDGES_WRAP) return move_to_wrapping(world, turtle, point);
  Vec way = vec_sub(point, turtle->at);
  Ray ray = {turtle->at, vec_unit(way), vec_length(way), turtle_clearance(turtle)};
  Contact contact;
  turtle->bumped = world->space.edges == EDGES_FENCE &&
                   !box_holds(box_grown(space_box(&world->space), -ray.radius), point) &&
                   fence_sweep(&world->space, ray, &contact);
  if (turtle->bumped) point = vec_add(turtle->at, vec_scale(ray.direction, contact.stop));
  return arrive(world, turtle, point) && heed_fence(world, turtle->bumped);
}

bool move_sliding(World *world, Turtle *turtle, Vec step) {
  turtle->bumped = false;
  if (!walls_exist(world)) return move_freely(world, turtle, step);
  for (int i = 0; i < MOST_SLIDES && !vec_is_zero(step); i++) {
    Vec wanted = step, taken = walls_slide(world, turtle->at, &step, turtle_clearance(turtle));
    turtle->bumped |= !vec_equal(taken, wanted);
    if (!move_freely(world, turtle, taken)) return false;
  }
  return true;
}

void move_jump(World *world, Turtle *turtle, Vec point) {
  note_sent_to(world, turtle, point);
  turtle->bumped = false;
  turtle_place(world, turtle, space_admit(&world->space, point));
}

static Vec random_point(Random *random, Box box) {
  double x = random_between(random, box.low.x, box.high.x);
  return (Vec){x, random_between(random, box.low.y, box.high.y)};
}

static bool is_crowded(World *world, const Turtle *turtle) {
  double clearance = turtle_clearance(turtle);
  Vec offset;
  if (walls_exist(world) && walls_nearest(world, turtle->at, clearance, &offset)) return true;
  if (world->widest_solid == 0) return false;
  const Stimuli *near =
      nearby_all(world, turtle, KIND_ANY, clearance + world->widest_solid, ORDER_NEAREST);
  for (size_t i = 0; near && i < near->count; i++) {
    const Stimulus *other = &near->items[i];
    if (other->turtle->solid && sqrt(other->square) < clearance + other->turtle->radius)
      return true;
  }
  return false;
}

// For a map with so few free cells that chance does not find one.
static bool jump_to_free_cell(World *world, Turtle *turtle) {
  const Map *map = &world->map;
  size_t count = map->blocked.count, first = random_below(world->around.random, count);
  for (size_t i = 0; i < count; i++) {
    div_t cell = div((int)((first + i) % count), map->columns);
    if (map_is_blocked(map, (GridCell){cell.rem, cell.quot})) continue;
    move_jump(world, turtle, map_centre(map, (Vec){cell.rem, cell.quot}));
    return true;
  }
  return world_fail(world, FAULT_NO_FREE_PLACE);
}

// In a world too full to have a clear place, any place outside the map's walls will do.
bool move_scatter(World *world, Turtle *turtle) {
  Box box = map_exists(&world->map) ? map_box(&world->map) : space_box(&world->space);
  turtle_set_heading(turtle, random_between(world->around.random, 0, 360));
  bool placed = false;
  for (int i = 0; i < SCATTER_TRIES; i++) {
    Vec point = space_admit(&world->space, random_point(world->around.random, box));
    if (is_inside_wall(world, point)) continue;
    move_jump(world, turtle, point);
    placed = true;
    if (!is_crowded(world, turtle)) break;
  }
  return placed || jump_to_free_cell(world, turtle);
}
