// A drawing: a display list of strokes, arcs, labels and areas, with the colours that go with it.
#ifndef ELSIE_DRAWING_DRAWING_H
#define ELSIE_DRAWING_DRAWING_H

#include "drawing/display_list.h"

typedef struct {
  Colour background; // as it was typed
  Colour paper;      // the background, looked up if it was a number
  double scale;      // 100 or 255: the most that a part of a colour can be; 0 until it is set
  bool past_100;     // has any part passed 100?
  Colour palette[PALETTE_SIZE]; // unset where it is as at the start
} Colouring;

typedef struct {
  DisplayList *display_list;
  Colouring colouring;
  bool scale_noted;
  size_t most_cleaned; // the most items that one `clean` has taken away
} Drawing;

Drawing *drawing_new(void);
void drawing_free(Drawing *drawing);

// How many items have been drawn since the last `clean`.
size_t drawing_count(const Drawing *drawing);

// An item that cannot be added leaves the drawing as it was.
DrawStatus drawing_stroke(Drawing *drawing, const Pen *pen, const Stroke *stroke);
DrawStatus drawing_arc(Drawing *drawing, const Pen *pen, Arc arc);
DrawStatus drawing_add(Drawing *drawing, Item item);

// Starts a fresh display list. The old one is freed unless a mark refers to it.
void drawing_clean(Drawing *drawing);

// As `drawing_clean`, and the colours too are as at the start.
void drawing_reset(Drawing *drawing);

void drawing_set_background(Drawing *drawing, Colour colour);

// False for a number that is fixed, or is not in the palette.
bool drawing_set_palette(Drawing *drawing, double number, Colour colour);

// What a number stands for now; any other colour is itself.
Colour colouring_look_up(const Colouring *colouring, Colour colour);

// What the parts of a colour run to: 100, or 255 once any has passed 100, unless it has been set.
double colouring_scale(const Colouring *colouring);

// Notes whether a colour has a part past 100. The functions above do this for the colours they
// take.
void drawing_notice_colour(Drawing *drawing, Colour colour);

// True once, when a part past 100 has changed the scale: the time to tell the user.
bool drawing_take_scale_note(Drawing *drawing);

// The drawing as it was at one moment. It keeps a reference to the display list, rather than a
// copy, until it is released. A zeroed one refers to nothing.
typedef struct {
  DisplayList *display_list;
  ListCursor end;
  size_t truncations;
  Colouring colouring;
} DrawingMark;

DrawingMark drawing_mark(const Drawing *drawing);
void drawing_mark_release(DrawingMark *mark);

// False once the drawing has been rewound to before the mark.
bool drawing_mark_is_valid(const DrawingMark *mark);

// Goes back to a valid mark, through any `clean` since. The mark is still to be released.
void drawing_rewind(Drawing *drawing, const DrawingMark *mark);

#endif
