// The drawing, the turtles and the random numbers as they were at one time, to go back to.
//
// Taking a snapshot does not copy the world. It asks the simulation for a backup, and the world is
// copied only if a word is about to change it: see `simulation_prepare_change`. So one snapshot at
// a time can be open. Closing it moves the copy into the snapshot.
#ifndef ELSIE_SESSION_SNAPSHOT_H
#define ELSIE_SESSION_SNAPSHOT_H

#include "runtime/logo.h"

typedef struct {
  Backup backup; // it has no world if the world did not change
  DrawingMark drawing;
  Random random;
  Value turtle;         // the id of the one in use
  uint64_t fingerprint; // when it was opened
} Snapshot;

// A number that changes if the drawing or the turtles change while a snapshot is open.
uint64_t snapshot_fingerprint(const Simulation *simulation);

Snapshot snapshot_open(Logo *logo);

// Have the drawing or the turtles changed since it was opened?
bool snapshot_has_passed(const Snapshot *snapshot, const Logo *logo);

// False if memory was too short to copy the world, so that it cannot be restored.
bool snapshot_close(Snapshot *snapshot, Logo *logo);

void snapshot_free(Snapshot *snapshot);
void snapshot_mark(const Snapshot *snapshot, Heap *heap);

// Goes back to a closed snapshot, and frees it. Any later ones must have been restored first. It
// ends the processes launched since, and rewinds no others.
void snapshot_restore(Snapshot *snapshot, Logo *logo);

#endif
