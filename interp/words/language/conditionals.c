// Running lists, and choosing which. Wherever a truth is needed, a list that outputs one will do.
#include "data/compare.h"
#include "words/declare.h"

#define TOPIC "control"

CONTROL(run, "run", "[instructions]", "Runs a list, or a word, and outputs whatever it outputs.",
        "run sentence \"print [2 + 3] ; => 5", RESERVED) {
  return run_list(call, call->inputs[0]);
}

REPORTER(runresult, "runresult", "[instructions]",
         "Runs a list. Outputs a list that holds its value, or is empty if it has none.",
         "show runresult [2 + 3] ; => [5]", RESERVED) {
  return run_then(call, call->inputs[0], WANT_EITHER, resume_runresult);
}

COMMAND(ignore, "ignore", "value",
        "Does nothing with a value, when only the work of getting it was wanted.",
        "ignore random 10") {
  return NOTHING;
}

// Calls `decide` with the first input or, if that is a list, with what it outputs when it is run.
static Value with_test(Call *call, Resume *decide) {
  Value test = call->inputs[0];
  return is_list(test) ? run_then(call, test, WANT_VALUE, decide) : decide(call, test);
}

RESUME(choose_branch) {
  bool truth = truth_from(call, result);
  return truth || call->count > 2 ? run_list(call, call->inputs[truth ? 1 : 2]) : NOTHING;
}

RESUME(negate) { return truth_result(call, !truth_from(call, result)); }

RESUME(remember_truth) {
  make_local(call, logo_of(call)->test, truth_result(call, truth_from(call, result)));
  return NOTHING;
}

CONTROL(if, "if", "[test] [instructions] ([otherwise])",
        "Runs the instructions if the test is true.", "if 2 < 3 [print \"yes] ; => yes", RESERVED) {
  return with_test(call, choose_branch);
}

CONTROL(
    ifelse, "ifelse", "[test] [instructions] [otherwise]",
    "Runs the first list if the test is true, and else the second. Outputs whatever that outputs.",
    "print ifelse 2 > 3 [\"big] [\"small] ; => small", RESERVED) {
  return with_test(call, choose_branch);
}

REPORTER(not, "not", "[test]", "Outputs true for false, and false for true.",
         "print not 1 = 2 ; => true", RESERVED) {
  return with_test(call, negate);
}

COMMAND(test, "test", "[test]",
        "Remembers a truth for iftrue and iffalse, until this procedure ends.",
        "test 1 < 2 iftrue [print \"yes] ; => yes", RESERVED) {
  return with_test(call, remember_truth);
}

static Value run_if_tested(Call *call, bool wanted) {
  Value truth = logo_of(call)->test->value;
  if (is_absent(truth))
    fail(call->store, ERROR_NO_TEST, "%s without test\nA test must come first, as in: test :x > 0",
         call_name(call));
  return is_true(call->store, truth) == wanted ? run_list(call, call->inputs[0]) : NOTHING;
}

CONTROL(iftrue, "iftrue ift", "[instructions]", "Runs the list if the last test was true.",
        "test 1 < 2 iftrue [print \"yes] ; => yes", RESERVED) {
  return run_if_tested(call, true);
}

CONTROL(iffalse, "iffalse iff", "[instructions]", "Runs the list if the last test was false.",
        "test 1 > 2 iffalse [print \"no] ; => no", RESERVED) {
  return run_if_tested(call, false);
}

// `and` looks for a false input, and `or` for a true one. An input that is a list is replaced by
// PENDING while it runs, so that on resuming the search knows which input `result` belongs to.
static Value seek_truth(Call *call, Value result, bool sought, Resume *resume) {
  for (size_t i = 0; i < call->count; i++) {
    if (same(call->inputs[i], PENDING))
      call->inputs[i] = truth_result(call, truth_from(call, result));
    Value input = call->inputs[i];
    if (same(input, truth_result(call, !sought))) continue;
    if (is_list(input)) {
      call->inputs[i] = PENDING;
      return run_then(call, input, WANT_VALUE, resume);
    }
    if (truth_input(call, i) == sought) return truth_result(call, sought);
  }
  return truth_result(call, !sought);
}

RESUME(seek_false) { return seek_truth(call, result, false, seek_false); }
RESUME(seek_true) { return seek_truth(call, result, true, seek_true); }

REPORTER(and, "and", "[a]? [b]? ...",
         "Are they all true? A test in brackets is run only if it is needed.",
         "print and 1 < 2 [2 < 3] ; => true", RESERVED) {
  return seek_false(call, NOTHING);
}

REPORTER(or, "or", "[a]? [b]? ...",
         "Is any of them true? A test in brackets is run only if it is needed.",
         "print or 1 > 2 [2 < 3] ; => true", RESERVED) {
  return seek_true(call, NOTHING);
}

static const Pair *clause_in(Call *call, const Pair *cell) {
  if (!is_pair(cell->first))
    reject(call, cell->first, "clauses, each a list that starts with its test");
  return as_pair(cell->first);
}

static bool is_chosen(Store *store, Value value, Value choices) {
  if (is_word(choices) && is_word(value) && word_count(word_of(store, value)) == 1 &&
      span_find(store, word_span(word_of(store, choices)), word_span(word_of(store, value)),
                &(size_t){0}))
    return true; // a letter is a member of a word
  if (!is_list(choices)) return word_is(choices, "else") || values_equal(store, value, choices);
  LIST_EACH (choice, store, choices)
    if (values_equal(store, value, choice->first)) return true;
  return false;
}

CONTROL(
    case, "case", "value clauses",
    "Runs the rest of the first clause that starts with a list holding the value, or with else.",
    "print case 4 [[[1 3 5] \"odd] [[2 4 6] \"even] [else \"big]] ; => even") {
  LIST_EACH (cell, call->store, list_input(call, 1)) {
    const Pair *clause = clause_in(call, cell);
    if (is_chosen(call->store, call->inputs[0], clause->first))
      return run_list(call, list_value(clause->rest));
  }
  return NOTHING;
}

// The input holds the clauses that are still to be tried. `result` is what the first one's test has
// just output, or NOTHING if that has not been run.
RESUME(try_clause) {
  for (const Pair *cell = list_start(call->store, call->inputs[0]); cell;
       cell = cell->rest, result = NOTHING) {
    const Pair *clause = clause_in(call, cell);
    bool truth = word_is(clause->first, "else");
    call->inputs[0] = list_value(cell);
    if (same(result, NOTHING) && !truth && !to_truth(call->store, clause->first, &truth))
      return run_then(call, clause->first, WANT_VALUE, try_clause);
    if (!same(result, NOTHING)) truth = truth_from(call, result);
    if (truth) return run_list(call, list_value(clause->rest));
  }
  return NOTHING;
}

CONTROL(cond, "cond", "clauses",
        "Runs the rest of the first clause that starts with a true test, or with else.",
        "print cond [[[1 > 2] \"odd] [else \"fine]] ; => fine") {
  list_input(call, 0);
  return try_clause(call, NOTHING);
}
