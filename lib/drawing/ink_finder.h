// Finds the topmost ink at a point, in a time that does not grow with the drawing.
#ifndef ELSIE_DRAWING_INK_FINDER_H
#define ELSIE_DRAWING_INK_FINDER_H

#include "drawing/drawing.h"

// An index of a drawing, which catches up with it at each question. NULL is an empty one.
typedef struct InkFinder InkFinder;

// Ink is within half the pen's width of a stroke or an arc, or inside an area. Erased ink is none,
// and nor is a stroke that a reversing pen has gone over again. `colour` is set only if it is
// found.
DrawStatus ink_find(InkFinder **finder, const Drawing *drawing, Vec point, Cancel cancel,
                    bool *is_found, Colour *colour);

void ink_finder_free(InkFinder *finder);

#endif
