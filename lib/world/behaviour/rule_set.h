// A turtle's working memory of true-or-false symbols, and its rules over them.
//
// In a cycle the owner runs each sensor's code and stores the answer in its symbol's `value`, calls
// `mind_decide`, and runs each effector's code with `mind_mean`.
#ifndef ELSIE_WORLD_BEHAVIOUR_RULE_SET_H
#define ELSIE_WORLD_BEHAVIOUR_RULE_SET_H

#include "base/array.h"
#include "base/table.h"
#include "world/opaque.h"

enum { MIND_LONGEST_MEAN = 100000 };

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
} Mind;

// NULL if memory is short.
Mind *mind_copy(const Mind *mind);
void mind_free(Mind *mind);
void mind_visit(const Mind *mind, OpaqueVisitor *visit, void *context);

// The symbol's index, or NO_INDEX.
uint32_t mind_find(const Mind *mind, Opaque name);

// A symbol replaces the one of its name, and a rule the one with its conditions.
void mind_add_sensor(Mind *mind, Opaque name, Opaque code);
void mind_add_symbol(Mind *mind, Opaque name, bool fallback, bool initial);
void mind_add_rule(Mind *mind, Rule rule); // takes over its arrays
void mind_forget_rules(Mind *mind);

// Replaces the effector at that place, or adds one at the end.
void mind_set_effector(Mind *mind, size_t place, Effector effector);

// Fires the first rule whose conditions hold.
void mind_decide(Mind *mind);

// How often the effector's symbol has lately been true, from 0 to 1.
double mind_mean(const Mind *mind, Effector effector);

#endif
