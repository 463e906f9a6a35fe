// A plot on a page: its title and a legend along the top, then the series over a light grid.
#include <string.h>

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

// A title, or the name of an axis, centred on a point and made small enough to fit its room.
static void put_label(const Chart *chart, PlotLabel which, Vec at, double height, double room) {
  const char *text = chart->plot->labels[which];
  if (!text) return;
  double width = label_size(chart->typesetter, text, height).x;
  double shrink = lesser(1, greater(room, 1) / greater(width, 1));
  Vec start = {-width * shrink / 2, 0.36 * height * shrink};
  bool is_upright = which == LABEL_Y;
  at = vec_add(at, is_upright ? (Vec){start.y, -start.x} : start);
  paint_text(chart->typesetter, chart->surface,
             (Label){at, height * shrink, is_upright ? -90 : 0, .text = text}, lettering);
}

static void paint_dot(const Chart *chart, Vec pixel, double radius, Rgba colour) {
  path_circle(chart->surface, pixel, radius);
  fill_with(chart->surface, colour);
}

static void paint_key(const Chart *chart, size_t which, Vec at) {
  double em = chart->em;
  SeriesStyle style = chart->plot->series.items[which].style;
  Rgba colour = series_colour(which);
  if (style == STYLE_BARS) {
    path_rectangle(chart->surface, (Vec){at.x + 0.4 * em, at.y - em / 2},
                   (Vec){at.x + 1.4 * em, at.y + em / 2});
    fill_with(chart->surface, colour);
  } else if (style != STYLE_DOTS) {
    path_line(chart->surface, at, (Vec){at.x + 1.4 * em, at.y});
    stroke_with(chart->surface, colour, style == STYLE_LINE ? em / 4 : em / 7);
  }
  if (style == STYLE_DOTS || style == STYLE_MEAN)
    paint_dot(chart, (Vec){at.x + 0.7 * em, at.y}, em / 3.5, colour);
}

// A lone series needs none if the axis has its name. Gives the y just below it.
static double paint_legend(const Chart *chart, double top) {
  const Plot *plot = chart->plot;
  double em = chart->em;
  Vec at = {chart->area.low.x, top + 1.8 * em};
  const char *y_name = plot->labels[LABEL_Y];
  if (plot->series.count == 1 && y_name && strcmp(y_name, plot->series.items[0].name) == 0)
    return at.y;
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
    paint_key(chart, i, at);
    put_text(chart, name, (Vec){at.x + 2 * em, at.y}, 0);
    at.x += width + 1.6 * em;
  }
  return at.y + 1.7 * em;
}

static Vec place(const Chart *chart, double across, double up) {
  Vec size = box_size(chart->area);
  return (Vec){chart->area.low.x + across * size.x, chart->area.high.y - up * size.y};
}

static Vec pixel_of(const Chart *chart, Vec point) {
  return place(chart, axis_place(chart->x, point.x), axis_place(chart->y, point.y));
}

static double widest_tick(const Chart *chart, Axis axis) {
  double widest = 0;
  for (int tick = 0; tick <= axis.gaps; tick++)
    widest = greater(widest, text_width(chart, axis_tick_name(axis, tick).text));
  return widest;
}

// Each category has two gaps of the axis, and lies between them.
static Axis axis_of_categories(size_t count) { return (Axis){0.5, 1, 2 * (int)count}; }

static void paint_categories(const Chart *chart) {
  const Plot *plot = chart->plot;
  double em = chart->em, gap = greater(box_size(chart->area).x, 1) / (double)plot->categories.count;
  double widest = 0;
  ARRAY_EACH (char *, name, &plot->categories) widest = greater(widest, text_width(chart, *name));
  for (size_t i = 0; i < plot->categories.count; i += (size_t)ceil((widest + em / 2) / gap))
    put_text(chart, plot->categories.items[i],
             (Vec){chart->area.low.x + ((double)i + 0.5) * gap, chart->area.high.y + 1.2 * em},
             0.5);
}

static void paint_x_ticks(const Chart *chart) {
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
}

