// One run of a sweep, made in a child process, and the bytes in which its results come back.
#ifndef ELSIE_CLI_SWEEP_MEASUREMENT_H
#define ELSIE_CLI_SWEEP_MEASUREMENT_H

#include "cli/sweep/plan.h"

// Adds a string for each measure, and one for the error, each ending in a zero byte and perhaps
// empty; then a thumbnail, if the run is to be on the sheet. False if it was interrupted.
bool measure_run(const Options *options, const Plan *plan, Run run, Text *results);

// The strings and the thumbnail that were added, which it borrows.
typedef struct {
  Strings measures;
  const char *error;
  Text thumbnail;
} Measurement;

// NULL results are those of a run that died. Only the array of measures is to be freed.
Measurement measurement_from(const Text *results, size_t measures);

#endif
