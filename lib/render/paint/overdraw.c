#include "render/paint/overdraw.h"

#include <string.h>

enum { LEAST_ITEMS = 20000, LEAST_NEW_ITEMS = 200 };
enum { MOST_SLOT_BITS = 21, ITEMS_FOR_A_PIXEL = 2000000 };
#define SHORTEST 8.0     // pixels; shorter lines are cheap, and are merged as they are painted
#define FINEST_CELL 0.05 // pixels; the ends of lines are rounded to a grid

// The last item whose footprint hashed to this slot. A collision only lets a hidden line be
// painted.
typedef struct {
  uint32_t check, index; // the other half of the hash, and the item's place in the list
} Slot;

static uint64_t hash_number(uint64_t hash, double number) {
  uint64_t bits;
  number += 0.0; // turns -0 into 0
  memcpy(&bits, &number, sizeof bits);
  hash = (hash ^ bits ^ bits >> 32) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

static uint64_t hash_point(uint64_t hash, Vec point, double cells_per_step) {
  return hash_number(hash_number(hash, rint(point.x * cells_per_step)),
                     rint(point.y * cells_per_step));
}

// Equal for items that cover the same pixels, to within a cell.
static uint64_t footprint(const Item *item, double cells_per_step) {
  uint64_t hash = hash_number(item->pen.mode, item->pen.width);
  if (item->type == ITEM_STROKE)
    return hash_point(hash, item->stroke.from, cells_per_step) +
           hash_point(hash, item->stroke.to, cells_per_step);
  const Arc *arc = &item->arc;
  hash = hash_point(hash_point(hash, arc->centre, cells_per_step), arc->radii, cells_per_step);
  bool is_circle = fabs(arc->sweep) == 360 && arc->radii.x == arc->radii.y;
  if (is_circle) return hash;
  return hash_point(hash_point(hash_number(hash, arc->sweep), arc_point(arc, 0), cells_per_step),
                    arc_point(arc, 0.25), cells_per_step);
}

static bool is_worth_hiding(const Item *item, double shortest) {
  if (item->pen.mode == PEN_REVERSE) return false;
  if (item->type != ITEM_STROKE) return item->type == ITEM_ARC;
  return vec_length_squared(vec_sub(item->stroke.to, item->stroke.from)) >= shortest * shortest;
}

bool overdraw_is_likely(ListCursor from, size_t count) {
  return count >= LEAST_ITEMS && count - from.count >= LEAST_NEW_ITEMS;
}

static bool is_opaque(const Painter *painter, const Item *item) {
  return painter_colour(painter, &item->pen).alpha == 1;
}

// The more lines there are, the less any one of them shows, so the coarser the grid can be.
void overdraw_find(const Painter *painter, const DisplayList *display_list, ListCursor from,
                   size_t count, bool *hidden) {
  double zoom = painter->view->zoom;
  double cell = clamp((double)count / ITEMS_FOR_A_PIXEL, FINEST_CELL, 1);
  int bits = (int)lesser(ilogb((double)(count - from.count)) + 1, MOST_SLOT_BITS);
  Slot *slots = calloc((size_t)1 << bits, sizeof *slots);
  Item item = {0};
  while (slots && !is_cancelled(painter->cancel) &&
         display_list_read(display_list, &from, count, &item)) {
    if (!is_worth_hiding(&item, SHORTEST / zoom)) continue;
    uint64_t hash = footprint(&item, zoom / cell);
    Slot *slot = &slots[hash >> (64 - bits)];
    Slot latest = {(uint32_t)hash | 1, (uint32_t)from.count - 1};
    if (slot->check == latest.check && is_opaque(painter, &item)) hidden[slot->index] = true;
    *slot = latest;
  }
  free(slots);
}
