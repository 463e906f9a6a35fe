// What is seen of a run: the live picture and its pace, progress, and the finished picture. The
// picture is in the terminal (screen.h) or in a window (window_view.h).
#ifndef ELSIE_CLI_TERMINAL_LIVE_VIEW_H
#define ELSIE_CLI_TERMINAL_LIVE_VIEW_H

#include "cli/terminal/screen.h"
#include "cli/window/window_view.h"

// Counters that change when a run moves a turtle, hatches one or draws. They are cheap to compare.
typedef struct {
  uint64_t steps, births;
  size_t items;
} Activity;

typedef struct {
  Logo *logo;
  Screen screen;
  WindowView window;
  Pointer pointer;
  Session *idle_session; // for recording drags; NULL while a run is under way or paused
  const Drawing *target;
  Picture override; // its drawing is NULL if there is none
  bool has_terminal;
  bool is_live;            // the picture is shown while it is being drawn
  bool prints_to_terminal; // what is printed goes to the terminal too
  bool was_split;          // before an editor took the terminal
  bool uses_window;
  bool wants_window;        // --view window was given
  bool is_live_in_terminal; // or would be, with no window
  bool is_dismissed;        // she closed the window during this run, so it stays closed

  // Of the current run. Times are by `clock_now`.
  bool is_running;
  Activity at_start;
  int rows_printed;
  double started, quiet_since, next_frame, next_progress, next_step;
} LiveView;

void live_view_open(LiveView *view, Logo *logo, const Options *options);
void live_view_close(LiveView *view);

// Brings the live view up to date, opening it if need be.
void live_view_show(LiveView *view);
bool live_view_is_open(const LiveView *view);

// Waits a moment for a key, and meanwhile keeps the window going. True if standard input is ready;
// keys that were pressed in the window are in the keyboard's queue.
bool live_view_await_key(LiveView *view, int milliseconds);

// For a word that reads the mouse: opens the view, and takes in what the mouse has done.
void live_view_poll_mouse(LiveView *view);

// After a program: if --view window has opened a window, waits until it is closed, or for Ctrl-C.
bool live_view_stays_open(const LiveView *view);
void live_view_await_close(LiveView *view);

// Shows a drawing faintly beneath the picture, until it is replaced or is NULL. It is borrowed.
void live_view_set_target(LiveView *view, const Drawing *target);

// Shows this in place of the Logo's picture and the target, until one with no drawing is given. It
// is borrowed.
void live_view_set_override(LiveView *view, Picture picture);

// Shows a remark or a lesson's text above the prompt, with its lines folded to fit the terminal.
void live_view_say(LiveView *view, const char *text);

// The same, more faintly.
void live_view_say_dim(LiveView *view, const char *text);

// Shows the finished picture among the text, if there is one.
void live_view_print_picture(LiveView *view);
bool picture_is_blank(const Simulation *simulation);

// After a resize or a suspension.
void live_view_redraw_all(LiveView *view);

// Says what the command is busy with, if that is likely to take long; NULL when it is done.
void live_view_show_status(LiveView *view, const char *work);

// Erases the ^C that the terminal has echoed.
void live_view_erase_echo(LiveView *view);

// In steps a second; 0 if steps are not to be held back.
double live_view_pace(const LiveView *view);
void live_view_await_step(LiveView *view);
void live_view_sleep_until(LiveView *view, double time);

void live_view_begin_run(LiveView *view);
void live_view_end_run(LiveView *view);

// These redraw if it is time to: `poll` at each pause of a busy run, `idle` while it waits for
// keys.
void live_view_poll(LiveView *view);
void live_view_idle(LiveView *view);

// Call this with all text, before it is shown.
void live_view_note_output(LiveView *view, Span text, bool is_message);

// Before and after an editor has the terminal.
void live_view_suspend(LiveView *view);
void live_view_resume(LiveView *view);

#endif
