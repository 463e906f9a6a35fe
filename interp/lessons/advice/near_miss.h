// Pointing to the one place where a pupil's code differs from the answer's.
#ifndef ELSIE_LESSONS_ADVICE_NEAR_MISS_H
#define ELSIE_LESSONS_ADVICE_NEAR_MISS_H

#include "runtime/logo.h"

// For code that is known to be wrong. If it is the answer but for a few words together, or for
// where a list ends, adds a line to `how` that says where to look, and outputs true.
bool mention_near_miss(const char *hers, const char *answer, Logo *logo, Text *how);

#endif
