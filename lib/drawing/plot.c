#include "drawing/plot.h"

#include <strings.h>

#include "base/maths.h"
#include "base/memory.h"

static Series *find_series(const Plot *plot, const char *name) {
  ARRAY_EACH (Series, series, &plot->series)
    if (strcasecmp(series->name, name) == 0) return series;
  return NULL;
}

Series *plot_series(Plot *plot, const char *name) {
  Series *series = find_series(plot, name);
  if (series || plot->series.count == PLOT_MOST_SERIES) return series;
  array_push(&plot->series, (Series){.name = memory_string(name)});
  return &array_last(&plot->series);
}

void plot_set_label(Plot *plot, PlotLabel label, const char *text) {
  free(plot->labels[label]);
  plot->labels[label] = *text ? memory_string(text) : NULL;
}

DrawStatus plot_add(Plot *plot, const char *name, Vec point) {
  if (plot->points == PLOT_MOST_POINTS) return DRAW_FULL;
  Series *series = plot_series(plot, name);
  if (!series) return DRAW_FULL;
  if (!array_reserve(&series->points, 1)) return DRAW_NO_MEMORY;
  array_push(&series->points, point);
  plot->points++;
  return DRAW_OK;
}

double plot_next_x(const Plot *plot, const char *name) {
  const Series *series = find_series(plot, name);
  return series && series->points.count ? floor(array_last(&series->points).x) + 1 : 1;
}

double round_step(double rough) {
  double power = maths_power(10, floor(maths_log10(rough))), digits = rough / power;
  return power * (digits < 1.3 ? 1 : digits < 2.8 ? 2 : digits < 6.5 ? 5 : 10);
}

void plot_free(Plot *plot) {
  ARRAY_EACH (Series, series, &plot->series) {
    free(series->name);
    array_free(&series->points);
  }
  array_free(&plot->series);
  for (PlotLabel label = 0; label < PLOT_LABELS; label++) free(plot->labels[label]);
  ARRAY_EACH (char *, category, &plot->categories) free(*category);
  array_free(&plot->categories);
  *plot = (Plot){0};
}
