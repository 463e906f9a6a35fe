// The mouse or a finger on the picture, for any front end. A press picks up the turtle under it,
// unless the running program reads the mouse: presses are then the program's.
//
// Points are in the picture's steps, as `view_point` gives them. Any of these functions may be
// called between runs or while one is paused.
#ifndef ELSIE_SESSION_POINTER_H
#define ELSIE_SESSION_POINTER_H

#include "session/session.h"

// A zeroed one holds nothing.
typedef struct {
  Mouse mouse; // for the Host

  // The turtle that was last pressed on. Pressing on the background clears it.
  bool has_chosen;
  TurtleId chosen;

  bool is_holding, has_dragged;
  Vec picked_up_at; // where the chosen turtle was at the press
} Pointer;

typedef enum { PRESS_NOTHING, PRESS_TURTLE, PRESS_PROGRAM } PressTarget;

// The visible turtle nearest to the point, of those that cover it or are within `reach`; or NULL.
Turtle *pointer_pick(const World *world, Vec point, double reach);

// NULL if there is none, or it has died.
static inline Turtle *pointer_chosen(const Pointer *pointer, const World *world) {
  return pointer->has_chosen ? world_turtle(world, pointer->chosen) : NULL;
}

// `button` is as in Mouse. The picture then shows the senses of the turtle that was pressed on.
PressTarget pointer_press(Pointer *pointer, Logo *logo, Vec point, double reach, int button);

// These two output whether a turtle was moved. `hold` puts a turtle that is being dragged back
// under the pointer, in case it has walked off: call it before each frame.
bool pointer_move(Pointer *pointer, Logo *logo, Vec point);
bool pointer_hold(Pointer *pointer, Logo *logo);

// Outputs whether this ends a drag, and not just a click.
bool pointer_release(Pointer *pointer);

// After a drag between runs: makes it a line of the session, which can be undone and saved.
void pointer_record_drag(const Pointer *pointer, Session *session);

// Gives presses back to dragging, and forgets those that the program did not read.
void pointer_end_run(Pointer *pointer);

#endif
