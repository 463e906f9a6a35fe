// The display list: all that was drawn since the last `clean`, in order. It is read from start to
// end with a cursor, as each stroke is stored as its difference from the one before.
#ifndef ELSIE_DRAWING_DISPLAY_LIST_H
#define ELSIE_DRAWING_DISPLAY_LIST_H

#include "drawing/item.h"

typedef struct DisplayList DisplayList;

// A place between two items, with what is needed to decode the next. A zeroed one is the start.
typedef struct {
  size_t count; // of the items before it
  size_t chunk, offset, shapes;
  Vec at;
  uint64_t step, number;
  uint32_t style, heading;
} ListCursor;

// It is reference-counted, and a new one has one reference.
DisplayList *display_list_new(void);
DisplayList *display_list_retain(DisplayList *display_list);
void display_list_release(DisplayList *display_list);

// These copy what the item points to.
DrawStatus display_list_add_stroke(DisplayList *display_list, const Pen *pen, const Stroke *stroke);
DrawStatus display_list_add(DisplayList *display_list, const Item *item);

ListCursor display_list_end(const DisplayList *display_list);

// Reads the next item and advances the cursor; false once it has passed `count` items. Give the
// same `item`, zeroed at first, to each call, as fields that have not changed are not written
// again.
bool display_list_read(const DisplayList *display_list, ListCursor *cursor, size_t count,
                       Item *item);

// A shape is any item but a stroke. These can be read in any order; a cursor's `shapes` counts
// them.
const Item *display_list_shape(const DisplayList *display_list, size_t index);

// Removes all that follows the cursor.
void display_list_truncate(DisplayList *display_list, ListCursor end);

// How often it has been truncated; and whether its first `count` items have survived every
// truncation after that many.
size_t display_list_truncations(const DisplayList *display_list);
bool display_list_has_kept(const DisplayList *display_list, size_t count, size_t truncations);

#endif
