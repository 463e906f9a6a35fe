// Watching the pupil at a step: when to judge her work, and when a verdict is worth telling. She
// hears nothing about what she was told to try, and only once that she is part of the way or
// astray.
#ifndef ELSIE_LESSONS_FEEDBACK_H
#define ELSIE_LESSONS_FEEDBACK_H

#include "lessons/judge.h"

typedef struct {
  Logo *logo;
  const Judge *judge;
  Text printed;                // since the step began
  ARRAY(size_t) starts;        // where each line's share of that starts, and the next line's will
  Text procedures, variables;  // hers, as Logo, when she was last judged
  uint64_t fingerprint, ticks; // of her world, then
  Mark told;                   // the latest mark that she has heard of; MARK_RIGHT for none
  Text how;                    // the latest verdict
} Feedback;

void feedback_begin(Feedback *feedback, Logo *logo, const Judge *judge);
void feedback_end(Feedback *feedback);

// To be told of all that she prints.
void feedback_note_output(Feedback *feedback, Span text);

// Judges her work as it stands. Unless it is right, `how` says why.
Mark feedback_judge(Feedback *feedback);

typedef enum { NEWS_NONE, NEWS_RIGHT, NEWS_REMARK } News;

// After a line of hers. The remark is in `how`.
News feedback_after_line(Feedback *feedback, const char *line, Outcome outcome, Value left_over);

#endif
