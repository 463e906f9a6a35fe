// The first pass of --check: what a program may make, define or load as it runs. It marks names
// with `is_made` and `is_defined`, and notes whatever puts a kind of finding out of reach.
#ifndef ELSIE_DIAGNOSE_FIRST_PASS_H
#define ELSIE_DIAGNOSE_FIRST_PASS_H

#include "diagnose/walk.h"

typedef struct {
  Walk walk; // first, so that a visitor can find the rest
  bool makes_any_variable, defines_any_procedure;
  bool passes_outputs; // a list that holds `output` is handed about, so any procedure may run it
  bool catches_any_list;
  bool makes_globals;             // at its top level
  uint64_t called;                // the stamp on the name of each procedure that it calls
  ListBuilder prefixes, suffixes; // of the variables whose names are put together
  ListBuilder files;              // that it loads
  ListBuilder guarded, data;      // lists that `catch "error` runs, and lists that anything may
} FirstPass;

FirstPass first_pass_new(Store *store);

// Could a variable of this name exist while the program runs?
bool first_pass_may_make(const FirstPass *first_pass, const Name *name);

// Is it called where its errors are caught, and so perhaps meant?
bool first_pass_guards(const FirstPass *first_pass, const Procedure *procedure);

#endif
