// Images for terminals that can show them.
#ifndef ELSIE_RENDER_TERMINAL_IMAGE_PROTOCOLS_H
#define ELSIE_RENDER_TERMINAL_IMAGE_PROTOCOLS_H

#include "render/paint/pixels.h"
#include "render/terminal/canvas.h"

enum { SIXEL_BAND = 6 }; // the height of a sixel image is a multiple of this

// The cells that an image fills.
typedef struct {
  CanvasKind kind;
  int columns, rows;
  int top, left; // as in CanvasLayout
  int number;    // an image replaces the last that had its number
} ImagePlacement;

// A rectangle of an opaque image.
typedef struct {
  uint32_t *data;
  PictureSize size;
  int stride; // pixels from one row to the next
} SubImage;

// False if memory is short.
bool graphics_send(ImagePlacement placement, SubImage sub_image, Text *out);

void graphics_remove(ImagePlacement placement, Text *out);

#endif
