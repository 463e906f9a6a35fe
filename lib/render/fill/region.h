// A connected region of one colour in a mask, and the polygon that bounds it.
#ifndef ELSIE_RENDER_FILL_REGION_H
#define ELSIE_RENDER_FILL_REGION_H

#include "base/array.h"
#include "render/fill/mask.h"

// The pixels of a row from `left` up to `right`.
typedef struct {
  int y, left, right;
} PixelRun;

// It is marked in the mask's `marks`, so a mask has one region at a time.
typedef struct {
  Mask *mask;
  PixelBox limit;  // which it may not pass
  PixelBox bounds; // of its pixels
  ARRAY(PixelRun) runs;
} Region;

typedef ARRAY(Corner) Corners;

// Finds the region that holds a pixel within the limit. False if memory is short; the region is to
// be freed either way.
bool region_flood(Region *region, Mask *mask, PixelBox limit, int x, int y);

// Grows it by one pixel or two, as far as the limit allows.
void region_dilate(Region *region, int pixels);

// Swaps the pixels that are in it with those within the limit that are not.
void region_invert(Region *region);

// Adds the rings that bound it, in pixels. False if memory is short.
bool region_trace(Region *region, Corners *corners);

void region_free(Region *region);

#endif
