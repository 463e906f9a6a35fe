// Images for terminals that can show them, each added at the cursor.
#ifndef ELSIE_RENDER_GRAPHICS_H
#define ELSIE_RENDER_GRAPHICS_H

#include "render/canvas.h"
#include "render/surface.h"

enum { SIXEL_BAND = 6 }; // the height of a sixel image is a multiple of this

// False if memory is short.
bool graphics_send(cairo_t *image, const CanvasLayout *layout, Text *out);

void graphics_remove(const CanvasLayout *layout, Text *out);

#endif
