// What the styles of a plot make of a series' points: means with their intervals, and bars.
#ifndef ELSIE_DRAWING_PLOT_STATISTICS_H
#define ELSIE_DRAWING_PLOT_STATISTICS_H

#include "drawing/plot.h"

// The mean of the points that share an x. Its 95% interval is `margin` to either side.
typedef struct {
  double x, mean, margin;
} Estimate;

typedef ARRAY(Estimate) Estimates;

// In order of x, for the caller to free. There are none if memory is short.
Estimates series_estimates(const Series *series);

// A bar of one series runs from x + `left` to x + `right`. Those of a histogram fill their bins,
// and those of other series stand side by side.
typedef struct {
  double left, right;
} BarSpan;

BarSpan plot_bar_span(const Plot *plot, size_t which);

// All that is drawn, with intervals and the feet of bars.
Box plot_box(const Plot *plot);

// Replaces a series with bars that count these values. With `bins` 0, it chooses round ones.
DrawStatus plot_histogram(Plot *plot, const char *name, const double *values, size_t count,
                          size_t bins);

#endif
