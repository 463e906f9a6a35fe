// The marks round a turtle; see senses.h. For a surface of dots, areas are drawn only in outline.
#include "render/paint/scenery.h"
#include "render/senses/senses.h"

Rgba sense_colour(const Scheme *scheme, SenseHue hue) {
  static const Rgba COLOURS[HUE_COUNT] = {[HUE_LEFT] = {0.90, 0.45, 0.02, 1},
                                          [HUE_RIGHT] = {0.05, 0.45, 0.80, 1},
                                          [HUE_GOOD] = {0.05, 0.56, 0.30, 1},
                                          [HUE_BAD] = {0.82, 0.16, 0.20, 1},
                                          [HUE_FEEL] = {0.55, 0.30, 0.75, 1},
                                          [HUE_STEERING] = {0.90, 0.45, 0.02, 1},
                                          {0.05, 0.45, 0.80, 1},
                                          {0.05, 0.56, 0.30, 1},
                                          {0.80, 0.22, 0.55, 1},
                                          {0.55, 0.42, 0.10, 1}};
  if (hue == HUE_PLAIN) return scheme_shade(scheme, 0.8);
  bool is_dark = rgba_lightness(scheme->paper) < 0.5;
  return rgba_mix(COLOURS[hue], (Rgba){1, 1, 1, 1}, is_dark ? 0.3 : 0);
}

// A turtle's surroundings, in pixels.
typedef struct {
  const Painter *painter;
  const SenseView *view;
  Surface *surface;
  Vec centre;
  double unit, thin;
  double farthest; // no part of the picture is further from the centre
} Marking;

static Marking marking_for(const Painter *painter, const SenseView *view) {
  PictureSize size = painter->view->size;
  Vec centre = view_pixel(painter->view, view->at);
  Vec corner = {greater(centre.x, size.width - centre.x),
                greater(centre.y, size.height - centre.y)};
  double unit = painter->opaque ? 4 : sense_unit(painter->view);
  if (painter->scene->senses.count > MOST_CARDS) unit *= 0.55;
  return (Marking){painter,           view, painter->surface, centre, unit, greater(unit / 13, 1),
                   vec_length(corner)};
}

static Vec towards(Vec from, double heading, double distance) {
  Vec way = heading_direction(heading);
  return (Vec){from.x + way.x * distance, from.y - way.y * distance};
}

static Vec at_offset(const Marking *m, Vec offset) {
  return towards(m->centre, direction_heading(offset),
                 lesser(vec_length(offset) * m->painter->view->zoom, m->farthest));
}

static void stroke_dashed(const Marking *m, Rgba colour, double width) {
  surface_set_dashes(m->surface, 0.3 * m->unit, 0.4 * m->unit + m->painter->opaque);
  stroke_with(m->surface, colour, width);
  surface_set_dashes(m->surface, 0, 0);
}

// An eye that sees nothing is a faint tint. One that sees is lit, the more so the brighter its
// light.
static void fill_wedge(const Marking *m, const Wedge *wedge, Rgba colour, double longest) {
  double alpha = wedge->seen_count ? 0.22 + 0.26 * fabs(wedge->level) : 0.07;
  if (m->painter->scene->senses.count > MOST_CARDS) alpha *= 0.6;
  Rgba stops[] = {with_alpha(colour, alpha), with_alpha(colour, 0.6 * alpha),
                  with_alpha(colour, 0.3 * alpha)};
  surface_fill_radial(m->surface, greater(longest, 1), stops, COUNT_OF(stops));
}

static void paint_wedge(const Marking *m, const Wedge *wedge) {
  if (wedge->sweep == 0) return;
  Rgba colour = sense_colour(m->painter->scheme, wedge->hue);
  double longest = 0;
  surface_save(m->surface);
  surface_transform(m->surface, (Transform){{1, 0}, {0, 1}, m->centre});
  if (wedge->sweep < 360) surface_move_to(m->surface, (Vec){0, 0});
  for (int ray = 0; ray < WEDGE_RAYS; ray++) {
    double reach = lesser(wedge->reach[ray] * m->painter->view->zoom, 1.01 * m->farthest);
    surface_line_to(
        m->surface,
        towards((Vec){0, 0}, wedge->heading + wedge->sweep * ray / (WEDGE_RAYS - 1), reach));
    longest = greater(longest, reach);
  }
  surface_close_path(m->surface);
  if (!m->painter->opaque) fill_wedge(m, wedge, colour, longest);
  stroke_with(m->surface,
              with_alpha(colour, m->painter->opaque  ? 1
                                 : wedge->seen_count ? 0.75
                                                     : 0.4),
              m->thin);
  surface_restore(m->surface);
  for (size_t i = 0; i < wedge->seen_count; i++)
    path_line(m->surface, m->centre, at_offset(m, wedge->seen[i]));
  stroke_dashed(m, colour, 1.4 * m->thin);
}

void paint_arrow(Surface *surface, Vec from, Vec to, double width, Rgba colour) {
  Vec back = vec_limit(vec_scale(vec_unit(vec_sub(from, to)), 3.6 * width), vec_distance(from, to));
  Vec neck = vec_add(to, back), aside = {0.5 * back.y, -0.5 * back.x};
  if (vec_distance(from, to) < width) return;
  path_line(surface, from, neck);
  stroke_with(surface, colour, width);
  path_line(surface, to, vec_add(neck, aside));
  surface_line_to(surface, vec_sub(neck, aside));
  fill_with(surface, colour);
}

