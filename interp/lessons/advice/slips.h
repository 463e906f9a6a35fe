// Slips in a pupil's code that explain why it failed, when the result alone would not.
#ifndef ELSIE_LESSONS_ADVICE_SLIPS_H
#define ELSIE_LESSONS_ADVICE_SLIPS_H

#include "lessons/judge.h"

// Adds `why` the judge's trial has just failed. A line about the likeliest slip, if there is
// one, goes into the judge's `slip`.
void explain_with_slip(Judge *judge, const Definition *hers, const char *why);

// The same line, for a line of hers that has drawn the wrong figure.
void mention_slip_in_line(Judge *judge, const char *line);

#endif
