#include "render/paint/stroke_batch.h"

#include <string.h>

enum { MOST_STRANDS = 1 << 17 };
#define WIDEST_PEN 3.0 // steps
#define LONGEST 40.0   // pixels

bool braid_take(Braid *braid, const Item *item, const View *view) {
  if (item->type != ITEM_STROKE || item->pen.mode != PEN_PAINT || item->pen.width > WIDEST_PEN ||
      vec_distance(item->stroke.from, item->stroke.to) * view->zoom > LONGEST ||
      braid->count == MOST_STRANDS || !array_reserve(braid, 1))
    return false;
  Strand strand = {item->stroke, item->pen};
  strand.stroke.step = braid->count;
  array_push(braid, strand);
  return true;
}

static int by_turtle(const void *first, const void *second) {
  const Stroke *a = &((const Strand *)first)->stroke, *b = &((const Strand *)second)->stroke;
  if (a->kind != b->kind) return strcmp(a->kind, b->kind);
  if (a->number != b->number) return a->number < b->number ? -1 : 1;
  return (a->step > b->step) - (a->step < b->step);
}

void braid_comb(Braid *braid) {
  if (braid->count) qsort(braid->items, braid->count, sizeof(Strand), by_turtle);
}
