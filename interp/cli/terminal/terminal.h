// The terminal that the prompt and the pictures go to, which is standard error's. However the
// process ends or is suspended, the terminal is left as it was found.
#ifndef ELSIE_CLI_TERMINAL_TERMINAL_H
#define ELSIE_CLI_TERMINAL_TERMINAL_H

#include <stdio.h>

#include "base/text.h"

typedef struct {
  int columns, rows;
  int cell_width, cell_height; // in pixels, or 0 if that is not known
} TerminalSize;

typedef enum { MODE_SPLIT, MODE_PASTE, MODE_MOUSE, MODE_COUNT } TerminalMode;

// Is there one, and can it move its cursor?
bool terminal_is_capable(void);

// Is the stream a terminal, and is colour allowed there?
bool terminal_takes_colour(FILE *stream);

// False while the process is in the background.
bool terminal_is_foreground(void);
TerminalSize terminal_size(void);

// Saves its settings, and installs handlers for resizing, Ctrl-Z and crashes.
void terminal_init(void);

// Says that a mode has been set or reset, so that `terminal_restore` knows what to undo.
void terminal_note_mode(TerminalMode mode, bool is_set);
bool terminal_has_mode(TerminalMode mode);

// Switches a mode off, if it is on.
void terminal_reset_mode(TerminalMode mode);

// Resets every mode, and puts back the saved settings. Safe in a signal handler.
void terminal_restore(void);

// True once after a resize or a suspension: the screen may now hold anything.
bool terminal_take_needs_redraw(void);

// Sends the text in one piece, after what has been printed, and frees it.
void terminal_send(Text *text);

#endif
