#include "world/behaviour/rule_set.h"

#include <string.h>

enum { WORD_BITS = 64, LEAST_HISTORY = 256 };

static bool copy_parts(RuleSet *to, const RuleSet *from) {
  if (!array_reserve(&to->symbols, from->symbols.count) ||
      !array_reserve(&to->rules, from->rules.count))
    return false;
  ARRAY_EACH (const Symbol, symbol, &from->symbols) {
    array_push(&to->symbols, *symbol);
    Symbol *copy = &array_last(&to->symbols);
    memset(&copy->history, 0, sizeof copy->history);
    if (!array_copy(&copy->history, &symbol->history)) return false;
  }
  ARRAY_EACH (const Rule, rule, &from->rules) {
    array_push(&to->rules, (Rule){0});
    Rule *copy = &array_last(&to->rules);
    if (!array_copy(&copy->conditions, &rule->conditions) ||
        !array_copy(&copy->conclusions, &rule->conclusions))
      return false;
  }
  return array_copy(&to->effectors, &from->effectors);
}

RuleSet *rule_set_copy(const RuleSet *rule_set) {
  RuleSet *copy = malloc(sizeof *copy);
  if (!copy) return NULL;
  memcpy(copy, rule_set, sizeof *copy);
  memset(copy, 0, offsetof(RuleSet, fired)); // the arrays, which come first
  if (copy_parts(copy, rule_set)) return copy;
  rule_set_free(copy);
  return NULL;
}

static void rule_free(Rule *rule) {
  array_free(&rule->conditions);
  array_free(&rule->conclusions);
}

void rule_set_forget_rules(RuleSet *rule_set) {
  ARRAY_EACH (Rule, rule, &rule_set->rules) rule_free(rule);
  array_free(&rule_set->rules);
  rule_set->fired = 0;
}

void rule_set_free(RuleSet *rule_set) {
  if (!rule_set) return;
  rule_set_forget_rules(rule_set);
  ARRAY_EACH (Symbol, symbol, &rule_set->symbols) array_free(&symbol->history);
  array_free(&rule_set->symbols);
  array_free(&rule_set->effectors);
  free(rule_set);
}

void rule_set_visit(const RuleSet *rule_set, OpaqueVisitor *visit, void *context) {
  ARRAY_EACH (const Symbol, symbol, &rule_set->symbols) {
    visit(context, symbol->name);
    if (symbol->is_sensor) visit(context, symbol->code);
  }
  ARRAY_EACH (const Effector, effector, &rule_set->effectors) visit(context, effector->code);
}

uint32_t rule_set_find(const RuleSet *rule_set, Opaque name) {
  for (uint32_t i = 0; i < rule_set->symbols.count; i++)
    if (rule_set->symbols.items[i].name == name) return i;
  return NO_INDEX;
}

static void lengthen_history(Symbol *symbol, size_t cycles) {
  while (symbol->history.count * WORD_BITS < cycles) array_push(&symbol->history, 0);
}

static Symbol *declare(RuleSet *rule_set, Opaque name) {
  uint32_t index = rule_set_find(rule_set, name);
  if (index != NO_INDEX) return &rule_set->symbols.items[index];
  array_push(&rule_set->symbols, (Symbol){.name = name});
  lengthen_history(&array_last(&rule_set->symbols), LEAST_HISTORY);
  return &array_last(&rule_set->symbols);
}

void rule_set_add_sensor(RuleSet *rule_set, Opaque name, Opaque code) {
  Symbol *symbol = declare(rule_set, name);
  symbol->is_sensor = true;
  symbol->code = code;
}

void rule_set_add_symbol(RuleSet *rule_set, Opaque name, bool fallback, bool initial) {
  Symbol *symbol = declare(rule_set, name);
  symbol->is_sensor = false;
  symbol->fallback = fallback;
  symbol->value = initial;
}

void rule_set_set_effector(RuleSet *rule_set, size_t place, Effector effector) {
  lengthen_history(&rule_set->symbols.items[effector.symbol], effector.cycles);
  if (place == rule_set->effectors.count) array_push(&rule_set->effectors, effector);
  rule_set->effectors.items[place] = effector;
}

static bool includes(const Literals *all, const Literals *some) {
  ARRAY_EACH (const Literal, wanted, some) {
    bool found = false;
    ARRAY_EACH (const Literal, literal, all)
      found |= literal->symbol == wanted->symbol && literal->value == wanted->value;
    if (!found) return false;
  }
  return true;
}

void rule_set_add_rule(RuleSet *rule_set, Rule rule) {
  ARRAY_EACH (Rule, old, &rule_set->rules)
    if (includes(&old->conditions, &rule.conditions) &&
        includes(&rule.conditions, &old->conditions)) {
      rule_free(old);
      *old = rule;
      return;
    }
  array_push(&rule_set->rules, rule);
}

static bool holds(const RuleSet *rule_set, const Rule *rule) {
  ARRAY_EACH (const Literal, condition, &rule->conditions)
    if (rule_set->symbols.items[condition->symbol].value != condition->value) return false;
  return true;
}

static void record_history(Symbol *symbol) {
  uint64_t carry = symbol->value;
  ARRAY_EACH (uint64_t, word, &symbol->history) {
    uint64_t oldest = *word >> (WORD_BITS - 1);
    *word = *word << 1 | carry;
    carry = oldest;
  }
}

void rule_set_decide(RuleSet *rule_set) {
  rule_set->has_thought = true;
  rule_set->fired = 0;
  for (size_t i = 0; i < rule_set->rules.count && !rule_set->fired; i++)
    if (holds(rule_set, &rule_set->rules.items[i])) rule_set->fired = i + 1;
  ARRAY_EACH (Symbol, symbol, &rule_set->symbols) {
    symbol->seen = symbol->value;
    if (!symbol->is_sensor) symbol->value = symbol->fallback;
  }
  if (rule_set->fired)
    ARRAY_EACH (const Literal, conclusion,
                &rule_set->rules.items[rule_set->fired - 1].conclusions) {
      Symbol *symbol = &rule_set->symbols.items[conclusion->symbol];
      if (!symbol->is_sensor) symbol->value = conclusion->value;
    }
  ARRAY_EACH (Symbol, symbol, &rule_set->symbols) record_history(symbol);
}

double rule_set_mean(const RuleSet *rule_set, Effector effector) {
  const uint64_t *history = rule_set->symbols.items[effector.symbol].history.items;
  uint32_t count = 0;
  for (uint32_t i = 0; i < effector.cycles; i++)
    count += history[i / WORD_BITS] >> i % WORD_BITS & 1;
  return (double)count / effector.cycles;
}
