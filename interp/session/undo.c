#include "session/undo.h"

// Old steps are forgotten sooner when they hold a great deal.
enum { MOST_UNDO_STEPS = 1000, MOST_BYTES = 256 << 20, BYTES_AN_ITEM = 32 };

void undo_forget_steps(UndoHistory *undo_history) {
  ARRAY_EACH (UndoStep, undo_step, &undo_history->steps) snapshot_free(&undo_step->snapshot);
  array_free(&undo_history->steps);
}

void undo_free(UndoHistory *undo_history) {
  undo_forget_steps(undo_history);
  snapshot_free(&undo_history->before);
  transcript_free(&undo_history->transcript);
}

void undo_mark(const UndoHistory *undo_history, Heap *heap) {
  ARRAY_EACH (const UndoStep, undo_step, &undo_history->steps)
    snapshot_mark(&undo_step->snapshot, heap);
  snapshot_mark(&undo_history->before, heap);
}

static void take_before(UndoHistory *undo_history, Logo *logo) {
  snapshot_free(&undo_history->before);
  undo_history->before = snapshot_open(logo);
}

void undo_begin_line(UndoHistory *undo_history, Logo *logo) {
  undo_history->is_aside = undo_history->has_undone = false;
  take_before(undo_history, logo);
  transcript_begin_line(&undo_history->transcript, logo);
}

// Roughly. A display list that was cleaned away counts against the last undo step that holds it.
static size_t bytes_held(const UndoHistory *undo_history) {
  size_t bytes = 0;
  for (size_t i = 0; i + 1 < undo_history->steps.count; i++) {
    const Snapshot *snapshot = &undo_history->steps.items[i].snapshot;
    const World *world = snapshot->backup.world;
    const World *next = undo_history->steps.items[i + 1].snapshot.backup.world;
    if (world) bytes += world_size(world, next);
    if (snapshot->drawing.display_list !=
        undo_history->steps.items[i + 1].snapshot.drawing.display_list)
      bytes += display_list_end(snapshot->drawing.display_list).count * BYTES_AN_ITEM;
  }
  return bytes;
}

// Closes the snapshot from before the line in hand, and keeps it if the line has changed anything.
static bool add_step(UndoHistory *undo_history, Logo *logo) {
  bool has_changed = snapshot_has_passed(&undo_history->before, logo);
  if (!snapshot_close(&undo_history->before, logo)) {
    undo_forget_steps(undo_history); // or `undo` would take back two lines for one
    return has_changed;
  }
  if (!has_changed) return false;
  array_push(&undo_history->steps,
             (UndoStep){undo_history->before, undo_history->transcript.lines.count});
  undo_history->before = (Snapshot){0};
  while (undo_history->steps.count > MOST_UNDO_STEPS || bytes_held(undo_history) > MOST_BYTES) {
    UndoStep *oldest = undo_history->steps.items;
    snapshot_free(&oldest->snapshot);
    memmove(oldest, oldest + 1, --undo_history->steps.count * sizeof *oldest);
  }
  return true;
}

bool undo_end_line(UndoHistory *undo_history, Logo *logo, const char *text) {
  bool has_drawn = add_step(undo_history, logo);
  snapshot_free(&undo_history->before);
  transcript_end_line(&undo_history->transcript, logo, undo_history->is_aside ? NULL : text,
                      has_drawn);
  return has_drawn || undo_history->has_undone;
}

bool undo_last_step(UndoHistory *undo_history, Logo *logo) {
  add_step(undo_history, logo);
  if (undo_history->steps.count == 0) {
    take_before(undo_history, logo);
    return false;
  }
  UndoStep undo_step = array_pop(&undo_history->steps);
  snapshot_restore(&undo_step.snapshot, logo);
  take_before(undo_history, logo);
  transcript_take_back(&undo_history->transcript, logo, undo_step.line);
  undo_history->is_aside = undo_history->has_undone = true;
  return true;
}

bool undo_save(UndoHistory *undo_history, Logo *logo, const char *path) {
  transcript_end_line(&undo_history->transcript, logo, NULL, false);
  transcript_begin_line(&undo_history->transcript, logo);
  undo_history->is_aside = true;
  return transcript_save(&undo_history->transcript, logo, path);
}
