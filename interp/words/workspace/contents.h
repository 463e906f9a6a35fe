// Contents lists: [[procedures] [variables] [property lists]]. A word, or a list of words, names
// procedures.
#ifndef ELSIE_WORDS_WORKSPACE_CONTENTS_H
#define ELSIE_WORDS_WORKSPACE_CONTENTS_H

#include "runtime/logo.h"

typedef void ContentsVisitor(Call *call, Name *name, Aspect aspect, void *data);

void contents_visit(Call *call, Value contents, ContentsVisitor *visit, void *data);

// All that the user has made, and has not buried, in alphabetical order.
Value workspace_contents(Store *store);

#endif
