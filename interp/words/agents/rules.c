// A turtle's symbols and rules, and the cycle of sensing, deciding and acting.
#include "base/memory.h"
#include "data/compare.h"
#include "words/world_words.h"

#define TOPIC "rules"

static RuleSet *rule_set_of(Call *call) {
  Turtle *turtle = self(call);
  if (!turtle->rule_set) turtle->rule_set = memory_zeroed(sizeof *turtle->rule_set);
  return turtle->rule_set;
}

static Opaque new_symbol_input(Call *call) {
  if (word_is(call->inputs[0], "not"))
    reject(call, call->inputs[0], "another name, as not has its own meaning in rules");
  return label_input(call, 0);
}

static uint32_t symbol_from(Call *call, Value word) {
  const RuleSet *rule_set = rule_set_of(call);
  Opaque label = label_from(call, word);
  uint32_t symbol = rule_set_find(rule_set, label);
  if (symbol != NO_INDEX) return symbol;
  Suggestion suggestion = suggestion_for(label_text(label));
  ARRAY_EACH (const Symbol, each, &rule_set->symbols)
    suggestion_offer(&suggestion, label_text(each->name));
  fail_unknown(call, "symbol", suggestion,
               "Declare it first, with sensor or symbol, as the same turtle.");
}

COMMAND(sensor, "sensor", "name [test]", "Declares a symbol that think sets by running the test.",
        "sensor \"high [ycor > 50] forward 60 think print symbolp \"high ; => true") {
  Opaque name = new_symbol_input(call);
  rule_set_add_sensor(rule_set_of(call), name, closure_input(call, 1));
  return NOTHING;
}

COMMAND(symbol, "symbol", "name default (initial)",
        "Declares a symbol that takes what the rule that fires concludes, or else its default. "
        "Before the first think it is the initial value, if one is given.",
        "(symbol \"awake \"true \"false) think print symbolp \"awake ; => true") {
  Opaque name = new_symbol_input(call);
  bool fallback = truth_input(call, 1);
  rule_set_add_symbol(rule_set_of(call), name, fallback,
                      call->count > 2 ? truth_input(call, 2) : fallback);
  return NOTHING;
}

// If `literals` is NULL, it only checks the list.
static void read_literals(Call *call, size_t index, Literals *literals) {
  bool value = true;
  LIST_EACH (cell, call->store, list_input(call, index)) {
    if (word_is(cell->first, "not")) {
      if (!cell->rest) reject(call, call->inputs[index], "a symbol after each not");
      value = !value;
      continue;
    }
    Literal literal = {symbol_from(call, cell->first), value};
    if (literals) array_push(literals, literal);
    value = true;
  }
}

COMMAND(rule, "rule", "conditions conclusions",
        "Adds a rule. Both lists hold symbols, each with or without not. In each think, only the "
        "first rule whose conditions all hold fires.",
        "symbol \"wet \"true symbol \"out \"true rule [wet] [not out] think print symbolp \"out ; "
        "=> false") {
  read_literals(call, 0, NULL);
  read_literals(call, 1, NULL);
  Rule rule = {0};
  read_literals(call, 0, &rule.conditions);
  read_literals(call, 1, &rule.conclusions);
  rule_set_add_rule(rule_set_of(call), rule);
  return NOTHING;
}

COMMAND(unrule, "unrule", "", "Takes away all of this turtle's rules.",
        "rule [] [] (unrule) think print why ; => 0") {
  rule_set_forget_rules(rule_set_of(call));
  return NOTHING;
}

// Giving the very same effector again replaces it, so that a program can be run twice.
COMMAND(effector, "effector", "name {instructions} (cycles)",
        "Adds instructions that end each think. In them, ? is how true the symbol has been over "
        "the last few cycles, from 0 to 1.",
        "symbol \"go \"true (effector \"go [forward 4 * ?] 4) think think print ycor ; => 3") {
  Effector effector = {symbol_from(call, call->inputs[0]), 1, closure_input(call, 1)};
  size_t cycles = call->count > 2 ? count_input(call, 2) : 1;
  if (cycles < 1 || cycles > RULE_SET_LONGEST_MEAN)
    reject(call, call->inputs[2], "a number of cycles from 1 to the limit, 100,000");
  effector.cycles = (uint32_t)cycles;
  RuleSet *rule_set = rule_set_of(call);
  size_t place = 0;
  for (; place < rule_set->effectors.count; place++) {
    Effector old = rule_set->effectors.items[place];
    if (old.symbol == effector.symbol && old.cycles == effector.cycles &&
        values_equal(call->store, closure_instructions((Value){old.code}), call->inputs[1]))
      break;
  }
  rule_set_set_effector(rule_set, place, effector);
  return NOTHING;
}

