#include "render/paint/overdraw.h"

#include <string.h>

enum { LEAST_ITEMS = 20000, LEAST_NEW_ITEMS = 200 };
enum { MOST_SLOT_BITS = 21, ITEMS_FOR_A_PIXEL = 2000000 };
#define SHORTEST 8.0 // pixels; shorter lines are cheap, and are merged as they are painted
#define FINEST_GRAIN 0.05

// A coat is as much ink as would cross each pixel once.
enum { OPAQUE_COATS = 8, LAST_COATS = 50, MOST_TALLIED = 1 << 26 };

typedef struct {
  const Painter *painter;
  const DisplayList *display_list;
  size_t count;
  bool *hidden;
} Search;

static bool read_next(const Search *search, ListCursor *cursor, Item *item) {
  return !is_cancelled(search->painter->cancel) &&
         display_list_read(search->display_list, cursor, search->count, item);
}

static bool is_opaque(const Search *search, const Item *item) {
  return item->pen.mode != PEN_REVERSE && painter_colour(search->painter, &item->pen).alpha == 1;
}

// Lines that are drawn again.

// The last item that lay in some place.
typedef struct {
  uint32_t print, index;
} Slot;

static uint64_t stir(uint64_t hash, double number) {
  uint64_t bits;
  number += 0.0; // turns -0 into 0
  memcpy(&bits, &number, sizeof bits);
  hash = (hash ^ bits ^ bits >> 32) * 0x9e3779b97f4a7c15;
  return hash ^ hash >> 29;
}

static uint64_t stir_point(uint64_t hash, Vec point, double grains_per_step) {
  return stir(stir(hash, rint(point.x * grains_per_step)), rint(point.y * grains_per_step));
}

// Equal for items that cover the same pixels, to within a grain.
static uint64_t footprint(const Item *item, double grains_per_step) {
  uint64_t hash = stir(item->pen.mode, item->pen.width);
  if (item->type == ITEM_STROKE)
    return stir_point(hash, item->stroke.from, grains_per_step) +
           stir_point(hash, item->stroke.to, grains_per_step);
  const Arc *arc = &item->arc;
  hash = stir_point(stir_point(hash, arc->centre, grains_per_step), arc->radii, grains_per_step);
  bool is_circle = fabs(arc->sweep) == 360 && arc->radii.x == arc->radii.y;
  if (is_circle) return hash;
  return stir_point(stir_point(stir(hash, arc->sweep), arc_point(arc, 0), grains_per_step),
                    arc_point(arc, 0.25), grains_per_step);
}

static bool is_worth_hiding(const Item *item, double shortest) {
  if (item->pen.mode == PEN_REVERSE) return false;
  if (item->type != ITEM_STROKE) return item->type == ITEM_ARC;
  return vec_length_squared(vec_sub(item->stroke.to, item->stroke.from)) >= shortest * shortest;
}

// The more lines there are, the less any one of them shows, so the coarser the grain can be.
static void hide_repeats(const Search *search, ListCursor cursor) {
  double items = (double)(search->count - cursor.count), zoom = search->painter->view->zoom;
  double grain = clamp((double)search->count / ITEMS_FOR_A_PIXEL, FINEST_GRAIN, 1);
  int bits = (int)lesser(ilogb(items) + 1, MOST_SLOT_BITS);
  Slot *slots = calloc((size_t)1 << bits, sizeof *slots);
  for (Item item = {0}; slots && read_next(search, &cursor, &item);) {
    if (!is_worth_hiding(&item, SHORTEST / zoom)) continue;
    uint64_t hash = footprint(&item, zoom / grain);
    Slot *slot = &slots[hash >> (64 - bits)];
    Slot latest = {(uint32_t)hash | 1, (uint32_t)cursor.count - 1};
    if (slot->print == latest.print && is_opaque(search, &item)) search->hidden[slot->index] = true;
    *slot = latest;
  }
  free(slots);
}

// Lines that a flood has buried.

