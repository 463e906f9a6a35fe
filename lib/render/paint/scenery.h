// Paints a scene over a drawing.
#ifndef ELSIE_RENDER_PAINT_SCENERY_H
#define ELSIE_RENDER_PAINT_SCENERY_H

#include "render/paint/painter.h"

// The map, the walls and the edge of the world.
void paint_scenery(const Painter *painter);

// The colouring gives the meaning of a pen that is a number.
void paint_figures(const Painter *painter, const Figures *figures, const Colouring *colouring);

// A light and food have colours of their own, as has the lone turtle, until a pen is set.
Rgba figure_colour(const Figure *figure, const Scheme *scheme, const Colouring *colouring);

#endif
