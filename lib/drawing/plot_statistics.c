#include "drawing/plot_statistics.h"

#include "base/maths.h"

// The 97.5th percentile of Student's t. Past the table it is the Cornish-Fisher expansion
// (Abramowitz and Stegun 26.7.5), which is then right to four decimal places.
static double t_quantile(size_t freedom) {
  static const double FIRST[] = {0, 12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646};
  if (freedom < COUNT_OF(FIRST)) return FIRST[freedom];
  double r = 1 / (double)freedom;
  return 1.959964 + r * (2.372271 + r * (2.822499 + r * (2.555850 + r * 1.589534)));
}

static int by_x_then_y(const void *first, const void *second) {
  const Vec *a = first, *b = second;
  return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static Estimate estimate(const Vec *points, size_t count) {
  double sum = 0, squares = 0, n = (double)count;
  for (size_t i = 0; i < count; i++) sum += points[i].y;
  for (size_t i = 0; i < count; i++) squares += (points[i].y - sum / n) * (points[i].y - sum / n);
  double error = count > 1 ? sqrt(squares / (n - 1) / n) : 0;
  return (Estimate){points[0].x, sum / n, t_quantile(count - 1) * error};
}

Estimates series_estimates(const Series *series) {
  Estimates estimates = {0};
  ARRAY(Vec) points = {0};
  if (series->points.count && array_copy(&points, &series->points) &&
      array_reserve(&estimates, points.count)) {
    qsort(points.items, points.count, sizeof(Vec), by_x_then_y);
    for (size_t start = 0, end = 0; start < points.count; start = end) {
      while (end < points.count && points.items[end].x == points.items[start].x) end++;
      array_push(&estimates, estimate(points.items + start, end - start));
    }
  }
  array_free(&points);
  return estimates;
}

static double least_gap(const Series *series) {
  Estimates places = series_estimates(series);
  double gap = INFINITY;
  for (size_t i = 1; i < places.count; i++)
    gap = lesser(gap, places.items[i].x - places.items[i - 1].x);
  array_free(&places);
  return isinf(gap) ? 1 : gap;
}

BarSpan plot_bar_span(const Plot *plot, size_t which) {
  const Series *series = &plot->series.items[which];
  if (series->bin_width) return (BarSpan){-series->bin_width / 2, series->bin_width / 2};
  double before = 0, all = 0;
  ARRAY_EACH (const Series, other, &plot->series) {
    if (other->style != STYLE_BARS || other->bin_width) continue;
    before += other < series;
    all++;
  }
  double room = 0.8 * least_gap(series);
  return (BarSpan){room * (before / all - 0.5), room * ((before + 1) / all - 0.5)};
}

static Box series_box(const Plot *plot, size_t which) {
  const Series *series = &plot->series.items[which];
  Box box = box_empty();
  if (series->style == STYLE_MEAN) {
    Estimates estimates = series_estimates(series);
    ARRAY_EACH (const Estimate, at, &estimates)
      box = box_join(box, (Box){{at->x, at->mean - at->margin}, {at->x, at->mean + at->margin}});
    array_free(&estimates);
    return box;
  }
  ARRAY_EACH (const Vec, point, &series->points) box = box_with(box, *point);
  if (series->style != STYLE_BARS || box_is_empty(box)) return box;
  BarSpan span = plot_bar_span(plot, which);
  return (Box){{box.low.x + span.left, lesser(box.low.y, 0)},
               {box.high.x + span.right, greater(box.high.y, 0)}};
}

Box plot_box(const Plot *plot) {
  Box box = box_empty();
  for (size_t i = 0; i < plot->series.count; i++) box = box_join(box, series_box(plot, i));
  return box;
}

typedef struct {
  double start, width;
  size_t count;
} Bins;

// About twice the cube root of the count (Rice's rule), of a width that is 1, 2 or 5 times a power
// of ten. Whole numbers that are few enough get a bin each.
static Bins round_bins(double low, double high, size_t count, bool are_whole) {
  const double most_singles = 30;
  if (are_whole && high - low < most_singles) return (Bins){low - 0.5, 1, (size_t)(high - low) + 1};
  double width = round_step((high - low) / (2 * maths_power((double)count, 1.0 / 3)));
  if (are_whole) width = greater(width, 1);
  double start = lesser(floor(low / width) * width, low);
  return (Bins){start, width, (size_t)((high - start) / width + 1e-9) + 1};
}

static Bins choose_bins(const double *values, size_t count, size_t wanted) {
  double low = values[0], high = values[0];
  bool are_whole = true;
  for (size_t i = 0; i < count; i++) {
    low = lesser(low, values[i]);
    high = greater(high, values[i]);
    are_whole = are_whole && values[i] == floor(values[i]);
  }
  if (high - low < 1e-100) return (Bins){low - 0.5, 1, 1};
  return wanted ? (Bins){low, (high - low) / (double)wanted, wanted}
                : round_bins(low, high, count, are_whole);
}

// A value on the border of two bins goes in the upper one, unless that is past the last.
DrawStatus plot_histogram(Plot *plot, const char *name, const double *values, size_t count,
                          size_t bins) {
  Series *series = plot_series(plot, name);
  if (!series) return DRAW_FULL;
  Bins chosen = count ? choose_bins(values, count, bins) : (Bins){0, 1, 0};
  if (chosen.count > PLOT_MOST_POINTS - (plot->points - series->points.count)) return DRAW_FULL;
  if (!array_reserve(&series->points, chosen.count)) return DRAW_NO_MEMORY;
  plot->points = plot->points - series->points.count + chosen.count;
  series->points.count = 0;
  series->style = STYLE_BARS;
  series->bin_width = chosen.width;
  for (size_t i = 0; i < chosen.count; i++)
    array_push(&series->points, (Vec){chosen.start + ((double)i + 0.5) * chosen.width, 0});
  for (size_t i = 0; i < count; i++) {
    double bin = (values[i] - chosen.start) / chosen.width + 1e-9;
    series->points.items[(size_t)clamp(bin, 0, (double)chosen.count - 1)].y++;
  }
  return DRAW_OK;
}
