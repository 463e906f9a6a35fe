#include "render/native/palette.h"

#include <limits.h>
#include <stdlib.h>

enum { CANDIDATES = 4096, SPARE_COLOURS = 27 };

static size_t bin_of(uint32_t pixel) {
  return (pixel >> 6 & 0x3f000) | (pixel >> 4 & 0xfc0) | (pixel >> 2 & 0x3f);
}

void palette_count(Palette *palette, Pixels pixels) {
  for (size_t i = 0; i < pixels_count(pixels); i++) {
    Bin *bin = &palette->bins[bin_of(pixels.data[i])];
    if (bin->count++ == 0) bin->pixel = pixels.data[i];
  }
}

static int distance_to(const uint8_t colour[3], uint32_t pixel) {
  int red = colour[0] - (int)(pixel >> 16 & 255), green = colour[1] - (int)(pixel >> 8 & 255);
  int blue = colour[2] - (int)(pixel & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static const uint8_t *add_colour(Palette *palette, uint32_t pixel) {
  uint8_t *colour = palette->colours[palette->count++];
  for (int part = 0; part < 3; part++) colour[part] = (uint8_t)(pixel >> (16 - 8 * part));
  return colour;
}

static int commoner_first(const void *first, const void *second) {
  const Bin *a = first, *b = second;
  if (a->count != b->count) return a->count < b->count ? 1 : -1;
  return (a->pixel > b->pixel) - (a->pixel < b->pixel);
}

// Greedy farthest-point selection: each new colour is the one furthest from those chosen so far,
// weighted by how common it is. An even grid of colours is added for frames that were not sampled.
void palette_choose(Palette *palette) {
  Bin *bins = palette->bins;
  size_t used = 0;
  for (size_t i = 0; i < PALETTE_BINS; i++)
    if (bins[i].count) bins[used++] = bins[i];
  qsort(bins, used, sizeof *bins, commoner_first);
  if (used > CANDIDATES) used = CANDIDATES;
  int errors[CANDIDATES];
  for (size_t i = 0; i < used; i++) errors[i] = INT_MAX;
  for (size_t worst = 0; used && errors[worst] && palette->count < PALETTE_MOST - SPARE_COLOURS;) {
    const uint8_t *colour = add_colour(palette, bins[worst].pixel);
    double most = 0;
    for (size_t i = 0; i < used; i++) {
      errors[i] = (int)lesser(errors[i], distance_to(colour, bins[i].pixel));
      double need = errors[i] * sqrt(bins[i].count);
      if (need > most) most = need, worst = i;
    }
  }
  static const uint32_t levels[] = {0, 128, 255};
  for (size_t i = 0; i < SPARE_COLOURS; i++)
    add_colour(palette, levels[i / 9] << 16 | levels[i / 3 % 3] << 8 | levels[i % 3]);
}

static size_t find_nearest(const Palette *palette, uint32_t pixel) {
  size_t best = 0;
  for (size_t i = 1; i < palette->count; i++)
    if (distance_to(palette->colours[i], pixel) < distance_to(palette->colours[best], pixel))
      best = i;
  return best;
}

void palette_index(Palette *palette, Pixels pixels, uint8_t *indices) {
  for (size_t i = 0; i < pixels_count(pixels); i++) {
    uint8_t *nearest = &palette->nearest[bin_of(pixels.data[i])];
    if (!*nearest) *nearest = (uint8_t)(find_nearest(palette, pixels.data[i]) + 1);
    indices[i] = *nearest - 1;
  }
}
