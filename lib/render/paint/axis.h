// What every rendering of a plot shares: axes that run between round numbers, and colours.
#ifndef ELSIE_RENDER_PAINT_AXIS_H
#define ELSIE_RENDER_PAINT_AXIS_H

#include "drawing/colour_scheme.h"
#include "drawing/plot_statistics.h"

typedef struct {
  double step;  // between ticks
  double first; // the first tick, in steps
  int gaps;     // one fewer than the ticks
} Axis;

typedef struct {
  char text[32];
} TickName;

// An axis that holds these values, with about that many gaps.
Axis axis_spanning(double low, double high, int gaps);

// How far along a value lies, from 0 to 1.
double axis_place(Axis axis, double value);

TickName axis_tick_name(Axis axis, int tick);

Rgba series_colour(size_t which);

#endif
