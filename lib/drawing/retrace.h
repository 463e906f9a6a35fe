// A reversing pen that goes over its own stroke again takes it away. This finds such pairs.
#ifndef ELSIE_DRAWING_RETRACE_H
#define ELSIE_DRAWING_RETRACE_H

#include "drawing/display_list.h"

// For each of the first `count` items, whether it is one of a pair; for the caller to free. NULL if
// memory is short.
bool *retrace_find(const DisplayList *display_list, size_t count);

#endif
