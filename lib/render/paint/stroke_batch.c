#include "render/paint/stroke_batch.h"

#include <string.h>

enum { MOST_BATCHED = 1 << 17 };
#define WIDEST_PEN 3.0 // steps
#define LONGEST 40.0   // pixels

bool stroke_batch_add(StrokeBatch *stroke_batch, const Item *item, const View *view) {
  if (item->type != ITEM_STROKE || item->pen.mode != PEN_PAINT || item->pen.width > WIDEST_PEN ||
      vec_distance(item->stroke.from, item->stroke.to) * view->zoom > LONGEST ||
      stroke_batch->count == MOST_BATCHED || !array_reserve(stroke_batch, 1))
    return false;
  BatchedStroke batched = {item->stroke, item->pen};
  batched.stroke.step = stroke_batch->count;
  array_push(stroke_batch, batched);
  return true;
}

static int by_turtle(const void *first, const void *second) {
  const Stroke *a = &((const BatchedStroke *)first)->stroke,
               *b = &((const BatchedStroke *)second)->stroke;
  if (a->kind != b->kind) return strcmp(a->kind, b->kind);
  if (a->number != b->number) return a->number < b->number ? -1 : 1;
  return (a->step > b->step) - (a->step < b->step);
}

void stroke_batch_sort(StrokeBatch *stroke_batch) {
  if (stroke_batch->count)
    qsort(stroke_batch->items, stroke_batch->count, sizeof(BatchedStroke), by_turtle);
}
