// All that a Logo needs from the program round it: a terminal, a web page or a test. That program,
// the *front end*, fills in a Host and runs this loop:
//
//   logo_start(logo, source);
//   while (logo_resume(logo, fuel, &left_over) == OUTCOME_PAUSED)
//     (do what `logo->wait` asks; redraw if it is time to)
//
// Logo never blocks: a word that needs a key, or time to pass, pauses the run and says so in a
// Wait. To stop a run, call `logo_interrupt` and resume it once more.
#ifndef ELSIE_RUNTIME_HOST_H
#define ELSIE_RUNTIME_HOST_H

#include "base/vec.h"
#include "runtime/input_queue.h"

typedef enum {
  CHANNEL_OUTPUT, // what the program prints
  CHANNEL_MESSAGE // errors and notes
} Channel;

// The front end keeps this up to date: see session/pointer.h.
typedef struct {
  Vec at, clicked_at; // in steps: where it is, and where a button was last pressed
  int button;         // the last one pressed: 1 left, 2 right, 3 middle; `button` resets it to 0
  bool is_down;
  bool has_unseen_press; // `buttonp` resets it, so that the quickest click is seen once
  bool is_used;          // set by any word that reads the mouse
} Mouse;

// Any member may be zero. With a zeroed Host, output is dropped, input is at its end, and no word
// waits.
typedef struct {
  void *data; // the first input of each function

  // These two are false, with errno set, if the text could not be written.
  bool (*write)(void *data, Channel channel, Span text);
  bool (*flush)(void *data);

  // With `clears`, the text from there on is erased.
  void (*move_cursor)(void *data, size_t column, size_t row, bool clears);

  int (*columns)(void *data); // how many characters fit on a line of the output

  InputQueue *keyboard; // keys come whole, as a terminal sends them: the up arrow is ESC [ A
  void (*poll_keyboard)(void *data); // adds any keys that have been pressed, without waiting
  Mouse *mouse;
  void (*poll_mouse)(void *data); // called before each reading of the mouse
  void (*start_tone)(void *data, double hertz, double seconds);
  double (*time)(void *data); // in seconds since the start of 1970

  // Asked before each step of the turtles. If it is true, the run pauses with WAIT_STEP.
  bool (*holds_step)(void *data);

  // Adds what the command prints to `output`. False, with errno set, if it could not be started.
  bool (*run_shell)(void *data, const char *command, Text *output);

  bool has_editor;
  bool has_typist;      // a person is at the keyboard, so its input has no end and echoes itself
  bool is_watched;      // a person sees the output, so `wait` takes time
  bool shares_screen;   // messages appear among the output
  bool takes_colour[2]; // may a Channel's text hold a terminal's colour codes?
} Host;

// Why a run has paused, and what the front end should do before it resumes.
typedef enum {
  WAIT_NOTHING,   // the fuel is used up, or the trap was raised
  WAIT_LINE,      // add a line to the keyboard, or end it; show `text` as a prompt unless it is ""
  WAIT_KEY,       // add a key to the keyboard, or end it
  WAIT_CLOCK,     // let `seconds` pass
  WAIT_STEP,      // a step is due: see `holds_step`
  WAIT_STATEMENT, // see vm/debugger.h
  WAIT_EDIT_TEXT, // let the user change `text`; set `has_failed` if she could not
  WAIT_EDIT_FILE, // the same for the file whose path is `text`
} WaitKind;

typedef struct {
  WaitKind kind;
  Text text;
  double seconds;
  bool has_failed;
} Wait;

#endif
