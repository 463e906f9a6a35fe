#include "vm/loops.h"

#include "vm/operators.h"

bool repeat_prepare(Call *call) {
  double count;
  if (!to_number(call->inputs[0], &count) || count < 0)
    reject(call, call->inputs[0], "a number of times, 0 or more");
  if (count != floor(count))
    reject(call, call->inputs[0], "a whole number of times, such as round gives");
  call->inputs[0] = number_value(count);
  return count > 0;
}

bool for_prepare(Call *call, Value bounds[FOR_VALUES]) {
  double numbers[FOR_VALUES];
  for (size_t i = 0; i < FOR_VALUES; i++) {
    if (i == FOR_STEP && same(bounds[i], NOTHING))
      numbers[i] = numbers[FOR_LAST] < numbers[FOR_NOW] ? -1 : 1;
    else if (!to_number(bounds[i], &numbers[i]))
      reject(call, bounds[i], "numbers for its start, end and step");
    bounds[i] = number_value(numbers[i]);
  }
  return !is_past(numbers[FOR_NOW], numbers[FOR_LAST], numbers[FOR_STEP]);
}

bool forever_must_yield(const Machine *machine, Value *turn) {
  bool must = same(*turn, turns_taken(machine)) && may_yield_turn(machine);
  *turn = number_value(as_number(turns_taken(machine)) + must);
  return must;
}
