// Comparing her figure with the answer's, and saying how it differs in the turtle's own terms:
// sides, turns and steps, never coordinates.
#ifndef ELSIE_LESSONS_ADVICE_FIGURE_H
#define ELSIE_LESSONS_ADVICE_FIGURE_H

#include "drawing/drawing.h"

typedef struct {
  Vec at;
  double heading;
  bool pen_down;
} Pose;

typedef enum {
  FIGURE_SAME,
  FIGURE_BEGUN,     // all her ink is right, but some is missing
  FIGURE_MISPLACED, // the right shape, but moved, turned, mirrored or resized
  FIGURE_OTHER,
} FigureMatch;

// Unless they are the same, adds a phrase such as "the second side is 20 too long".
FigureMatch figure_compare(const Drawing *model, const Drawing *attempt, Cancel cancel,
                           Text *phrase);

// For a figure that is begun. Adds a sentence if the turtle must move or turn before it draws on.
void figure_advise_on_next(const Drawing *model, const Drawing *attempt, Pose pose, Text *advice);

// Is it its own mirror image, about the line along which that turtle faces?
bool figure_is_symmetrical(const Drawing *figure, Pose axis);

#define ENDS_WRONGLY "the drawing is right, but your turtle ends "

// `aspects` holds some of the words place, heading and pen. If they differ, adds a phrase that
// starts with ENDS_WRONGLY.
bool pose_matches(Pose wanted, Pose hers, const char *aspects, Text *phrase);

// Adds `lead`, the phrase, and a full stop unless the phrase is a question.
void add_sentence(Text *text, const char *lead, const Text *phrase);

// Outputs a new drawing of the attempt, with its extra ink in red and what it lacks in blue dashes,
// and adds a sentence that explains those marks. NULL if there is too much ink.
Drawing *figure_mark(const Drawing *model, const Drawing *attempt, Text *legend);

#endif
