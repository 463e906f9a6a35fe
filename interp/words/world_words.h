// What a file of words for the turtle and the world includes: the turtle in use, the world's kinds
// of input and output, and its faults as Logo's errors.
#ifndef ELSIE_WORDS_WORLD_WORDS_H
#define ELSIE_WORDS_WORLD_WORDS_H

#include "data/suggest.h"
#include "words/declare.h"
#include "world/behaviour/targets.h"
#include "world/population.h"

// Words reach the world only through this. Any command that does is taken to be changing it, so
// that `undo` hears of it. Other words are taken to be asking questions.
static inline Simulation *simulation_of(const Call *call) {
  Simulation *simulation = &logo_of(call)->simulation;
  if (__builtin_expect(simulation->is_watched, false) && call->procedure &&
      call->procedure->declaration->outputs == OUTPUTS_NEVER)
    simulation_back_up(simulation);
  return simulation;
}

static inline World *world_of(const Call *call) { return simulation_of(call)->world; }

// For a word that changes the world although it outputs, or after it has run Logo.
static inline World *world_to_change(const Call *call) {
  simulation_prepare_change(simulation_of(call));
  return world_of(call);
}

static inline Value id_value(TurtleId id) { return number_value((double)(int64_t)id); }
static inline TurtleId as_id(Value value) { return (TurtleId)(int64_t)as_number(value); }

__attribute__((cold)) Turtle *turtle_after_death(Call *call);

// The turtle in use.
static inline Turtle *self(Call *call) {
  Turtle *turtle = world_turtle(world_of(call), as_id(simulation_of(call)->turtle->value));
  return turtle ? turtle : turtle_after_death(call);
}

// Failing.

_Noreturn void fail_world(Call *call);

// For a function of the world's that is false on a fault.
static inline void must(Call *call, bool succeeded) {
  if (!succeeded) fail_world(call);
}

// "I don't know the kind ligth", with the best suggestion or, failing that, the advice.
_Noreturn void fail_unknown(Call *call, const char *what, Suggestion suggestion,
                            const char *advice);
Suggestion suggest_kind(const World *world, const char *wrong);

// Inputs. Each fails with a message that says what it should be.

_Noreturn void reject_large(Call *call, Value input);

// A number that the world takes.
static inline double amount_input(Call *call, size_t index) {
  double number = number_input(call, index);
  if (!world_takes(number)) reject_large(call, call->inputs[index]);
  return number;
}

static inline double amount_input_or(Call *call, size_t index, double otherwise) {
  return index < call->count ? amount_input(call, index) : otherwise;
}

double size_input(Call *call, size_t index);     // 0 or more
double positive_input(Call *call, size_t index); // more than 0
double limit_input(Call *call, size_t index);    // 0 or more, or "none for infinity

// A list of exactly that many. `need` is as for `reject`.
void amounts_from(Call *call, Value list, double *numbers, size_t count, const char *need);
Vec point_from(Call *call, Value list);
static inline Vec point_input(Call *call, size_t index) {
  return point_from(call, call->inputs[index]);
}

// A list of points, in the simulation's working space.
Path *path_input(Call *call, size_t index);

// The place of a word in a list that ends with NULL, whatever its case.
size_t choice_input(Call *call, size_t index, const char *what, const char *const *choices);

// A list of instructions, with a copy of the variables that are local here.
Opaque closure_input(Call *call, size_t index);

// A word as the world compares it, whatever its case.
Opaque label_from(Call *call, Value word);
static inline Opaque label_input(Call *call, size_t index) {
  return label_from(call, call->inputs[index]);
}
static inline const char *label_text(Opaque label) { return as_name((Value){label})->key; }

// These accept an unknown kind, and record its name. Sensing such a kind is an error. The first
// takes a kind or a name, and the second a point too.
Target named_from(Call *call, Value word);
Target target_input(Call *call, size_t index);
KindId kind_input(Call *call, size_t index);

// A kind that is known, and can have members.
KindId members_input(Call *call, size_t index);

// Numbers, names, #rrggbb or lists of parts. In colours.c.
Colour colour_input(Call *call, size_t index);

// Outputs.

static inline Value pair_value(Call *call, Vec pair) {
  return LIST(call->store, number_value(pair.x + 0.0), number_value(pair.y + 0.0)); // never -0
}

Value path_value(Call *call, const Path *path);
Value limit_value(Call *call, double limit);
Value label_value(Call *call, Opaque label);

// A direct-mapped cache, by a word's address, of the slot or the kind that it last stood for.
static inline uint32_t *name_hint(const Call *call, Value word) {
  Simulation *simulation = &logo_of(call)->simulation;
  return &simulation->name_hints[word.bits / sizeof(Pair) / 2 % COUNT_OF(simulation->name_hints)];
}

Value turtle_make_name(Call *call, const Turtle *turtle);

// Its name as a word, which is made once and kept.
static inline Value turtle_name(Call *call, Turtle *turtle) {
  if (!turtle->name) turtle->name = turtle_make_name(call, turtle).bits;
  *name_hint(call, (Value){turtle->name}) = id_slot(turtle->id);
  return (Value){turtle->name};
}

// The turtle whose name is this very word, if `turtle_name` has output it recently; otherwise NULL.
// That is the usual case, as in `ask neighbors ...`, and saves parsing the name.
static inline Turtle *recently_named(const Call *call, const World *world, Value word) {
  uint32_t slot = *name_hint(call, word);
  bool is_right =
      is_text(word) && slot < world->turtles.count && world->turtles.items[slot].name == word.bits;
  return is_right ? &world->turtles.items[slot] : NULL;
}

// Moves.

// Hides the last bits of rounding, so that a turtle that has walked a triangle is at [0 0].
static inline double tidied(double number) {
  double whole = number + 0x1.8p52 - 0x1.8p52; // as rint, which is slow without SSE4
  return (fabs(number - whole) < 1e-10 ? whole : number) + 0.0;
}

static inline Value angle_value(double degrees) {
  return number_value(angle_normal(tidied(degrees)));
}

#endif
