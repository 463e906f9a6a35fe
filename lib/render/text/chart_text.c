// A plot as lines of text: its labels and legend, then braille curves between axes of box-drawing
// characters.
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
  int column = chart->left, row = chart->plot->labels[LABEL_TITLE] != NULL;
  for (size_t i = 0; i < chart->plot->series.count; i++) {
    column = cells_put_text(&chart->grid, column, row, series_mark(chart, i),
                            terminal_colour(series_colour(i)));
    column = cells_put_text(&chart->grid, column + 1, row, chart->plot->series.items[i].name,
                            TERMINAL_OWN) +
             3;
  }
}

// Text cannot be written upwards, so the name of the y axis stands above it.
static void put_labels(TextChart *chart) {
  const int rows[PLOT_LABELS] = {0, chart->top + chart->rows + 2, chart->top - 1};
  for (PlotLabel label = 0; label < PLOT_LABELS; label++) {
    const char *text = chart->plot->labels[label];
    if (!text) continue;
    int width = cells_put_text(&chart->grid, 0, -1, text, TERMINAL_OWN); // off the grid, to measure
    int column =
        label == LABEL_Y ? 0 : (int)greater(chart->left + (chart->columns - width) / 2.0, 0);
    cells_put_text(&chart->grid, column, rows[label], text, TERMINAL_OWN);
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

// The middle of the dot that shows a point, with y running up as the batcher's does.
static Vec dot_of(const TextChart *chart, double x, double y) {
  Vec cell = place_point(chart, (Vec){x, y});
  return (Vec){floor(cell.x * DOTS_ACROSS) + 0.5, -floor(cell.y * DOTS_DOWN) - 0.5};
}

static void put_means(const TextChart *chart, LineBatcher *batcher, const Series *series) {
  Estimates estimates = series_estimates(series);
  ARRAY_EACH (const Estimate, at, &estimates) {
    const Estimate *last = at == estimates.items ? at : at - 1;
    batcher_line(batcher, dot_of(chart, last->x, last->mean), dot_of(chart, at->x, at->mean));
    batcher_line(batcher, dot_of(chart, at->x, at->mean - at->margin),
                 dot_of(chart, at->x, at->mean + at->margin));
  }
  array_free(&estimates);
}

static void put_bars(const TextChart *chart, LineBatcher *batcher, size_t which) {
  BarSpan span = plot_bar_span(chart->plot, which);
  ARRAY_EACH (const Vec, point, &chart->plot->series.items[which].points) {
    Vec foot = dot_of(chart, point->x + span.left, 0),
        top = dot_of(chart, point->x + span.right, point->y);
    int width = point->y ? (int)greater(top.x - foot.x - 1, 1) : 0;
    for (int i = 0; i < width; i++)
      batcher_line(batcher, (Vec){foot.x + i, foot.y}, (Vec){foot.x + i, top.y});
  }
}

static void put_points(const TextChart *chart, LineBatcher *batcher, const Series *series) {
  ARRAY_EACH (const Vec, point, &series->points) {
    const Vec *last =
        point == series->points.items || series->style == STYLE_DOTS ? point : point - 1;
    batcher_line(batcher, dot_of(chart, last->x, last->y), dot_of(chart, point->x, point->y));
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
    if (series->style == STYLE_MEAN)
      put_means(chart, &batcher, series);
    else if (series->style == STYLE_BARS)
      put_bars(chart, &batcher, i);
    else
      put_points(chart, &batcher, series);
  }
  batcher_close(&batcher);
  cells_put_dots(&chart->grid, chart->left, chart->top, dots, false);
  raster_close(&raster);
  free(dots.data);
}

static void put_marks(TextChart *chart) {
  for (size_t i = 0; i < chart->plot->series.count; i++) {
    const Series *series = &chart->plot->series.items[i];
    Estimates means = series->style == STYLE_MEAN ? series_estimates(series) : (Estimates){0};
    size_t count = means.count ? means.count : series->points.count;
    for (size_t mark = 1; count && mark <= MARKS_ON_A_SERIES; mark++) {
      size_t at = (count - 1) * mark / MARKS_ON_A_SERIES;
      Vec cell = place_point(chart, means.count ? (Vec){means.items[at].x, means.items[at].mean}
                                                : series->points.items[at]);
      cells_put_text(&chart->grid, chart->left + (int)cell.x, chart->top + (int)cell.y,
                     series_mark(chart, i), TERMINAL_OWN);
    }
    array_free(&means);
  }
}

void plot_show(const Plot *plot, int columns, int rows, bool in_colour, Text *out) {
  columns = (int)clamp(columns, 30, 1000);
  Box box = plot_box(plot);
  int top = 1 + !!plot->labels[LABEL_TITLE] + !!plot->labels[LABEL_Y];
  int margins = top + 2 + !!plot->labels[LABEL_X];
  TextChart chart = {.plot = plot, .top = top, .rows = (int)clamp(rows - margins, 5, 500)};
  chart.x = axis_spanning(box.low.x, box.high.x, columns / 14);
  chart.y = axis_spanning(box.low.y, box.high.y, (int)greater(chart.rows / 4.0, 2));
  if (chart.rows > chart.y.gaps) chart.rows -= (chart.rows - 1) % chart.y.gaps; // evenly ticked
  for (int tick = 0; tick <= chart.y.gaps; tick++)
    chart.left = (int)greater(chart.left, (double)strlen(axis_tick_name(chart.y, tick).text) + 2);
  chart.columns = columns - chart.left;
  if (!cells_open(&chart.grid, columns, chart.rows + margins, in_colour)) return;
  put_labels(&chart);
  put_legend(&chart);
  put_axes(&chart);
  put_curves(&chart);
  if (!in_colour && plot->series.count > 1) put_marks(&chart);
  cells_print(&chart.grid, out);
  cells_close(&chart.grid);
}
