#include "world/behaviour/path_follower.h"

#include "world/paths/paths.h"
#include "world/walls/walls.h"

enum { STEPS_IN_A_LEAD = 8, LEADS_OF_RETREAT = 8 };

bool course_set(World *world, Turtle *turtle, const Vec *points, size_t count) {
  Course *course = malloc(sizeof *course + count * sizeof *points);
  if (!course) return world_fail(world, FAULT_NO_MEMORY);
  *course = (Course){count ? points[0] : turtle->at, paths_length(world, points, count), 1, count};
  array_copy_bytes(course->points, points, count * sizeof *points);
  free(turtle->course);
  turtle->course = course;
  return true;
}

static bool is_hidden(World *world, const Turtle *turtle, Vec point) {
  return walls_hide(world, turtle->at, space_way(&world->space, turtle->at, point));
}

// A turtle that has been pushed or has skidded round a corner is led back the way that it came.
static void retreat(World *world, Turtle *turtle, double stride) {
  Course *course = turtle->course;
  Vec lure = course->lure;
  size_t next = course->next;
  double left = course->left;
  for (int i = 0; i < STEPS_IN_A_LEAD * LEADS_OF_RETREAT; i++) {
    Vec rest = space_way(&world->space, lure, course->points[next - 1]),
        step = vec_cut(rest, stride);
    lure = vec_add(lure, step);
    left += vec_length(step);
    if (!is_hidden(world, turtle, lure)) {
      course->lure = lure, course->next = next, course->left = left;
      return;
    }
    if (vec_equal(step, rest) && --next == 0) return;
  }
}

static void advance(World *world, Turtle *turtle, double slack, double least) {
  Course *course = turtle->course;
  while (slack > least && course->next < course->count) {
    Vec rest = space_way(&world->space, course->lure, course->points[course->next]);
    Vec step = vec_cut(rest, slack), lure = vec_add(course->lure, step);
    if (is_hidden(world, turtle, lure)) {
      slack = vec_length(step) / 2;
      continue;
    }
    course->lure = lure;
    course->next += vec_equal(step, rest);
    course->left = course->next < course->count ? greater(course->left - vec_length(step), 0) : 0;
    slack -= vec_length(step);
  }
}

// A solid turtle cannot reach a lure that lies by a wall, so its lead is longer than its radius.
void course_lead(World *world, Turtle *turtle, double lead) {
  lead = greater(lead, 1.5 * turtle_clearance(turtle) + turtle->max_speed);
  Vec lure = turtle->course->lure;
  if (is_hidden(world, turtle, lure))
    retreat(world, turtle, lead / STEPS_IN_A_LEAD);
  else
    advance(world, turtle, lead - vec_length(space_way(&world->space, turtle->at, lure)),
            lead / 1000);
}
