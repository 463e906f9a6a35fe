#include "session/pointer.h"

#include <inttypes.h>

#include "world/moves.h"
#include "world/pen.h"

// Undoes `ink_point`, which stretches the world into the picture.
static Vec world_point(const World *world, Vec point) {
  Vec at = {point.x / world->scrunch.x, point.y / world->scrunch.y};
  return isfinite(at.x) && isfinite(at.y) ? at : point;
}

Turtle *pointer_pick(const World *world, Vec point, double reach) {
  Turtle *nearest = NULL;
  double least = INFINITY;
  KIND_EACH (turtle, world, KIND_ANY) {
    double size = turtle_shape(turtle) == FIGURE_VEHICLE ? turtle->axle / 2 : turtle->radius;
    double distance = vec_distance(point, ink_point(world, turtle->at));
    if (!turtle->shown || distance > greater(size, reach) || distance > least) continue;
    nearest = turtle;
    least = distance;
  }
  return nearest;
}

// A light or food leaves the senses on show, so that one can see them respond as it is dragged.
static void inspect(Simulation *simulation, const Turtle *turtle) {
  if (turtle && (turtle->kind == KIND_LIGHT || turtle->kind == KIND_FOOD)) return;
  simulation->is_inspecting = turtle != NULL;
  if (turtle) simulation->inspected = turtle->id;
}

PressTarget pointer_press(Pointer *pointer, Logo *logo, Vec point, double reach, int button) {
  const World *world = logo->simulation.world;
  Mouse *mouse = &pointer->mouse;
  mouse->at = mouse->clicked_at = world_point(world, point);
  mouse->is_down = true;
  pointer->is_holding = pointer->has_dragged = false;
  if (mouse->is_used) {
    mouse->button = button;
    mouse->has_unseen_press = true;
    return PRESS_PROGRAM;
  }
  const Turtle *turtle = pointer_pick(world, point, reach);
  pointer->has_chosen = pointer->is_holding = turtle != NULL;
  inspect(&logo->simulation, turtle);
  if (!turtle) return PRESS_NOTHING;
  pointer->chosen = turtle->id;
  pointer->picked_up_at = turtle->at;
  return PRESS_TURTLE;
}

bool pointer_hold(Pointer *pointer, Logo *logo) {
  World *world = logo->simulation.world;
  Turtle *turtle = pointer->is_holding ? world_turtle(world, pointer->chosen) : NULL;
  if (!turtle || !pointer->has_dragged) return false;
  Vec place = vec_add(pointer->picked_up_at, vec_sub(pointer->mouse.at, pointer->mouse.clicked_at));
  if (!world_takes_point(place)) return false;
  simulation_prepare_change(&logo->simulation);
  move_jump(world, turtle, place);
  return true;
}

bool pointer_move(Pointer *pointer, Logo *logo, Vec point) {
  pointer->mouse.at = world_point(logo->simulation.world, point);
  pointer->has_dragged |=
      pointer->is_holding && !vec_equal(pointer->mouse.at, pointer->mouse.clicked_at);
  return pointer_hold(pointer, logo);
}

bool pointer_release(Pointer *pointer) {
  bool was_drag = pointer->is_holding && pointer->has_dragged;
  pointer->mouse.is_down = pointer->is_holding = false;
  return was_drag;
}

// The drag is taken back and done again in one jump, with the session watching.
void pointer_record_drag(const Pointer *pointer, Session *session) {
  World *world = session->logo->simulation.world;
  Turtle *turtle = world_turtle(world, pointer->chosen);
  if (!turtle) return;
  Vec place = turtle->at;
  move_jump(world, turtle, pointer->picked_up_at);
  session_start(session, NULL);
  simulation_prepare_change(&session->logo->simulation);
  move_jump(world, turtle, place);
  const char *kind = world_kind(world, turtle->kind)->name;
  bool is_logo = session->undo_history.transcript.notation == NOTATION_LOGO;
  Text line = {0};
  text_format(&line, "ask \"%s.%" PRIu64 " [jumpto [%.17g %.17g]]", kind, turtle->number, place.x,
              place.y);
  session_record(session, is_logo && !strpbrk(kind, " \n[]()|\\;") ? text_string(&line) : NULL);
  text_free(&line);
}

void pointer_end_run(Pointer *pointer) {
  pointer->mouse.is_used = pointer->mouse.has_unseen_press = false;
  pointer->mouse.button = 0;
}