static void paint_axes(const Chart *chart) {
  double em = chart->em;
  (chart->plot->categories.count ? paint_categories : paint_x_ticks)(chart);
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

static void paint_line(const Chart *chart, const Series *series, Rgba colour) {
  View view = view_of_pixels(chart->size);
  LineBatcher batcher;
  batcher_open(&batcher, chart->surface, &view);
  batcher_set_pen(&batcher, colour, chart->em / (series->points.count > 2000 ? 11 : 7), false);
  Vec last = {0, 0};
  for (size_t i = 0; i < series->points.count && !is_cancelled(chart->cancel); i++) {
    Vec pixel = pixel_of(chart, series->points.items[i]);
    Vec at = {pixel.x, -pixel.y};
    batcher_line(&batcher, i ? last : at, at);
    last = at;
    if (series->points.count > MOST_MARKED_POINTS) continue;
    batcher_flush(&batcher);
    paint_dot(chart, pixel, chart->em / 4, colour);
  }
  batcher_close(&batcher);
}

// Many dots are smaller and fainter, so that a crowd of them shows where it is thickest.
static void paint_dots(const Chart *chart, const Series *series, Rgba colour) {
  bool are_many = series->points.count > 300;
  for (size_t i = 0; i < series->points.count && !is_cancelled(chart->cancel); i++)
    paint_dot(chart, pixel_of(chart, series->points.items[i]), chart->em / (are_many ? 7 : 4),
              with_alpha(colour, are_many ? 0.5 : 0.8));
}

// Histograms may overlap, so one shows through another.
static void paint_bars(const Chart *chart, size_t which, Rgba colour) {
  const Series *series = &chart->plot->series.items[which];
  BarSpan span = plot_bar_span(chart->plot, which);
  if (series->bin_width && chart->plot->series.count > 1) colour.alpha = 0.6;
  for (size_t i = 0; i < series->points.count && !is_cancelled(chart->cancel); i++) {
    Vec point = series->points.items[i];
    Vec foot = pixel_of(chart, (Vec){point.x + span.left, 0});
    Vec top = pixel_of(chart, (Vec){point.x + span.right, point.y});
    double gap = top.x - foot.x > chart->em / 2 ? chart->em / 24 : 0;
    path_rectangle(chart->surface, (Vec){foot.x + gap, foot.y}, (Vec){top.x - gap, top.y});
    fill_with(chart->surface, colour);
  }
}

// The series stand a little apart, so that their whiskers do not hide each other.
static void paint_whiskers(const Chart *chart, size_t which, const Estimates *estimates,
                           Rgba colour) {
  double em = chart->em, count = (double)chart->plot->series.count;
  bool is_joined = !chart->plot->categories.count;
  Vec shift = {((double)which - (count - 1) / 2) * lesser(is_joined ? em / 3 : em, 3 * em / count),
               0};
  Vec cap = {em / 4, 0}, last = {0, 0};
  ARRAY_EACH (const Estimate, at, estimates) {
    Vec middle = vec_add(pixel_of(chart, (Vec){at->x, at->mean}), shift);
    Vec low = vec_add(pixel_of(chart, (Vec){at->x, at->mean - at->margin}), shift);
    Vec high = vec_add(pixel_of(chart, (Vec){at->x, at->mean + at->margin}), shift);
    path_line(chart->surface, low, high);
    if (at->margin > 0) {
      path_line(chart->surface, vec_sub(low, cap), vec_add(low, cap));
      path_line(chart->surface, vec_sub(high, cap), vec_add(high, cap));
    }
    stroke_with(chart->surface, colour, em / 10);
    if (is_joined && at != estimates->items) path_line(chart->surface, last, middle);
    stroke_with(chart->surface, colour, em / 7);
    paint_dot(chart, last = middle, em / 4, colour);
  }
}

// For more means than can each have whiskers: the intervals make a band round a line.
static void paint_band(const Chart *chart, const Estimates *estimates, Rgba colour) {
  ARRAY_EACH (const Estimate, at, estimates)
    surface_line_to(chart->surface, pixel_of(chart, (Vec){at->x, at->mean + at->margin}));
  for (const Estimate *at = estimates->items + estimates->count; at-- > estimates->items;)
    surface_line_to(chart->surface, pixel_of(chart, (Vec){at->x, at->mean - at->margin}));
  fill_with(chart->surface, with_alpha(colour, 0.25));
  Series means = {0};
  if (!array_reserve(&means.points, estimates->count)) return;
  ARRAY_EACH (const Estimate, at, estimates) array_push(&means.points, (Vec){at->x, at->mean});
  paint_line(chart, &means, colour);
  array_free(&means.points);
}

static void paint_series(const Chart *chart, size_t which) {
  const Series *series = &chart->plot->series.items[which];
  Rgba colour = series_colour(which);
  if (series->style == STYLE_LINE) paint_line(chart, series, colour);
  if (series->style == STYLE_DOTS) paint_dots(chart, series, colour);
  if (series->style == STYLE_BARS) paint_bars(chart, which, colour);
  if (series->style != STYLE_MEAN) return;
  Estimates estimates = series_estimates(series);
  if (estimates.count > MOST_MARKED_POINTS && !chart->plot->categories.count)
    paint_band(chart, &estimates, colour);
  else
    paint_whiskers(chart, which, &estimates, colour);
  array_free(&estimates);
}

// Bars and means that stand at whole numbers get no ticks between them.
static Axis x_axis(const Plot *plot, Box box) {
  enum { GAPS = 8 };
  if (plot->categories.count) return axis_of_categories(plot->categories.count);
  bool is_whole = true;
  ARRAY_EACH (const Series, series, &plot->series)
    ARRAY_EACH (const Vec, point, &series->points)
      is_whole = is_whole && series->style >= STYLE_BARS && point->x == floor(point->x);
  return axis_spanning(box.low.x, box.high.x,
                       is_whole ? (int)clamp(box_size(box).x, 1, GAPS) : GAPS);
}

// Sets the area, and paints the labels and the legend round it.
static void paint_margins(Chart *chart) {
  char *const *labels = chart->plot->labels;
  double em = chart->em, width = chart->size.width, height = chart->size.height;
  chart->area.low.x = round(widest_tick(chart, chart->y) + (labels[LABEL_Y] ? 3.6 : 2) * em) + 0.5;
  chart->area.high = (Vec){width - widest_tick(chart, chart->x) / 2 - 1.3 * em,
                           round(height - (labels[LABEL_X] ? 4.2 : 2.8) * em) + 0.5};
  chart->area.low.y = paint_legend(chart, labels[LABEL_TITLE] ? 1.9 * em : 0);
  Vec middle = box_centre(chart->area), room = box_size(chart->area);
  put_label(chart, LABEL_TITLE, (Vec){middle.x, 1.8 * em}, 1.25 * em, room.x);
  put_label(chart, LABEL_X, (Vec){middle.x, height - 1.4 * em}, em, room.x);
  put_label(chart, LABEL_Y, (Vec){1.4 * em, middle.y}, em, room.y);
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
                 .x = x_axis(plot, box),
                 .y = axis_spanning(box.low.y, box.high.y, 6)};
  surface_clear(surface, paper);
  paint_margins(&chart);
  paint_axes(&chart);
  for (size_t i = 0; i < plot->series.count; i++) paint_series(&chart, i);
  return DRAW_OK;
}
