// What is seen of a run on a terminal: the live view and its pace, progress, and the last picture.
#ifndef ELSIE_CLI_TERMINAL_LIVE_VIEW_H
#define ELSIE_CLI_TERMINAL_LIVE_VIEW_H

#include "cli/terminal/screen.h"
#include "runtime/logo.h"

// Enough to tell, at no cost, that a run has done something to the picture.
typedef struct {
  uint64_t steps, births;
  size_t items;
} Activity;

typedef struct {
  Logo *logo;
  Screen screen;
  const Drawing *target;
  Picture stand_in; // its drawing is NULL if there is none
  bool has_terminal;
  bool is_live;     // the picture is shown while it is being drawn
  bool shares_text; // what is printed goes to the terminal too
  bool was_split;   // before the terminal was lent

  // Of the run in hand. Times are by `clock_now`.
  bool is_running;
  Activity at_start;
  int rows_printed;
  double started, quiet_since, next_frame, next_progress, next_step;
} LiveView;

void live_view_open(LiveView *view, Logo *logo, const Options *options);
void live_view_close(LiveView *view);

// Brings the live view up to date, opening it if need be.
void live_view_show(LiveView *view);

// Shows a drawing faintly beneath the picture, until it is replaced or is NULL. It is borrowed.
void live_view_set_target(LiveView *view, const Drawing *target);

// Shows this in place of the Logo's picture and the target, until one with no drawing is given. It
// is borrowed.
void live_view_set_stand_in(LiveView *view, Picture picture);

// Shows a remark or a lesson's text above the prompt, with its lines folded to fit the terminal.
void live_view_say(LiveView *view, const char *text);

// The same, more faintly.
void live_view_say_dim(LiveView *view, const char *text);

// Shows the finished picture among the text, if there is one.
void live_view_print_picture(LiveView *view);
bool picture_is_blank(const Simulation *simulation);

// After a resize or a suspension.
void live_view_lay_out(LiveView *view);

// Says what the command is busy with, if that is likely to take long; NULL when it is done.
void live_view_mention(LiveView *view, const char *work);

// Rubs out the ^C that the terminal has echoed.
void live_view_wipe_row(LiveView *view);

// In steps a second; 0 if steps are not to be held back.
double live_view_pace(const LiveView *view);
void live_view_await_step(LiveView *view);
void live_view_sleep_until(LiveView *view, double time);

// These follow a run: `attend` at each pause, `idle` while it waits for keys, and `lend` before and
// after an editor has the terminal.
void live_view_begin_run(LiveView *view);
void live_view_end_run(LiveView *view);
void live_view_attend(LiveView *view);
void live_view_idle(LiveView *view);
void live_view_note_output(LiveView *view, Span text, bool is_message);
void live_view_lend(LiveView *view, bool is_lent);

#endif
