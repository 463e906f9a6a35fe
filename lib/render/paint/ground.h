// Paints the fields that a scene shows, beneath the ink.
#ifndef ELSIE_RENDER_PAINT_GROUND_H
#define ELSIE_RENDER_PAINT_GROUND_H

#include "render/paint/painter.h"

// For a painter that is `opaque`, a shade is a pattern of dots.
void paint_ground(const Painter *painter);

#endif
