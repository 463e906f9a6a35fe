// A plot as lines of text: a legend, then braille curves between axes of box-drawing characters.
#include <string.h>

#include "render/formats/export.h"
#include "render/paint/axis.h"
#include "render/paint/line_batcher.h"
#include "render/text/cells.h"

enum { MARKS_ON_A_SERIES = 4 };

typedef struct {
  Cells grid;
  const Plot *plot;
  Axis x, y;
  int left, top, columns, rows; // of the area inside the axes
} TextChart;

// With no colour, series are told apart by marks.
static const char *series_mark(const TextChart *chart, size_t which) {
  static const char *const marks[] = {"*", "o", "+", "x", "#", "@", "%", "&"};
  return chart->grid.in_colour ? "━" : marks[which % COUNT_OF(marks)];
}

static void put_legend(TextChart *chart) {
  int column = chart->left;
  for (size_t i = 0; i < chart->plot->series.count; i++) {
    column = cells_put_text(&chart->grid, column, 0, series_mark(chart, i),
                            terminal_colour(series_colour(i)));
    column = cells_put_text(&chart->grid, column + 1, 0, chart->plot->series.items[i].name,
                            TERMINAL_OWN) +
             3;
  }
}

// In cells from the top left of the area; the axes' ends lie in the middle of the outer cells.
static Vec place(const TextChart *chart, double across, double up) {
  return (Vec){0.45 + across * (chart->columns - 1), 0.45 + (1 - up) * (chart->rows - 1)};
}

static Vec place_point(const TextChart *chart, Vec point) {
  return place(chart, axis_place(chart->x, point.x), axis_place(chart->y, point.y));
}

static void put_axes(TextChart *chart) {
  Cells *grid = &chart->grid;
  int edge = chart->left - 1, foot = chart->top + chart->rows;
  for (int row = chart->top; row < foot; row++) cells_put_text(grid, edge, row, "│", TERMINAL_GREY);
  for (int column = edge; column < chart->left + chart->columns; column++)
    cells_put_text(grid, column, foot, column == edge ? "└" : "─", TERMINAL_GREY);
  for (int tick = 0; tick <= chart->y.gaps; tick++) {
    TickName name = axis_tick_name(chart->y, tick);
    int row = chart->top + (int)place(chart, 0, (double)tick / chart->y.gaps).y;
    cells_put_text(grid, edge - 1 - (int)strlen(name.text), row, name.text, TERMINAL_OWN);
    cells_put_text(grid, edge, row, "┤", TERMINAL_GREY);
  }
  for (int tick = 0, clear = 0; tick <= chart->x.gaps; tick++) {
    TickName name = axis_tick_name(chart->x, tick);
    int column = chart->left + (int)place(chart, (double)tick / chart->x.gaps, 0).x;
    int length = (int)strlen(name.text);
    int start = (int)lesser(column - floor(length / 2.0), grid->columns - length);
    cells_put_text(grid, column, foot, "┬", TERMINAL_GREY);
    if (start >= clear) clear = cells_put_text(grid, start, foot + 1, name.text, TERMINAL_OWN) + 1;
  }
}

static void put_curves(TextChart *chart) {
  PictureSize size = {chart->columns * DOTS_ACROSS, chart->rows * DOTS_DOWN};
  Pixels dots = pixels_new(size);
  Raster raster;
  bool fits = raster_open(&raster, dots, RASTER_THIN);
  View view = view_of_pixels(size);
  LineBatcher batcher;
  batcher_open_on_raster(&batcher, &raster, &view);
  for (size_t i = 0; fits && i < chart->plot->series.count; i++) {
    const Series *series = &chart->plot->series.items[i];
    batcher_set_pen(&batcher, series_colour(i), 1, false);
    Vec last = {0, 0};
    for (size_t j = 0; j < series->points.count; j++) {
      Vec cell = place_point(chart, series->points.items[j]);
      Vec at = {floor(cell.x * DOTS_ACROSS) + 0.5, -floor(cell.y * DOTS_DOWN) - 0.5};
      batcher_line(&batcher, j ? last : at, at);
      last = at;
    }
  }
  batcher_close(&batcher);
  cells_put_dots(&chart->grid, chart->left, chart->top, dots, false);
  raster_close(&raster);
  free(dots.data);
}

static void put_marks(TextChart *chart) {
  for (size_t i = 0; i < chart->plot->series.count; i++) {
    const Series *series = &chart->plot->series.items[i];
    for (size_t mark = 1; series->points.count && mark <= MARKS_ON_A_SERIES; mark++) {
      Vec cell = place_point(
          chart, series->points.items[(series->points.count - 1) * mark / MARKS_ON_A_SERIES]);
      cells_put_text(&chart->grid, chart->left + (int)cell.x, chart->top + (int)cell.y,
                     series_mark(chart, i), TERMINAL_OWN);
    }
  }
}

void plot_show(const Plot *plot, int columns, int rows, bool in_colour, Text *out) {
  columns = (int)clamp(columns, 30, 1000);
  Box box = plot_box(plot);
  TextChart chart = {.plot = plot, .top = 1, .rows = (int)clamp(rows, 8, 500) - 3};
  chart.x = axis_spanning(box.low.x, box.high.x, columns / 14);
  chart.y = axis_spanning(box.low.y, box.high.y, (int)greater(chart.rows / 4.0, 2));
  if (chart.rows > chart.y.gaps) chart.rows -= (chart.rows - 1) % chart.y.gaps; // evenly ticked
  for (int tick = 0; tick <= chart.y.gaps; tick++)
    chart.left = (int)greater(chart.left, (double)strlen(axis_tick_name(chart.y, tick).text) + 2);
  chart.columns = columns - chart.left;
  if (!cells_open(&chart.grid, columns, chart.rows + 3, in_colour)) return;
  put_legend(&chart);
  put_axes(&chart);
  put_curves(&chart);
  if (!in_colour && plot->series.count > 1) put_marks(&chart);
  cells_print(&chart.grid, out);
  cells_close(&chart.grid);
}
