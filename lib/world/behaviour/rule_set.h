// A turtle's working memory of true-or-false symbols, and its rules over them.
//
// In a cycle the owner runs each sensor's code and stores the answer in its symbol's `value`, calls
// `rule_set_decide`, and runs each effector's code on the result of `rule_set_mean`.
#ifndef ELSIE_WORLD_BEHAVIOUR_RULE_SET_H
#define ELSIE_WORLD_BEHAVIOUR_RULE_SET_H

#include "base/array.h"
#include "base/table.h"
#include "world/opaque.h"

enum { RULE_SET_LONGEST_MEAN = 100000 };

typedef struct {
  Opaque name;
  Opaque code; // of a sensor
  bool is_sensor;
  bool value, fallback;
  bool seen;               // its value when the last cycle chose a rule
  ARRAY(uint64_t) history; // a bit for each cycle, the latest lowest
} Symbol;

typedef struct {
  uint32_t symbol;
  bool value;
} Literal;

typedef ARRAY(Literal) Literals;

typedef struct {
  Literals conditions, conclusions;
} Rule;

typedef struct {
  uint32_t symbol, cycles;
  Opaque code;
} Effector;

typedef struct {
  ARRAY(Symbol) symbols;
  ARRAY(Rule) rules;
  ARRAY(Effector) effectors;
  size_t fired; // the number of the last cycle's rule, from 1, or 0
  bool has_thought;
} RuleSet;

// NULL if memory is short.
RuleSet *rule_set_copy(const RuleSet *rule_set);
void rule_set_free(RuleSet *rule_set);
void rule_set_visit(const RuleSet *rule_set, OpaqueVisitor *visit, void *context);

// The symbol's index, or NO_INDEX.
uint32_t rule_set_find(const RuleSet *rule_set, Opaque name);

// A symbol replaces the one of its name, and a rule the one with its conditions.
void rule_set_add_sensor(RuleSet *rule_set, Opaque name, Opaque code);
void rule_set_add_symbol(RuleSet *rule_set, Opaque name, bool fallback, bool initial);
void rule_set_add_rule(RuleSet *rule_set, Rule rule); // takes over its arrays
void rule_set_forget_rules(RuleSet *rule_set);

// Replaces the effector at that place, or adds one at the end.
void rule_set_set_effector(RuleSet *rule_set, size_t place, Effector effector);

// Fires the first rule whose conditions hold.
void rule_set_decide(RuleSet *rule_set);

// How often the effector's symbol has lately been true, from 0 to 1.
double rule_set_mean(const RuleSet *rule_set, Effector effector);

#endif
