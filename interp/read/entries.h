// A program's text as *entries*: each is a list, which is a line to run, or a Procedure to define.
#ifndef ELSIE_READ_ENTRIES_H
#define ELSIE_READ_ENTRIES_H

#include "data/procedure.h"
#include "read/reader.h"

// A list of the next few entries, perhaps of none. They are read only when they are due, so that a
// mistake is an error only when it is reached.
Value read_entries(Reader *reader);

// NULL if the entry is a line.
static inline Procedure *entry_procedure(Value entry) {
  return is_list(entry) ? NULL : as_pointer(entry);
}

#endif
