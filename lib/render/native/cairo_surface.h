// The surface of paint/surface.h, drawn by Cairo.
#ifndef ELSIE_RENDER_NATIVE_CAIRO_SURFACE_H
#define ELSIE_RENDER_NATIVE_CAIRO_SURFACE_H

#include <cairo.h>

#include "render/paint/surface.h"

// Draws on any of Cairo's surfaces, and keeps a reference to it until it is freed.
Surface *surface_on_cairo(cairo_surface_t *target);

// A Surface is Cairo's context under another name.
static inline cairo_t *surface_context(const Surface *surface) { return (cairo_t *)surface; }

static inline void surface_use_colour(Surface *surface, Rgba colour) {
  cairo_set_source_rgba(surface_context(surface), colour.red, colour.green, colour.blue,
                        colour.alpha);
}

// Pango and cgif crash when memory runs out, so this is asked before they are called.
static inline bool can_allocate(size_t bytes) {
  void *volatile block = malloc(bytes);
  bool found = block != NULL;
  free(block);
  return found;
}

#endif
