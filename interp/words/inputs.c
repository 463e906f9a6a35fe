// Taking a primitive's inputs; see declare.h.
#include <math.h>

#include "vm/loops.h"
#include "words/declare.h"

double number_from(Call *call, Value value) {
  double number;
  if (!to_number(value, &number)) reject(call, value, "a number");
  return number;
}

int64_t whole_from_any(Call *call, Value value) {
  double number;
  bool is_numeric = to_number(value, &number);
  if (is_numeric && fabs(number) > WHOLE_MOST) reject(call, value, "a smaller number");
  if (!is_numeric || number != (double)(int64_t)number) reject(call, value, "a whole number");
  return (int64_t)number;
}

size_t count_input(Call *call, size_t index) {
  int64_t count = whole_input(call, index);
  if (count < 0) reject(call, call->inputs[index], "a number that is 0 or more");
  return (uint64_t)count < SIZE_MAX ? (size_t)count : SIZE_MAX; // which may have only 32 bits
}

bool truth_from(Call *call, Value value) {
  bool truth;
  if (!to_truth(call->store, value, &truth)) reject(call, value, NEEDS_TRUTH);
  return truth;
}

bool truth_input(Call *call, size_t index) { return truth_from(call, call->inputs[index]); }

Word *word_input(Call *call, size_t index) {
  if (!is_word(call->inputs[index])) reject(call, call->inputs[index], "a word");
  return word_of(call->store, call->inputs[index]);
}

Name *name_input(Call *call, size_t index) {
  if (!is_word(call->inputs[index])) reject(call, call->inputs[index], "a name, such as \"size");
  return name_of(call->store, call->inputs[index]);
}

Value list_input(Call *call, size_t index) {
  if (!is_list(call->inputs[index])) reject(call, call->inputs[index], "a list");
  return call->inputs[index];
}

Array *array_input(Call *call, size_t index) {
  if (!is_array(call->inputs[index]))
    reject(call, call->inputs[index], "an array, such as {1 2 3}");
  return as_array(call->inputs[index]);
}

const char *string_input(Call *call, size_t index) {
  return span_string(call->store, word_span(word_input(call, index)));
}

size_t numbers_from(Call *call, Value list, double *numbers, size_t least, size_t most,
                    const char *need) {
  const Pair *cell = is_list(list) ? as_pair(list) : NULL;
  size_t count = 0;
  while (cell && count < most && to_number(cell->first, &numbers[count]))
    cell = cell->rest, count++;
  if (cell || count < least || !is_list(list)) reject(call, list, need);
  return count;
}

const char *needs_index(Call *call, int64_t origin, size_t count) {
  if (count == 0) return "something to choose from, but this is empty";
  long long first = origin, last = first + (long long)count - 1;
  return value_string(call->store,
                      word_format(call->store, "an index from %lld to %lld", first, last));
}

Value number_result(Call *call, double number) {
  if (isnan(number))
    reject_impossible(call, call->inputs[call->count - 1], "a number that gives an answer");
  if (isinf(number))
    reject_impossible(call, call->inputs[call->count - 1],
                      "a number that keeps the answer below 1e308");
  return number_value(number);
}
