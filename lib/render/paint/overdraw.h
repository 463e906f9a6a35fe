// Finds the lines that later ones paint over exactly, which need not be painted. A program that
// goes round one figure for ever is then written in the time of one lap.
#ifndef ELSIE_RENDER_PAINT_OVERDRAW_H
#define ELSIE_RENDER_PAINT_OVERDRAW_H

#include "render/paint/painter.h"

// False for a small drawing, or a small addition to one, which is as quickly painted whole.
bool overdraw_is_likely(ListCursor from, size_t count);

// Sets `hidden[i]` for such items, from the cursor up to `count`. It may miss some.
void overdraw_find(const Painter *painter, const DisplayList *display_list, ListCursor from,
                   size_t count, bool *hidden);

#endif
