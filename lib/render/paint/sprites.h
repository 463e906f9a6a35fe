// A cache of small images of figures. Stamping one costs far less than filling its paths again.
#ifndef ELSIE_RENDER_PAINT_SPRITES_H
#define ELSIE_RENDER_PAINT_SPRITES_H

#include "base/table.h"
#include "render/paint/surface.h"

// A zeroed one is empty.
typedef struct {
  ARRAY(Surface *) images; // NULL for a key that has been asked for only once
  Table by_key;
  size_t pixels; // in all the images
} Sprites;

// The image for a key, or NULL if the figure should be drawn directly. That is so the first time,
// as a figure whose colour keeps changing would never use its sprite again. If it sets `*is_blank`,
// the caller must paint the image.
Surface *sprites_find(Sprites *sprites, uint64_t key, PictureSize size, bool *is_blank);

// To be called between frames. It empties a full cache.
void sprites_trim(Sprites *sprites);
void sprites_free(Sprites *sprites);

#endif
