// Standard input, which may be a terminal. There is one for the process: programs and the prompt
// all take from the same queue.
#ifndef ELSIE_CLI_TERMINAL_KEYBOARD_H
#define ELSIE_CLI_TERMINAL_KEYBOARD_H

#include "runtime/input_queue.h"

InputQueue *keyboard_queue(void);

// Is there something to read, within that time? It may be the end of input.
bool keyboard_is_ready(int milliseconds);

// Adds what is ready to the queue, and must be called only when something is. True once a line or
// the input has ended.
bool keyboard_fill(void);

// For whoever reads the terminal directly. A byte that has been read too soon is kept for the next
// reader; taking one gives EOF if there is none.
void keyboard_keep_ahead(char byte);
int keyboard_take_ahead(void);
bool keyboard_has_ahead(void);

// On a terminal, takes keys as they are pressed and does not echo them; or goes back to lines.
// Going back is safe in a signal handler.
void keyboard_take_keys(void);
void keyboard_take_lines(void);

#endif
