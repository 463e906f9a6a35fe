// A window on an X11 display: it shows an image over a status bar, and gives events. This is the
// only module that knows of Xlib. In a build without X11, `x11_connect` always fails.
//
// It includes none of the renderer's headers, since Xlib takes such names as Mask and Region.
#ifndef ELSIE_CLI_WINDOW_X11_H
#define ELSIE_CLI_WINDOW_X11_H

#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

typedef struct X11 X11;

// Connects to $DISPLAY, but opens no window yet. NULL if there is no such display.
X11 *x11_connect(void);
void x11_disconnect(X11 *x11);

// For `poll`. Take all events first, since some may have been read from it already.
int x11_descriptor(const X11 *x11);

typedef struct {
  int width, height;
} X11Size;

// Of the part of the window that is for the image.
X11Size x11_image_size(const X11 *x11);

// Shows an image of that size, whose pixels are 0xAARRGGBB. It opens the window if that is closed.
void x11_present(X11 *x11, uint32_t *pixels, const char *status);

typedef enum {
  X11_NO_EVENT,
  X11_DAMAGED, // uncovered or resized
  X11_CLOSED,
  X11_LOST, // the connection has broken: all that is left to do is `x11_disconnect`
  X11_MOVED,
  X11_PRESSED,
  X11_RELEASED,
  X11_KEY,
} X11EventKind;

typedef struct {
  X11EventKind kind;
  Vec pixel;
  int button;        // 1 left, 2 right, 3 middle
  int32_t character; // of a key; or 0, and then `sequence` is what a terminal would send
  const char *sequence;
} X11Event;

// It does not wait.
X11Event x11_next_event(X11 *x11);

#endif
