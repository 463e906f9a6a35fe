// The words for the mistakes that both the machine and --check find. Each of these sets the store's
// error, and leaves it to the caller to throw or report.
#ifndef ELSIE_DIAGNOSE_MESSAGES_H
#define ELSIE_DIAGNOSE_MESSAGES_H

#include "compile/tree.h"

void mistake_in_parse(Store *store, const Node *node);
void mistake_input_count(Store *store, const char *procedure, bool too_few);
void mistake_unknown(Store *store, Value word);
void mistake_unknown_by_name(Store *store, const Name *name);
void mistake_no_value(Store *store, Value name);
void mistake_no_output(Store *store, const char *producer, const char *consumer);
void mistake_reserved(Store *store, const Name *name, Place title);
void mistake_unused(Store *store, ErrorCode code, const char *value);

// Adds the likely hint, if there is one, for the error that was set at `node`. It may be slow, so
// it is kept for errors that a person will see. `inside` is the procedure that was running, or
// NULL.
void advise(Store *store, const Node *node, const Procedure *inside);

// How a call is written, as in: forward distance
const char *usage_of(Store *store, const Procedure *procedure);

#endif
