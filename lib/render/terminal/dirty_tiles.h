// A live image, cut into tiles of whole cells, so that only the part which changes is sent.
#ifndef ELSIE_RENDER_TERMINAL_DIRTY_TILES_H
#define ELSIE_RENDER_TERMINAL_DIRTY_TILES_H

#include "render/terminal/image_protocols.h"

typedef struct {
  CanvasLayout layout;
  PictureSize tile; // in pixels
  int across, down; // how many tiles
  uint64_t *shown;  // a hash of what the screen holds in each; 0 if that is not known
  int patches;      // since the whole was sent
} Mosaic;

// Tiles meet only if the image has exactly the pixels of its cells. Otherwise it is one tile.
Mosaic mosaic_new(CanvasLayout layout, PictureSize size);
void mosaic_free(Mosaic *mosaic);

// False if memory is short.
bool mosaic_send(Mosaic *mosaic, Pixels image, Text *out);

void mosaic_forget(Mosaic *mosaic);
void mosaic_remove(const Mosaic *mosaic, Text *out);

#endif
