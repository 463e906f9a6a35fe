// Following the pupil through a step: which of her lines call for judging, and which verdicts are
// worth telling. She is not corrected for typing what she was told to try, and she hears only once
// that she is part of the way there, or astray.
#ifndef ELSIE_LESSONS_FEEDBACK_H
#define ELSIE_LESSONS_FEEDBACK_H

#include "lessons/judge.h"

typedef struct {
  Judge *judge; // NULL unless she is at work on a step

  // Since the step began.
  Text typed, printed;
  size_t latest;        // where the last entry in `typed` starts
  ARRAY(size_t) starts; // where each line's share of `printed` starts, and the next line's will
  Checkpoints checkpoints;
  Mark told;           // the latest mark that she has heard of; MARK_RIGHT for none
  bool awaits_program; // the page's Run button has set the scene afresh
  bool has_judged, has_tried_suggestion; // at least once

  // The state of the pupil's Logo after her latest line.
  Text variables;
  uint64_t fingerprint, ticks;

  // Of that line.
  bool is_attempt, is_program, was_suggested, has_simulated, has_drawn_much, has_failed;
  Text remark; // what to say of it if there is no verdict to tell
} Feedback;

void feedback_begin(Feedback *feedback, Judge *judge);
void feedback_end(Feedback *feedback);

// To be told of all that she prints.
void feedback_note_output(Feedback *feedback, Span text);

typedef struct {
  const char *text;
  Outcome outcome;
  Value left_over;
  const Definitions *before, *after; // her procedures
} Line;

// True if her work should now be judged.
bool feedback_note_line(Feedback *feedback, Line line);

// Starts the judge on her work as it stands.
void feedback_judge(Feedback *feedback);

// After a line has been judged and found wanting: should she hear the verdict?
bool feedback_is_worth_telling(Feedback *feedback);

#endif
