// Where a moving disc first touches a wall: a swept-circle test (Ericson, "Real-Time Collision
// Detection", chapter 5). A turtle that is not solid, and a line of sight, are discs of radius 0.
//
// Sliding a disc of radius r against a wall is the same as casting a ray against the wall thickened
// by r: a capsule, with two flat sides and a round cap at each end. The flat side that faces the
// ray is tried first, and the caps if the ray passes beside it. For example, a disc of radius 5
// goes up from (0, 0) towards a wall from (3, 50) to (40, 50). It passes the flat side, which
// starts at x = 3, and meets the cap round (3, 50) at y = 46.
//
// Invariant: no series of moves takes a turtle through a wall, whatever the rounding. Two margins
// see to that. The test uses a skin radius that is never quite 0, which seals the cracks where
// walls join. And a turtle stops WALL_GAP before the contact, so that its next move starts on the
// right side.
#include "world/walls/walls.h"

// A ray at a smaller angle to a wall than this, in radians, counts as parallel to it.
static const double PARALLEL = 1e-12;

typedef struct {
  WallQuery query; // its limit is the distance to the first contact found so far
  Vec direction;
  double radius, skin_radius;
  Contact contact;
  uint32_t id; // NO_INDEX until a wall is met
} SweptCircle;

// It is a little less than the true radius, so that a disc can pass a gap that it exactly fits.
static double skin_radius_of(Ray ray) {
  return greater(ray.radius * (1 - 1e-9), 1e-7 + 1e-14 * (fabs(ray.from.x) + fabs(ray.from.y)));
}

// One axis of the slab test of a ray against a box. It narrows the interval of distances, from x to
// y, in which the ray is inside. False if none is left.
static bool clip_to_slab(double from, double direction, double low, double high, Vec *interval) {
  if (direction == 0) return from >= low && from <= high;
  double a = (low - from) / direction, b = (high - from) / direction;
  *interval = (Vec){greater(interval->x, lesser(a, b)), lesser(interval->y, greater(a, b))};
  return interval->x <= interval->y;
}

static double distance_to_box(const WallQuery *query, Box box) {
  const SweptCircle *sweep = (const SweptCircle *)query;
  box = box_grown(box, sweep->skin_radius + 1e-7);
  Vec interval = {0, query->limit};
  bool enters = clip_to_slab(query->from.x, sweep->direction.x, box.low.x, box.high.x, &interval) &&
                clip_to_slab(query->from.y, sweep->direction.y, box.low.y, box.high.y, &interval);
  return enters ? interval.x : INFINITY;
}

// `reached` is the distance to contact at the skin radius, and `distance` at the true one. A tie
// goes to the wall that was added first, so that the shape of the tree does not matter.
static void keep_if_first(SweptCircle *sweep, uint32_t id, double reached, double distance,
                          Vec normal) {
  reached = greater(reached, 0);
  if (reached > sweep->query.limit || (reached == sweep->query.limit && id >= sweep->id)) return;
  sweep->query.limit = reached;
  sweep->id = id;
  sweep->contact = (Contact){greater(distance, 0), reached, normal, false};
}

static void sweep_to_point(SweptCircle *sweep, Vec end, uint32_t id) {
  Vec offset = vec_sub(end, sweep->query.from);
  double along = vec_dot(offset, sweep->direction), miss = vec_cross(offset, sweep->direction);
  if (fabs(miss) >= sweep->skin_radius || along <= PARALLEL * sweep->skin_radius) return;
  double reached = along - sqrt(sweep->skin_radius * sweep->skin_radius - miss * miss);
  keep_if_first(sweep, id, reached,
                along - sqrt(greater(sweep->radius * sweep->radius - miss * miss, 0)),
                vec_unit(vec_sub(vec_scale(sweep->direction, greater(reached, 0)), offset)));
}

