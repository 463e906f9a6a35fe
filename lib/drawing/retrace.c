#include "drawing/retrace.h"

#include <string.h>

#include "base/array.h"

// Where an item lies, to a thousandth of a step, whichever way it was drawn.
typedef struct {
  Vec ends[3];
  size_t index;
} Footprint;

static Vec rounded(Vec point) { // adding zero turns -0 to 0
  return (Vec){round(point.x * 1000) + 0.0, round(point.y * 1000) + 0.0};
}

static Footprint footprint_of(const Item *item, size_t index) {
  Vec a, b, middle = {0, 0};
  if (item->type == ITEM_STROKE) {
    a = item->stroke.from, b = item->stroke.to;
  } else if (item->type == ITEM_ARC) {
    a = arc_point(&item->arc, 0), b = arc_point(&item->arc, 1), middle = arc_point(&item->arc, 0.5);
  } else {
    a = item_box(item).low, b = item_box(item).high, middle = a;
  }
  a = rounded(a), b = rounded(b);
  bool in_order = memcmp(&a, &b, sizeof a) < 0;
  return (Footprint){{in_order ? a : b, in_order ? b : a, rounded(middle)}, index};
}

static int compare_places(const Footprint *a, const Footprint *b) {
  return memcmp(a->ends, b->ends, sizeof a->ends);
}

static int compare_footprints(const void *first, const void *second) {
  const Footprint *a = first, *b = second;
  int order = compare_places(a, b);
  return order ? order : (a->index > b->index) - (a->index < b->index);
}

bool *retrace_find(const DisplayList *display_list, size_t count) {
  ARRAY(Footprint) footprints = {0};
  bool *paired = calloc(count + 1, sizeof *paired), fits = paired != NULL;
  ListCursor cursor = {0};
  for (Item item = {0}; fits && display_list_read(display_list, &cursor, count, &item);)
    if (item.pen.mode == PEN_REVERSE && (fits = array_reserve(&footprints, 1)))
      array_push(&footprints, footprint_of(&item, cursor.count - 1));
  if (!fits) {
    free(paired);
    paired = NULL;
  } else if (footprints.count) {
    qsort(footprints.items, footprints.count, sizeof(Footprint), compare_footprints);
    for (const Footprint *footprint = footprints.items; footprint < &array_last(&footprints);
         footprint++)
      if (!paired[footprint->index] && compare_places(footprint, footprint + 1) == 0)
        paired[footprint[0].index] = paired[footprint[1].index] = true;
  }
  array_free(&footprints);
  return paired;
}
