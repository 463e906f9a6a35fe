// How a plot looks: its labels, its styles and its histograms. `plot` itself is in pictures.c.
#include "drawing/plot_statistics.h"
#include "words/world_words.h"

#define TOPIC "pictures and plots"

enum { MOST_BINS = 10000 };

static Plot *plot_of(const Call *call) { return &simulation_of(call)->plot; }

static void check_plot(Call *call, DrawStatus status) {
  if (status == DRAW_FULL) fail(call->store, ERROR_LIMIT, PLOT_FULL_TEXT);
  if (status != DRAW_OK) heap_fail_exhausted(&call->store->heap);
}

COMMAND(plotlabels, "plotlabels", "title x y",
        "Gives the plot a title, and names its two axes. Any of them may be [].",
        "plotlabels [A falling stone] \"seconds \"metres") {
  for (PlotLabel label = 0; label < PLOT_LABELS; label++)
    plot_set_label(plot_of(call), label, value_string(call->store, call->inputs[label]));
  return NOTHING;
}

COMMAND(
    plotstyle, "plotstyle", "name style",
    "Sets how a series is drawn: line, dots, bars, or mean, which shows the mean of the points "
    "that share an x, with its 95% confidence interval.",
    "plotstyle \"throw \"mean repeat 20 [(plot \"throw random 6 remainder repcount 2)] showplot") {
  static const char *const STYLES[] = {[STYLE_LINE] = "line",
                                       [STYLE_DOTS] = "dots",
                                       [STYLE_BARS] = "bars",
                                       [STYLE_MEAN] = "mean",
                                       NULL};
  SeriesStyle style = (SeriesStyle)choice_input(call, 1, "style", STYLES);
  Series *series = plot_series(plot_of(call), value_string(call->store, call->inputs[0]));
  check_plot(call, series ? DRAW_OK : DRAW_FULL);
  series->style = style;
  return NOTHING;
}

COMMAND(histogram, "histogram", "name list (bins)",
        "Replaces a series with bars that show how many of the numbers fall in each range. The "
        "ranges are round ones, unless you say how many there are to be.",
        "histogram \"height map [normal 150 8] iseq 1 200 showplot") {
  static const char NEEDS_NUMBERS[] = "a list of numbers, such as [4 10 9]";
  Value list = call->inputs[1];
  int64_t bins = call->count > 2 ? whole_input(call, 2) : 0;
  if (call->count > 2 && (bins < 1 || bins > MOST_BINS))
    reject(call, call->inputs[2], "a number of bins from 1 to 10,000");
  if (!is_list(list)) reject(call, list, NEEDS_NUMBERS);
  size_t count = list_count(call->store, list);
  double *values = (double *)array_new(call->store, count, 0)->items; // so that no error leaks it
  amounts_from(call, list, values, count, NEEDS_NUMBERS);
  check_plot(call, plot_histogram(plot_of(call), value_string(call->store, call->inputs[0]), values,
                                  count, (size_t)bins));
  return NOTHING;
}
