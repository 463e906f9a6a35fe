// The quick cases of the operators that have instructions of their own. Each declines any input
// that is not plain, and the primitive is then called instead. A non-number reads as NaN, which
// fails every comparison, so most need no test of type.
#ifndef ELSIE_VM_OPERATORS_H
#define ELSIE_VM_OPERATORS_H

#include <float.h>
#include <math.h>

#include "data/list.h"
#include "data/number.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

static inline bool give_finite(double number, Value *result) {
  if (UNLIKELY(!(fabs(number) <= DBL_MAX))) return false;
  *result = number_value(number);
  return true;
}

static inline bool quick_add(Value a, Value b, Value *result) {
  return give_finite(as_number(a) + as_number(b), result);
}
static inline bool quick_subtract(Value a, Value b, Value *result) {
  return give_finite(as_number(a) - as_number(b), result);
}
static inline bool quick_multiply(Value a, Value b, Value *result) {
  return give_finite(as_number(a) * as_number(b), result);
}
static inline bool quick_divide(Value a, Value b, Value *result) {
  return give_finite(as_number(a) / as_number(b), result);
}

static inline bool quick_abs(Value a, Value *result) {
  return give_finite(fabs(as_number(a)), result);
}
static inline bool quick_sqrt(Value a, Value *result) {
  return give_finite(sqrt(as_number(a)), result);
}

static inline bool quick_int(Value a, Value *result) {
  if (UNLIKELY(!(fabs(as_number(a)) <= WHOLE_MOST))) return false;
  *result = number_value((double)(int64_t)as_number(a));
  return true;
}

static inline bool quick_remainder(Value a, Value b, Value *result) {
  int64_t x, y;
  if (UNLIKELY(!to_small_whole(a, &x) || !to_small_whole(b, &y) || y == 0)) return false;
  *result = number_value((double)(x % y));
  return true;
}

static inline bool quick_modulo(Value a, Value b, Value *result) {
  return as_number(a) >= 0 && as_number(b) > 0 && quick_remainder(a, b, result);
}

// It may not fail, so it leaves finding more room to the primitive.
static inline bool quick_fput(Store *store, Value member, Value list, Value *result) {
  if (UNLIKELY(!is_list(list) || is_absent(member) || !store->heap.pools[POOL_PAIRS].vacant))
    return false;
  *result = list_prepend(store, member, list);
  return true;
}

static inline Value *array_place(Value index, Value array) {
  int64_t whole;
  if (UNLIKELY(!is_array(array) || !to_small_whole(index, &whole))) return NULL;
  uint64_t offset = (uint64_t)(whole - as_array(array)->origin);
  return offset < as_array(array)->count ? &as_array(array)->items[offset] : NULL;
}

static inline bool quick_item(Value index, Value array, Value *result) {
  const Value *place = array_place(index, array);
  if (place) *result = *place;
  return place != NULL;
}

// A word cannot make the array contain itself.
static inline bool quick_setitem(Value index, Value array, Value member) {
  Value *place = is_word(member) ? array_place(index, array) : NULL;
  if (place) *place = member;
  return place != NULL;
}

static inline bool quick_first(Value list, Value *result) {
  if (UNLIKELY(!is_pair(list))) return false;
  *result = as_pair(list)->first;
  return true;
}

static inline bool quick_butfirst(Value list, Value *result) {
  if (UNLIKELY(!is_pair(list))) return false;
  *result = list_value(as_pair(list)->rest);
  return true;
}

typedef enum { VERDICT_FALSE, VERDICT_TRUE, VERDICT_UNSURE } Verdict;

static inline Verdict verdict(bool yes, bool no) {
  return yes ? VERDICT_TRUE : LIKELY(no) ? VERDICT_FALSE : VERDICT_UNSURE;
}

static inline Verdict quick_less(Value a, Value b) {
  return verdict(as_number(a) < as_number(b), as_number(a) >= as_number(b));
}
static inline Verdict quick_at_most(Value a, Value b) {
  return verdict(as_number(a) <= as_number(b), as_number(a) > as_number(b));
}
static inline Verdict quick_greater(Value a, Value b) { return quick_less(b, a); }
static inline Verdict quick_at_least(Value a, Value b) { return quick_at_most(b, a); }

static inline Verdict quick_equal(Value a, Value b) {
  return verdict(as_number(a) == as_number(b), !isunordered(as_number(a), as_number(b)));
}

static inline Verdict quick_unequal(Value a, Value b) {
  return verdict(islessgreater(as_number(a), as_number(b)), as_number(a) == as_number(b));
}

// `decisive` is the truth that settles it, if either input is that.
static inline Verdict quick_connect(const Store *store, Value a, Value b, bool decisive) {
  Value settling = truth_value(store, decisive), other = truth_value(store, !decisive);
  if (UNLIKELY(!(same(a, settling) || same(a, other)) || !(same(b, settling) || same(b, other))))
    return VERDICT_UNSURE;
  return (same(a, settling) || same(b, settling)) == decisive ? VERDICT_TRUE : VERDICT_FALSE;
}

static inline Verdict quick_empty(Value value) {
  if (LIKELY(is_list(value))) return same(value, EMPTY_LIST) ? VERDICT_TRUE : VERDICT_FALSE;
  return is_text(value) ? verdict(as_text(value)->length == 0, true) : VERDICT_UNSURE;
}

// Is a `for` loop over?
static inline bool is_past(double now, double last, double step) {
  return step > 0 ? now > last : step < 0 ? now < last : now == last;
}

#endif
