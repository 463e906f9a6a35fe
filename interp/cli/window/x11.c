#include "cli/window/x11.h"

#ifdef HAVE_X11

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <cairo-xlib.h>
#include <stdlib.h>

#include "base/maths.h"
#include "base/memory.h"

enum { LEAST_SIDE = 160, LONGEST_SIDE = 8192 };

struct X11 {
  Display *display;
  Window window;           // None while it is closed
  cairo_surface_t *target; // on the window
  Atom close_message;
  X11Size size; // with the status bar; kept while the window is closed
  int bar_height;
  bool is_lost;
};

// Xlib's own handlers end the process, and her work would go with it. A request can fail
// harmlessly, as when the window has just been destroyed.
static int ignore_error(__attribute__((unused)) Display *display,
                        __attribute__((unused)) XErrorEvent *error) {
  return 0;
}

static int ignore_io_error(__attribute__((unused)) Display *display) { return 0; }

static void on_lost(__attribute__((unused)) Display *display, void *x11) {
  ((X11 *)x11)->is_lost = true;
}

X11 *x11_connect(void) {
  XSetErrorHandler(ignore_error);
  XSetIOErrorHandler(ignore_io_error);
  Display *display = XOpenDisplay(NULL);
  if (!display) return NULL;
  X11 *x11 = memory_zeroed(sizeof *x11);
  XSetIOErrorExitHandler(display, on_lost, x11);
  const Screen *screen = DefaultScreenOfDisplay(display);
  int side =
      (int)greater(lesser(0.48 * WidthOfScreen(screen), 0.7 * HeightOfScreen(screen)), LEAST_SIDE);
  x11->display = display;
  x11->close_message = XInternAtom(display, "WM_DELETE_WINDOW", False);
  x11->bar_height = (int)greater(side / 28.0, 22);
  x11->size = (X11Size){side, side + x11->bar_height};
  return x11;
}

static void close_window(X11 *x11) {
  if (!x11->window) return;
  cairo_surface_destroy(x11->target);
  XDestroyWindow(x11->display, x11->window);
  XFlush(x11->display);
  x11->window = None;
}

void x11_disconnect(X11 *x11) {
  if (!x11) return;
  close_window(x11);
  XCloseDisplay(x11->display);
  free(x11);
}

int x11_descriptor(const X11 *x11) { return ConnectionNumber(x11->display); }

X11Size x11_image_size(const X11 *x11) {
  return (X11Size){(int)clamp(x11->size.width, 1, LONGEST_SIDE),
                   (int)clamp(x11->size.height - x11->bar_height, 1, LONGEST_SIDE)};
}

// The keyboard stays with the terminal. `input = False` asks the window manager never to give this
// window the focus (ICCCM 4.1.7), and a user time of 0 asks the same of one that follows EWMH.
static void set_properties(X11 *x11, int left) {
  XSizeHints size = {
      .flags = PPosition | PMinSize, .x = left, .min_width = LEAST_SIDE, .min_height = LEAST_SIDE};
  XWMHints hints = {.flags = InputHint, .input = False};
  XClassHint names = {"elsie", "Elsie"};
  const long user_time = 0;
  XStoreName(x11->display, x11->window, "Elsie");
  XSetWMProperties(x11->display, x11->window, NULL, NULL, NULL, 0, &size, &hints, &names);
  XSetWMProtocols(x11->display, x11->window, &x11->close_message, 1);
  XChangeProperty(x11->display, x11->window, XInternAtom(x11->display, "_NET_WM_USER_TIME", False),
                  XA_CARDINAL, 32, PropModeReplace, (const unsigned char *)&user_time, 1);
}

// It opens at the top right, where it is least likely to cover the terminal. The server is asked to
// keep its contents, since nothing repaints it while an editor has the terminal.
static void open_window(X11 *x11) {
  Screen *screen = DefaultScreenOfDisplay(x11->display);
  int left = (int)greater(WidthOfScreen(screen) - x11->size.width, 0);
  XSetWindowAttributes attributes = {.bit_gravity = NorthWestGravity,
                                     .backing_store = WhenMapped,
                                     .event_mask = ExposureMask | StructureNotifyMask |
                                                   KeyPressMask | PointerMotionMask |
                                                   ButtonPressMask | ButtonReleaseMask};
  x11->window =
      XCreateWindow(x11->display, RootWindowOfScreen(screen), left, 0, (unsigned)x11->size.width,
                    (unsigned)x11->size.height, 0, CopyFromParent, InputOutput, CopyFromParent,
                    CWBitGravity | CWBackingStore | CWEventMask, &attributes);
  set_properties(x11, left);
  XMapWindow(x11->display, x11->window);
  x11->target = cairo_xlib_surface_create(x11->display, x11->window, DefaultVisualOfScreen(screen),
                                          x11->size.width, x11->size.height);
}

static void paint_image(const X11 *x11, cairo_t *context, uint32_t *pixels) {
  X11Size size = x11_image_size(x11);
  cairo_surface_t *image =
      cairo_image_surface_create_for_data((unsigned char *)pixels, CAIRO_FORMAT_RGB24, size.width,
                                          size.height, size.width * (int)sizeof *pixels);
  cairo_set_source_surface(context, image, 0, 0);
  cairo_paint(context);
  cairo_surface_finish(image);
  cairo_surface_destroy(image);
}

