// Named series of points, to be drawn with axes. A zeroed plot is empty.
#ifndef ELSIE_DRAWING_PLOT_H
#define ELSIE_DRAWING_PLOT_H

#include "base/array.h"
#include "drawing/item.h"

enum { PLOT_MOST_SERIES = 1000, PLOT_MOST_POINTS = 20000000 };

typedef struct {
  char *name;
  ARRAY(Vec) points;
} Series;

typedef struct {
  ARRAY(Series) series;
  size_t points;
} Plot;

// Adds a finite point to the series of that name, whatever its case. DRAW_FULL is either limit.
DrawStatus plot_add(Plot *plot, const char *name, Vec point);

// The whole number after the series' last x; 1 for a new series.
double plot_next_x(const Plot *plot, const char *name);

Box plot_box(const Plot *plot);

// Leaves it empty, and fit to use.
void plot_free(Plot *plot);

#endif
