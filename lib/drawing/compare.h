// Whether two drawings are the same, and if not, how they differ. They are the same when the ink of
// each lies within half a step of the other's, whatever its order, direction, colour or width.
#ifndef ELSIE_DRAWING_COMPARE_H
#define ELSIE_DRAWING_COMPARE_H

#include "drawing/ink.h"

typedef enum {
  LIKENESS_SAME,
  LIKENESS_MOVED,
  LIKENESS_TURNED,
  LIKENESS_MIRRORED,
  LIKENESS_RESIZED, // and perhaps turned or mirrored too
  LIKENESS_MISSING,
  LIKENESS_EXTRA,
  LIKENESS_DIFFERENT, // ink is both missing and extra
  LIKENESS_UNKNOWN    // cancelled, or memory was short
} Likeness;

// Adds to `how` a phrase about the attempt, with no capital or full stop, such as "the right shape,
// but turned 30 degrees to the left".
// `ignored` holds IGNORE_ bits.
Likeness drawing_compare_ignoring(const Drawing *model, const Drawing *attempt, unsigned ignored,
                                  Cancel cancel, Text *how);

static inline Likeness drawing_compare(const Drawing *model, const Drawing *attempt, Cancel cancel,
                                       Text *how) {
  return drawing_compare_ignoring(model, attempt, 0, cancel, how);
}

// Does all the attempt's ink lie on the model's? False if that cannot be told.
bool drawing_is_within(const Drawing *model, const Drawing *attempt, Cancel cancel);

#endif
