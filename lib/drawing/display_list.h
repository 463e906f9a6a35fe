// The display list: all that was drawn since the last `clean`, in order. Items are packed into
// chunks, each stroke as what differs from the one before: 22 bytes along a path, 38 apart from
// one.
#ifndef ELSIE_DRAWING_DISPLAY_LIST_H
#define ELSIE_DRAWING_DISPLAY_LIST_H

#include "drawing/item.h"

typedef struct DisplayList DisplayList;

// A place between two items. A zeroed one is the start.
typedef struct {
  size_t count; // of the items before it
  size_t chunk, offset, shapes;
  Vec at;
  uint64_t step, number;
  uint32_t style, heading;
} ListCursor;

// A display list lives while anyone holds it; a new one is held once.
DisplayList *display_list_new(void);
DisplayList *display_list_hold(DisplayList *display_list);
void display_list_release(DisplayList *display_list);

// These copy what the item points to.
DrawStatus display_list_add_stroke(DisplayList *display_list, const Pen *pen, const Stroke *stroke);
DrawStatus display_list_add(DisplayList *display_list, const Item *item);

ListCursor display_list_end(const DisplayList *display_list);

// Reads the item after the cursor and passes it; false once `count` items lie behind. Give the same
// `item`, zeroed at first, to each call: what has not changed is not written again.
bool display_list_read(const DisplayList *display_list, ListCursor *cursor, size_t count,
                       Item *item);

// The items that are not strokes, by themselves. A cursor counts those before it in `shapes`.
const Item *display_list_shape(const DisplayList *display_list, size_t index);

// Takes back all that follows the cursor.
void display_list_truncate(DisplayList *display_list, ListCursor end);

// How often it has been cut, and whether its first `count` items have outlived the cuts since then.
size_t display_list_truncations(const DisplayList *display_list);
bool display_list_kept(const DisplayList *display_list, size_t count, size_t since_cuts);

#endif
