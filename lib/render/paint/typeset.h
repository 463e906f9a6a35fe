// Text on a surface. The back end defines these functions, and the typesetter's in picture.h.
//
// Text is laid out in a sans-serif font TYPESET_HEIGHT units high and then scaled, so that it has
// the same shape in every picture. It is valid UTF-8, and its only control character is newline.
#ifndef ELSIE_RENDER_PAINT_TYPESET_H
#define ELSIE_RENDER_PAINT_TYPESET_H

#include "render/paint/surface.h"

#define TYPESET_HEIGHT 64.0

typedef struct {
  Vec size;        // of all its lines
  double baseline; // of the first, from the top
} TextMetrics;

// False if there is too little memory to load the fonts.
bool typesetter_can_start(const Typesetter *typesetter);

TextMetrics typesetter_metrics(Typesetter *typesetter, const char *text);

// The first baseline starts at (0, 0).
void typesetter_draw(Typesetter *typesetter, Surface *surface, const char *text, Rgba colour);

#endif
