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
} Block;

static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

static size_t count_tiles(const Mosaic *mosaic) { return (size_t)mosaic->across * mosaic->down; }

Mosaic mosaic_new(CanvasLayout layout, PictureSize size) {
  Mosaic mosaic = {.layout = layout, .tile = size};
  if (layout.top && size.width == layout.columns * layout.cell_width && layout.cell_height > 0)
    mosaic.tile = (PictureSize){TILE_COLUMNS * layout.cell_width, TILE_ROWS * layout.cell_height};
  mosaic.across = (size.width - 1) / mosaic.tile.width + 1;
  mosaic.down = (size.height - 1) / mosaic.tile.height + 1;
  mosaic.shown = memory_zeroed(count_tiles(&mosaic) * sizeof *mosaic.shown);
  return mosaic;
}

void mosaic_free(Mosaic *mosaic) { free(mosaic->shown); }

static Block whole_of(const Mosaic *mosaic) { return (Block){0, 0, mosaic->across, mosaic->down}; }

static Block tile_at(const Mosaic *mosaic, size_t index) {
  int left = (int)index % mosaic->across, top = (int)index / mosaic->across;
  return (Block){left, top, left + 1, top + 1};
}

static Berth berth_of(const Mosaic *mosaic, Block block) {
  const CanvasLayout *layout = &mosaic->layout;
  int column = block.left * TILE_COLUMNS, row = block.top * TILE_ROWS;
  int right = block.right < mosaic->across ? block.right * TILE_COLUMNS : layout->columns;
  int bottom = block.bottom < mosaic->down ? block.bottom * TILE_ROWS : layout->rows;
  return (Berth){.kind = layout->kind,
                 .columns = right - column,
                 .rows = bottom - row,
                 .top = layout->top + row,
                 .left = layout->left + column,
                 .number = block.top * mosaic->across + block.left};
}

static Cutting cutting_of(const Mosaic *mosaic, Block block, Pixels image) {
  int x = block.left * mosaic->tile.width, y = block.top * mosaic->tile.height;
  PictureSize size = {smaller(block.right * mosaic->tile.width, image.width) - x,
                      smaller(block.bottom * mosaic->tile.height, image.height) - y};
  return (Cutting){image.data + (size_t)y * image.width + x, size, image.width};
}

static bool send_block(const Mosaic *mosaic, Block block, Pixels image, Text *out) {
  return graphics_send(berth_of(mosaic, block), cutting_of(mosaic, block, image), out);
}

// Says whether the tile has changed, and takes it as shown.
static bool take_tile(Mosaic *mosaic, size_t index, Pixels image) {
  Cutting cutting = cutting_of(mosaic, tile_at(mosaic, index), image);
  uint64_t hash = 1, before = mosaic->shown[index];
  for (int y = 0; y < cutting.size.height; y++)
    for (int x = 0; x < cutting.size.width; x++)
      hash = hash_step(hash, cutting.data[(size_t)y * cutting.stride + x]);
  mosaic->shown[index] = hash;
  return hash != before;
}

// Kitty lays images over one another, unless each replaces one with its number.
static bool send_tiles(Mosaic *mosaic, Pixels image, Text *out) {
  for (size_t i = 0; i < count_tiles(mosaic); i++)
    if (take_tile(mosaic, i, image) && !send_block(mosaic, tile_at(mosaic, i), image, out))
      return false;
  return true;
}

static bool send_patch(Mosaic *mosaic, Pixels image, Text *out) {
  Block whole = whole_of(mosaic), patch = {whole.right, whole.bottom, 0, 0};
  for (size_t i = 0; i < count_tiles(mosaic); i++) {
    Block tile = tile_at(mosaic, i);
    if (take_tile(mosaic, i, image))
      patch = (Block){smaller(patch.left, tile.left), smaller(patch.top, tile.top),
                      larger(patch.right, tile.right), larger(patch.bottom, tile.bottom)};
  }
  if (patch.right == 0) return true;
  if (mosaic->layout.kind == CANVAS_SIXEL && mosaic->patches == MOST_PATCHES) patch = whole;
  mosaic->patches = memcmp(&patch, &whole, sizeof patch) == 0 ? 0 : mosaic->patches + 1;
  return send_block(mosaic, patch, image, out);
}

bool mosaic_send(Mosaic *mosaic, Pixels image, Text *out) {
  if (!mosaic->layout.top) return send_block(mosaic, whole_of(mosaic), image, out);
  return (mosaic->layout.kind == CANVAS_KITTY ? send_tiles : send_patch)(mosaic, image, out);
}

void mosaic_forget(Mosaic *mosaic) {
  for (size_t i = 0; i < count_tiles(mosaic); i++) mosaic->shown[i] = 0;
}

void mosaic_remove(const Mosaic *mosaic, Text *out) {
  for (size_t i = 0; i < count_tiles(mosaic); i++)
    graphics_remove(berth_of(mosaic, tile_at(mosaic, i)), out);
}
