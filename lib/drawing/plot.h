// Named series of points, to be drawn with axes. A zeroed plot is empty.
#ifndef ELSIE_DRAWING_PLOT_H
#define ELSIE_DRAWING_PLOT_H

#include "base/array.h"
#include "drawing/item.h"

enum { PLOT_MOST_SERIES = 1000, PLOT_MOST_POINTS = 20000000 };

#define PLOT_FULL_TEXT "The plot is full: the limit is 1,000 series and 20,000,000 points"

typedef enum { STYLE_LINE, STYLE_DOTS, STYLE_BARS, STYLE_MEAN } SeriesStyle;
typedef enum { LABEL_TITLE, LABEL_X, LABEL_Y, PLOT_LABELS } PlotLabel;

typedef struct {
  char *name;
  ARRAY(Vec) points;
  SeriesStyle style;
  double bin_width; // of a histogram; otherwise 0
} Series;

typedef struct {
  ARRAY(Series) series;
  size_t points;
  char *labels[PLOT_LABELS]; // NULL for none
  ARRAY(char *) categories;  // if there are any, x counts these words from 1
} Plot;

// The series of that name, whatever its case, which it adds if need be. NULL if there are too many.
Series *plot_series(Plot *plot, const char *name);

// "" takes it away.
void plot_set_label(Plot *plot, PlotLabel label, const char *text);

// Adds a finite point to the series of that name. DRAW_FULL is either limit.
DrawStatus plot_add(Plot *plot, const char *name, Vec point);

// The whole number after the series' last x; 1 for a new series.
double plot_next_x(const Plot *plot, const char *name);

// The first of 1, 2, 5, 10, 20... that is not much below `rough`, for an axis or a histogram.
double round_step(double rough);

// Leaves it empty, and fit to use.
void plot_free(Plot *plot);

#endif
