// The first pass of --check: what a program may make, define or load as it runs. The second pass
// reports only what these facts make certain.
#ifndef ELSIE_DIAGNOSE_FIRST_PASS_H
#define ELSIE_DIAGNOSE_FIRST_PASS_H

#include "diagnose/walk.h"

typedef struct {
  bool is_made;    // it is given a value somewhere
  bool is_defined; // it is given a procedure in a way that hides how that is called
  bool is_called;
  bool is_accessor; // `own` or `field` declares it
  bool is_meant;    // it is plainly a variable too: an input, a local, or the default of that
} NameFacts;

typedef struct FirstPass {
  Walk walk; // first, so that a visitor can find the rest
  bool makes_any_variable, defines_any_procedure;
  bool passes_outputs; // a list that holds `output` is handed about, so any procedure may run it
  bool catches_any_list;
  bool makes_globals;             // at its top level
  ARRAY(NameFacts) facts;         // by the index of each name
  ListBuilder prefixes, suffixes; // of the variables whose names are put together
  ListBuilder files;              // that it loads
  ListBuilder guarded, data;      // lists that `catch "error` runs, and data that might be run
} FirstPass;

FirstPass first_pass_new(Store *store);
void first_pass_free(FirstPass *first_pass);

// The first is for changing them; its pointer is good until the next call.
NameFacts *first_pass_note(FirstPass *first_pass, const Name *name);

static inline NameFacts first_pass_facts(const FirstPass *first_pass, const Name *name) {
  return name->index < first_pass->facts.count ? first_pass->facts.items[name->index]
                                               : (NameFacts){0};
}

// Could a variable of this name exist while the program runs?
bool first_pass_may_make(const FirstPass *first_pass, const Name *name);

// Is it called where its errors are caught, so that an error may be intended?
bool first_pass_guards(const FirstPass *first_pass, const Procedure *procedure);

#endif
