// Summing up, sorting and shuffling lists of measurements.
#include "base/maths.h"
#include "data/compare.h"
#include "words/declare.h"

#define TOPIC "summaries"

static const char NEEDS_NUMBERS[] = "a list of numbers, such as [4 10 9]";

static double member_number(Call *call, const Pair *cell) {
  double number;
  if (!to_number(cell->first, &number)) reject(call, cell->first, NEEDS_NUMBERS);
  return number;
}

// How many numbers the first input holds. It fails unless there are at least `least`.
static size_t count_numbers(Call *call, size_t least) {
  Value list = call->inputs[0];
  if (!is_list(list)) reject(call, list, NEEDS_NUMBERS);
  size_t count = list_count(call->store, list);
  machine_charge(call->machine, count);
  if (count < least)
    reject(call, list, least == 1 ? "at least one number" : "at least two numbers");
  return count;
}

static double sum_of(Call *call) {
  double sum = 0;
  LIST_EACH (cell, call->store, call->inputs[0]) sum += member_number(call, cell);
  return sum;
}

REPORTER(total, "total", "list", "Outputs the sum of a list of numbers.",
         "print total [4 10 9] ; => 23") {
  count_numbers(call, 0);
  return number_result(call, sum_of(call));
}

REPORTER(mean, "mean", "list", "Outputs the average of a list of numbers.",
         "print mean [4 10 7] ; => 7") {
  size_t count = count_numbers(call, 1);
  return number_result(call, sum_of(call) / (double)count);
}

// Welford's method, which stays accurate when the spread is small beside the mean.
REPORTER(deviation, "deviation", "list",
         "Outputs the standard deviation of a sample: how far its numbers typically lie from their "
         "mean. It divides by one less than their count.",
         "print deviation [4 10 7] ; => 3") {
  count_numbers(call, 2);
  double count = 0, mean = 0, squares = 0;
  LIST_EACH (cell, call->store, call->inputs[0]) {
    double number = member_number(call, cell), offset = number - mean;
    mean += offset / ++count;
    squares += offset * (number - mean);
  }
  return number_result(call, sqrt(squares / (count - 1)));
}

static Value extreme(Call *call, double (*choose)(double, double), double best) {
  if (call->count == 1 && is_list(call->inputs[0])) {
    count_numbers(call, 1);
    LIST_EACH (cell, call->store, call->inputs[0]) best = choose(best, member_number(call, cell));
    return number_value(best);
  }
  for (size_t i = 0; i < call->count; i++) {
    if (is_list(call->inputs[i]))
      reject(call, call->inputs[i], "numbers, or else one list and parentheses, as in (max :list)");
    best = choose(best, number_input(call, i));
  }
  return number_value(best);
}

REPORTER(min, "min", "a b? ...",
         "Outputs the lesser of two numbers. In parentheses it takes any number of them, or one "
         "list.",
         "(print min 4 9 (min [7 2 5])) ; => 4 2") {
  return extreme(call, lesser, INFINITY);
}

REPORTER(max, "max", "a b? ...",
         "Outputs the greater of two numbers. In parentheses it takes any number of them, or one "
         "list.",
         "(print max 4 9 (max [7 2 5])) ; => 9 7") {
  return extreme(call, greater, -INFINITY);
}

// Sorting.

typedef struct {
  Value key, member;
} SortEntry;

// The keys are all numbers, or all texts.
static bool precedes(const Store *store, Value a, Value b) {
  if (is_number(a)) return as_number(a) < as_number(b);
  return spans_compare(store, word_span(as_text(a)), word_span(as_text(b))) < 0;
}

// A merge sort, which is stable. It sorts `count` entries into `to`; both start with the same ones.
static void merge_sort(Store *store, SortEntry *from, SortEntry *to, size_t count) {
  if (count < 2) return;
  size_t half = count / 2, left = 0, right = half;
  merge_sort(store, to, from, half);
  merge_sort(store, to + half, from + half, count - half);
  store_poll(store);
  for (size_t i = 0; i < count; i++) {
    bool takes_right =
        left == half || (right < count && precedes(store, from[right].key, from[left].key));
    to[i] = from[takes_right ? right++ : left++];
  }
}

