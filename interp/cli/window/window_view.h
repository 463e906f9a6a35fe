// The live view in a window of its own: paints the picture there, and passes on the mouse and keys.
#ifndef ELSIE_CLI_WINDOW_WINDOW_VIEW_H
#define ELSIE_CLI_WINDOW_WINDOW_VIEW_H

#include "cli/window/x11.h"
#include "render/live_picture.h"
#include "session/pointer.h"

// Set the first two, which are borrowed, and zero the rest.
typedef struct {
  Logo *logo;
  Pointer *pointer;

  X11 *x11; // NULL if there is no connection to a display
  bool is_open;
  bool shows_world; // and not some other picture, whose turtles could not be picked up
  LivePicture live;
  Surface *frame;
  Vec pressed_pixel;
} WindowView;

// Is $DISPLAY the screen in front of the user, and not one reached through ssh?
bool window_display_is_local(void);

// Connects, unless it is connected already. False if there is no display.
bool window_view_connect(WindowView *window);
void window_view_free(WindowView *window);

// For `poll`, after `window_view_poll`. It is -1 if there is no connection.
static inline int window_view_descriptor(const WindowView *window) {
  return window->x11 ? x11_descriptor(window->x11) : -1;
}

// Opens the window if it is closed. It must be connected.
void window_view_draw(WindowView *window, const Picture *picture, const char *caption);

typedef struct {
  bool needs_redraw;
  bool was_closed;  // or its display was lost
  bool has_dropped; // a drag has ended
} WindowChanges;

// Handles the events that have come, without waiting. Keys go to the keyboard's queue.
WindowChanges window_view_poll(WindowView *window);

#endif
