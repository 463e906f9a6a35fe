// The drawing, the turtles and the random numbers as they were at one moment, to go back to.
#ifndef ELSIE_SESSION_SNAPSHOT_H
#define ELSIE_SESSION_SNAPSHOT_H

#include "runtime/logo.h"

typedef struct {
  World *world; // NULL if memory was short
  DrawingMark drawing;
  Random random;
  Launches launches;
  Value turtle; // the id of the one in use
  uint64_t fingerprint;
} Moment;

// It changes whenever the drawing or the turtles do.
uint64_t moment_fingerprint(const Stage *stage);

Moment moment_take(const Logo *logo);
void moment_free(Moment *moment);
void moment_mark(const Moment *moment, Heap *heap);

// Have the drawing or the turtles changed since?
bool moment_has_passed(const Moment *moment, const Logo *logo);

// Ends the processes launched since, and rewinds no others. It frees the moment, which must have a
// world.
void moment_restore(Moment *moment, Logo *logo);

#endif
