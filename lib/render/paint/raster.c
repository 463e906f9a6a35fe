#include "render/paint/raster.h"

#include <limits.h>
#include <string.h>

enum { RIM_COLOUR = 0x7f123456 };
static const PixelBox no_pixels = {INT_MAX, INT_MAX, 0, 0};

static size_t most_in_a_thin_line(Pixels pixels) {
  return (size_t)(pixels.width + pixels.height + RASTER_THIN) * (RASTER_THIN + 4);
}

bool raster_open(Raster *raster, Pixels pixels, double widest) {
  *raster = (Raster){pixels, widest, .polygon = no_pixels};
  if (!pixels.data) return false;
  raster->capacity =
      widest > RASTER_THIN ? pixels_count(pixels) + 1 : 4 * most_in_a_thin_line(pixels);
  raster->coverage = calloc(pixels_count(pixels), 1);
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
  return raster->capacity <= pixels_count(raster->pixels) &&
         raster->count + most_in_a_thin_line(raster->pixels) >= raster->capacity;
}

// The first pixel whose centre lies past `edge`, kept from 0 to `limit`.
static int pixel_past(double edge, int limit) { return (int)clamp(edge + 0.5, 0, limit); }

// A pixel's coverage comes from the distance between its centre and the line: it is full up to half
// a pixel inside the line's side, and falls to nothing half a pixel outside.
void raster_add_line(Raster *raster, Vec from, Vec to, double width) {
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
      uint32_t at = (uint32_t)(y * pixels.width + x);
      int old = coverage[at];
      if (width > RASTER_THIN && old == 255) continue;
      Vec offset = {x + 0.5 - from.x, down};
      double t = clamp(vec_dot(offset, along) * inverse, 0, 1);
      float distance = sqrtf((float)vec_length_squared(vec_sub(offset, vec_scale(along, t))));
      int cover = (int)(((float)reach - distance) * 255 + 0.5f);
      cover = cover > 255 ? 255 : cover;
      coverage[at] = (uint8_t)(cover > old ? cover : old);
      *touched = at;
      touched += (old == 0) & (cover > 0);
    }
  }
  raster->count = (size_t)(touched - raster->touched);
}

void raster_paint_lines(Raster *raster, Rgba colour, bool clears) {
  uint32_t paint = clears ? 0 : pixel_from_rgba(with_alpha(colour, 1));
  uint32_t strength = (uint32_t)(colour.alpha * 257 + 0.5), *data = raster->pixels.data;
  for (const uint32_t *at = raster->touched, *end = at + raster->count; at < end; at++) {
    data[*at] = pixel_mix(data[*at], paint, (raster->coverage[*at] * strength + 128) >> 8);
    raster->coverage[*at] = 0;
  }
  raster->count = 0;
}

// Polygons use the edge-flag algorithm: an edge flips one flag in each row that it crosses, and a
// pixel is inside if an odd number of flags are set up to it in its row.
void raster_add_edge(Raster *raster, Vec from, Vec to) {
  Pixels pixels = raster->pixels;
  int end_row = pixel_past(greater(from.y, to.y), pixels.height);
  for (int y = pixel_past(lesser(from.y, to.y), pixels.height); y < end_row; y++) {
    double t = clamp((y + 0.5 - from.y) / (to.y - from.y), 0, 1);
    int x = pixel_past(from.x + (to.x - from.x) * t, pixels.width);
    if (x < pixels.width) raster->coverage[y * pixels.width + x] ^= 1;
    raster->polygon =
        pixel_box_join(raster->polygon, (PixelBox){x, y, x + (x < pixels.width), y + 1});
  }
}

// Replaces a row's flags with 1 for each pixel inside, and paints those unless `paint` is NULL.
static void resolve_row(Raster *raster, int y, const uint32_t *paint) {
  uint8_t *row = raster->coverage + y * raster->pixels.width;
  uint32_t *data = raster->pixels.data + y * raster->pixels.width;
  uint8_t *end = row + raster->polygon.right;
  for (uint8_t *at = row + raster->polygon.left; (at = memchr(at, 1, (size_t)(end - at)));) {
    uint8_t *stop = memchr(at + 1, 1, (size_t)(end - at - 1));
    if (stop) *stop = 0;
    if (!stop) stop = end;
    memset(at, 1, (size_t)(stop - at));
    for (ptrdiff_t x = at - row; paint && x < stop - row; x++)
      data[x] = pixel_over(*paint, data[x]);
    at = stop;
  }
}

// Is a pixel that is inside next to one that is not? The image's own border is no rim.
static bool is_on_rim(const Raster *raster, int x, int y) {
  int width = raster->pixels.width;
  if (x == 0 || y == 0 || x + 1 == width || y + 1 == raster->pixels.height) return false;
  const uint8_t *at = raster->coverage + y * width + x, *up = at - width, *down = at + width;
  return !(up[-1] & up[0] & up[1] & at[-1] & at[1] & down[-1] & down[0] & down[1]);
}

static void paint_row_with_rim(Raster *raster, int y, uint32_t paint) {
  const uint8_t *row = raster->coverage + y * raster->pixels.width;
  uint32_t *data = raster->pixels.data + y * raster->pixels.width;
  for (int x = raster->polygon.left; x < raster->polygon.right; x++)
    if (row[x] && data[x] != paint)
      data[x] = is_on_rim(raster, x, y) ? RIM_COLOUR : pixel_over(paint, data[x]);
}

void raster_paint_polygon(Raster *raster, Rgba colour, bool rim) {
  uint32_t paint = pixel_from_rgba(colour);
  PixelBox box = raster->polygon;
  for (int y = box.top; y < box.bottom; y++) resolve_row(raster, y, rim ? NULL : &paint);
  for (int y = box.top; rim && y < box.bottom; y++) paint_row_with_rim(raster, y, paint);
  for (int y = box.top; y < box.bottom; y++)
    memset(raster->coverage + y * raster->pixels.width + box.left, 0,
           (size_t)(box.right - box.left));
  raster->polygon = no_pixels;
}
