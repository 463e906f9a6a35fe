// Standard input, which may be a terminal. There is one for the process: programs and the prompt
// all take from the same queue. A terminal's mouse reports come this way too, and are taken out.
#ifndef ELSIE_CLI_TERMINAL_KEYBOARD_H
#define ELSIE_CLI_TERMINAL_KEYBOARD_H

#include "runtime/input_queue.h"

InputQueue *keyboard_queue(void);

// Is there something to read, within that time? It may be the end of input.
bool keyboard_is_ready(int milliseconds);

// Adds what is ready to the queue, and must be called only when something is. True once a line or
// the input has ended.
bool keyboard_fill(void);

// For the line editor, which reads the terminal itself but must take what is queued first. `pop`
// gives EOF if the queue is empty.
int keyboard_pop(void);
bool keyboard_has_queued(void);

// On a terminal, takes keys as they are pressed and does not echo them; or goes back to lines.
void keyboard_use_key_mode(void);
void keyboard_use_line_mode(void);

typedef struct {
  enum { MOUSE_MOVED, MOUSE_PRESSED, MOUSE_RELEASED } action;
  int button;      // as in Mouse
  int column, row; // from 1
} MouseReport;

// Has the terminal report the mouse, until `keyboard_use_line_mode`. Meanwhile it cannot select
// text. `keyboard_fill` passes each report to the handler.
typedef void MouseHandler(void *data, MouseReport report);
void keyboard_report_mouse(MouseHandler *handler, void *data);

#endif
