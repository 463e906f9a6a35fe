// The code that runs a world is called its owner: the Logo interpreter, or the C library. These are
// the owner's values: names, instructions and the values of variables.
// The world only stores them and compares names for equality.
#ifndef ELSIE_WORLD_OPAQUE_H
#define ELSIE_WORLD_OPAQUE_H

#include <stdint.h>

typedef uint64_t Opaque;
typedef void OpaqueVisitor(void *context, Opaque value);

#endif
