// The live view's picture, as bytes for a terminal. A canvas remembers what it drew and what it
// sent, so a frame costs what has changed. It sets no mode of the terminal, and asks it nothing.
#ifndef ELSIE_RENDER_TERMINAL_CANVAS_H
#define ELSIE_RENDER_TERMINAL_CANVAS_H

#include "render/picture.h"

typedef enum { CANVAS_BRAILLE, CANVAS_KITTY, CANVAS_ITERM, CANVAS_SIXEL } CanvasKind;

typedef struct {
  CanvasKind kind;
  int columns, rows;
  int cell_width, cell_height; // in pixels, or 0 if that is not known; braille has no use for them
  bool in_colour;              // for braille
  int top, left; // the screen's cell, from 1, at the corner of a live view. With 0, each frame is
                 // printed whole where the cursor is, and ends with a newline
} CanvasLayout;

typedef struct Canvas Canvas;

// After a resize, make a new one.
Canvas *canvas_new(CanvasLayout layout);
void canvas_free(Canvas *canvas);

// Shows what `target` now holds faintly beneath the picture; NULL takes it away.
void canvas_set_target(Canvas *canvas, const Drawing *target);

// Adds the bytes that bring the screen up to date, or none if it is so already. They move the
// cursor, so a live view saves and restores it. False if cancelled or short of memory.
bool canvas_frame(Canvas *canvas, const Picture *picture, Text *out);

// Finds the point under the middle of a cell of the screen, counted from 1. False if the cell is
// outside the picture.
bool canvas_point(const Canvas *canvas, int column, int row, Vec *point);

// The screen has been cleared, so the next frame is sent whole.
void canvas_forget(Canvas *canvas);

// Adds the bytes that remove an image which clearing the screen's text would leave behind.
void canvas_remove(const Canvas *canvas, Text *out);

#endif
