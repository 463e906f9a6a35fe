// A drawing as a pupil thinks of it: straight sides, with turns between them.
#ifndef ELSIE_LESSONS_ADVICE_SIDES_H
#define ELSIE_LESSONS_ADVICE_SIDES_H

#include "base/array.h"
#include "drawing/drawing.h"

// One stroke, or several that run straight on.
typedef struct {
  Vec from, to;
  double heading; // the turtle's, which is opposite to the side's if it walked backwards
  Vec first_stop; // where its first move ended, if several in a line made it; otherwise `to`
} FigureSide;

typedef ARRAY(FigureSide) Sides;

// In the order drawn. It is empty if they are too many to talk about, or not all the ink is
// strokes.
Sides sides_of(const Drawing *drawing);

// Are they so short and so many that she sees a curve?
bool sides_are_curve(const Sides *sides);

// Does the point lie on any of them?
bool sides_touch(const Sides *sides, Vec point);

// Adds a phrase about the first of her sides that leaves the model. False if none does.
bool sides_describe_first_fault(const Sides *model, const Sides *hers, Text *phrase);

// Adds a phrase about what is left to draw, when all her sides lie on the model.
void sides_describe_missing(const Sides *model, const Sides *hers, Text *phrase);

// For a good beginning. Adds a sentence if the turtle is not ready to draw the next side.
void sides_advise_on_next(const Sides *model, const Sides *hers, Vec at, double heading,
                          Text *advice);

// To the right, from -180 to 180, rounded to a tenth of a degree.
double turn_between(double from_heading, double to_heading);

// Adds a phrase such as "20 too far ahead and 5 too far left", for a turtle with that heading.
void describe_offset(Vec offset, double heading, Text *phrase);

// If she has drawn the same part over and over, as with a turn outside the brackets, says so.
bool sides_describe_repetition(const Sides *model, const Sides *hers, Text *phrase);

#endif
