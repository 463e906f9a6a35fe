// Values as text.
#ifndef ELSIE_DATA_PRINT_H
#define ELSIE_DATA_PRINT_H

#include "data/word.h"

typedef struct {
  bool bare;     // no brackets round the outermost list, as `print` has it
  bool readable; // with the bars that it takes to read words back the same
  bool exact;    // and the digits, for numbers
  bool limit_depth, limit_width;
  size_t depth, width; // beyond these, ... stands for the rest
} PrintStyle;

// Stops early if the text fills up.
void print_value(Store *store, Text *text, Value value, PrintStyle style);

// As an expression that outputs it: a word gets its quote.
void print_literal(Store *store, Text *text, Value value, bool exact);

// These strings last until the machine next runs. The first is what `print` would show; the second
// is what `show` would, cut short and made safe for a message.
const char *value_string(Store *store, Value value);
const char *describe(Store *store, Value value);

#endif
