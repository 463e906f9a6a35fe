// A scanline flood fill finds the region. Its boundary is then followed along the cracks between
// pixels, and the resulting staircase is simplified into a polygon.
#include "render/fill/region.h"

#include <string.h>

enum { INSIDE = 1, TRACED = 2 }; // a pixel's marks; TRACED is about its top side
#define TOLERANCE 0.75 // how far, in pixels, a side may lie from the staircase that it replaces

typedef struct {
  int x, y;
} Pixel;

static uint8_t *mark_at(const Region *region, int x, int y) {
  return &region->mask->marks[(y + 1) * (region->mask->above.width + 2) + x + 1];
}

static void mark_run(Region *region, PixelRun run) {
  memset(mark_at(region, run.left, run.y), INSIDE, (size_t)(run.right - run.left));
  region->bounds =
      pixel_box_join(region->bounds, (PixelBox){run.left, run.y, run.right, run.y + 1});
}

// Adds each new run of the colour that overlaps `seeds`, extended as far as it goes both ways.
static bool add_runs(Region *region, PixelRun seeds, uint32_t colour) {
  const Mask *mask = region->mask;
  PixelBox limit = region->limit;
  if (seeds.y < limit.top || seeds.y >= limit.bottom) return true;
  const uint8_t *marks = mark_at(region, 0, seeds.y);
  size_t row = (size_t)seeds.y * (size_t)mask->above.width;
  for (int x = seeds.left; x < seeds.right; x++) {
    const uint8_t *unmarked = memchr(marks + x, 0, (size_t)(seeds.right - x));
    if (!unmarked) break;
    x = (int)(unmarked - marks);
    if (mask_colour(mask, row + x) != colour) continue;
    PixelRun run = {seeds.y, x, x + 1};
    while (run.left > limit.left && mask_colour(mask, row + run.left - 1) == colour) run.left--;
    while (run.right < limit.right && mask_colour(mask, row + run.right) == colour) run.right++;
    if (!array_reserve(&region->runs, 1)) return false;
    array_push(&region->runs, run);
    mark_run(region, run);
    x = run.right;
  }
  return true;
}

// The list of runs is also the queue of those whose neighbours are still to be looked at.
bool region_flood(Region *region, Mask *mask, PixelBox limit, int x, int y) {
  *region = (Region){mask, limit, .bounds = {x, y, x + 1, y + 1}};
  uint32_t colour = mask_colour(mask, (size_t)y * (size_t)mask->above.width + (size_t)x);
  bool fits = add_runs(region, (PixelRun){y, x, x + 1}, colour);
  for (size_t i = 0; fits && i < region->runs.count; i++) {
    PixelRun run = region->runs.items[i];
    fits = add_runs(region, (PixelRun){run.y - 1, run.left, run.right}, colour) &&
           add_runs(region, (PixelRun){run.y + 1, run.left, run.right}, colour);
  }
  return fits;
}

// The structuring element is a square of 3 by 3, or one of 5 by 5 without its corners.
void region_dilate(Region *region, int pixels) {
  PixelBox limit = region->limit;
  ARRAY_EACH (const PixelRun, run, &region->runs) {
    for (int y = run->y - pixels; y <= run->y + pixels; y++) {
      int reach = abs(y - run->y) == 2 ? 1 : pixels;
      if (y >= limit.top && y < limit.bottom)
        mark_run(region, (PixelRun){y, (int)greater(run->left - reach, limit.left),
                                    (int)lesser(run->right + reach, limit.right)});
    }
  }
}

void region_invert(Region *region) {
  PixelBox box = region->bounds = region->limit;
  for (int y = box.top; y < box.bottom; y++) {
    uint8_t *marks = mark_at(region, 0, y);
    for (int x = box.left; x < box.right; x++) marks[x] ^= INSIDE;
  }
}

// Simplifies the last ring by sleeve fitting (Zhao and Saalfeld). `left` and `right` bound the
// directions from a side's start that pass near every corner since. The side ends before the first
// corner that lies outside them.
static void simplify(Corners *corners, size_t first) {
  size_t kept = first + 1;
  Vec start = corners->items[first].at, left = {0, 0}, right = {0, 0};
  double furthest = 0;
  for (size_t i = first + 1; i <= corners->count; i++) {
    Vec at = corners->items[i < corners->count ? i : first].at, way = vec_sub(at, start);
    if (furthest > 0 && (vec_cross(left, way) > 0 || vec_cross(right, way) < 0 ||
                         vec_length(way) < furthest - TOLERANCE)) {
      corners->items[kept++] = corners->items[i - 1];
      start = corners->items[i - 1].at;
      way = vec_sub(at, start);
      furthest = 0;
    }
    Vec aside = vec_scale(vec_unit((Vec){-way.y, way.x}), TOLERANCE);
    Vec new_left = vec_add(way, aside), new_right = vec_sub(way, aside);
    if (furthest == 0 || vec_cross(left, new_left) < 0) left = new_left;
    if (furthest == 0 || vec_cross(right, new_right) > 0) right = new_right;
    furthest = greater(furthest, vec_length(way));
  }
  corners->count = kept;
}

// Walks clockwise between the pixels, with the region on its right, from the top left of a pixel.
static bool trace_ring(Region *region, Pixel start, Corners *corners) {
  static const Pixel ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static const Pixel ahead_right[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
  size_t first = corners->count;
  Pixel at = start;
  int way = 0;
  do {
    if (way == 0) *mark_at(region, at.x, at.y) |= TRACED;
    at = (Pixel){at.x + ways[way].x, at.y + ways[way].y};
    Pixel right = ahead_right[way], left = ahead_right[(way + 3) % 4];
    int turn = !(*mark_at(region, at.x + right.x, at.y + right.y) & INSIDE) ? 1
               : *mark_at(region, at.x + left.x, at.y + left.y) & INSIDE    ? 3
                                                                            : 0;
    if (!turn) continue;
    way = (way + turn) % 4;
    if (!array_reserve(corners, 1)) return false;
    array_push(corners, (Corner){{at.x, at.y}, corners->count == first});
  } while (at.x != start.x || at.y != start.y || way != 0);
  simplify(corners, first);
  return true;
}

// Every ring, round the outside or round a hole, has a pixel of the region below a part of it.
bool region_trace(Region *region, Corners *corners) {
  PixelBox box = region->bounds;
  for (int y = box.top; y < box.bottom; y++) {
    const uint8_t *marks = mark_at(region, 0, y), *above = mark_at(region, 0, y - 1);
    for (int x = box.left; x < box.right; x++) {
      if (x + 8 <= box.right && memcmp(marks + x, above + x, 8) == 0)
        x += 7;
      else if (marks[x] == INSIDE && !above[x] && !trace_ring(region, (Pixel){x, y}, corners))
        return false;
    }
  }
  return true;
}

void region_free(Region *region) {
  PixelBox box = region->bounds;
  for (int y = box.top; y < box.bottom; y++)
    memset(mark_at(region, box.left, y), 0, (size_t)(box.right - box.left));
  array_free(&region->runs);
  *region = (Region){0};
}
