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
} Snapshot;

// It changes whenever the drawing or the turtles do.
uint64_t snapshot_fingerprint(const Simulation *simulation);

Snapshot snapshot_take(const Logo *logo);
void snapshot_free(Snapshot *snapshot);
void snapshot_mark(const Snapshot *snapshot, Heap *heap);

// Have the drawing or the turtles changed since?
bool snapshot_has_passed(const Snapshot *snapshot, const Logo *logo);

// Ends the processes launched since, and rewinds no others. It frees the moment, which must have a
// world.
void snapshot_restore(Snapshot *snapshot, Logo *logo);

#endif
