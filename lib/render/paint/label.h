// Users' text in a picture. Measuring it, and adding it to a drawing, are declared in picture.h.
#ifndef ELSIE_RENDER_PAINT_LABEL_H
#define ELSIE_RENDER_PAINT_LABEL_H

#include "render/paint/typeset.h"

// The label's place and height are in pixels here, and its box is not used.
void paint_text(Typesetter *typesetter, Surface *surface, Label label, Rgba colour);

#endif
