#include "render/terminal/braille.h"

#include <string.h>

#include "render/paint/ground.h"
#include "render/paint/scenery.h"
#include "render/senses/senses.h"

enum { MOST_SYMBOLS = 150, MOST_LABELS = 200 };
#define BIGGEST_SYMBOL 3.0 // dots of radius; a bigger figure is drawn in dots

static void put_text_at(Cells *grid, const View *view, Vec at, const char *text, Rgba colour) {
  Vec dot = view_pixel(view, at);
  cells_put_text(grid, (int)floor(dot.x / DOTS_ACROSS), (int)floor(dot.y / DOTS_DOWN), text,
                 cells_colour(grid, colour));
}

static void put_labels(Cells *grid, const Painter *painter, const IncrementalLayer *layer) {
  size_t shapes = layer->mark.end.shapes;
  for (size_t i = shapes > MOST_LABELS ? shapes - MOST_LABELS : 0; i < shapes; i++) {
    const Item *item = display_list_shape(layer->mark.display_list, i);
    if (item->type != ITEM_LABEL) continue;
    Text text = {0};
    if (item->pen.mode == PEN_ERASE)
      text_repeat(&text, ' ', strlen(item->label.text));
    else
      text_add(&text, item->label.text);
    Vec middle = {item->label.at.x, item->label.at.y + item->label.height / 3};
    put_text_at(grid, painter->view, middle, text_string(&text),
                scheme_colour(painter->scheme, item->pen.colour));
    text_free(&text);
  }
}

// A figure a few dots wide would be a smudge, so it is a character.
static const char *figure_symbol(const Figure *figure) {
  static const char *const arrows[] = {"▲", "◥", "►", "◢", "▼", "◣", "◄", "◤"};
  switch (figure->shape) {
  case FIGURE_LIGHT: return "☼";
  case FIGURE_FOOD: return "●";
  case FIGURE_DOT: return "•";
  default: return arrows[(int)(angle_normal(figure->heading + 22.5) / 45) % 8];
  }
}

static bool is_symbol(const Painter *painter, const Figure *figure) {
  return painter->scene->figures.count <= MOST_SYMBOLS &&
         (figure->lone || figure->radius * painter->view->zoom < BIGGEST_SYMBOL);
}

static void paint_discs(const Painter *painter, const Colouring *colouring) {
  ARRAY_EACH (const Figure, figure, &painter->scene->figures) {
    if (is_symbol(painter, figure) || is_cancelled(painter->cancel)) continue;
    Vec at = view_pixel(painter->view, figure->at);
    double radius = figure->radius * painter->view->zoom;
    if (radius < 1)
      path_rectangle(painter->surface, (Vec){floor(at.x), floor(at.y)},
                     (Vec){floor(at.x) + 1, floor(at.y) + 1});
    else
      path_circle(painter->surface, at, lesser(radius, 1e5));
    fill_with(painter->surface, figure_colour(figure, painter->scheme, colouring));
  }
}

// Its bar is made of eighths of a block. The row is padded, so that no dots show through it.
static void put_sense_row(Cells *grid, int row, const SenseRow *reading, const Scheme *scheme) {
  enum { LABEL_COLUMNS = 12, BAR_COLUMNS = 5 };
  static const char *const EIGHTHS[] = {"·", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
  int colour = reading->hue == HUE_PLAIN ? TERMINAL_OWN
                                         : cells_colour(grid, sense_colour(scheme, reading->hue));
  int column = cells_put_text(grid, 0, row, reading->label, colour);
  do column = cells_put_text(grid, column, row, " ", colour);
  while (column < LABEL_COLUMNS && column < grid->columns);
  for (int i = 0; !isnan(reading->bar) && i <= BAR_COLUMNS; i++) {
    int eighths = (int)clamp(round(8 * (fabs(reading->bar) * BAR_COLUMNS - i)), 0, 8);
    column = cells_put_text(grid, column, row, i < BAR_COLUMNS ? EIGHTHS[eighths] : " ", colour);
  }
  cells_put_text(grid, cells_put_text(grid, column, row, reading->value, TERMINAL_OWN), row, " ",
                 TERMINAL_OWN);
}

// One beneath another at the top left, for as many as fit whole. A single card needs no name.
static void put_sense_cards(Cells *grid, const Painter *painter) {
  const SenseViews *senses = &painter->scene->senses;
  int row = 0;
  for (const SenseView *view = senses->items;
       view && view < senses->items + sense_card_count(senses); view++) {
    if (row > 0 && row + 1 + view->row_count > grid->rows) return;
    if (senses->count > 1 || view->is_inspected)
      cells_put_text(grid, 0, row++, view->name, TERMINAL_GREY);
    for (size_t i = 0; i < view->row_count && row < grid->rows; i++)
      put_sense_row(grid, row++, &view->rows[i], painter->scheme);
  }
}

void braille_compose(Cells *grid, const Painter *painter, const IncrementalLayer *layer,
                     const IncrementalLayer *target) {
  const Colouring *colouring = &layer->mark.colouring;
  grid->ink = painter->scheme->ink;
  if (grid->in_colour && colouring->paper.form != COLOUR_UNSET)
    grid->paper = terminal_colour(painter->scheme->paper);
  if (painter->scene->ground.colours.count) { // by itself, so that ink takes a whole cell from it
    surface_clear(painter->surface, (Rgba){0, 0, 0, 0});
    paint_ground(painter);
    cells_put_dots(grid, 0, 0, surface_pixels(painter->surface), false);
  }
  if (target->ink) cells_put_dots(grid, 0, 0, surface_pixels(target->ink), true);
  surface_clear(painter->surface, (Rgba){0, 0, 0, 0});
  surface_draw_image(painter->surface, layer->ink);
  paint_scenery(painter);
  paint_sense_fields(painter);
  paint_discs(painter, colouring);
  paint_sense_marks(painter);
  cells_put_dots(grid, 0, 0, surface_pixels(painter->surface), false);
  put_labels(grid, painter, layer);
  put_sense_cards(grid, painter);
  ARRAY_EACH (const Figure, figure, &painter->scene->figures)
    if (is_symbol(painter, figure))
      put_text_at(grid, painter->view, figure->at, figure_symbol(figure),
                  figure_colour(figure, painter->scheme, colouring));
}

static bool cells_match(const Cells *a, const Cells *b, int row, int column) {
  return memcmp(cells_row(a, row) + column, cells_row(b, row) + column, sizeof(Cell)) == 0;
}

void braille_send(const Cells *grid, const Cells *shown, int top, int left, Text *out) {
  bool whole = !shown->cells || shown->paper != grid->paper;
  for (int row = 0; row < grid->rows; row++) {
    int first = 0, end = grid->columns;
    while (!whole && first < end && cells_match(grid, shown, row, first)) first++;
    while (!whole && first < end && cells_match(grid, shown, row, end - 1)) end--;
    if (first == end) continue;
    text_format(out, "\033[%d;%dH", top + row, left + first);
    cells_send(grid, row, first, end, out);
  }
}
