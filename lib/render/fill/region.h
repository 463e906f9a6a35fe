// A region of one colour in an image, found by flooding, and its outline.
#ifndef ELSIE_RENDER_FILL_REGION_H
#define ELSIE_RENDER_FILL_REGION_H

#include "base/array.h"
#include "render/paint/surface.h"

typedef struct {
  uint8_t *cells; // with a blank border one cell wide
  int width, height;
  bool escapes; // does it reach the image's edge?
} Region;

typedef ARRAY(Corner) Corners;

// These are false if memory is short. The region is to be freed all the same.
bool region_flood(Region *region, Pixels pixels, int x, int y);

// Adds the rings that bound it, in pixels. Of one that escapes, they bound all that is not in it.
bool region_trace(Region *region, Corners *corners);

// Spreads it by a pixel, to the sides or to the corners as well.
void region_spread(Region *region, bool diagonally);

void region_free(Region *region);

#endif
