// The display list: all that was drawn since the last `clean`, in order. Items are packed into
// chunks, each stroke as what differs from the one before: 22 bytes along a path, 38 apart from
// one.
#ifndef ELSIE_DRAWING_DISPLAY_LIST_H
#define ELSIE_DRAWING_DISPLAY_LIST_H

#include "drawing/item.h"

typedef struct Sheet Sheet;

// A place between two items. A zeroed one is the start.
typedef struct {
  size_t count; // of the items before it
  size_t chunk, offset, shapes;
  Vec at;
  uint64_t step, number;
  uint32_t style, heading;
} Cursor;

// A sheet lives while anyone holds it; a new one is held once.
Sheet *sheet_new(void);
Sheet *sheet_hold(Sheet *sheet);
void sheet_release(Sheet *sheet);

// These copy what the item points to.
DrawStatus sheet_add_stroke(Sheet *sheet, const Pen *pen, const Stroke *stroke);
DrawStatus sheet_add(Sheet *sheet, const Item *item);

Cursor sheet_end(const Sheet *sheet);

// Reads the item after the cursor and passes it; false once `count` items lie behind. Give the same
// `item`, zeroed at first, to each call: what has not changed is not written again.
bool sheet_read(const Sheet *sheet, Cursor *cursor, size_t count, Item *item);

// The items that are not strokes, by themselves. A cursor counts those before it in `shapes`.
const Item *sheet_shape(const Sheet *sheet, size_t index);

// Takes back all that follows the cursor.
void sheet_cut(Sheet *sheet, Cursor end);

// How often it has been cut, and whether its first `count` items have outlived the cuts since then.
size_t sheet_cuts(const Sheet *sheet);
bool sheet_kept(const Sheet *sheet, size_t count, size_t since_cuts);

#endif
