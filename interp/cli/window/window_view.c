#include "cli/window/window_view.h"

#include <signal.h>

#include "cli/terminal/keyboard.h"
#include "world/pen.h"

// In pixels: how near a press must be to a small turtle, and how far a click may slip.
static const double REACH = 18, DRAG_THRESHOLD = 3;

// XQuartz names its display by the path of a socket.
bool window_display_is_local(void) {
  const char *display = getenv("DISPLAY");
  return display && !getenv("SSH_CONNECTION") &&
         (*display == ':' || *display == '/' || strncmp(display, "unix:", strlen("unix:")) == 0);
}

bool window_view_connect(WindowView *window) {
  if (!window->x11) window->x11 = x11_connect();
  return window->x11 != NULL;
}

static void disconnect(WindowView *window) {
  x11_disconnect(window->x11);
  window->x11 = NULL;
  window->is_open = false;
}

void window_view_free(WindowView *window) {
  disconnect(window);
  live_picture_free(&window->live);
  surface_free(window->frame);
  window->live = (LivePicture){0};
  window->frame = NULL;
}

// The view stays still during a drag, or the turtle would slide from under the pointer.
static void choose_view(WindowView *window, const Scene *scene) {
  X11Size room = x11_image_size(window->x11);
  PictureSize size = {room.width, room.height}, old = window->live.view.size;
  bool is_resized = !window->frame || size.width != old.width || size.height != old.height;
  if (is_resized) {
    surface_free(window->frame);
    window->frame = surface_new_image(size);
  }
  if (is_resized || !window->pointer->is_holding || window->live.view.zoom == 0)
    window->live.view = live_picture_framing(&window->live, scene, size, false);
}

// Rings the turtle that was clicked on. Its senses are a part of the scene.
static void paint_chosen(const Painter *painter, const World *world, const Turtle *turtle) {
  const View *view = painter->view;
  double radius = clamp(2 * turtle->radius * view->pen_zoom, 1.5 * REACH, 1e4);
  path_circle(painter->surface, view_pixel(view, ink_point(world, turtle->at)), radius);
  stroke_with(painter->surface, with_alpha(painter->scheme->ink, 0.35), 1.5);
}

void window_view_draw(WindowView *window, const Picture *picture, const char *caption) {
  LivePicture *live = &window->live;
  layer_set_drawing(&live->layer, picture->drawing);
  choose_view(window, picture->scene);
  if (live_picture_paint_ink(live, picture, SIZE_MAX) != DRAW_OK ||
      live_picture_compose(live, picture, window->frame) != DRAW_OK)
    return;
  const World *world = window->logo->simulation.world;
  const Turtle *chosen = pointer_chosen(window->pointer, world);
  Painter painter = live_picture_painter(live, picture, window->frame);
  if (chosen && window->shows_world) paint_chosen(&painter, world, chosen);
  x11_present(window->x11, surface_pixels(window->frame).data, caption);
  window->is_open = true;
}

static void take_key(X11Event event) {
  enum { CTRL_C = 3 };
  Text key = {0};
  text_add(&key, event.sequence);
  if (event.character == CTRL_C)
    raise(SIGINT);
  else if (event.character)
    text_add_character(&key, event.character);
  input_add(keyboard_queue(), (Span){text_string(&key), key.length});
  text_free(&key);
}

static void take_mouse(WindowView *window, X11Event event, WindowChanges *changes) {
  Pointer *pointer = window->pointer;
  const View *view = &window->live.view;
  if (view->zoom == 0 || (event.kind == X11_PRESSED && !window->shows_world)) return;
  Vec point = view_point(view, event.pixel);
  if (event.kind == X11_PRESSED && !pointer->is_holding) {
    window->pressed_pixel = event.pixel;
    pointer_press(pointer, window->logo, point, REACH / view->zoom, event.button);
    changes->needs_redraw = true;
  } else if (event.kind == X11_RELEASED) {
    changes->has_dropped = pointer_release(pointer);
    changes->needs_redraw = true;
  } else if (!pointer->is_holding || pointer->has_dragged ||
             vec_distance(event.pixel, window->pressed_pixel) > DRAG_THRESHOLD) {
    changes->needs_redraw |= pointer_move(pointer, window->logo, point);
  }
}

// It stops after a drag, which must be recorded before another begins.
WindowChanges window_view_poll(WindowView *window) {
  WindowChanges changes = {0};
  while (window->x11 && !changes.has_dropped) {
    X11Event event = x11_next_event(window->x11);
    switch (event.kind) {
    case X11_NO_EVENT: return changes;
    case X11_DAMAGED: changes.needs_redraw = true; break;
    case X11_KEY: take_key(event); break;
    case X11_MOVED:
    case X11_PRESSED:
    case X11_RELEASED: take_mouse(window, event, &changes); break;
    case X11_LOST:
    case X11_CLOSED:
      changes = (WindowChanges){.was_closed = window->is_open && event.kind == X11_CLOSED,
                                .has_dropped = pointer_release(window->pointer)};
      window->is_open = false;
      if (event.kind == X11_LOST) disconnect(window);
      break;
    }
  }
  return changes;
}
