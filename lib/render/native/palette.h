// A small set of colours that stands for all those of an animation.
#ifndef ELSIE_RENDER_NATIVE_PALETTE_H
#define ELSIE_RENDER_NATIVE_PALETTE_H

#include "render/paint/pixels.h"

enum { PALETTE_MOST = 255, PALETTE_BINS = 1 << 18 }; // a GIF needs one more, for "unchanged"

typedef struct {
  uint32_t count, pixel; // how many pixels fell in it, and the first of them
} Bin;

// It is big, so it belongs on the heap. A zeroed one is empty.
typedef struct {
  uint8_t colours[PALETTE_MOST][3];
  size_t count;
  Bin bins[PALETTE_BINS];
  uint8_t nearest[PALETTE_BINS]; // one more than the index of a bin's colour; 0 until it is asked
} Palette;

// First count the colours of a few frames, then choose. Any frame can then be turned into indices.
void palette_count(Palette *palette, Pixels pixels);
void palette_choose(Palette *palette);
void palette_index(Palette *palette, Pixels pixels, uint8_t *indices);

#endif
