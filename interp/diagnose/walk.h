// Going through all the code in a program without running it, into the lists that its words run.
#ifndef ELSIE_DIAGNOSE_WALK_H
#define ELSIE_DIAGNOSE_WALK_H

#include "compile/tree.h"

typedef struct Walk Walk;

struct Walk {
  Store *store;

  // Called for each node before its inputs. If it outputs false, they are skipped.
  bool (*visit)(Walk *walk, const Node *node, Want want);

  // May be NULL. Called for each list that is not known to be code, and for each variable that a
  // list binds.
  void (*visit_data)(Walk *walk, Value list);
  void (*visit_binding)(Walk *walk, Value name);

  const Procedure *inside; // NULL at the top level
  bool is_deferred;        // the list in hand may run much later
  bool is_unsure;          // a word earlier in the list takes an unknown number of inputs
  size_t depth;
  Tree tree;
  Object owner; // of the tree
};

// An entry is a line or a procedure: see read/entries.h.
void walk_entry(Walk *walk, Value entry);

#endif
