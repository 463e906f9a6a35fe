#include "session/session.h"

#include <inttypes.h>
#include <strings.h>

#include "data/print.h"

static void on_mark(void *data, Heap *heap) { undo_mark(&((Session *)data)->undo_history, heap); }

static void add_frame(Session *session, double wait) {
  Picture picture;
  if (simulation_picture(&session->logo->simulation, &picture))
    animation_add(&session->animation, picture.drawing, picture.scene, wait);
}

static void on_step(void *data) {
  Session *session = data;
  Simulation *simulation = &session->logo->simulation;
  if (session->steps++ == session->most_steps)
    fail(logo_store(session->logo), HALT_QUIETLY, "That was the last step");
  bool is_played = simulation->phase != PHASE_IDLE || simulation->pace > 0;
  if (simulation->animation && animation_step(&session->animation, is_played))
    add_frame(session, 0);
}

static void on_wait(void *data, double seconds) {
  Session *session = data;
  if (animation_wait(&session->animation)) add_frame(session, seconds);
}

// Could what follows the word `export` name a GIF? It could not if it is another quoted name.
static bool may_name_gif(const char *input) {
  input += strspn(input, " \t");
  size_t length = strcspn(input, " \t\r\n]);");
  return *input != '"' || memchr(input, '|', length) || memchr(input, '\\', length) ||
         length < strlen(".gif") ||
         strncasecmp(input + length - strlen(".gif"), ".gif", strlen(".gif")) == 0;
}

// An animation costs time and memory, so one is kept only for a program that may `export` it.
static void on_source(void *data, const Source *source) {
  for (const char *at = source->text; (at = strpbrk(at, "eE")); at++)
    if (strncasecmp(at, "export", strlen("export")) == 0 &&
        strncasecmp(at, "exportplot", strlen("exportplot")) != 0 &&
        may_name_gif(at + strlen("export")))
      session_record_animation(data);
}

void session_open(Session *session, Logo *logo, uint64_t seed, Notation notation) {
  *session = (Session){.logo = logo, .most_steps = UINT64_MAX, .left_over = NOTHING};
  transcript_open(&session->undo_history.transcript, logo, seed, notation);
  logo->session = (SessionHooks){.source = on_source, .mark = on_mark, .data = session};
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
  session->logo->session.wait = on_wait;
  session->logo->session.step = on_step;
}

void session_start(Session *session, const Source *source) {
  session->steps = 0;
  session->hold_up = (HoldUp){0};
  session->definitions = session->logo->definitions;
  undo_begin_line(&session->undo_history, session->logo);
  session->left_over = NOTHING;
  if (!source) return;
  logo_start(session->logo, source);
}

Outcome session_resume(Session *session, int64_t fuel) {
  Outcome outcome = logo_resume(session->logo, fuel, &session->left_over);
  session->undo_history.is_aside |= session->logo->has_conversed;
  return outcome;
}

bool session_is_held_up(Session *session, double now, Text *note) {
  enum { PATIENCE = 2 };
  const Simulation *simulation = &session->logo->simulation;
  const Launch *launch = simulation_running_launch(simulation);
  const Turtle *turtle = launch ? launch_turtle(simulation, launch) : NULL;
  HoldUp *held = &session->hold_up;
  if (!turtle || session->logo->wait.kind != WAIT_NOTHING || held->process != launch->process ||
      held->step != simulation->world->steps)
    *held = (HoldUp){turtle ? launch->process : NULL, simulation->world->steps, now, held->is_told};
  if (!turtle || held->is_told || now - held->since < PATIENCE) return false;
  text_format(note,
              "%s.%" PRIu64 " is holding up tick %" PRIu64 ": its process loops without moving, so "
              "no other turtle gets a turn. Put wait 1 in the loop.",
              world_kind(simulation->world, turtle->kind)->name, turtle->number,
              simulation->world->ticks);
  return held->is_told = true;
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

// Can it be put in brackets? A comment would hide the closing one, and `to` cannot be run there.
static bool can_wrap(const Session *session, const char *entry) {
  const Transcript *transcript = &session->undo_history.transcript;
  return transcript->notation == NOTATION_LOGO && !strchr(entry, ';') &&
         session->logo->definitions == session->definitions;
}

// In a file, an error would be reported again, and a value that is left over would be one. So such
// an entry is kept only if later ones may rest on what it did to the world, and it is wrapped.
bool session_record_entry(Session *session, const char *entry, Outcome outcome) {
  if (outcome == OUTCOME_DONE && same(session->left_over, NOTHING))
    return session_record(session, entry);
  ErrorCode code = logo_store(session->logo)->error.code;
  bool fails_alike = outcome == OUTCOME_FAILED && code > ERROR_TOO_DEEP && code < HALT_INTERRUPTED;
  bool is_kept = (outcome == OUTCOME_DONE || fails_alike) && can_wrap(session, entry) &&
                 snapshot_has_passed(&session->undo_history.before, session->logo);
  Text wrapped = {0};
  text_format(&wrapped, fails_alike ? "catch \"error [%s]" : "ignore run [%s]", entry);
  bool has_drawn = session_record(session, is_kept ? text_string(&wrapped) : NULL);
  text_free(&wrapped);
  return has_drawn;
}
