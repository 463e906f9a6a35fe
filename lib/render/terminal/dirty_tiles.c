#include "render/terminal/dirty_tiles.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

// With this many rows, a tile is a whole number of sixel bands, however tall a cell is.
enum { TILE_COLUMNS = 12, TILE_ROWS = SIXEL_BAND };

// xterm keeps only its last 16 images, and needs the whole among them to repaint its window.
enum { MOST_PATCHES = 15 };

// A block of tiles; `right` and `bottom` are just beyond it.
typedef struct {
  int left, top, right, bottom;
} TileBlock;

static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

static size_t count_tiles(const DirtyTiles *tiles) { return (size_t)tiles->across * tiles->down; }

DirtyTiles dirty_tiles_new(CanvasLayout layout, PictureSize size) {
  DirtyTiles tiles = {.layout = layout, .tile = size};
  if (layout.top && size.width == layout.columns * layout.cell_width && layout.cell_height > 0)
    tiles.tile = (PictureSize){TILE_COLUMNS * layout.cell_width, TILE_ROWS * layout.cell_height};
  tiles.across = (size.width - 1) / tiles.tile.width + 1;
  tiles.down = (size.height - 1) / tiles.tile.height + 1;
  tiles.shown = memory_zeroed(count_tiles(&tiles) * sizeof *tiles.shown);
  return tiles;
}

void dirty_tiles_free(DirtyTiles *tiles) { free(tiles->shown); }

static TileBlock whole_of(const DirtyTiles *tiles) {
  return (TileBlock){0, 0, tiles->across, tiles->down};
}

static TileBlock tile_at(const DirtyTiles *tiles, size_t index) {
  int left = (int)index % tiles->across, top = (int)index / tiles->across;
  return (TileBlock){left, top, left + 1, top + 1};
}

static ImagePlacement placement_of(const DirtyTiles *tiles, TileBlock block) {
  const CanvasLayout *layout = &tiles->layout;
  int column = block.left * TILE_COLUMNS, row = block.top * TILE_ROWS;
  int right = block.right < tiles->across ? block.right * TILE_COLUMNS : layout->columns;
  int bottom = block.bottom < tiles->down ? block.bottom * TILE_ROWS : layout->rows;
  return (ImagePlacement){.kind = layout->kind,
                          .columns = right - column,
                          .rows = bottom - row,
                          .top = layout->top + row,
                          .left = layout->left + column,
                          .number = block.top * tiles->across + block.left};
}

static SubImage sub_image_of(const DirtyTiles *tiles, TileBlock block, Pixels image) {
  int x = block.left * tiles->tile.width, y = block.top * tiles->tile.height;
  PictureSize size = {smaller(block.right * tiles->tile.width, image.width) - x,
                      smaller(block.bottom * tiles->tile.height, image.height) - y};
  return (SubImage){image.data + (size_t)y * image.width + x, size, image.width};
}

static bool send_block(const DirtyTiles *tiles, TileBlock block, Pixels image, Text *out) {
  return graphics_send(placement_of(tiles, block), sub_image_of(tiles, block, image), out);
}

// Records the tile's new hash, and says whether it has changed.
static bool update_tile(DirtyTiles *tiles, size_t index, Pixels image) {
  SubImage sub_image = sub_image_of(tiles, tile_at(tiles, index), image);
  uint64_t hash = 1, before = tiles->shown[index];
  for (int y = 0; y < sub_image.size.height; y++)
    for (int x = 0; x < sub_image.size.width; x++)
      hash = hash_step(hash, sub_image.data[(size_t)y * sub_image.stride + x]);
  tiles->shown[index] = hash;
  return hash != before;
}

// Kitty piles up images unless a new one has the number of an old one, so each tile is an image.
static bool send_tiles(DirtyTiles *tiles, Pixels image, Text *out) {
  for (size_t i = 0; i < count_tiles(tiles); i++)
    if (update_tile(tiles, i, image) && !send_block(tiles, tile_at(tiles, i), image, out))
      return false;
  return true;
}

static bool send_patch(DirtyTiles *tiles, Pixels image, Text *out) {
  TileBlock whole = whole_of(tiles), patch = {whole.right, whole.bottom, 0, 0};
  for (size_t i = 0; i < count_tiles(tiles); i++) {
    TileBlock tile = tile_at(tiles, i);
    if (update_tile(tiles, i, image))
      patch = (TileBlock){smaller(patch.left, tile.left), smaller(patch.top, tile.top),
                          larger(patch.right, tile.right), larger(patch.bottom, tile.bottom)};
  }
  if (patch.right == 0) return true;
  if (tiles->layout.kind == CANVAS_SIXEL && tiles->patches == MOST_PATCHES) patch = whole;
  tiles->patches = memcmp(&patch, &whole, sizeof patch) == 0 ? 0 : tiles->patches + 1;
  return send_block(tiles, patch, image, out);
}

bool dirty_tiles_send(DirtyTiles *tiles, Pixels image, Text *out) {
  if (!tiles->layout.top) return send_block(tiles, whole_of(tiles), image, out);
  return (tiles->layout.kind == CANVAS_KITTY ? send_tiles : send_patch)(tiles, image, out);
}

void dirty_tiles_forget(DirtyTiles *tiles) {
  for (size_t i = 0; i < count_tiles(tiles); i++) tiles->shown[i] = 0;
}

void dirty_tiles_remove(const DirtyTiles *tiles, Text *out) {
  for (size_t i = 0; i < count_tiles(tiles); i++)
    graphics_remove(placement_of(tiles, tile_at(tiles, i)), out);
}
