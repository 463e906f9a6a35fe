#include "render/paint/axis.h"

#include <stdio.h>

#define FURTHEST 1e300 // leaves room to round up

Axis axis_spanning(double low, double high, int gaps) {
  if (low > high) low = 0, high = 1;
  low = clamp(low, -FURTHEST, FURTHEST);
  high = clamp(high, -FURTHEST, FURTHEST);
  if (high - low <= greater(fabs(high) * 1e-12, 1 / FURTHEST)) {
    double room = greater(fabs(high) / 10, 1);
    low -= room, high += room;
  }
  double step = round_step((high - low) / gaps), first = floor(low / step + 1e-9);
  return (Axis){step, first, (int)greater(ceil(high / step - 1e-9) - first, 1)};
}

double axis_place(Axis axis, double value) {
  return clamp((value / axis.step - axis.first) / axis.gaps, 0, 1);
}

TickName axis_tick_name(Axis axis, int tick) {
  TickName name;
  double value = (axis.first + tick) * axis.step + 0.0;
  snprintf(name.text, sizeof name.text, axis.step >= 1e8 && fabs(axis.first) < 1e4 ? "%g" : "%.14g",
           value);
  return name;
}

Rgba series_colour(size_t which) { return scheme_colour(&(Scheme){0}, colour_distinct(which)); }
