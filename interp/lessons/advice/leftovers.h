// Telling her latest attempt at a figure from the ink that earlier ones have left. She often tries
// again without clearing the picture, from wherever the turtle happens to be.
#ifndef ELSIE_LESSONS_ADVICE_LEFTOVERS_H
#define ELSIE_LESSONS_ADVICE_LEFTOVERS_H

#include "base/array.h"
#include "lessons/advice/figure.h"

// How things stood between two of her lines.
typedef struct {
  size_t items_drawn;
  Pose pose;
  bool follows_suggestion; // the line before it was one that she was told to try
  bool follows_error;      // a line has failed, and nothing has been drawn since
} Checkpoint;

typedef ARRAY(Checkpoint) Checkpoints;

// Those that an `undo` or a `clean` has taken back are dropped, all but the first.
void checkpoints_add(Checkpoints *checkpoints, Checkpoint checkpoint);

// If she went astray and then began again, outputs a new drawing of what she has drawn since, as if
// she had begun it at `start`. Otherwise NULL.
Drawing *latest_attempt(const Drawing *model, Pose start, const Drawing *hers,
                        const Checkpoints *checkpoints);

// Outputs a new drawing of the strokes and arcs among its first items.
Drawing *drawing_beginning(const Drawing *drawing, size_t count);

// Was there ink outside the figure already, before her last line?
bool strayed_before_last_line(const Drawing *model, const Drawing *hers,
                              const Checkpoints *checkpoints);

#endif
