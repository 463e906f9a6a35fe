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
  bool has_terminal;
  bool is_live;     // the picture is shown while it is being drawn
  bool shares_text; // what is printed goes to the terminal too
  bool was_split;   // before the terminal was lent

  // Of the run in hand. Times are by `clock_now`.
  bool is_running;
  Activity at_start;
  int rows_printed;
  double started, quiet_since, next_frame, next_progress, next_step;
} Display;

void display_open(Display *display, Logo *logo, const Options *options);
void display_close(Display *display);

// Brings the live view up to date, opening it if need be.
void display_show(Display *display);

// Shows a drawing faintly beneath the picture, until it is replaced or is NULL. It is borrowed.
void display_set_target(Display *display, const Drawing *target);

// Shows a remark or a lesson's text above the prompt, with its lines folded to fit the terminal.
void display_say(Display *display, const char *text);

// The same, more faintly.
void display_murmur(Display *display, const char *text);

// Shows the finished picture among the text, if there is one.
void display_print_picture(Display *display);
bool picture_is_blank(const Stage *stage);

// After a resize or a suspension.
void display_lay_out(Display *display);

// Says what the command is busy with, if that is likely to take long; NULL when it is done.
void display_mention(Display *display, const char *work);

// Rubs out the ^C that the terminal has echoed.
void display_wipe_row(Display *display);

// These follow a run: see Console.
void display_begin_run(Display *display);
void display_end_run(Display *display);
void display_attend(Display *display);
void display_idle(Display *display);
void display_step(Display *display);
void display_overhear(Display *display, Span text, bool is_message);
void display_lend(Display *display, bool is_lent);

#endif
