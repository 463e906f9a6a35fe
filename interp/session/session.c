#include "session/session.h"

#include <strings.h>

#include "data/print.h"

static void on_mark(void *data, Heap *heap) { undo_mark(&((Session *)data)->undo_history, heap); }

static void on_step(void *data) {
  Session *session = data;
  Simulation *simulation = &session->logo->simulation;
  if (session->steps++ == session->most_steps)
    fail(logo_store(session->logo), HALT_QUIETLY, "That was the last step");
  Picture picture;
  if (simulation->animation && animation_step(&session->animation) &&
      simulation_picture(simulation, &picture))
    animation_add(&session->animation, picture.drawing, picture.scene);
}

void session_open(Session *session, Logo *logo, uint64_t seed, Notation notation) {
  *session = (Session){.logo = logo, .most_steps = UINT64_MAX, .left_over = NOTHING};
  transcript_open(&session->undo_history.transcript, logo, seed, notation);
  logo->session = (SessionHooks){.mark = on_mark, .data = session};
}

void session_close(Session *session) {
  session->logo->session = (SessionHooks){0};
  session->logo->simulation.animation = NULL;
  undo_free(&session->undo_history);
  animation_free(&session->animation);
}

void session_limit_steps(Session *session, uint64_t most) {
  session->most_steps = most;
  if (most != UINT64_MAX) session->logo->session.step = on_step;
}

void session_record_animation(Session *session) {
  session->logo->simulation.animation = &session->animation;
  session->logo->session.step = on_step;
}

// An animation costs time and memory, so one is kept only for a program that may `export` it.
static bool mentions_gif(const Source *source) {
  for (const char *dot = source->text; (dot = strchr(dot, '.')); dot++)
    if (strncasecmp(dot, ".gif", strlen(".gif")) == 0) return true;
  return false;
}

void session_start(Session *session, const Source *source) {
  session->steps = 0;
  undo_begin_line(&session->undo_history, session->logo);
  session->left_over = NOTHING;
  if (!source) return;
  if (mentions_gif(source)) session_record_animation(session);
  logo_start(session->logo, source);
}

// A line that opens an editor, or the prompt of a pause, could not be replayed.
static bool is_conversation(const Wait *wait) {
  return wait->kind == WAIT_EDIT_TEXT || wait->kind == WAIT_EDIT_FILE ||
         (wait->kind == WAIT_LINE && wait->text.length > 0);
}

Outcome session_resume(Session *session, int64_t fuel) {
  Outcome outcome = logo_resume(session->logo, fuel, &session->left_over);
  session->undo_history.is_aside |= is_conversation(&session->logo->wait);
  return outcome;
}

typedef struct {
  Session *session;
  Text *shown;
} Showing;

static void print_left_over(void *data) {
  enum { MOST_BYTES = 2000 };
  const Showing *showing = data;
  Store *store = logo_store(showing->session->logo);
  Text *value = store_scratch(store);
  value->limit = MOST_BYTES;
  print_value(store, value, showing->session->left_over, (PrintStyle){0});
  text_add_printable(showing->shown, text_string(value), value->length);
  if (value->full) text_add(showing->shown, "...");
}

bool session_left_over(Session *session, Text *shown) {
  if (same(session->left_over, NOTHING)) return false;
  error_guard(&logo_store(session->logo)->error, print_left_over, &(Showing){session, shown});
  return true;
}

bool session_record(Session *session, const char *text) {
  return undo_end_line(&session->undo_history, session->logo, text);
}

// In a file, a value that is left over would be an error.
bool session_record_entry(Session *session, const char *entry, Outcome outcome) {
  if (outcome != OUTCOME_DONE || same(session->left_over, NOTHING))
    return session_record(session, outcome == OUTCOME_DONE ? entry : NULL);
  const UndoHistory *history = &session->undo_history;
  bool can_wrap = history->transcript.notation == NOTATION_LOGO && !strpbrk(entry, "\n;");
  Text wrapped = {0};
  text_format(&wrapped, "ignore run [%s]", entry);
  bool is_kept = can_wrap && snapshot_has_passed(&history->before, session->logo);
  bool has_drawn = session_record(session, is_kept ? text_string(&wrapped) : NULL);
  text_free(&wrapped);
  return has_drawn;
}