// The arc runs left, from straight ahead to the target.
static void paint_bearing(const Marking *m, Vec offset, Rgba colour) {
  enum { PIECES = 48 };
  double heading = m->view->heading, turn = angle_normal(heading - direction_heading(offset));
  double radius = sense_ring_radius(m->painter, m->view) + 1.5 * m->unit;
  path_line(m->surface, m->centre, at_offset(m, offset));
  stroke_dashed(m, colour, 1.4 * m->thin);
  if (vec_is_zero(offset)) return;
  path_line(m->surface, m->centre, towards(m->centre, heading, radius + m->unit));
  surface_move_to(m->surface, towards(m->centre, heading, radius));
  for (int i = 1; i <= PIECES; i++)
    surface_line_to(m->surface, towards(m->centre, heading - turn * i / PIECES, radius));
  stroke_with(m->surface, colour, m->thin);
  if (turn > 20)
    paint_arrow(m->surface, towards(m->centre, heading - turn + 12, radius),
                towards(m->centre, heading - turn, radius), 2 * m->thin, colour);
}

static void paint_line(const Marking *m, const SenseLine *line) {
  Rgba colour = sense_colour(m->painter->scheme, line->hue);
  if (line->kind == LINE_BEARING) paint_bearing(m, line->offset, colour);
  if (line->kind == LINE_MISS) {
    path_line(m->surface, m->centre,
              towards(m->centre, direction_heading(line->offset), 6 * m->unit));
    stroke_dashed(m, with_alpha(colour, 0.6), 1.4 * m->thin);
  }
  if (line->kind != LINE_FEELER) return;
  path_line(m->surface, m->centre, at_offset(m, line->offset));
  stroke_with(m->surface, colour, 1.6 * m->thin);
  path_circle(m->surface, at_offset(m, line->offset), 0.3 * m->unit);
  fill_with(m->surface, colour);
}

void paint_sense_fields(const Painter *painter) {
  ARRAY_EACH (const SenseView, view, &painter->scene->senses) {
    Marking marking = marking_for(painter, view);
    for (size_t i = 0; i < view->wedge_count; i++) paint_wedge(&marking, &view->wedges[i]);
    for (size_t i = 0; i < view->line_count; i++) paint_line(&marking, &view->lines[i]);
  }
}

double sense_ring_radius(const Painter *painter, const SenseView *view) {
  double least = painter->opaque ? 3 : 0.8 * sense_unit(painter->view);
  return clamp(view->radius * painter->view->zoom, least, 1e5) * (view->has_wheels ? 2.6 : 1.75);
}

// A ring, with a badge whose arrow points up for stronger and down for weaker.
static void paint_smell(const Marking *m) {
  Rgba colour = sense_colour(m->painter->scheme, m->view->smell);
  double radius = sense_ring_radius(m->painter, m->view);
  path_circle(m->surface, m->centre, radius);
  stroke_with(m->surface, colour, m->painter->opaque ? 1 : 2.4 * m->thin);
  if (m->painter->opaque) return;
  Vec badge = towards(m->centre, 50, radius + 0.3 * m->unit);
  Vec rise = {0, (m->view->smell == HUE_GOOD ? -0.46 : 0.46) * m->unit};
  path_circle(m->surface, badge, 0.68 * m->unit);
  fill_with(m->surface, colour);
  paint_arrow(m->surface, vec_sub(badge, vec_scale(rise, 0.85)), vec_add(badge, rise),
              0.16 * m->unit, m->painter->scheme->paper);
}

// A bar on each side of the turtle, along its heading.
static void paint_bars(const Marking *m, Vec levels) {
  double aside = sense_ring_radius(m->painter, m->view), heading = m->view->heading;
  for (int side = 0; side < 2; side++) {
    Vec foot = towards(towards(m->centre, heading + (side ? 90 : -90), aside), heading, -m->unit);
    double level = side ? levels.y : levels.x;
    Rgba colour = sense_colour(m->painter->scheme, side ? HUE_RIGHT : HUE_LEFT);
    if (!m->view->has_wheels) {
      path_line(m->surface, foot, towards(foot, heading, 2.6 * m->unit));
      stroke_with(m->surface, with_alpha(colour, 0.2), 0.45 * m->unit);
      if (level > 0) path_line(m->surface, foot, towards(foot, heading, 2.6 * m->unit * level));
      stroke_with(m->surface, colour, 0.45 * m->unit);
    } else {
      foot = towards(foot, heading, m->unit);
      paint_arrow(m->surface, foot, towards(foot, heading, 3.5 * m->unit * level), 0.22 * m->unit,
                  colour);
    }
  }
}

void paint_sense_marks(const Painter *painter) {
  ARRAY_EACH (const SenseView, view, &painter->scene->senses) {
    Marking m = marking_for(painter, view);
    if (view->smell != HUE_PLAIN) paint_smell(&m);
    if (view->has_wheels)
      paint_bars(&m, view->wheel_levels);
    else if (view->wedge_count >= 2 && !painter->opaque)
      paint_bars(&m, (Vec){view->wedges[0].level, view->wedges[1].level});
    for (const SenseLine *line = view->lines; line < view->lines + view->line_count; line++) {
      if (line->kind != LINE_ARROW) continue;
      Vec tip = towards(m.centre, direction_heading(line->offset),
                        7 * m.unit * lesser(vec_length(line->offset), 2));
      paint_arrow(m.surface, m.centre, tip, greater(0.2 * m.unit, 1),
                  sense_colour(painter->scheme, line->hue));
    }
  }
}

void paint_figures_and_senses(const Painter *painter, const Colouring *colouring) {
  paint_sense_fields(painter);
  paint_figures(painter, &painter->scene->figures, colouring);
  paint_sense_marks(painter);
  paint_sense_cards(painter);
}
