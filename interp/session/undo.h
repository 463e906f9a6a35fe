// What each line has done, so that it can be undone or done again. Each FILE or -e counts as a
// line.
#ifndef ELSIE_SESSION_UNDO_H
#define ELSIE_SESSION_UNDO_H

#include "session/snapshot.h"
#include "session/transcript.h"

// How things were before a line that changed the drawing or the turtles.
typedef struct {
  Snapshot snapshot;
  size_t line; // its number in the transcript
} UndoStep;

typedef struct {
  Transcript transcript;
  ARRAY(UndoStep) steps; // oldest first
  Snapshot before;       // the line in hand
  bool is_aside;         // that line is not for the transcript, as it saves, undoes or edits
  bool has_undone;
} UndoHistory;

void undo_free(UndoHistory *undo_history);
void undo_mark(const UndoHistory *undo_history, Heap *heap);
void undo_begin_line(UndoHistory *undo_history, Logo *logo);

// `text` does what the line did, or is NULL if it failed. Outputs whether the picture has changed.
bool undo_end_line(UndoHistory *undo_history, Logo *logo, const char *text);

// Takes back the latest line that changed the drawing or the turtles, which may be the one in hand.
// False if there is none.
bool undo_last_step(UndoHistory *undo_history, Logo *logo);

// As `transcript_save`, with what the line in hand has defined so far.
bool undo_save(UndoHistory *undo_history, Logo *logo, const char *path);

// Forgets what could be undone, as when a lesson clears the world and the drawing.
void undo_forget_steps(UndoHistory *undo_history);

#endif
