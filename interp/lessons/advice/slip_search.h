// The search for a slip in a procedure that has failed a trial. Each `for_...` function recognises
// one slip, adds a line about it and outputs true.
#ifndef ELSIE_LESSONS_ADVICE_SLIP_SEARCH_H
#define ELSIE_LESSONS_ADVICE_SLIP_SEARCH_H

#include "lessons/judge.h"

typedef struct {
  Judge *judge;
  const Definition *hers;
  const char *answer; // the step's, or NULL if it has none
  Logo *logo;         // the trial's
} SlipSearch;

// Does her procedure, or one that it calls, use any of these words?
bool she_uses(const SlipSearch *search, const char *words);

// Adds a line to the judge's `slip`, and outputs true.
bool add_slip(const SlipSearch *search, const char *format, ...) PRINTF_LIKE(2, 3);

typedef bool SlipFinder(const SlipSearch *search);
SlipFinder for_unreached_mistake, for_call_before_end, for_late_test, for_endless_recursion,
    for_recursion_with_number, for_sum_taken_as_input, for_missing_branch, for_stop_at_once,
    for_recursion_that_strays;

#endif
