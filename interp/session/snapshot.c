#include "session/snapshot.h"

#include "base/hash.h"

static bool world_has_changed(const Simulation *simulation) {
  const Backup *backup = &simulation->backup;
  return backup->was_wanted && !(backup->world && world_equal(backup->world, simulation->world));
}

uint64_t snapshot_fingerprint(const Simulation *simulation) {
  const Drawing *drawing = simulation->drawing;
  uint64_t facts[] = {simulation->revision + world_has_changed(simulation), drawing_count(drawing),
                      (uintptr_t)drawing->display_list, simulation->turtle->value.bits};
  return hash_block(hash_block(HASH_START, facts, sizeof facts), &drawing->colouring,
                    sizeof drawing->colouring);
}

static Backup take_backup(Simulation *simulation) {
  Backup backup = simulation->backup;
  bool has_changed = world_has_changed(simulation);
  if (!has_changed) backup_free(&backup);
  simulation->revision += has_changed;
  simulation->backup = (Backup){0};
  simulation->is_watched = false;
  return backup;
}

Snapshot snapshot_open(Logo *logo) {
  Simulation *simulation = &logo->simulation;
  Backup unwanted = take_backup(simulation);
  backup_free(&unwanted);
  simulation->is_watched = true;
  return (Snapshot){.drawing = drawing_mark(simulation->drawing),
                    .random = logo->random,
                    .turtle = simulation->turtle->value,
                    .fingerprint = snapshot_fingerprint(simulation)};
}

bool snapshot_has_passed(const Snapshot *snapshot, const Logo *logo) {
  return snapshot->fingerprint != snapshot_fingerprint(&logo->simulation);
}

bool snapshot_close(Snapshot *snapshot, Logo *logo) {
  snapshot->backup = take_backup(&logo->simulation);
  return snapshot->drawing.display_list && (snapshot->backup.world || !snapshot->backup.was_wanted);
}

void snapshot_free(Snapshot *snapshot) {
  backup_free(&snapshot->backup);
  drawing_mark_release(&snapshot->drawing);
  *snapshot = (Snapshot){0};
}

void snapshot_mark(const Snapshot *snapshot, Heap *heap) { backup_mark(&snapshot->backup, heap); }

void snapshot_restore(Snapshot *snapshot, Logo *logo) {
  Simulation *simulation = &logo->simulation;
  Backup *backup = &snapshot->backup;
  if (backup->world) {
    Backup replaced = {simulation->world, simulation->launches, true};
    simulation->world = backup->world;
    simulation->launches = backup->launches;
    simulation->has_void_launches = true; // some may have run to their end since
    simulation->revision++;
    *backup = replaced;
  }
  drawing_rewind(simulation->drawing, &snapshot->drawing);
  logo->random = snapshot->random;
  simulation->turtle->value = snapshot->turtle;
  snapshot_free(snapshot);
}