// `think` keeps the place of the next sensor or effector, and no pointer to it, since their code
// may change the rule set.
static size_t take_place(Call *call) {
  double place = as_number(call->inputs[0]);
  call->inputs[0] = number_value(place + 1);
  return (size_t)place;
}

RESUME(next_effector) {
  const RuleSet *rule_set = rule_set_of(call);
  size_t place = take_place(call);
  if (place >= rule_set->effectors.count) return NOTHING;
  Effector effector = rule_set->effectors.items[place];
  call_then(call, WANT_NOTHING, next_effector);
  call_keep(call, number_value(rule_set_mean(rule_set, effector)));
  return run_closure(call, (Value){effector.code});
}

static void take_reading(Call *call, Symbol *sensor, Value reading) {
  if (same(reading, NOTHING) || !to_truth(call->store, reading, &sensor->value))
    fail(call->store, ERROR_BAD_INPUT, "The sensor %s output %s\nIt must output true or false.",
         describe(call->store, label_value(call, sensor->name)),
         same(reading, NOTHING) ? "nothing" : describe(call->store, reading));
}

RESUME(next_sensor) {
  RuleSet *rule_set = rule_set_of(call);
  size_t place = take_place(call);
  if (place > 0 && place <= rule_set->symbols.count)
    take_reading(call, &rule_set->symbols.items[place - 1], result);
  while (place < rule_set->symbols.count && !rule_set->symbols.items[place].is_sensor)
    place = take_place(call);
  if (place < rule_set->symbols.count) {
    call_then(call, WANT_EITHER, next_sensor);
    return run_closure(call, (Value){rule_set->symbols.items[place].code});
  }
  rule_set_decide(rule_set);
  call->inputs[0] = number_value(0);
  return next_effector(call, NOTHING);
}

COMMAND(
    think, "think", "",
    "Runs one cycle: reads the sensors, fires the first rule that holds, and runs the effectors.",
    "sensor \"low [ycor < 30] effector \"low [forward 10 * ?] repeat 9 [think] print ycor ; => "
    "30") {
  call_keep(call, number_value(0));
  return next_sensor(call, NOTHING);
}

REPORTER(symbolp, "symbolp symbol?", "name", "Outputs whether a symbol is true now.",
         "symbol \"hungry \"true print symbolp \"hungry ; => true") {
  uint32_t symbol = symbol_from(call, call->inputs[0]);
  return truth_result(call, rule_set_of(call)->symbols.items[symbol].value);
}

REPORTER(why, "why", "",
         "Outputs the number of the rule that fired in the last think, or 0 if none did.",
         "symbol \"wet \"true rule [not wet] [] rule [wet] [] think print why ; => 2") {
  return number_value((double)rule_set_of(call)->fired);
}

static void add_literal(Text *text, const RuleSet *rule_set, Literal literal, bool is_first) {
  text_format(text, "%s%s%s", is_first ? "" : " ", literal.value ? "" : "not ",
              label_text(rule_set->symbols.items[literal.symbol].name));
}

static void add_literals(Text *text, const RuleSet *rule_set, const Literals *literals) {
  text_add(text, " [");
  for (size_t i = 0; i < literals->count; i++)
    add_literal(text, rule_set, literals->items[i], i == 0);
  text_add(text, "]");
}

static void explain_cycle(Text *text, const RuleSet *rule_set) {
  if (rule_set->fired) {
    text_format(text, "Rule %zu fired: rule", rule_set->fired);
    add_literals(text, rule_set, &rule_set->rules.items[rule_set->fired - 1].conditions);
    add_literals(text, rule_set, &rule_set->rules.items[rule_set->fired - 1].conclusions);
  } else {
    text_add(text, "No rule fired.");
  }
  text_add(text, "\nThe memory was: [");
  for (uint32_t i = 0; i < rule_set->symbols.count; i++)
    add_literal(text, rule_set, (Literal){i, rule_set->symbols.items[i].seen}, i == 0);
  text_add(text, "]\n");
}

COMMAND(explain, "explain", "",
        "Prints the rule that fired in the last think, and the memory that it saw.",
        "symbol \"wet \"true symbol \"out \"true rule [wet] [not out] think explain") {
  const RuleSet *rule_set = rule_set_of(call);
  Text *text = &simulation_of(call)->text;
  text_truncate(text, 0);
  if (rule_set->has_thought)
    explain_cycle(text, rule_set);
  else
    text_add(text, "This turtle has not thought yet.\n");
  streams_write(logo_of(call), (Span){text_string(text), text->length});
  return NOTHING;
}
