// What every unit test includes: cmocka, after the headers that it needs.
#ifndef ELSIE_TESTS_UNIT_H
#define ELSIE_TESTS_UNIT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_near(got, want, within)                                                            \
  do {                                                                                            \
    double got_ = (got), want_ = (want);                                                          \
    if (!(fabs(got_ - want_) <= (within))) fail_msg("%s is %.17g, not %.17g", #got, got_, want_); \
  } while (0)

#endif
