// Text drawn with Pango. The rest of a typesetter is declared in render/picture.h.
#ifndef ELSIE_RENDER_PAINT_TYPESET_H
#define ELSIE_RENDER_PAINT_TYPESET_H

#include "render/paint/surface.h"

// Is there memory enough to start Pango, if it has not started?
bool typesetter_can_start(const Typesetter *typesetter);

// Draws in the context's colour. The first baseline starts at the pixel `at`, and the font is
// `height` pixels high.
void typeset(Typesetter *typesetter, cairo_t *cr, const char *text, Vec at, double height,
             double turn);

#endif
