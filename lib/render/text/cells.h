// A grid of a terminal's character cells, which can show an image as braille dots.
#ifndef ELSIE_RENDER_TEXT_CELLS_H
#define ELSIE_RENDER_TEXT_CELLS_H

#include "render/paint/pixels.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

// A colour is a number in the terminal's palette, from 16 up, or the terminal's own.
enum { TERMINAL_OWN = 0, TERMINAL_GREY = 244 };

// A zeroed one is blank.
typedef struct {
  int32_t character; // -1 for the right half of a wide one
  int32_t colour;
} Cell;

typedef struct {
  Cell *cells;
  int columns, rows;
  bool in_colour;
  int paper;
  Rgba ink; // what the terminal's own colour stands for, on its own paper
} Cells;

// False if memory is short.
bool cells_open(Cells *grid, int columns, int rows, bool in_colour);
void cells_close(Cells *grid);

static inline Cell *cells_row(const Cells *grid, int row) {
  return grid->cells + (size_t)row * (size_t)grid->columns;
}

int terminal_colour(Rgba colour);

// On the terminal's own paper, which may be light or dark, colours are kept from either extreme.
int cells_colour(const Cells *grid, Rgba colour);

// Puts a dot for each pixel that is mostly opaque, starting at a cell. Faint dots are grey, or
// sparse where there is no colour.
void cells_put_dots(Cells *grid, int column, int row, Pixels pixels, bool faint);

// Puts a user's text, as much as fits, and gives the column after it.
int cells_put_text(Cells *grid, int column, int row, const char *text, int colour);

// Adds the cells of a row from `first` up to `end`, and leaves the terminal's colours plain.
void cells_send(const Cells *grid, int row, int first, int end, Text *out);

// Adds every row, each with a newline.
void cells_print(const Cells *grid, Text *out);

#endif