// It is composed in a group, so that the text does not flicker.
static void paint_status_bar(const X11 *x11, cairo_t *context, const char *status) {
  double height = x11->bar_height;
  cairo_translate(context, 0, x11_image_size(x11).height);
  cairo_rectangle(context, 0, 0, x11->size.width, height);
  cairo_clip(context);
  cairo_push_group(context);
  cairo_set_source_rgb(context, 0.92, 0.92, 0.92);
  cairo_paint(context);
  cairo_set_source_rgb(context, 0.2, 0.2, 0.2);
  cairo_set_font_size(context, 0.55 * height);
  cairo_move_to(context, 0.4 * height, 0.7 * height);
  cairo_show_text(context, status);
  cairo_pop_group_to_source(context);
  cairo_paint(context);
}

// XSync keeps frames from piling up on the way to a slow display.
void x11_present(X11 *x11, uint32_t *pixels, const char *status) {
  XSync(x11->display, False);
  if (x11->is_lost) return;
  if (!x11->window) open_window(x11);
  cairo_t *context = cairo_create(x11->target);
  paint_image(x11, context, pixels);
  paint_status_bar(x11, context, status);
  cairo_destroy(context);
  cairo_surface_flush(x11->target);
  XFlush(x11->display);
}

// Some window managers send keys here all the same. A key's symbol is its Latin-1 code, or else its
// Unicode with one bit added; those of older scripts are not understood.
static X11Event key_event(XKeyEvent *press) {
  enum { UNICODE_BIT = 1 << 24 };
  static const char *const ARROWS[] = {"\033[D", "\033[A", "\033[C", "\033[B"};
  char text[8];
  KeySym symbol;
  X11Event event = {.kind = X11_KEY, .sequence = ""};
  if (XLookupString(press, text, sizeof text, &symbol, NULL) == 1 && (text[0] & 0x80) == 0)
    event.character = text[0] == '\r' ? '\n' : text[0];
  else if (symbol >= XK_Left && symbol <= XK_Down)
    event.sequence = ARROWS[symbol - XK_Left];
  else if (symbol <= XK_ydiaeresis || (symbol >= UNICODE_BIT && symbol <= UNICODE_BIT + 0x10ffff))
    event.character = (int32_t)(symbol % UNICODE_BIT);
  return event;
}

// X11's buttons are left, middle and right; those after them are the wheel.
static X11Event button_event(const XButtonEvent *press) {
  static const int BUTTONS[] = {0, 1, 3, 2};
  if (press->button > Button3) return (X11Event){0};
  return (X11Event){.kind = press->type == ButtonPress ? X11_PRESSED : X11_RELEASED,
                    .pixel = {press->x, press->y},
                    .button = BUTTONS[press->button]};
}

static X11Event resize_event(X11 *x11, const XConfigureEvent *change) {
  x11->size = (X11Size){change->width, change->height};
  cairo_xlib_surface_set_size(x11->target, change->width, change->height);
  return (X11Event){.kind = X11_DAMAGED};
}

static X11Event close_event(X11 *x11) {
  close_window(x11);
  return (X11Event){.kind = X11_CLOSED};
}

static X11Event translate(X11 *x11, XEvent *event) {
  if (event->type == MappingNotify) XRefreshKeyboardMapping(&event->xmapping);
  if (!x11->window || event->xany.window != x11->window) return (X11Event){0};
  switch (event->type) {
  case Expose: return (X11Event){.kind = X11_DAMAGED};
  case ConfigureNotify: return resize_event(x11, &event->xconfigure);
  case DestroyNotify: return close_event(x11);
  case ClientMessage:
    return (Atom)event->xclient.data.l[0] == x11->close_message ? close_event(x11) : (X11Event){0};
  case MotionNotify:
    return (X11Event){.kind = X11_MOVED, .pixel = {event->xmotion.x, event->xmotion.y}};
  case ButtonPress:
  case ButtonRelease: return button_event(&event->xbutton);
  case KeyPress: return key_event(&event->xkey);
  default: return (X11Event){0};
  }
}

X11Event x11_next_event(X11 *x11) {
  while (!x11->is_lost && XPending(x11->display) > 0) {
    XEvent raw;
    XNextEvent(x11->display, &raw);
    X11Event event = translate(x11, &raw);
    if (event.kind != X11_NO_EVENT) return event;
  }
  return (X11Event){.kind = x11->is_lost ? X11_LOST : X11_NO_EVENT};
}

#else

#pragma GCC diagnostic ignored "-Wunused-parameter"

X11 *x11_connect(void) { return NULL; }
void x11_disconnect(X11 *x11) {}
int x11_descriptor(const X11 *x11) { return -1; }
X11Size x11_image_size(const X11 *x11) { return (X11Size){0}; }
void x11_present(X11 *x11, uint32_t *pixels, const char *status) {}
X11Event x11_next_event(X11 *x11) { return (X11Event){.kind = X11_LOST}; }

#endif
