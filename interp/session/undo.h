// What each line has done, so that it can be undone or done again. Each FILE or -e counts as a
// line.
#ifndef ELSIE_SESSION_UNDO_H
#define ELSIE_SESSION_UNDO_H

#include "session/snapshot.h"
#include "session/transcript.h"

// The moment before a line that changed the drawing or the turtles.
typedef struct {
  Moment moment;
  size_t line; // its number in the transcript
} Turning;

typedef struct {
  Transcript transcript;
  ARRAY(Turning) turnings; // oldest first
  Moment before;           // the line in hand
  bool is_aside;           // that line is not for the transcript, as it saves, undoes or edits
  bool has_undone;
} Diary;

void diary_free(Diary *diary);
void diary_mark(const Diary *diary, Heap *heap);
void diary_begin_line(Diary *diary, Logo *logo);

// `text` does what the line did, or is NULL if it failed. Outputs whether the picture has changed.
bool diary_end_line(Diary *diary, Logo *logo, const char *text);

// Takes back the latest line that changed the drawing or the turtles, which may be the one in hand.
// False if there is none.
bool diary_undo(Diary *diary, Logo *logo);

// As `transcript_save`, with what the line in hand has defined so far.
bool diary_save(Diary *diary, Logo *logo, const char *path);

// Forgets what could be undone, as when a lesson clears the stage.
void diary_forget_turnings(Diary *diary);

#endif