// How many lines have crossed each pixel of a box.
typedef struct {
  Box box;
  double zoom;
  size_t columns, rows;
  uint8_t *coats;
} Tally;

static double ink_in(const Tally *tally, const Item *item) {
  if (item->type != ITEM_STROKE) return 0;
  return vec_distance(item->stroke.from, item->stroke.to) * tally->zoom;
}

static void tally_line(Tally *tally, Vec from, Vec to) {
  if (!segment_clip(&from, &to, tally->box)) return;
  double pixels = floor(vec_distance(from, to) * tally->zoom);
  for (double i = 0.5; i < pixels; i++) {
    Vec at = vec_scale(vec_sub(vec_lerp(from, to, i / pixels), tally->box.low), tally->zoom);
    size_t column = (size_t)greater(at.x, 0), row = (size_t)greater(at.y, 0);
    if (column >= tally->columns || row >= tally->rows) continue;
    uint8_t *coats = &tally->coats[row * tally->columns + column];
    *coats += *coats < OPAQUE_COATS;
  }
}

// The width of the thinnest pen in a flood from the cursor on; negative if it leaves a pixel dry.
static double flood_width(const Search *search, Tally *tally, ListCursor cursor) {
  double thinnest = INFINITY;
  for (Item item = {0}; read_next(search, &cursor, &item);) {
    if (item.type != ITEM_STROKE || !is_opaque(search, &item)) continue;
    tally_line(tally, item.stroke.from, item.stroke.to);
    thinnest = lesser(thinnest, item.pen.width);
  }
  for (size_t i = 0; i < tally->columns * tally->rows; i++)
    if (tally->coats[i] < OPAQUE_COATS) return -1;
  return thinnest;
}

// Moves the cursor past so much ink, or to the end, and returns how much it passed.
static double pass_ink(const Search *search, const Tally *tally, ListCursor *cursor, double most) {
  double ink = 0;
  for (Item item = {0}; ink < most && read_next(search, cursor, &item);)
    ink += ink_in(tally, &item);
  return ink;
}

static bool lies_in(const Item *item, Box box) {
  return item->type == ITEM_STROKE && box_holds(box, item->stroke.from) &&
         box_holds(box, item->stroke.to);
}

// If the last coats cover the whole world, no line that lay in it before can show.
static void hide_flooded(const Search *search, ListCursor from) {
  const Painter *painter = search->painter;
  Tally tally = {painter->scene->world, painter->view->zoom, .coats = NULL};
  Vec size = vec_scale(box_size(tally.box), tally.zoom);
  ListCursor end = from, last_coats = from;
  double coat = size.x * size.y, ink = pass_ink(search, &tally, &end, INFINITY);
  if (lesser(size.x, size.y) < 1 || coat > MOST_TALLIED || ink < 2 * LAST_COATS * coat) return;
  pass_ink(search, &tally, &last_coats, ink - LAST_COATS * coat);
  tally.columns = (size_t)size.x;
  tally.rows = (size_t)size.y;
  tally.coats = calloc(tally.rows, tally.columns);
  double width = tally.coats ? flood_width(search, &tally, last_coats) : -1;
  free(tally.coats);
  Box flooded = box_grown(tally.box, 1 / tally.zoom);
  for (Item item = {0}; from.count < last_coats.count && read_next(search, &from, &item);)
    search->hidden[from.count - 1] |= item.pen.width <= width && lies_in(&item, flooded);
}

bool overdraw_is_likely(ListCursor from, size_t count) {
  return count >= LEAST_ITEMS && count - from.count >= LEAST_NEW_ITEMS;
}

void overdraw_find(const Painter *painter, const DisplayList *display_list, ListCursor from,
                   size_t count, bool *hidden) {
  Search search = {.painter = painter, .display_list = display_list, .count = count};
  search.hidden = hidden;
  if (painter->scene && painter->scene->edge != SCENE_WINDOW) hide_flooded(&search, from);
  hide_repeats(&search, from);
}
