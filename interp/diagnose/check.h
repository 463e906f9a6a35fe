// Finding mistakes without running: unknown procedures, variables that nothing makes, wrong numbers
// of inputs, values left over or missing, and brackets that do not balance. A first pass gathers
// what the program may make and define (first_pass.h); a second walks its trees and reports. A
// false alarm is worse than a miss, so it stays quiet wherever it cannot be sure.
#ifndef ELSIE_DIAGNOSE_CHECK_H
#define ELSIE_DIAGNOSE_CHECK_H

#include "compile/compiler.h"

typedef struct {
  const Source *(*open)(void *data, const Source *loader, const char *name); // NULL if it cannot
  void (*report)(void *data); // a finding, which is in the store's error
  void *data;
} CheckHost;

// It defines the program's procedures, so the workspace is fit for nothing else afterwards.
void check_source(Compiler *compiler, const Source *source, CheckHost host);

#endif
