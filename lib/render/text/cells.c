#include "render/text/cells.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { BRAILLE_BLANK = 0x2800, RIGHT_HALF = -1 };

bool cells_open(Cells *grid, int columns, int rows, bool in_colour) {
  *grid = (Cells){.columns = columns, .rows = rows, .in_colour = in_colour};
  grid->cells = calloc((size_t)columns * (size_t)rows, sizeof(Cell));
  return grid->cells != NULL;
}

void cells_close(Cells *grid) {
  free(grid->cells);
  *grid = (Cells){0};
}

// The palette's cube has the levels 0, 95, 135, 175, 215 and 255.
static int cube_level(double part) {
  return part < 0.19 ? 0 : (int)clamp((part * 255 - 35) / 40, 1, 5);
}

int terminal_colour(Rgba colour) {
  return 16 + 36 * cube_level(colour.red) + 6 * cube_level(colour.green) + cube_level(colour.blue);
}

int cells_colour(const Cells *grid, Rgba colour) {
  if (grid->paper != TERMINAL_OWN) return terminal_colour(colour);
  if (terminal_colour(colour) == terminal_colour(grid->ink)) return TERMINAL_OWN;
  double lightness = rgba_lightness(colour);
  if (lightness < 0.35) colour = rgba_mix(colour, (Rgba){1, 1, 1, 1}, 0.35 - lightness);
  if (lightness > 0.75) colour = rgba_mix(colour, (Rgba){0, 0, 0, 1}, lightness - 0.7);
  return terminal_colour(colour);
}

static Rgba pixel_colour(uint32_t pixel) {
  double alpha = pixel >> 24;
  return (Rgba){(pixel >> 16 & 255) / alpha, (pixel >> 8 & 255) / alpha, (pixel & 255) / alpha, 1};
}

// A cell has one colour, so it takes that of most of its dots.
static Cell cell_of_dots(const Cells *grid, const uint32_t *corner, int width) {
  static const int bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
  Cell cell = {0};
  int lead = 0;
  for (int y = 0; y < DOTS_DOWN; y++) {
    for (int x = 0; x < DOTS_ACROSS; x++) {
      uint32_t pixel = corner[y * width + x];
      if (pixel >> 24 < 128) continue;
      cell.character |= bits[y][x];
      int colour = cells_colour(grid, pixel_colour(pixel));
      if (lead == 0) cell.colour = colour;
      lead += colour == cell.colour ? 1 : -1;
    }
  }
  return cell;
}

void cells_put_dots(Cells *grid, int column, int row, Pixels pixels, bool faint) {
  for (int y = 0; y < pixels.height / DOTS_DOWN; y++) {
    const uint32_t *line = pixels.data + (size_t)y * DOTS_DOWN * (size_t)pixels.width;
    for (int x = 0; x < pixels.width / DOTS_ACROSS; x++) {
      Cell cell = cell_of_dots(grid, line + (size_t)x * DOTS_ACROSS, pixels.width);
      if (!cell.character) continue;
      if (faint && !grid->in_colour) cell.character &= -cell.character; // its first dot alone
      cells_row(grid, row + y)[column + x] =
          (Cell){BRAILLE_BLANK + cell.character, faint ? TERMINAL_GREY : cell.colour};
    }
  }
}

static void put_character(Cells *grid, int column, int row, Cell cell, int width) {
  if (column < 0 || column + width > grid->columns || row < 0 || row >= grid->rows) return;
  Cell *at = cells_row(grid, row) + column;
  // Half of a wide character cannot be left behind.
  if (at->character == RIGHT_HALF) at[-1] = (Cell){0};
  if (column + width < grid->columns && at[width].character == RIGHT_HALF) at[width] = (Cell){0};
  at[0] = cell;
  if (width == 2) at[1] = (Cell){RIGHT_HALF, cell.colour};
}

int cells_put_text(Cells *grid, int column, int row, const char *text, int colour) {
  Text shown = {0};
  text_add_printable(&shown, text, strnlen(text, 4096));
  for (const char *next = text_string(&shown); *next && column < grid->columns;) {
    int32_t character;
    next += utf8proc_iterate((const uint8_t *)next, -1, &character);
    int width = utf8proc_charwidth(character);
    if (width > 0) put_character(grid, column, row, (Cell){character, colour}, width);
    column += width;
  }
  text_free(&shown);
  return column;
}

void cells_send(const Cells *grid, int row, int first, int end, Text *out) {
  bool has_paper = grid->in_colour && grid->paper != TERMINAL_OWN;
  if (has_paper) text_format(out, "\033[48;5;%dm", grid->paper);
  int colour = TERMINAL_OWN;
  for (const Cell *cell = cells_row(grid, row) + first; first++ < end; cell++) {
    if (cell->character == RIGHT_HALF) continue;
    if (grid->in_colour && cell->character && cell->colour != colour) {
      colour = cell->colour;
      if (colour == TERMINAL_OWN)
        text_add(out, "\033[39m");
      else
        text_format(out, "\033[38;5;%dm", colour);
    }
    text_add_character(out, cell->character ? cell->character : ' ');
  }
  if (has_paper || colour != TERMINAL_OWN) text_add(out, "\033[m");
}

void cells_print(const Cells *grid, Text *out) {
  for (int row = 0; row < grid->rows; row++) {
    int end = grid->columns;
    while (grid->paper == TERMINAL_OWN && end > 0 && !cells_row(grid, row)[end - 1].character)
      end--;
    cells_send(grid, row, 0, end, out);
    text_add_byte(out, '\n');
  }
}
