// Loops, as they run when their lists are not compiled in line.
#include "vm/loops.h"

#include "vm/operators.h"
#include "words/declare.h"

#define TOPIC "control"

static Name *repcount_of(const Call *call) { return call->machine->compiler.repcount; }

static double count_pass(const Call *call) {
  repcount_of(call)->value = number_value(as_number(repcount_of(call)->value) + 1);
  return as_number(repcount_of(call)->value);
}

RESUME(repeat_again) {
  if (count_pass(call) > as_number(call->inputs[0])) return NOTHING;
  return run_then(call, call->inputs[1], WANT_NOTHING, repeat_again);
}

COMMAND(repeat, "repeat", "number [instructions]",
        "Runs the list that number of times. repcount says which time it is.",
        "repeat 4 [forward 100 right 90]", RESERVED) {
  repeat_prepare(call);
  call_bind(call, repcount_of(call), number_value(0));
  return repeat_again(call, NOTHING);
}

static Resume end_pass;

RESUME(begin_pass) {
  count_pass(call);
  return run_then(call, call->inputs[0], WANT_NOTHING, end_pass);
}

RESUME(end_pass) {
  if (!forever_must_yield(call->machine, &call->inputs[1])) return begin_pass(call, NOTHING);
  call_then(call, WANT_NOTHING, begin_pass);
  return yield_turn(call);
}

COMMAND(forever, "forever", "[instructions]",
        "Runs the list again and again, until stop, output, throw or Ctrl-C ends it.",
        "catch \"done [forever [if repcount = 3 [throw \"done] type repcount]] ; => 12", RESERVED) {
  call_keep(call, turns_taken(call->machine));
  call_bind(call, repcount_of(call), number_value(0));
  return begin_pass(call, NOTHING);
}

REPORTER(
    repcount, "repcount", "",
    "Outputs which time round the innermost repeat or forever is on, from 1; or -1 outside any.",
    "repeat 3 [type repcount] ; => 123", RESERVED) {
  return repcount_of(call)->value;
}

enum { FOR_CONTROL, FOR_BODY, FOR_VARIABLE, FOR_BOUNDS };

static const char NEEDS_CONTROL[] =
    "a list such as [i 1 10] or [i 0 100 5]: a name, a start, an end and perhaps a step";

RESUME(for_again) {
  Value *bounds = call->inputs + FOR_BOUNDS;
  double next = as_number(bounds[FOR_NOW]) + as_number(bounds[FOR_STEP]);
  if (is_past(next, as_number(bounds[FOR_LAST]), as_number(bounds[FOR_STEP]))) return NOTHING;
  as_name(call->inputs[FOR_VARIABLE])->value = bounds[FOR_NOW] = number_value(next);
  return run_then(call, call->inputs[FOR_BODY], WANT_NOTHING, for_again);
}

// In `for [i 1 [count :x]]`, a bound is a list to be run. It is PENDING until its result arrives.
RESUME(settle_bounds) {
  for (Value *bound = call->inputs + FOR_BOUNDS; bound < call->inputs + call->count; bound++) {
    Value given = *bound;
    if (same(given, PENDING)) *bound = result;
    if (!is_list(given)) continue;
    *bound = PENDING;
    return run_then(call, given, WANT_VALUE, settle_bounds);
  }
  if (!for_prepare(call, call->inputs + FOR_BOUNDS)) return NOTHING;
  call_bind(call, as_name(call->inputs[FOR_VARIABLE]), call->inputs[FOR_BOUNDS + FOR_NOW]);
  return run_then(call, call->inputs[FOR_BODY], WANT_NOTHING, for_again);
}

RESUME(take_bounds) {
  size_t count = is_list(result) ? list_count(call->store, result) : 0;
  if (count < FOR_STEP || count > FOR_VALUES)
    reject(call, call->inputs[FOR_CONTROL], NEEDS_CONTROL);
  LIST_EACH (bound, call->store, result) call_keep(call, bound->first);
  if (count < FOR_VALUES) call_keep(call, NOTHING);
  return settle_bounds(call, NOTHING);
}

