#include "drawing/plot.h"

#include <strings.h>

#include "base/memory.h"

static Series *find_series(const Plot *plot, const char *name) {
  ARRAY_EACH (Series, series, &plot->series)
    if (strcasecmp(series->name, name) == 0) return series;
  return NULL;
}

DrawStatus plot_add(Plot *plot, const char *name, Vec point) {
  if (plot->points == PLOT_MOST_POINTS) return DRAW_FULL;
  Series *series = find_series(plot, name);
  if (!series) {
    if (plot->series.count == PLOT_MOST_SERIES) return DRAW_FULL;
    array_push(&plot->series, (Series){.name = memory_string(name)});
    series = &array_last(&plot->series);
  }
  if (!array_reserve(&series->points, 1)) return DRAW_NO_MEMORY;
  array_push(&series->points, point);
  plot->points++;
  return DRAW_OK;
}

double plot_next_x(const Plot *plot, const char *name) {
  const Series *series = find_series(plot, name);
  return series && series->points.count ? floor(array_last(&series->points).x) + 1 : 1;
}

Box plot_box(const Plot *plot) {
  Box box = box_empty();
  ARRAY_EACH (const Series, series, &plot->series)
    ARRAY_EACH (const Vec, point, &series->points) box = box_with(box, *point);
  return box;
}

void plot_free(Plot *plot) {
  ARRAY_EACH (Series, series, &plot->series) {
    free(series->name);
    array_free(&series->points);
  }
  array_free(&plot->series);
  plot->points = 0;
}
