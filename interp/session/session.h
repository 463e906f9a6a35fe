// A session: the lines that someone runs in one Logo, with what it takes to undo them, save them
// and replay them as an animation. It prints nothing. For each line or program, a front end calls:
//
//   session_start(session, source);
//   while ((outcome = session_resume(session, fuel)) == OUTCOME_PAUSED) (see runtime/host.h)
//   (report the error, or show `session_left_over`)
//   session_record_entry(session, text, outcome);
#ifndef ELSIE_SESSION_SESSION_H
#define ELSIE_SESSION_SESSION_H

#include "session/undo.h"

// The turn of a process, and since when it has lasted.
typedef struct {
  const Process *process;
  uint64_t step;
  double since;
  bool is_told;
} HoldUp;

typedef struct {
  Logo *logo; // borrowed
  UndoHistory undo_history;
  Animation animation;
  uint64_t steps, most_steps; // of the run in hand, which ends quietly at the limit
  Value left_over;            // what the last line output, or NOTHING; good until the next run
  uint64_t definitions;       // the Logo's count when that line began
  HoldUp hold_up;
} Session;

// `seed` is the one that the Logo was made with. The Session must not be moved in memory
// afterwards.
void session_open(Session *session, Logo *logo, uint64_t seed, Notation notation);

// The Logo is still to be freed.
void session_close(Session *session);

// NULL for a Logo that has none.
static inline Session *session_of(const Logo *logo) { return logo->session.data; }

void session_limit_steps(Session *session, uint64_t most);

// Keeps frames from now on, so that the run can be exported as a GIF.
void session_record_animation(Session *session);

// With a NULL source, which is one that could not be read, there is nothing to resume.
void session_start(Session *session, const Source *source);
Outcome session_resume(Session *session, int64_t fuel);

// To be asked at each pause, with the time in seconds. It is true once in a run, when one process
// has kept its turn for two seconds, and then adds a note that names the turtle and the cure.
bool session_is_held_up(Session *session, double now, Text *note);

// Adds the value that the last line left over, cut short and safe to show. False if it left none.
bool session_left_over(Session *session, Text *shown);

// One of these follows each run, if anything more is to be run. `text` does what the run did, or is
// NULL if it failed. They output whether the picture has changed.
bool session_record(Session *session, const char *text);
bool session_record_entry(Session *session, const char *entry, Outcome outcome);

#endif
