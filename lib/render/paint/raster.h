// Smooth thin lines drawn straight into an image, many times as fast as Cairo's general stroking.
#ifndef ELSIE_RENDER_PAINT_RASTER_H
#define ELSIE_RENDER_PAINT_RASTER_H

#include "render/paint/surface.h"

enum { RASTER_WIDEST = 16 };

// Lines gather as coverage, and are then painted at once, so that their joints are not darker.
typedef struct {
  Pixels pixels;
  uint8_t *coverage; // for each pixel
  uint32_t *touched; // the pixels whose coverage is above zero
  size_t count, capacity;
} Raster;

// False if the context is not on an image, or memory is short.
bool raster_open(Raster *raster, cairo_t *cr);
void raster_close(Raster *raster);

// Might another line overflow what has gathered? Then it is time to paint.
bool raster_is_full(const Raster *raster);

// Gathers a line with round ends, no wider than RASTER_WIDEST.
void raster_line(Raster *raster, Vec from, Vec to, double width);

// Paints what has gathered, or with `clears` makes it transparent.
void raster_paint(Raster *raster, Rgba colour, bool clears);

#endif
