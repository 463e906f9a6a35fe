// Names, which other Lisps call symbols. There is one for each spelling, whatever its letter case,
// and it is never freed. It holds a variable, a procedure and a property list.
//
// Variables use *shallow binding*: `value` is always the variable's current value. A call saves the
// old value on a stack and restores it on return (see vm/frames.h), so reading :x is one load.
//
// A name may have a *twin*: a private name with the same spelling, which is the one that the
// prelude refers to. So a pupil cannot see the prelude's variables, and if she defines her own
// `reverse`, `map` still calls the original.
#ifndef ELSIE_DATA_NAME_H
#define ELSIE_DATA_NAME_H

#include "base/table.h"
#include "data/heap.h"

// The three things that a name can stand for, in the order of a contents list.
typedef enum { ASPECT_PROCEDURE, ASPECT_VARIABLE, ASPECT_PROPERTIES, ASPECT_COUNT } Aspect;
typedef enum { FLAG_BURIED, FLAG_TRACED, FLAG_STEPPED, FLAG_COUNT } NameFlag;

struct Name {
  Value value;
  Procedure *procedure;
  Procedure *built_in; // what `procedure` is unless the user has defined it anew; or NULL
  Value properties;    // see data/properties.h
  ValueTable *property_index;
  Name *twin;                  // NULL in a private name, and until it is needed
  uint64_t stamp;              // for visiting each name once: see `names_new_stamp`
  Name *english, *translation; // see read/language.h; NULL if it has none
  uint32_t index; // in `NameTable.all`, for whoever keeps a table of their own about names
  uint32_t length;
  bool flags[FLAG_COUNT][ASPECT_COUNT];
  bool is_private;
  bool is_inherited;   // private, yet copied into a process like a local variable
  bool is_reserved;    // one of Berkeley Logo's primitives, which cannot be defined anew
  bool gives_way;      // its built-in word came after release 1: see `name_gives_way`
  bool is_unlisted;    // it works, but is left out of completion and suggestions
  bool names_variable; // see read/variable_names.h
  bool is_consulted;   // a call of it has been compiled, so changing its arity makes code stale
  char key[];          // in lower case
};

typedef struct {
  ARRAY(Name *) all; // private ones too, oldest first
  Table by_hash;     // the index in `all` of each public one
  uint64_t stamp;
} NameTable;

// Does it stand for a built-in word that a program written for release 1 cannot have meant? Such a
// word gives way to the program's own variable or NAME.lg file, and `procedurep` does not see it.
static inline bool name_gives_way(const Name *name) {
  return name->gives_way && name->procedure == name->built_in;
}

// The name that a word or number spells.
Name *name_of(Store *store, Value word);

// The same, but NULL rather than a name that has never been used.
Name *name_find(Store *store, Value word);

// `key` is in lower case.
Name *name_public(Store *store, const char *key);
Name *name_private(Store *store, const char *key);

// The name as a word that reads back as one token.
Value name_word(Store *store, const Name *name);

// To visit each name once, take a new stamp, write it in each name as it is visited, and skip any
// that has it already. Nothing needs clearing afterwards.
static inline uint64_t names_new_stamp(NameTable *names) { return ++names->stamp; }

void names_mark(const NameTable *names, Heap *heap);
void names_free(NameTable *names);

#endif
