// The words that act on what has been typed.
#include "runtime/sandbox.h"
#include "session/session.h"
#include "words/declare.h"

#define TOPIC "workspace"

static UndoHistory *undo_history_of(Call *call) {
  Session *session = session_of(logo_of(call));
  if (!session || !session->undo_history.before.drawing.display_list)
    fail(call->store, ERROR_OTHER, "%s is for use at the prompt", call_name(call));
  return &session->undo_history;
}

COMMAND(undo, "undo", "(lines)",
        "Takes back what the last line did to the drawing and the turtles, or that many lines. "
        "Lines that changed neither are not counted.",
        "forward 100 undo show pos ; => [0 0]") {
  Logo *logo = logo_of(call);
  size_t wanted = call->count ? count_input(call, 0) : 1, done = 0;
  if (logo->simulation.phase != PHASE_IDLE)
    fail(call->store, ERROR_OTHER, "Can't undo while the world is running");
  while (done < wanted && undo_last_step(undo_history_of(call), logo)) done++;
  if (done == wanted) return NOTHING;
  undo_history_of(call)->is_aside = true;
  streams_tell(logo, done ? "That is as far back as I can go.\n" : "There is nothing to undo.\n");
  return NOTHING;
}

COMMAND(savesession, "savesession", "file",
        "Writes the seed and the lines that worked, as a program that does it all again.",
        "savesession \"today.logo") {
  const char *path = path_to_write(call, 0);
  if (!undo_save(undo_history_of(call), logo_of(call), path)) fail_file(call->store, "write", path);
  logo_of(call)->changes = 0;
  return NOTHING;
}
