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
} DirtyTiles;

// Tiles meet only if the image has exactly the pixels of its cells. Otherwise it is one tile.
DirtyTiles dirty_tiles_new(CanvasLayout layout, PictureSize size);
void dirty_tiles_free(DirtyTiles *tiles);

// False if memory is short.
bool dirty_tiles_send(DirtyTiles *tiles, Pixels image, Text *out);

void dirty_tiles_forget(DirtyTiles *tiles);
void dirty_tiles_remove(const DirtyTiles *tiles, Text *out);

#endif
