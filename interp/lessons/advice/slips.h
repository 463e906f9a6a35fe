// Slips in a pupil's procedure that explain why its trial failed, when the result alone would not.
#ifndef ELSIE_LESSONS_ADVICE_SLIPS_H
#define ELSIE_LESSONS_ADVICE_SLIPS_H

#include "lessons/judge.h"

// Adds a line about the likeliest slip, if there is one. The judge's trial has just failed.
void mention_slip(Judge *judge, const Definition *hers);

#endif
