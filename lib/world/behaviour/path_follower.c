#include "world/behaviour/path_follower.h"

#include "world/paths/paths.h"
#include "world/walls/walls.h"

enum { STEPS_PER_LOOK_AHEAD = 8, LOOK_AHEADS_OF_RETREAT = 8 };

bool path_follower_start(World *world, Turtle *turtle, const Vec *points, size_t count) {
  PathFollower *follower = malloc(sizeof *follower + count * sizeof *points);
  if (!follower) return world_fail(world, FAULT_NO_MEMORY);
  *follower =
      (PathFollower){count ? points[0] : turtle->at, paths_length(world, points, count), 1, count};
  array_copy_bytes(follower->points, points, count * sizeof *points);
  free(turtle->follower);
  turtle->follower = follower;
  return true;
}

static bool is_hidden(World *world, const Turtle *turtle, Vec point) {
  return walls_hide(world, turtle->at, space_way(&world->space, turtle->at, point));
}

// The turtle has lost sight of the look-ahead point, by being pushed or by skidding. This moves the
// point back along the path until it can be seen again.
static void retreat(World *world, Turtle *turtle, double stride) {
  PathFollower *follower = turtle->follower;
  Vec look_ahead = follower->look_ahead;
  size_t next = follower->next;
  double left = follower->left;
  for (int i = 0; i < STEPS_PER_LOOK_AHEAD * LOOK_AHEADS_OF_RETREAT; i++) {
    Vec rest = space_way(&world->space, look_ahead, follower->points[next - 1]),
        step = vec_limit(rest, stride);
    look_ahead = vec_add(look_ahead, step);
    left += vec_length(step);
    if (!is_hidden(world, turtle, look_ahead)) {
      follower->look_ahead = look_ahead, follower->next = next, follower->left = left;
      return;
    }
    if (vec_equal(step, rest) && --next == 0) return;
  }
}

// Moves the look-ahead point on by up to `slack`. A step that would hide it is halved, down to
// `least`.
static void advance(World *world, Turtle *turtle, double slack, double least) {
  PathFollower *follower = turtle->follower;
  while (slack > least && follower->next < follower->count) {
    Vec rest = space_way(&world->space, follower->look_ahead, follower->points[follower->next]);
    Vec step = vec_limit(rest, slack), look_ahead = vec_add(follower->look_ahead, step);
    if (is_hidden(world, turtle, look_ahead)) {
      slack = vec_length(step) / 2;
      continue;
    }
    follower->look_ahead = look_ahead;
    follower->next += vec_equal(step, rest);
    follower->left =
        follower->next < follower->count ? greater(follower->left - vec_length(step), 0) : 0;
    slack -= vec_length(step);
  }
}

// A solid turtle cannot reach a look-ahead point that lies by a wall, so its lead is longer than
// its radius.
void path_follower_advance(World *world, Turtle *turtle, double lead) {
  lead = greater(lead, 1.5 * turtle_clearance(turtle) + turtle->max_speed);
  Vec look_ahead = turtle->follower->look_ahead;
  if (is_hidden(world, turtle, look_ahead))
    retreat(world, turtle, lead / STEPS_PER_LOOK_AHEAD);
  else
    advance(world, turtle, lead - vec_length(space_way(&world->space, turtle->at, look_ahead)),
            lead / 1000);
}
