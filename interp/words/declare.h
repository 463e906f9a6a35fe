// What a file of primitives includes: the way to declare a word, and to take its inputs.
//
//   #define TOPIC "arithmetic"
//   REPORTER(sqrt, "sqrt", "number", "Outputs the square root.", "print sqrt 9 ; => 3") { ... }
//
// That is all it takes: the build lists each declaration that starts a line. The parts are a C
// name, the word's names, its inputs (see Declaration), its help, and an example that runs by
// itself. The tests run each example, and expect it to print what follows `; =>`, if anything does.
//
// Berkeley Logo's primitives have RESERVED after the example, so that no program can define them
// anew; or RESERVED_FIRST(2), if only their first two names are Berkeley's. No new word is
// reserved. A new word also gives way to a program's own variable: see `name_gives_way`.
#ifndef ELSIE_WORDS_DECLARE_H
#define ELSIE_WORDS_DECLARE_H

#include "data/number.h"
#include "data/print.h"
#include "runtime/logo.h"

#define DECLARE(word_outputs, id, word_names, word_inputs, word_help, ...) \
  static Primitive word_##id##_run;                                        \
  const Declaration word_##id##_declaration = {.names = word_names,        \
                                               .inputs = word_inputs,      \
                                               .help = word_help,          \
                                               .topic = TOPIC,             \
                                               .outputs = word_outputs,    \
                                               .run = word_##id##_run,     \
                                               .example = __VA_ARGS__};    \
  static Value word_##id##_run(__attribute__((unused)) Call *call)

#define RESERVED_FIRST(count) .reserved_names = (count)
#define RESERVED RESERVED_FIRST(UINT8_MAX)

#define COMMAND(...) DECLARE(OUTPUTS_NEVER, __VA_ARGS__)
#define REPORTER(...) DECLARE(OUTPUTS_ALWAYS, __VA_ARGS__)
#define CONTROL(...) DECLARE(OUTPUTS_SOMETIMES, __VA_ARGS__)

// The head of a Resume function, which need not use its `result`.
#define RESUME(name) \
  static Value name(__attribute__((unused)) Call *call, __attribute__((unused)) Value result)

// Each of these takes the input at `index`, or fails with a message that says what it should be.

double number_from(Call *call, Value value);
int64_t whole_from_any(Call *call, Value value);
bool truth_from(Call *call, Value value);

static inline double number_input(Call *call, size_t index) {
  Value input = call->inputs[index];
  return is_number(input) ? as_number(input) : number_from(call, input);
}

static inline int64_t whole_from(Call *call, Value value) {
  int64_t whole;
  return to_small_whole(value, &whole) ? whole : whole_from_any(call, value);
}

static inline int64_t whole_input(Call *call, size_t index) {
  return whole_from(call, call->inputs[index]);
}

size_t count_input(Call *call, size_t index); // whole, and 0 or more
bool truth_input(Call *call, size_t index);
Word *word_input(Call *call, size_t index);
Name *name_input(Call *call, size_t index);
Value list_input(Call *call, size_t index);
Array *array_input(Call *call, size_t index);

// A word as a C string, which lasts until the machine next runs.
const char *string_input(Call *call, size_t index);

// A list of from `least` to `most` numbers. Outputs how many. `need` is as for `reject`.
size_t numbers_from(Call *call, Value list, double *numbers, size_t least, size_t most,
                    const char *need);

// What `reject` should say of an index that is out of range.
const char *needs_index(Call *call, int64_t origin, size_t count);

// Fails, blaming the last input, unless the number is finite.
Value number_result(Call *call, double number);

static inline Value truth_result(const Call *call, bool truth) {
  return truth_value(call->store, truth);
}

#endif
