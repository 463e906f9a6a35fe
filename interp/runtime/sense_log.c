#include "runtime/sense_log.h"

#include <string.h>

SenseUse *sense_log_entry(SenseLog *log, TurtleId turtle) {
  static SenseUse unkept;
  size_t slot = id_slot(turtle);
  if (slot >= log->count && !array_reserve(log, slot + 1 - log->count))
    return memset(&unkept, 0, sizeof unkept);
  while (log->count <= slot) array_push(log, (SenseUse){0});
  if (log->items[slot].turtle != turtle) log->items[slot] = (SenseUse){.turtle = turtle};
  return &log->items[slot];
}

void sense_log_note_feeler(SenseLog *log, TurtleId turtle, double bearing) {
  SenseUse *use = sense_log_entry(log, turtle);
  float kept = (float)angle_normal(bearing);
  for (size_t i = 0; i < use->feeler_count; i++)
    if (use->feelers[i] == kept) return;
  if (use->feeler_count == MOST_FEELERS)
    memmove(use->feelers, use->feelers + 1, --use->feeler_count * sizeof *use->feelers);
  use->feelers[use->feeler_count++] = kept;
}
