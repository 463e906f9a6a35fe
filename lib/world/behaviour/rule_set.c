#include "world/behaviour/rule_set.h"

#include <string.h>

enum { WORD_BITS = 64, LEAST_HISTORY = 256 };

static bool copy_parts(Mind *to, const Mind *from) {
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

Mind *mind_copy(const Mind *mind) {
  Mind *copy = malloc(sizeof *copy);
  if (!copy) return NULL;
  *copy = (Mind){.fired = mind->fired, .has_thought = mind->has_thought};
  if (copy_parts(copy, mind)) return copy;
  mind_free(copy);
  return NULL;
}

static void rule_free(Rule *rule) {
  array_free(&rule->conditions);
  array_free(&rule->conclusions);
}

void mind_forget_rules(Mind *mind) {
  ARRAY_EACH (Rule, rule, &mind->rules) rule_free(rule);
  array_free(&mind->rules);
  mind->fired = 0;
}

void mind_free(Mind *mind) {
  if (!mind) return;
  mind_forget_rules(mind);
  ARRAY_EACH (Symbol, symbol, &mind->symbols) array_free(&symbol->history);
  array_free(&mind->symbols);
  array_free(&mind->effectors);
  free(mind);
}

void mind_visit(const Mind *mind, OpaqueVisitor *visit, void *context) {
  ARRAY_EACH (const Symbol, symbol, &mind->symbols) {
    visit(context, symbol->name);
    if (symbol->is_sensor) visit(context, symbol->code);
  }
  ARRAY_EACH (const Effector, effector, &mind->effectors) visit(context, effector->code);
}

uint32_t mind_find(const Mind *mind, Opaque name) {
  for (uint32_t i = 0; i < mind->symbols.count; i++)
    if (mind->symbols.items[i].name == name) return i;
  return NO_INDEX;
}

static void lengthen_history(Symbol *symbol, size_t cycles) {
  while (symbol->history.count * WORD_BITS < cycles) array_push(&symbol->history, 0);
}

static Symbol *declare(Mind *mind, Opaque name) {
  uint32_t index = mind_find(mind, name);
  if (index != NO_INDEX) return &mind->symbols.items[index];
  array_push(&mind->symbols, (Symbol){.name = name});
  lengthen_history(&array_last(&mind->symbols), LEAST_HISTORY);
  return &array_last(&mind->symbols);
}

void mind_add_sensor(Mind *mind, Opaque name, Opaque code) {
  Symbol *symbol = declare(mind, name);
  symbol->is_sensor = true;
  symbol->code = code;
}

void mind_add_symbol(Mind *mind, Opaque name, bool fallback, bool initial) {
  Symbol *symbol = declare(mind, name);
  symbol->is_sensor = false;
  symbol->fallback = fallback;
  symbol->value = initial;
}

void mind_set_effector(Mind *mind, size_t place, Effector effector) {
  lengthen_history(&mind->symbols.items[effector.symbol], effector.cycles);
  if (place == mind->effectors.count) array_push(&mind->effectors, effector);
  mind->effectors.items[place] = effector;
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

void mind_add_rule(Mind *mind, Rule rule) {
  ARRAY_EACH (Rule, old, &mind->rules)
    if (includes(&old->conditions, &rule.conditions) &&
        includes(&rule.conditions, &old->conditions)) {
      rule_free(old);
      *old = rule;
      return;
    }
  array_push(&mind->rules, rule);
}

static bool holds(const Mind *mind, const Rule *rule) {
  ARRAY_EACH (const Literal, condition, &rule->conditions)
    if (mind->symbols.items[condition->symbol].value != condition->value) return false;
  return true;
}

static void remember(Symbol *symbol) {
  uint64_t carry = symbol->value;
  ARRAY_EACH (uint64_t, word, &symbol->history) {
    uint64_t oldest = *word >> (WORD_BITS - 1);
    *word = *word << 1 | carry;
    carry = oldest;
  }
}

void mind_decide(Mind *mind) {
  mind->has_thought = true;
  mind->fired = 0;
  for (size_t i = 0; i < mind->rules.count && !mind->fired; i++)
    if (holds(mind, &mind->rules.items[i])) mind->fired = i + 1;
  ARRAY_EACH (Symbol, symbol, &mind->symbols) {
    symbol->seen = symbol->value;
    if (!symbol->is_sensor) symbol->value = symbol->fallback;
  }
  if (mind->fired)
    ARRAY_EACH (const Literal, conclusion, &mind->rules.items[mind->fired - 1].conclusions) {
      Symbol *symbol = &mind->symbols.items[conclusion->symbol];
      if (!symbol->is_sensor) symbol->value = conclusion->value;
    }
  ARRAY_EACH (Symbol, symbol, &mind->symbols) remember(symbol);
}

double mind_mean(const Mind *mind, Effector effector) {
  const uint64_t *history = mind->symbols.items[effector.symbol].history.items;
  uint32_t count = 0;
  for (uint32_t i = 0; i < effector.cycles; i++)
    count += history[i / WORD_BITS] >> i % WORD_BITS & 1;
  return (double)count / effector.cycles;
}
