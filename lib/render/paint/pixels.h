// An image in memory, row after row from the top. A pixel is 0xAARRGGBB, with red, green and blue
// already multiplied by alpha.
#ifndef ELSIE_RENDER_PAINT_PIXELS_H
#define ELSIE_RENDER_PAINT_PIXELS_H

#include <stdlib.h>

#include "drawing/colour_scheme.h"
#include "render/picture.h"

typedef struct {
  uint32_t *data;
  int width, height;
} Pixels;

// A rectangle of pixels; `right` and `bottom` lie just beyond it.
typedef struct {
  int left, top, right, bottom;
} PixelBox;

static inline PixelBox pixel_box_join(PixelBox a, PixelBox b) {
  return (PixelBox){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                    a.right > b.right ? a.right : b.right,
                    a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline size_t pixels_count(Pixels pixels) { return (size_t)pixels.width * pixels.height; }

// Transparent, and for the caller to free. Their data is NULL if memory is short.
static inline Pixels pixels_new(PictureSize size) {
  return (Pixels){calloc((size_t)size.width * size.height, sizeof(uint32_t)), size.width,
                  size.height};
}

static inline uint32_t pixel_from_rgba(Rgba colour) {
  double scale = 255 * colour.alpha;
  return (uint32_t)(scale + 0.5) << 24 | (uint32_t)(colour.red * scale + 0.5) << 16 |
         (uint32_t)(colour.green * scale + 0.5) << 8 | (uint32_t)(colour.blue * scale + 0.5);
}

// Goes weight/256 of the way from one pixel to another. Each multiplication does two channels.
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t weight) {
  const uint32_t mask = 0x00ff00ff, half = 0x00800080;
  uint32_t even = (from & mask) * (256 - weight) + (to & mask) * weight + half;
  uint32_t odd = (from >> 8 & mask) * (256 - weight) + (to >> 8 & mask) * weight + half;
  return (even >> 8 & mask) | (odd & ~mask);
}

// Porter and Duff's "over".
static inline uint32_t pixel_over(uint32_t above, uint32_t below) {
  const uint32_t mask = 0x00ff00ff, left = 256 - (above >> 24);
  return above + ((below & mask) * left >> 8 & mask) + ((below >> 8 & mask) * left & ~mask);
}

#endif
