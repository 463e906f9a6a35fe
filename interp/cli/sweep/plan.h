// The runs that a sweep is to make: every combination of its variables' values, each with every
// seed.
//
// With --sweep a=[1 2] --sweep b=[x y] --runs 3, there are four combinations and twelve runs. The
// seed changes fastest, then the last variable: run 4 is a=1, b=y with the second seed.
#ifndef ELSIE_CLI_SWEEP_PLAN_H
#define ELSIE_CLI_SWEEP_PLAN_H

#include "cli/options.h"

typedef struct {
  char *name;
  ARRAY(char *) values; // as -D takes them
} SweptVariable;

typedef struct {
  const SweepOptions *flags;
  ARRAY(SweptVariable) variables;
  size_t combinations;
} Plan;

// One run, by its number in this part of the sweep.
typedef struct {
  size_t combination;
  uint64_t seed;
  bool is_first; // of its combination, in this part
} Run;

// False, with a message given, if the flags are at fault. The plan is to be freed either way.
bool plan_make(Plan *plan, const Options *options);
void plan_free(Plan *plan);

size_t plan_count(const Plan *plan);
Run plan_run(const Plan *plan, size_t number);

// Which of a variable's values a combination has.
size_t plan_choice(const Plan *plan, size_t combination, size_t variable);
const char *plan_value(const Plan *plan, size_t combination, size_t variable);

// Adds "turn = 10, route = same", from that variable on.
void plan_describe(const Plan *plan, size_t combination, size_t first_variable, Text *text);

#endif
