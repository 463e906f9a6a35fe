#include "render/fill/region.h"

enum { INSIDE = 1, SPREAD = 2, TRACED = 4 };
#define STRAY 0.75 // how far, in pixels, a straight side may lie from the staircase it stands for

static ptrdiff_t stride_of(const Region *region) { return region->width + 2; }

static uint8_t *cell_at(const Region *region, int x, int y) {
  return &region->cells[(y + 1) * stride_of(region) + x + 1];
}

typedef struct {
  int x, y;
} Seed;

typedef struct {
  Region *region;
  Pixels pixels;
  uint32_t colour;
  ARRAY(Seed) seeds;
} Flood;

static bool is_open(const Flood *flood, int x, int y) {
  return flood->pixels.data[(size_t)y * (size_t)flood->pixels.width + (size_t)x] == flood->colour &&
         !*cell_at(flood->region, x, y);
}

// Floods the run of pixels around a seed, and sows one in each run that touches it.
static bool flood_run(Flood *flood, Seed seed) {
  Region *region = flood->region;
  if (!is_open(flood, seed.x, seed.y)) return true;
  int left = seed.x, right = seed.x;
  while (left > 0 && is_open(flood, left - 1, seed.y)) left--;
  while (right + 1 < region->width && is_open(flood, right + 1, seed.y)) right++;
  for (int x = left; x <= right; x++) *cell_at(region, x, seed.y) = INSIDE;
  region->escapes |=
      left == 0 || right + 1 == region->width || seed.y == 0 || seed.y + 1 == region->height;
  if (!array_reserve(&flood->seeds, right - left + 2)) return false;
  for (int y = seed.y - 1; y <= seed.y + 1; y += 2) {
    bool was_open = false;
    for (int x = left; y >= 0 && y < region->height && x <= right; x++) {
      bool open = is_open(flood, x, y);
      if (open && !was_open) array_push(&flood->seeds, (Seed){x, y});
      was_open = open;
    }
  }
  return true;
}

bool region_flood(Region *region, Pixels pixels, int x, int y) {
  *region = (Region){.width = pixels.width, .height = pixels.height};
  region->cells = calloc((size_t)pixels.height + 2, (size_t)stride_of(region));
  if (!region->cells) return false;
  Flood flood = {region, pixels, pixels.data[y * pixels.width + x], {0}};
  bool fits = flood_run(&flood, (Seed){x, y});
  while (fits && flood.seeds.count) fits = flood_run(&flood, array_pop(&flood.seeds));
  array_free(&flood.seeds);
  return fits;
}

void region_spread(Region *region, bool diagonally) {
  ptrdiff_t down = stride_of(region);
  for (int y = 0; y < region->height; y++) {
    for (uint8_t *cell = cell_at(region, 0, y), *end = cell + region->width; cell < end; cell++) {
      if (*cell) continue;
      int near = cell[-1] | cell[1] | cell[-down] | cell[down];
      if (diagonally) near |= cell[-down - 1] | cell[-down + 1] | cell[down - 1] | cell[down + 1];
      if (near & INSIDE) *cell = SPREAD;
    }
  }
  for (uint8_t *cell = region->cells, *end = cell + down * (region->height + 2); cell < end; cell++)
    *cell = *cell != 0;
}

// Keeps as few corners of the last ring as stay close to it. Each side runs on while some direction
// from its start still passes near every corner since.
static void straighten(Corners *corners, size_t first) {
  size_t kept = first + 1;
  Vec start = corners->items[first].at, left = {0, 0}, right = {0, 0};
  double furthest = 0;
  for (size_t i = first + 1; i <= corners->count; i++) {
    Vec at = corners->items[i < corners->count ? i : first].at, way = vec_sub(at, start);
    if (furthest > 0 && (vec_cross(left, way) > 0 || vec_cross(right, way) < 0 ||
                         vec_length(way) < furthest - STRAY)) {
      corners->items[kept++] = corners->items[i - 1];
      start = corners->items[i - 1].at;
      way = vec_sub(at, start);
      furthest = 0;
    }
    Vec aside = vec_scale(vec_unit((Vec){-way.y, way.x}), STRAY);
    Vec new_left = vec_add(way, aside), new_right = vec_sub(way, aside);
    if (furthest == 0 || vec_cross(left, new_left) < 0) left = new_left;
    if (furthest == 0 || vec_cross(right, new_right) > 0) right = new_right;
    furthest = greater(furthest, vec_length(way));
  }
  corners->count = kept;
}

// Walks clockwise between the cells, with the region on its right, from the top left of a cell.
static bool trace_ring(Region *region, Seed start, Corners *corners) {
  static const Seed ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static const Seed ahead_right[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
  size_t first = corners->count;
  Seed at = start;
  int way = 0;
  do {
    if (way == 0) *cell_at(region, at.x, at.y) |= TRACED;
    at = (Seed){at.x + ways[way].x, at.y + ways[way].y};
    Seed right = ahead_right[way], left = ahead_right[(way + 3) % 4];
    int turn = !(*cell_at(region, at.x + right.x, at.y + right.y) & INSIDE) ? 1
               : *cell_at(region, at.x + left.x, at.y + left.y) & INSIDE    ? 3
                                                                            : 0;
    if (!turn) continue;
    way = (way + turn) % 4;
    if (!array_reserve(corners, 1)) return false;
    array_push(corners, (Corner){{at.x, at.y}, corners->count == first});
  } while (at.x != start.x || at.y != start.y || way != 0);
  straighten(corners, first);
  return true;
}

bool region_trace(Region *region, Corners *corners) {
  for (int y = 0; region->escapes && y < region->height; y++)
    for (int x = 0; x < region->width; x++) *cell_at(region, x, y) ^= INSIDE;
  for (int y = 0; y < region->height; y++)
    for (int x = 0; x < region->width; x++)
      if (*cell_at(region, x, y) == INSIDE && !(*cell_at(region, x, y - 1) & INSIDE) &&
          !trace_ring(region, (Seed){x, y}, corners))
        return false;
  return true;
}

void region_free(Region *region) {
  free(region->cells);
  *region = (Region){0};
}
