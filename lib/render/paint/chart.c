// A plot on a page: a legend along the top, then the series over a light grid.
#include "render/paint/axis.h"
#include "render/paint/label.h"
#include "render/paint/line_batcher.h"
#include "render/paint/still.h"

enum { MOST_LEGEND_ROWS = 4, MOST_MARKED_POINTS = 40 };

static const Rgba paper = {1, 1, 1, 1}, lettering = {0.2, 0.22, 0.25, 1};
static const Rgba grid = {0.9, 0.91, 0.92, 1}, rule = {0.45, 0.47, 0.5, 1};

typedef struct {
  Surface *surface;
  const Plot *plot;
  Typesetter *typesetter;
  PictureSize size;
  Cancel cancel;
  double em; // the height of the lettering, in which all else is measured
  Axis x, y;
  Box area; // in pixels, so its low corner is the top left
} Chart;

static double text_width(const Chart *chart, const char *text) {
  return label_size(chart->typesetter, text, chart->em).x;
}

// `anchor` is the fraction of the text that lies left of `at`, which is level with its middle.
static void put_text(const Chart *chart, const char *text, Vec at, double anchor) {
  Vec start = {at.x - anchor * text_width(chart, text), at.y + 0.36 * chart->em};
  paint_text(chart->typesetter, chart->surface, (Label){start, chart->em, .text = text}, lettering);
}

// Gives the y just below it.
static double paint_legend(const Chart *chart) {
  const Plot *plot = chart->plot;
  double em = chart->em;
  Vec at = {chart->area.low.x, 1.8 * em};
  for (size_t i = 0, row = 1; i < plot->series.count; i++) {
    const char *name = plot->series.items[i].name;
    double width = 2 * em + text_width(chart, name);
    if (i > 0 && at.x + width > chart->area.high.x) {
      if (row++ == MOST_LEGEND_ROWS) {
        put_text(chart, "…", at, 1);
        break;
      }
      at = (Vec){chart->area.low.x, at.y + 1.5 * em};
    }
    path_line(chart->surface, at, (Vec){at.x + 1.4 * em, at.y});
    stroke_with(chart->surface, series_colour(i), em / 4);
    put_text(chart, name, (Vec){at.x + 2 * em, at.y}, 0);
    at.x += width + 1.6 * em;
  }
  return at.y + 1.7 * em;
}

static Vec place(const Chart *chart, double across, double up) {
  Vec size = box_size(chart->area);
  return (Vec){chart->area.low.x + across * size.x, chart->area.high.y - up * size.y};
}

static double widest_tick(const Chart *chart, Axis axis) {
  double widest = 0;
  for (int tick = 0; tick <= axis.gaps; tick++)
    widest = greater(widest, text_width(chart, axis_tick_name(axis, tick).text));
  return widest;
}

static void paint_axes(const Chart *chart) {
  double em = chart->em;
  double gap = greater(box_size(chart->area).x, 1) / chart->x.gaps;
  int named_every = (int)ceil((widest_tick(chart, chart->x) + em) / gap);
  for (int tick = 0; tick <= chart->x.gaps; tick++) {
    double t = (double)tick / chart->x.gaps;
    Vec foot = place(chart, t, 0);
    path_line(chart->surface, (Vec){foot.x, foot.y + em / 3}, place(chart, t, 1));
    stroke_with(chart->surface, grid, em / 14);
    if (tick % named_every == 0)
      put_text(chart, axis_tick_name(chart->x, tick).text, (Vec){foot.x, foot.y + 1.2 * em}, 0.5);
  }
  for (int tick = 0; tick <= chart->y.gaps; tick++) {
    double t = (double)tick / chart->y.gaps;
    Vec foot = place(chart, 0, t);
    path_line(chart->surface, (Vec){foot.x - em / 3, foot.y}, place(chart, 1, t));
    stroke_with(chart->surface, grid, em / 14);
    put_text(chart, axis_tick_name(chart->y, tick).text, (Vec){foot.x - 0.7 * em, foot.y}, 1);
  }
  path_line(chart->surface, place(chart, 0, 1), place(chart, 0, 0));
  path_line(chart->surface, place(chart, 0, 0), place(chart, 1, 0));
  stroke_with(chart->surface, rule, em / 11);
}

static void paint_series(const Chart *chart, const Series *series, Rgba colour) {
  View view = view_of_pixels(chart->size);
  LineBatcher batcher;
  batcher_open(&batcher, chart->surface, &view);
  batcher_set_pen(&batcher, colour, chart->em / (series->points.count > 2000 ? 11 : 7), false);
  Vec last = {0, 0};
  for (size_t i = 0; i < series->points.count && !is_cancelled(chart->cancel); i++) {
    Vec point = series->points.items[i];
    Vec pixel = place(chart, axis_place(chart->x, point.x), axis_place(chart->y, point.y));
    Vec at = {pixel.x, -pixel.y};
    batcher_line(&batcher, i ? last : at, at);
    last = at;
    if (series->points.count > MOST_MARKED_POINTS) continue;
    batcher_flush(&batcher);
    path_circle(chart->surface, pixel, chart->em / 4);
    fill_with(chart->surface, colour);
  }
  batcher_close(&batcher);
}

DrawStatus paint_chart(Surface *surface, const Plot *plot, Typesetter *typesetter, PictureSize size,
                       Cancel cancel) {
  if (!typesetter_can_start(typesetter)) return DRAW_NO_MEMORY;
  Box box = plot_box(plot);
  double em = greater(lesser(size.width / 57.0, size.height / 30.0), 7);
  Chart chart = {.surface = surface,
                 .plot = plot,
                 .typesetter = typesetter,
                 .size = size,
                 .cancel = cancel,
                 .em = em,
                 .x = axis_spanning(box.low.x, box.high.x, 8),
                 .y = axis_spanning(box.low.y, box.high.y, 6)};
  surface_clear(surface, paper);
  chart.area.low.x = round(widest_tick(&chart, chart.y) + 2 * em) + 0.5;
  chart.area.high = (Vec){size.width - widest_tick(&chart, chart.x) / 2 - 1.3 * em,
                          round(size.height - 2.8 * em) + 0.5};
  chart.area.low.y = paint_legend(&chart);
  paint_axes(&chart);
  for (size_t i = 0; i < plot->series.count; i++)
    paint_series(&chart, &plot->series.items[i], series_colour(i));
  return DRAW_OK;
}
