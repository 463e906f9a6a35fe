// The fast paths of the operators that have instructions of their own. Each handles the common case
// and declines any other, for which the machine calls the primitive instead. None may fail.
//
// A value that is not a number reads as NaN, for which every comparison is false. So most of them
// need no test of type.
#ifndef ELSIE_VM_OPERATORS_H
#define ELSIE_VM_OPERATORS_H

#include <math.h>

#include "data/list.h"
#include "data/number.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

static inline bool give_finite(double number, Value *result) {
  if (UNLIKELY(isnan(number * 0))) return false; // as `isfinite`, in fewer instructions
  *result = number_value(number);
  return true;
}

static inline bool fast_add(Value a, Value b, Value *result) {
  return give_finite(as_number(a) + as_number(b), result);
}
static inline bool fast_subtract(Value a, Value b, Value *result) {
  return give_finite(as_number(a) - as_number(b), result);
}
static inline bool fast_multiply(Value a, Value b, Value *result) {
  return give_finite(as_number(a) * as_number(b), result);
}
static inline bool fast_divide(Value a, Value b, Value *result) {
  return give_finite(as_number(a) / as_number(b), result);
}

static inline bool fast_abs(Value a, Value *result) {
  return give_finite(fabs(as_number(a)), result);
}
static inline bool fast_sqrt(Value a, Value *result) {
  return give_finite(sqrt(as_number(a)), result);
}

static inline bool fast_int(Value a, Value *result) {
  if (UNLIKELY(!(fabs(as_number(a)) <= WHOLE_MOST))) return false;
  *result = number_value((double)(int64_t)as_number(a));
  return true;
}

// Like `to_small_whole`, for numbers within 2^51, with no conversion instruction. Adding 1.5 * 2^52
// rounds a number to a whole one, and leaves that, plus 2^51, in the 52 bits of the fraction.
static inline bool fast_whole(Value value, int64_t *whole) {
  double shifted = as_number(value) + 0x1.8p52;
  uint64_t fraction = number_value(shifted).bits - number_value(0x1p52).bits;
  *whole = (int64_t)(fraction - ((uint64_t)1 << 51));
  return LIKELY(fraction >> 52 == 0) &&
         LIKELY(!islessgreater(shifted - 0x1.8p52, as_number(value)));
}

// On many processors, dividing doubles is several times as fast as dividing 64-bit integers. Within
// 2^51, rounding never carries the quotient up to the next whole number, so the result is exact.
static inline bool fast_remainder(Value a, Value b, Value *result) {
  int64_t x, y;
  if (UNLIKELY(!fast_whole(a, &x) || !fast_whole(b, &y) || y == 0)) return false;
  *result = number_value((double)(x - (int64_t)(as_number(a) / as_number(b)) * y));
  return true;
}

static inline bool fast_modulo(Value a, Value b, Value *result) {
  return as_number(a) >= 0 && as_number(b) > 0 && fast_remainder(a, b, result);
}

// Refilling the pool could fail, so that is left to the primitive.
static inline bool fast_fput(Store *store, Value member, Value list, Value *result) {
  if (UNLIKELY(!is_list(list) || is_absent(member) || !store->heap.pools[POOL_PAIRS].vacant))
    return false;
  *result = list_prepend(store, member, list);
  return true;
}

static inline Value *array_place(Value index, Value array) {
  int64_t whole;
  if (UNLIKELY(!is_array(array) || !fast_whole(index, &whole))) return NULL;
  uint64_t offset = (uint64_t)(whole - as_array(array)->origin);
  return LIKELY(offset < as_array(array)->count) ? &as_array(array)->items[offset] : NULL;
}

static inline bool fast_item(Value index, Value array, Value *result) {
  const Value *place = array_place(index, array);
  if (UNLIKELY(!place)) return false;
  *result = *place;
  return true;
}

// Only for words: the primitive must check that a list or array does not contain this array.
static inline bool fast_setitem(Value index, Value array, Value member) {
  Value *place = array_place(index, array);
  if (UNLIKELY(!place || !is_word(member))) return false;
  *place = member;
  return true;
}

static inline bool fast_first(Value list, Value *result) {
  if (UNLIKELY(!is_pair(list))) return false;
  *result = as_pair(list)->first;
  return true;
}

static inline bool fast_butfirst(Value list, Value *result) {
  if (UNLIKELY(!is_pair(list))) return false;
  *result = list_value(as_pair(list)->rest);
  return true;
}

// ?2, given the list of ?2, ?3 and so on.
static inline bool fast_slot(Value other_slots, Value number, Value *result) {
  return same(number, number_value(2)) && fast_first(other_slots, result);
}

typedef enum { TEST_FALSE, TEST_TRUE, TEST_DECLINED } TestResult;

static inline TestResult test_result(bool yes, bool no) {
  return yes ? TEST_TRUE : LIKELY(no) ? TEST_FALSE : TEST_DECLINED;
}

static inline TestResult fast_less(Value a, Value b) {
  return test_result(as_number(a) < as_number(b), as_number(a) >= as_number(b));
}
static inline TestResult fast_at_most(Value a, Value b) {
  return test_result(as_number(a) <= as_number(b), as_number(a) > as_number(b));
}
static inline TestResult fast_greater(Value a, Value b) { return fast_less(b, a); }
static inline TestResult fast_at_least(Value a, Value b) { return fast_at_most(b, a); }

static inline TestResult fast_equal(Value a, Value b) {
  if (UNLIKELY(isunordered(as_number(a), as_number(b)))) return TEST_DECLINED;
  return islessgreater(as_number(a), as_number(b)) ? TEST_FALSE : TEST_TRUE;
}

static inline TestResult fast_unequal(Value a, Value b) {
  if (UNLIKELY(isunordered(as_number(a), as_number(b)))) return TEST_DECLINED;
  return islessgreater(as_number(a), as_number(b)) ? TEST_TRUE : TEST_FALSE;
}

// `and` and `or`. `decisive` is the truth that settles it if either input has it: false for `and`.
static inline TestResult fast_connect(const Store *store, Value a, Value b, bool decisive) {
  Value settling = truth_value(store, decisive), other = truth_value(store, !decisive);
  if (UNLIKELY(!(same(a, settling) || same(a, other)) || !(same(b, settling) || same(b, other))))
    return TEST_DECLINED;
  return (same(a, settling) || same(b, settling)) == decisive ? TEST_TRUE : TEST_FALSE;
}

static inline TestResult fast_empty(Value value) {
  if (LIKELY(is_list(value))) return same(value, EMPTY_LIST) ? TEST_TRUE : TEST_FALSE;
  return is_text(value) ? test_result(as_text(value)->length == 0, true) : TEST_DECLINED;
}

static inline TestResult fast_not_empty(Value value) {
  TestResult is_empty = fast_empty(value);
  return test_result(is_empty == TEST_FALSE, is_empty == TEST_TRUE);
}

// Is a `for` loop over?
static inline bool is_past(double now, double last, double step) {
  return step > 0 ? now > last : step < 0 ? now < last : now == last;
}

#endif