// The members in the order of their keys. The working space is an array of Logo's, so that an error
// leaks nothing.
static const SortEntry *sorted(Call *call, Value keys, Value members, size_t count) {
  Store *store = call->store;
  bool all_numbers = true;
  LIST_EACH (cell, store, keys) {
    if (!is_word(cell->first)) reject(call, cell->first, "numbers or words to sort by");
    all_numbers = all_numbers && to_number(cell->first, &(double){0});
  }
  SortEntry *entries =
      (SortEntry *)array_new(store, 2 * count * (sizeof(SortEntry) / sizeof(Value)), 0)->items;
  const Pair *key = as_pair(keys), *member = as_pair(members);
  for (size_t i = 0; i < count; i++, key = key->rest, member = member->rest) {
    Value comparable = all_numbers ? number_value(number_from(call, key->first))
                                   : word_value(word_of(store, key->first));
    entries[i] = entries[count + i] = (SortEntry){comparable, member->first};
  }
  merge_sort(store, entries + count, entries, count);
  machine_charge(call->machine, 10 * count);
  return entries;
}

static Value sorted_list(Call *call, Value keys, Value members) {
  size_t count = list_count(call->store, keys);
  if (list_count(call->store, members) != count)
    reject(call, members, "a list that stays the same");
  const SortEntry *entries = sorted(call, keys, members, count);
  Value list = EMPTY_LIST;
  while (count-- > 0) list = list_prepend(call->store, entries[count].member, list);
  return list;
}

REPORTER(sort, "sort", "list",
         "Outputs the list in rising order: by value if all its members are numbers, and otherwise "
         "as a dictionary would.",
         "show sort [10 9 4] ; => [4 9 10]") {
  Value list = list_input(call, 0);
  return sorted_list(call, list, list);
}

REPORTER(sort_by_keys, "sort.by.keys", "keys list", NULL, NULL) {
  return sorted_list(call, list_input(call, 0), list_input(call, 1));
}

REPORTER(median, "median", "list",
         "Outputs the middle one of a list of numbers by size, or the mean of the middle two.",
         "print median [4 100 7] ; => 7") {
  size_t count = count_numbers(call, 1);
  LIST_EACH (cell, call->store, call->inputs[0]) member_number(call, cell);
  const SortEntry *entries = sorted(call, call->inputs[0], call->inputs[0], count);
  return number_value(as_number(entries[(count - 1) / 2].key) / 2 +
                      as_number(entries[count / 2].key) / 2);
}

// Chance.

REPORTER(shuffle, "shuffle", "list", "Outputs the list in a random order.",
         "show sort shuffle [1 2 3] ; => [1 2 3]") {
  return list_shuffled(call->store, list_input(call, 0), &logo_of(call)->random);
}

// The Box-Muller transform.
REPORTER(normal, "normal", "mean deviation",
         "Outputs a random number from the bell curve with that mean and standard deviation.",
         "print (abs 100 - normal 100 1) < 9 ; => true") {
  double mean = number_input(call, 0), deviation = number_input(call, 1);
  if (deviation < 0) reject(call, call->inputs[1], "a deviation that is 0 or more");
  Random *random = &logo_of(call)->random;
  double radius = sqrt(-2 * maths_ln(greater(1 - random_between(random, 0, 1), 0x1p-53)));
  return number_result(call,
                       mean + deviation * radius * cos_degrees(random_between(random, 0, 360)));
}

#undef TOPIC
#define TOPIC "arithmetic"

REPORTER(floor, "floor", "number", "Outputs the nearest whole number that is not greater.",
         "print floor -2.5 ; => -3") {
  return number_value(floor(number_input(call, 0)) + 0.0);
}

REPORTER(ceiling, "ceiling", "number", "Outputs the nearest whole number that is not less.",
         "print ceiling 2.1 ; => 3") {
  return number_value(ceil(number_input(call, 0)) + 0.0);
}
