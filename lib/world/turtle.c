#include "world/turtle.h"

#include <string.h>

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
      .eyes = {[SIDE_LEFT] = {350, 60, 45, 1}, [SIDE_RIGHT] = {300, 10, 315, 1}},
  };
}

FigureShape turtle_shape(const Turtle *turtle) {
  if (turtle->shape != SHAPE_UNSET) return turtle->shape;
  if (turtle->kind == KIND_LIGHT) return FIGURE_LIGHT;
  if (turtle->kind == KIND_FOOD) return FIGURE_FOOD;
  if (turtle_is_steered(turtle)) return FIGURE_BIRD;
  return turtle->behaviours.count || turtle->has_wheeled ? FIGURE_VEHICLE : FIGURE_TURTLE;
}

static bool copy_course(Course **to, const Course *from) {
  if (!from) return true;
  size_t size = sizeof *from + from->count * sizeof *from->points;
  return (*to = malloc(size)) && memcpy(*to, from, size);
}

bool turtle_copy_parts(Turtle *to, const Turtle *from) {
  memset(&to->behaviours, 0, sizeof to->behaviours);
  memset(&to->smells, 0, sizeof to->smells);
  to->course = NULL;
  to->mind = NULL;
  return array_copy(&to->behaviours, &from->behaviours) && array_copy(&to->smells, &from->smells) &&
         copy_course(&to->course, from->course) &&
         (!from->mind || (to->mind = mind_copy(from->mind)));
}

void turtle_free_parts(Turtle *turtle) {
  array_free(&turtle->behaviours);
  array_free(&turtle->smells);
  free(turtle->course);
  mind_free(turtle->mind);
  turtle->course = NULL;
  turtle->mind = NULL;
}

void turtle_visit(const Turtle *turtle, OpaqueVisitor *visit, void *context) {
  if (turtle->name) visit(context, turtle->name);
  ARRAY_EACH (const Behaviour, behaviour, &turtle->behaviours) {
    visit(context, behaviour->name);
    if (behaviour->has_code) visit(context, behaviour->code);
  }
  if (turtle->mind) mind_visit(turtle->mind, visit, context);
}