COMMAND(for, "for", "control [instructions]",
        "Counts with a variable of its own. The control list is its name, the start, the end and "
        "perhaps the step.",
        "for [i 2 8 3] [type :i] ; => 258") {
  Store *store = call->store;
  const Pair *control =
      is_list(call->inputs[FOR_CONTROL]) ? as_pair(call->inputs[FOR_CONTROL]) : NULL;
  if (!control || !is_word(control->first) || (control->rest && word_is(control->rest->first, "=")))
    reject(call, call->inputs[FOR_CONTROL], NEEDS_CONTROL);
  call_keep(call, name_value(name_of(store, control->first)));
  ListBuilder gather = {0};
  list_add(store, &gather, word_from_string(store, "(list"));
  LIST_EACH (cell, store, list_value(control->rest))
    list_add_placed(store, &gather, cell->first, pair_place(cell));
  list_add(store, &gather, store->characters[')']);
  return run_then(call, list_finish(&gather), WANT_VALUE, take_bounds);
}

enum { LOOP_TEST, LOOP_BODY, LOOP_SENSE };

static Resume take_test;

RESUME(run_test) { return run_then(call, call->inputs[LOOP_TEST], WANT_VALUE, take_test); }

// A test in an array was written with no brackets (see `parse_loop_test`). Its first result says
// whether it is the test itself, or only gives the list or word to run as the test.
RESUME(take_first_result) {
  if (to_truth(call->store, result, &(bool){0})) return take_test(call, result);
  call->inputs[LOOP_TEST] = result;
  return run_test(call, NOTHING);
}

RESUME(run_first_test) {
  Value test = call->inputs[LOOP_TEST];
  if (!is_array(test) || as_array(test)->count != 1) return run_test(call, NOTHING);
  call->inputs[LOOP_TEST] = as_array(test)->items[0];
  return run_then(call, call->inputs[LOOP_TEST], WANT_VALUE, take_first_result);
}

RESUME(take_test) {
  if (is_list(result)) return run_then(call, result, WANT_VALUE, take_test);
  if (truth_from(call, result) != is_true(call->store, call->inputs[LOOP_SENSE])) return NOTHING;
  return run_then(call, call->inputs[LOOP_BODY], WANT_NOTHING, run_test);
}

static Value loop_while(Call *call, bool sense, bool tests_first) {
  Value test = call->inputs[!tests_first], body = call->inputs[tests_first];
  if (to_truth(call->store, test, &(bool){0}))
    reject(call, test,
           "its test in brackets, such as [:x < 5], so that it can be tried again each time");
  call->inputs[LOOP_TEST] = test;
  call->inputs[LOOP_BODY] = body;
  call_keep(call, truth_result(call, sense));
  return tests_first ? run_first_test(call, NOTHING)
                     : run_then(call, body, WANT_NOTHING, run_first_test);
}

COMMAND(while, "while", "[test] [instructions]",
        "Runs the instructions for as long as the test is true, perhaps not at all.",
        "make \"n 1 while [:n < 50] [make \"n :n * 2] print :n ; => 64") {
  return loop_while(call, true, true);
}

COMMAND(until, "until", "[test] [instructions]",
        "Runs the instructions until the test is true, perhaps not at all.",
        "make \"n 1 until [:n > 50] [make \"n :n * 3] print :n ; => 81") {
  return loop_while(call, false, true);
}

COMMAND(do_while, "do.while", "[instructions] [test]",
        "Runs the instructions, and again for as long as the test is true.",
        "do.while [print \"once] [1 > 2] ; => once") {
  return loop_while(call, true, false);
}

COMMAND(do_until, "do.until", "[instructions] [test]",
        "Runs the instructions, and again until the test is true.",
        "do.until [print \"once] [1 < 2] ; => once") {
  return loop_while(call, false, false);
}