// `height` is the disc's distance from the wall's line, `place` how far along that line it is, and
// `approach` how fast the height falls. A disc whose centre is exactly on a wall may leave either
// way.
static void sweep_to_wall(WallQuery *query, Wall wall, uint32_t id) {
  SweptCircle *sweep = (SweptCircle *)query;
  Vec offset = vec_sub(query->from, wall.from), along = vec_unit(vec_sub(wall.to, wall.from));
  double length = vec_distance(wall.from, wall.to), height = vec_cross(along, offset);
  if (height < 0 && id == MAP_EDGE) return;
  Vec normal = height < 0 ? (Vec){along.y, -along.x} : (Vec){-along.y, along.x};
  double place = vec_dot(offset, along), approach = -vec_dot(sweep->direction, normal);
  height = fabs(height);
  if (height == 0 && id != MAP_EDGE && length > 0 && place >= 0 && place <= length) return;
  if (approach > PARALLEL) {
    double reached = greater((height - sweep->skin_radius) / approach, 0);
    place += reached * vec_dot(sweep->direction, along);
    if (place >= 0 && place <= length) {
      keep_if_first(sweep, id, reached, (height - sweep->radius) / approach, normal);
      return;
    }
  }
  sweep_to_point(sweep, wall.from, id);
  sweep_to_point(sweep, wall.to, id);
}

static SweptCircle sweep_of(Ray ray) {
  return (SweptCircle){.query = {ray.from, ray.length, distance_to_box, sweep_to_wall},
                       .direction = ray.direction,
                       .radius = ray.radius,
                       .skin_radius = skin_radius_of(ray),
                       .id = NO_INDEX};
}

static void sweep_to_fence_side(SweptCircle *sweep, Vec outward, double half) {
  double approach = vec_dot(sweep->direction, outward),
         room = half - vec_dot(sweep->query.from, outward);
  if (approach <= PARALLEL) return;
  keep_if_first(sweep, MOST_WALLS, (room - sweep->skin_radius) / approach,
                (room - sweep->radius) / approach, vec_scale(outward, -1));
}

static void sweep_to_fence(const Space *space, SweptCircle *sweep) {
  if (space->edges != EDGES_FENCE) return;
  sweep_to_fence_side(sweep, (Vec){copysign(1, sweep->direction.x), 0}, space->size.x / 2);
  sweep_to_fence_side(sweep, (Vec){0, copysign(1, sweep->direction.y)}, space->size.y / 2);
}

static bool report_contact(const SweptCircle *sweep, double before, Contact *contact) {
  if (sweep->id == NO_INDEX) return false;
  *contact = (Contact){before + sweep->contact.distance,
                       greater(before + sweep->contact.stop - WALL_GAP, 0), sweep->contact.normal,
                       sweep->id == MOST_WALLS};
  return true;
}

bool fence_sweep(const Space *space, Ray ray, Contact *contact) {
  SweptCircle sweep = sweep_of(ray);
  sweep_to_fence(space, &sweep);
  return report_contact(&sweep, 0, contact);
}

bool walls_sweep(World *world, Ray ray, Contact *contact) {
  if (!walls_exist(world)) return false;
  WrappedLine line = {ray.from, ray.direction, ray.length};
  double before = 0;
  LinePiece piece;
  for (int lap = 0; lap < MOST_LAPS && space_next_piece(&world->space, &line, &piece); lap++) {
    SweptCircle sweep = sweep_of((Ray){piece.from, ray.direction, piece.length, ray.radius});
    sweep_to_fence(&world->space, &sweep);
    walls_query_straight(world, &sweep.query);
    map_query(&world->map, &sweep.query);
    if (report_contact(&sweep, before, contact)) return true;
    before += piece.length;
  }
  return false;
}

// A wall at the very end of the way hides nothing, so a light on a wall is seen from both sides.
bool walls_hide(World *world, Vec from, Vec offset) {
  if (!world->walls.list.count && !map_exists(&world->map)) return false;
  Ray ray = {from, vec_unit(offset), vec_length(offset), 0};
  Contact contact;
  return walls_sweep(world, ray, &contact) && contact.distance < ray.length - WALL_GAP / 2;
}

Vec walls_slide(World *world, Vec from, Vec *step, double radius) {
  Vec whole = *step;
  *step = (Vec){0, 0};
  Ray ray = {from, vec_unit(whole), vec_length(whole), radius};
  Contact contact;
  if (!walls_sweep(world, ray, &contact)) return whole;
  Vec rest = vec_scale(ray.direction, ray.length - contact.stop);
  Vec tangent = {-contact.normal.y, contact.normal.x};
  *step = vec_scale(tangent, vec_dot(rest, tangent));
  return vec_scale(ray.direction, contact.stop);
}
