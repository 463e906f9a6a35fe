// The live view in characters: lines as braille dots, with arrows for turtles and labels as text.
#ifndef ELSIE_RENDER_TERMINAL_BRAILLE_H
#define ELSIE_RENDER_TERMINAL_BRAILLE_H

#include "render/paint/incremental_layer.h"
#include "render/text/cells.h"

// Fills blank cells. The painter's surface has a pixel for each dot, and is used for rough work.
void braille_compose(Cells *grid, const Painter *painter, const IncrementalLayer *layer,
                     const IncrementalLayer *target);

// Adds what turns the cells `shown` into `grid`, whose corner is at that cell of the screen.
void braille_send(const Cells *grid, const Cells *shown, int top, int left, Text *out);

#endif
