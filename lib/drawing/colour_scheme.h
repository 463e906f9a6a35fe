// What colours look like in one picture, once its colour scale and its background are known.
#ifndef ELSIE_DRAWING_COLOUR_SCHEME_H
#define ELSIE_DRAWING_COLOUR_SCHEME_H

#include "drawing/drawing.h"

// Each from 0 to 1.
typedef struct {
  double red, green, blue, alpha;
} Rgba;

static inline Rgba with_alpha(Rgba colour, double alpha) {
  colour.alpha = alpha;
  return colour;
}

double rgba_lightness(Rgba colour);
Rgba rgba_mix(Rgba from, Rgba to, double t);

// What a renderer must know of a display list before it starts. A zeroed one has seen nothing.
typedef struct {
  ListCursor cursor;
  double scale;
  Box box;                   // of the ink
  double widest;             // pen
  size_t lines, pale;        // items that are lines or labels, and those of them faint on white
  bool white, black;         // has any of them that colour?
  size_t beneath, reversals; // how many areas lie beneath; how many items have a reversing pen
  bool erases, labels;       // has anything been erased? Are there labels?
  size_t turtle_changes;     // how often a stroke is by another turtle than the one before
} InkSummary;

// Adds the items from its cursor up to `count`. It starts again if the scale has changed.
void ink_summary_extend(InkSummary *summary, const DisplayList *display_list, size_t count,
                        double scale);
InkSummary drawing_summary(const Drawing *drawing);

typedef struct {
  Rgba paper, ink; // the ink is that of a pen never set
  double scale;
} Scheme;

Scheme scheme_resolve(const Colouring *colouring, const InkSummary *summary);

// The colour is not a number: see `colouring_look_up`.
Rgba scheme_colour(const Scheme *scheme, Colour colour);

// The colour `t` of the way from the paper to the ink.
Rgba scheme_shade(const Scheme *scheme, double t);

#endif
