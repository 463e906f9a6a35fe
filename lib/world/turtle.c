#include "world/turtle.h"

#include <string.h>

static const Eye USUAL_EYES[] = {[SIDE_LEFT] = {350, 60, 45, 1}, [SIDE_RIGHT] = {300, 10, 315, 1}};

Turtle turtle_default(void) {
  return (Turtle){
      .pen_down = true,
      .radius = 5,
      .vision = INFINITY,
      .max_speed = 10,
      .max_force = INFINITY,
      .max_turn = INFINITY,
      .shape = SHAPE_UNSET,
      .pen = {.width = 1},
      .shown = true,
      .strength = DEFAULT_STRENGTH,
      .axle = 10,
      .ahead = 20,
  };
}

// NULL if memory is short.
static void *duplicate(const void *block, size_t size) {
  void *copy = malloc(size);
  return copy ? memcpy(copy, block, size) : NULL;
}

Eye turtle_eye(const Turtle *turtle, Side side) {
  return (turtle->eyes ? turtle->eyes : USUAL_EYES)[side];
}

bool turtle_set_eye(Turtle *turtle, Side side, Eye eye) {
  if (!turtle->eyes && !(turtle->eyes = duplicate(USUAL_EYES, sizeof USUAL_EYES))) return false;
  turtle->eyes[side] = eye;
  return true;
}

FigureShape turtle_shape(const Turtle *turtle) {
  if (turtle->shape != SHAPE_UNSET) return turtle->shape;
  if (turtle->kind == KIND_LIGHT) return FIGURE_LIGHT;
  if (turtle->kind == KIND_FOOD) return FIGURE_FOOD;
  if (turtle_is_steered(turtle)) return FIGURE_BIRD;
  return turtle->behaviours.count || turtle->has_wheeled ? FIGURE_VEHICLE : FIGURE_TURTLE;
}

bool turtle_copy_parts(Turtle *to, const Turtle *from) {
  memset(&to->behaviours, 0, sizeof to->behaviours);
  memset(&to->smells, 0, sizeof to->smells);
  to->eyes = NULL;
  to->follower = NULL;
  to->rule_set = NULL;
  return array_copy(&to->behaviours, &from->behaviours) && array_copy(&to->smells, &from->smells) &&
         (!from->eyes || (to->eyes = duplicate(from->eyes, sizeof USUAL_EYES))) &&
         (!from->follower ||
          (to->follower = duplicate(from->follower, path_follower_size(from->follower)))) &&
         (!from->rule_set || (to->rule_set = rule_set_copy(from->rule_set)));
}

void turtle_free_parts(Turtle *turtle) {
  array_free(&turtle->behaviours);
  array_free(&turtle->smells);
  free(turtle->eyes);
  free(turtle->follower);
  rule_set_free(turtle->rule_set);
  turtle->eyes = NULL;
  turtle->follower = NULL;
  turtle->rule_set = NULL;
}

void turtle_visit(const Turtle *turtle, OpaqueVisitor *visit, void *context) {
  if (turtle->name) visit(context, turtle->name);
  ARRAY_EACH (const Behaviour, behaviour, &turtle->behaviours) {
    visit(context, behaviour->name);
    if (behaviour->has_code) visit(context, behaviour->code);
  }
  if (turtle->rule_set) rule_set_visit(turtle->rule_set, visit, context);
}
