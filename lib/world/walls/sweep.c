// Where a moving point or disc first meets a wall.
//
// Even a point has a tiny reach, which seals the cracks where walls join. It stops a little short
// of that reach, so that it is free to turn and run along the wall.
#include "world/walls/walls.h"

// A ray that nears a wall more slowly than this runs along it.
static const double PARALLEL = 1e-12;

typedef struct {
  Probe probe; // its limit is the distance at which the best wall so far comes within reach
  Vec direction;
  double radius, reach;
  Contact contact;
  uint32_t id; // NO_INDEX until a wall is met
} Cast;

// A disc's reach is a shade less than its radius, so it can pass a gap that it exactly fits.
static double reach_of(Ray ray) {
  return greater(ray.radius * (1 - 1e-9), 1e-7 + 1e-14 * (fabs(ray.from.x) + fabs(ray.from.y)));
}

static bool narrow(double from, double direction, double low, double high, Vec *stretch) {
  if (direction == 0) return from >= low && from <= high;
  double a = (low - from) / direction, b = (high - from) / direction;
  *stretch = (Vec){greater(stretch->x, lesser(a, b)), lesser(stretch->y, greater(a, b))};
  return stretch->x <= stretch->y;
}

static double distance_along(const Probe *probe, Box box) {
  const Cast *cast = (const Cast *)probe;
  box = box_grown(box, cast->reach + 1e-7);
  Vec stretch = {0, probe->limit};
  bool enters = narrow(probe->from.x, cast->direction.x, box.low.x, box.high.x, &stretch) &&
                narrow(probe->from.y, cast->direction.y, box.low.y, box.high.y, &stretch);
  return enters ? stretch.x : INFINITY;
}

// Ties go to the first wall that was added, whatever the shape of the tree.
static void touch(Cast *cast, uint32_t id, double reached, double distance, Vec normal) {
  reached = greater(reached, 0);
  if (reached > cast->probe.limit || (reached == cast->probe.limit && id >= cast->id)) return;
  cast->probe.limit = reached;
  cast->id = id;
  cast->contact = (Contact){greater(distance, 0), reached, normal, false};
}

static void meet_end(Cast *cast, Vec end, uint32_t id) {
  Vec offset = vec_sub(end, cast->probe.from);
  double along = vec_dot(offset, cast->direction), miss = vec_cross(offset, cast->direction);
  if (fabs(miss) >= cast->reach || along <= PARALLEL * cast->reach) return;
  double reached = along - sqrt(cast->reach * cast->reach - miss * miss);
  touch(cast, id, reached, along - sqrt(greater(cast->radius * cast->radius - miss * miss, 0)),
        vec_unit(vec_sub(vec_scale(cast->direction, greater(reached, 0)), offset)));
}

static void meet_wall(Probe *probe, Wall wall, uint32_t id) {
  Cast *cast = (Cast *)probe;
  Vec offset = vec_sub(probe->from, wall.from), along = vec_unit(vec_sub(wall.to, wall.from));
  double length = vec_distance(wall.from, wall.to), height = vec_cross(along, offset);
  if (height < 0 && id == MAP_EDGE) return;
  Vec normal = height < 0 ? (Vec){along.y, -along.x} : (Vec){-along.y, along.x};
  double place = vec_dot(offset, along), approach = -vec_dot(cast->direction, normal);
  height = fabs(height);
  if (height == 0 && id != MAP_EDGE && length > 0 && place >= 0 && place <= length) return;
  if (approach > PARALLEL) {
    double reached = greater((height - cast->reach) / approach, 0);
    place += reached * vec_dot(cast->direction, along);
    if (place >= 0 && place <= length) {
      touch(cast, id, reached, (height - cast->radius) / approach, normal);
      return;
    }
  }
  meet_end(cast, wall.from, id);
  meet_end(cast, wall.to, id);
}

static Cast cast_of(Ray ray) {
  return (Cast){.probe = {ray.from, ray.length, distance_along, meet_wall},
                .direction = ray.direction,
                .radius = ray.radius,
                .reach = reach_of(ray),
                .id = NO_INDEX};
}

static void meet_fence(Cast *cast, Vec outward, double half) {
  double approach = vec_dot(cast->direction, outward),
         room = half - vec_dot(cast->probe.from, outward);
  if (approach <= PARALLEL) return;
  touch(cast, MOST_WALLS, (room - cast->reach) / approach, (room - cast->radius) / approach,
        vec_scale(outward, -1));
}

static void probe_fence(const Space *space, Cast *cast) {
  if (space->edges != EDGES_FENCE) return;
  meet_fence(cast, (Vec){copysign(1, cast->direction.x), 0}, space->size.x / 2);
  meet_fence(cast, (Vec){0, copysign(1, cast->direction.y)}, space->size.y / 2);
}

static bool conclude(const Cast *cast, double before, Contact *contact) {
  if (cast->id == NO_INDEX) return false;
  *contact =
      (Contact){before + cast->contact.distance, greater(before + cast->contact.stop - WALL_GAP, 0),
                cast->contact.normal, cast->id == MOST_WALLS};
  return true;
}

bool fence_cast(const Space *space, Ray ray, Contact *contact) {
  Cast cast = cast_of(ray);
  probe_fence(space, &cast);
  return conclude(&cast, 0, contact);
}

bool walls_cast(World *world, Ray ray, Contact *contact) {
  if (!walls_exist(world)) return false;
  Journey journey = {ray.from, ray.direction, ray.length};
  double before = 0;
  Leg leg;
  for (int lap = 0; lap < MOST_LAPS && space_next_leg(&world->space, &journey, &leg); lap++) {
    Cast cast = cast_of((Ray){leg.from, ray.direction, leg.length, ray.radius});
    probe_fence(&world->space, &cast);
    walls_probe_straight(world, &cast.probe);
    map_probe(&world->map, &cast.probe);
    if (conclude(&cast, before, contact)) return true;
    before += leg.length;
  }
  return false;
}

// What stands on a wall is seen from both sides of it.
bool walls_hide(World *world, Vec from, Vec offset) {
  if (!world->walls.list.count && !map_exists(&world->map)) return false;
  Ray ray = {from, vec_unit(offset), vec_length(offset), 0};
  Contact contact;
  return walls_cast(world, ray, &contact) && contact.distance < ray.length - WALL_GAP / 2;
}

Vec walls_glance(World *world, Vec from, Vec *step, double radius) {
  Vec whole = *step;
  *step = (Vec){0, 0};
  Ray ray = {from, vec_unit(whole), vec_length(whole), radius};
  Contact contact;
  if (!walls_cast(world, ray, &contact)) return whole;
  Vec rest = vec_scale(ray.direction, ray.length - contact.stop);
  Vec tangent = {-contact.normal.y, contact.normal.x};
  *step = vec_scale(tangent, vec_dot(rest, tangent));
  return vec_scale(ray.direction, contact.stop);
}
