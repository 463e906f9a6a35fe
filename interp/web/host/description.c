#include "web/host/description.h"

#include <inttypes.h>

#include "web/host/events.h"

enum { MOST_LISTED = 6 };

// So that a hair below zero is not shown as -0.
static double to_tenths(double number) { return round(number * 10) / 10 + 0.0; }

static void add_count(Text *text, size_t count, const char *thing) {
  text_format(text, "%zu %s%s", count, thing, count == 1 ? "" : "s");
}

static void add_pose(Text *text, const Turtle *turtle, const char *gap) {
  text_format(text, "x %g%sy %g%sheading %g", to_tenths(turtle->at.x), gap, to_tenths(turtle->at.y),
              gap, fmod(to_tenths(turtle_heading(turtle)), 360));
}

static void add_caption(Text *text, const World *world, const Turtle *chosen) {
  if (world->ticks) text_format(text, "tick %" PRIu64 "   ", world->ticks);
  if (chosen)
    text_format(text, "%s.%" PRIu64 "   ", world_kind(world, chosen->kind)->name, chosen->number);
  if (chosen || world->everyone.count == 1 || !world->ticks)
    add_pose(text, chosen ? chosen : world_turtle(world, FIRST_TURTLE), "   ");
}

static void add_ink(Text *text, const InkSummary *ink) {
  size_t lines = ink->cursor.count - ink->cursor.shapes;
  if (ink->cursor.count == 0) {
    text_add(text, "nothing is drawn yet.");
    return;
  }
  text_add(text, "a drawing of ");
  if (lines) add_count(text, lines, "line");
  if (lines && ink->cursor.shapes) text_add(text, " and ");
  if (ink->cursor.shapes) add_count(text, ink->cursor.shapes, "shape");
  Vec size = box_is_empty(ink->box) ? (Vec){0, 0} : box_size(ink->box);
  text_format(text, ", %g steps wide and %g high.", round(size.x), round(size.y));
}

static void add_labels(Text *text, const Drawing *drawing) {
  enum { MOST_SEARCHED = 1000 };
  size_t shapes = display_list_end(drawing->display_list).shapes;
  for (size_t i = 0, listed = 0; i < shapes && i < MOST_SEARCHED && listed < MOST_LISTED; i++) {
    const Item *item = display_list_shape(drawing->display_list, i);
    if (item->type != ITEM_LABEL) continue;
    text_format(text, " A label says: %.80s.", item->label.text);
    listed++;
  }
}

static void add_inhabitants(Text *text, const World *world) {
  size_t listed = 0;
  for (KindId id = 0; id < world->kinds.count && listed < MOST_LISTED; id++) {
    const Kind *kind = world_kind(world, id);
    if (id == KIND_ANY) continue;
    if (kind->members.count > 1) {
      text_format(text, " There are %" PRIu32 " of the kind %s.", kind->members.count, kind->name);
      listed++;
      continue;
    }
    KIND_EACH (turtle, world, id) {
      if (!turtle->shown) continue;
      text_format(text, " The %s is at ", kind->name);
      add_pose(text, turtle, ", ");
      text_add_byte(text, '.');
      listed++;
    }
  }
  if (world->walls.list.count || map_exists(&world->map)) text_add(text, " There are walls.");
}

static void add_plot(Text *text, const Plot *plot) {
  text_add(text, "Plot.");
  for (size_t i = 0; i < plot->series.count && i < MOST_LISTED; i++) {
    const Series *series = &plot->series.items[i];
    if (series->points.count == 0) continue;
    text_format(text, " %s goes from %g to %g in ", series->name, series->points.items[0].y,
                array_last(&series->points).y);
    add_count(text, series->points.count, "point");
    text_add_byte(text, '.');
  }
}

// The numbers on the cards that are painted.
static void add_senses(Text *text, const SenseViews *senses) {
  for (size_t i = 0; i < senses->count && i < MOST_LISTED; i++) {
    const SenseView *view = &senses->items[i];
    text_format(text, " %s senses:", view->name);
    for (size_t row = 0; row < view->row_count; row++)
      text_format(text, " %s %s;", view->rows[row].label, view->rows[row].value);
  }
}

static void put(const char *key, Text *text) {
  json_string(key, text_string(text));
  text_free(text);
}

void describe_simulation(const Simulation *simulation, const InkSummary *ink, const Turtle *chosen,
                         bool is_attempt) {
  Text text = {0};
  if (is_attempt)
    text_add(&text, "The attempt that was judged");
  else
    add_caption(&text, simulation->world, chosen);
  put("caption", &text);
  add_ink(&text, ink);
  add_labels(&text, simulation->drawing);
  add_inhabitants(&text, simulation->world);
  add_senses(&text, &simulation->scene.senses);
  put("description", &text);
  add_plot(&text, &simulation->plot);
  put("plotDescription", &text);
  json_truth("hasPlot", simulation->plot.points > 0);
}
