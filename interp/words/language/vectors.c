#include "words/language/vectors.h"

#include "words/declare.h"

bool has_vector_input(Call *call) {
  for (size_t i = 0; i < call->count; i++)
    if (is_pair(call->inputs[i]))
      return is_true(call->store, call->store->allowvectors->value) ||
             call_notation(call) == NOTATION_BOOK;
  return false;
}

static Value add_pair(Call *call, Value a, Value b, double sign) {
  Store *store = call->store;
  if (!is_pair(a) || !is_pair(b))
    reject(call, is_pair(a) ? b : a, "a vector, to go with the other");
  if (list_count(store, a) != list_count(store, b))
    reject(call, b, "a vector with as many numbers as the other");
  ListBuilder sum = {0};
  for (const Pair *x = as_pair(a), *y = as_pair(b); x; x = x->rest, y = y->rest) {
    double part = number_from(call, x->first);
    list_add(store, &sum, number_result(call, part + sign * number_from(call, y->first)));
  }
  return list_finish(&sum);
}

Value vector_sum(Call *call, double sign) {
  Value sum = call->inputs[0];
  for (size_t i = 1; i < call->count; i++) sum = add_pair(call, sum, call->inputs[i], sign);
  return sum;
}

static Value scaled(Call *call, Value vector, double times, double over) {
  ListBuilder result = {0};
  LIST_EACH (part, call->store, vector)
    list_add(call->store, &result,
             number_result(call, number_from(call, part->first) * times / over));
  return list_finish(&result);
}

Value vector_product(Call *call) {
  Value vector = NOTHING;
  double times = 1;
  for (size_t i = 0; i < call->count; i++) {
    if (is_pair(call->inputs[i]) && same(vector, NOTHING))
      vector = call->inputs[i];
    else
      times *= number_input(call, i);
  }
  return scaled(call, vector, times, 1);
}

Value vector_quotient(Call *call, double divisor) {
  return scaled(call, call->inputs[0], 1, divisor);
}
