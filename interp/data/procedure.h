// Procedures, whether written in Logo or in C, and the declarations of the built-in ones.
#ifndef ELSIE_DATA_PROCEDURE_H
#define ELSIE_DATA_PROCEDURE_H

#include "data/word.h"

typedef struct Call Call;           // see vm/machine.h
typedef struct Code Code;           // see compile/code.h
typedef struct Intrinsic Intrinsic; // see compile/intrinsics.c

typedef Value Primitive(Call *call);

typedef enum { OUTPUTS_NEVER, OUTPUTS_ALWAYS, OUTPUTS_SOMETIMES } Outputs;

// The one description of a built-in word, from which come its arity, its help and its test.
//
// `inputs` names them in order: `size` is needed; `size?` is usual, but may be left out in
// parentheses; `(size)` is extra; `...` allows any number more. A name in brackets, `[body]`, is a
// list to run, and one in braces, `{test}`, is a template.
typedef struct {
  const char *names; // the main one first, with spaces between
  const char *inputs;
  const char *help; // NULL for a word that only the library may use
  const char *example;
  const char *topic;
  Outputs outputs;
  Primitive *run;         // NULL for a word written in Logo
  uint8_t reserved_names; // how many of the first names cannot be defined anew
} Declaration;

typedef enum { INPUT_VALUE, INPUT_INSTRUCTIONS, INPUT_TEMPLATE } InputRole;

#define ANY_NUMBER UINT32_MAX

typedef struct {
  uint32_t least, usual, most;
} Arity;

struct Procedure {
  Object object;
  Primitive *run; // NULL if it is written in Logo
  Code *code;     // NULL until it is called, and whenever its code has gone stale
  Arity arity;
  Value name;                     // a word, as it was spelt
  const Declaration *declaration; // NULL for one of the user's
  const Intrinsic *intrinsic;     // how to compile a call in line, if there is a way
  Value datum; // for a primitive made at run time, such as by `own`: what it acts on

  Value inputs;      // as `define` takes them: [a [b default] [rest] 2]
  Value lines;       // a list of lists
  uint32_t named;    // how many inputs are required or optional
  Place title, text; // its name, and all of it from `to` to `end`; nowhere if `define` made it
  bool is_macro, was_called;
  bool is_judged; // by --check, which then knows `outputs`
  Outputs outputs;
  bool is_library;
};

Procedure *procedure_from_declaration(Store *store, const Declaration *declaration, Value name);

// Fails unless `inputs` is well formed, and each line a list.
Procedure *procedure_new(Store *store, Value name, Value inputs, Value lines);

// NULL if `inputs` is well formed, or else the cell at fault.
const Pair *procedure_check_inputs(Store *store, Value inputs);

// What input number `index` (from 0) is for, in a call with `count` inputs.
InputRole procedure_input_role(const Procedure *procedure, size_t index, size_t count);

// The variable that a member of `inputs` names.
Name *input_name(Store *store, Value input);

static inline bool procedure_is_made(const Procedure *procedure) {
  return !same(procedure->datum, NOTHING);
}

// Would `make` now create an ordinary variable, though `own` or `field` has made a word of that
// name?
static inline bool name_hides_accessor(const Name *name) {
  return same(name->value, NOTHING) && name->procedure && procedure_is_made(name->procedure);
}

// What is said of that, in a run and by --check. Each takes the name.
#define HIDDEN_ACCESSOR_TEXT \
  "This makes an ordinary variable, and leaves the %s of own or field as it was"
#define HIDDEN_ACCESSOR_CURE "To change that one, use set%s."

static inline bool arity_allows(Arity arity, size_t count) {
  return count >= arity.least && count <= arity.most;
}

// Takes the next of the words that spaces separate from the front of `*words`; false at the end.
bool next_declared(const char **words, Span *word);

// Is it one of those words, in any letter case?
bool is_among(const char *words, Span word);

#endif
