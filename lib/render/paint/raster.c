#include "render/paint/raster.h"

#include <stdlib.h>

static size_t most_in_a_line(const Raster *raster) {
  return (size_t)(raster->pixels.width + raster->pixels.height + RASTER_WIDEST) *
         (RASTER_WIDEST + 4);
}

bool raster_open(Raster *raster, cairo_t *cr) {
  *raster = (Raster){.pixels = image_pixels(cr)};
  if (!raster->pixels.data) return false;
  raster->capacity = 4 * most_in_a_line(raster);
  raster->coverage = calloc(pixels_count(raster->pixels), 1);
  raster->touched = malloc(raster->capacity * sizeof *raster->touched);
  if (!raster->coverage || !raster->touched) raster_close(raster);
  return raster->coverage != NULL;
}

void raster_close(Raster *raster) {
  free(raster->coverage);
  free(raster->touched);
  *raster = (Raster){0};
}

bool raster_is_full(const Raster *raster) {
  return raster->count + most_in_a_line(raster) >= raster->capacity;
}

// The first pixel whose centre lies past `edge`, kept from 0 to `limit`.
static int pixel_past(double edge, int limit) { return (int)clamp(edge + 0.5, 0, limit); }

// A pixel is covered by how far its centre lies within `reach` of the line, up to a whole pixel.
void raster_line(Raster *raster, Vec from, Vec to, double width) {
  double reach = width / 2 + 0.5;
  Vec along = vec_sub(to, from);
  double inverse = vec_length_squared(along) > 1e-12 ? 1 / vec_length_squared(along) : 0;
  bool level = fabs(along.y) < 1;
  double slope = level ? 0 : along.x / along.y;
  double spread = level ? INFINITY : reach * sqrt(1 + slope * slope);
  double left = lesser(from.x, to.x) - reach, right = greater(from.x, to.x) + reach;

  Pixels pixels = raster->pixels;
  uint8_t *restrict coverage = raster->coverage;
  uint32_t *restrict touched = raster->touched + raster->count;
  int end_row = pixel_past(greater(from.y, to.y) + reach, pixels.height);
  for (int y = pixel_past(lesser(from.y, to.y) - reach, pixels.height); y < end_row; y++) {
    double down = y + 0.5 - from.y, middle = from.x + down * slope;
    int end = pixel_past(lesser(middle + spread, right), pixels.width);
    for (int x = pixel_past(greater(middle - spread, left), pixels.width); x < end; x++) {
      Vec offset = {x + 0.5 - from.x, down};
      double t = clamp(vec_dot(offset, along) * inverse, 0, 1);
      float distance = sqrtf((float)vec_length_squared(vec_sub(offset, vec_scale(along, t))));
      int cover = (int)(((float)reach - distance) * 255 + 0.5f);
      uint32_t at = (uint32_t)(y * pixels.width + x);
      int old = coverage[at];
      cover = cover > 255 ? 255 : cover;
      coverage[at] = (uint8_t)(cover > old ? cover : old);
      *touched = at;
      touched += (old == 0) & (cover > 0);
    }
  }
  raster->count = (size_t)(touched - raster->touched);
}

// Mixes all four parts of two pixels, two at a time; `weight` runs to 256.
static uint32_t mix(uint32_t under, uint32_t over, uint32_t weight) {
  const uint32_t axis = 0x00ff00ff, half = 0x00800080;
  uint32_t even = (under & axis) * (256 - weight) + (over & axis) * weight + half;
  uint32_t odd = (under >> 8 & axis) * (256 - weight) + (over >> 8 & axis) * weight + half;
  return (even >> 8 & axis) | (odd & ~axis);
}

static uint32_t to_byte(double part) { return (uint32_t)(part * 255 + 0.5); }

void raster_paint(Raster *raster, Rgba colour, bool clears) {
  uint32_t paint = clears ? 0
                          : 0xff000000 | to_byte(colour.red) << 16 | to_byte(colour.green) << 8 |
                                to_byte(colour.blue);
  uint32_t strength = (uint32_t)(colour.alpha * 257 + 0.5), *data = raster->pixels.data;
  for (const uint32_t *at = raster->touched, *end = at + raster->count; at < end; at++) {
    data[*at] = mix(data[*at], paint, (raster->coverage[*at] * strength + 128) >> 8);
    raster->coverage[*at] = 0;
  }
  raster->count = 0;
}
