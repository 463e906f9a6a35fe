// Values as text.
#ifndef ELSIE_DATA_PRINT_H
#define ELSIE_DATA_PRINT_H

#include "data/word.h"

typedef struct {
  bool bare;     // no brackets round the outermost list, as `print` has it
  bool readable; // words get the bars and backslashes that they need to be read back
  bool exact;    // numbers get all the digits that they need to be read back
  bool limit_depth, limit_width;
  size_t depth, width; // beyond these, ... stands for the rest
} PrintStyle;

// Stops early if the text fills up.
void print_value(Store *store, Text *text, Value value, PrintStyle style);

// As an expression that outputs it: a word gets its quote.
void print_literal(Store *store, Text *text, Value value, bool exact);

// What `print` would show. The string lasts until the machine next runs.
const char *value_string(Store *store, Value value);

// The same for what `show` would, but cut short and with no control characters, to go in a message.
const char *describe(Store *store, Value value);

#endif
