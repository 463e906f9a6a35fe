// What turtles look like. Each shape is drawn facing up the y axis, about one unit in radius.
#include "render/paint/scenery.h"

#define USUAL_STRENGTH 10000
#define PLAIN_BELOW 4.0 // pixels of radius; a smaller figure has no room for detail
enum { MOST_DETAILED = 5000 };

static const Rgba black = {0, 0, 0, 1}, white = {1, 1, 1, 1};
static const Rgba amber = {1, 0.72, 0.08, 1}, leaf = {0.24, 0.62, 0.28, 1};
static const Rgba apple = {0.86, 0.2, 0.18, 1}, steel = {0.14, 0.45, 0.77, 1};

typedef struct {
  cairo_t *cr;
  const Figure *figure;
  const Scheme *scheme;
  Rgba colour;
} Sitter;

static void path_oval(cairo_t *cr, Vec centre, Vec radii, double turn) {
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  cairo_rotate(cr, to_radians(turn));
  cairo_scale(cr, radii.x, radii.y);
  path_circle(cr, (Vec){0, 0}, 1);
  cairo_restore(cr);
}

static void path_rounded(cairo_t *cr, Box box, double radius) {
  Box in = box_grown(box, -radius);
  cairo_new_sub_path(cr);
  cairo_arc(cr, in.high.x, in.high.y, radius, 0, PI / 2);
  cairo_arc(cr, in.low.x, in.high.y, radius, PI / 2, PI);
  cairo_arc(cr, in.low.x, in.low.y, radius, PI, 1.5 * PI);
  cairo_arc(cr, in.high.x, in.low.y, radius, 1.5 * PI, 2 * PI);
  cairo_close_path(cr);
}

static void fill_and_edge(cairo_t *cr, Rgba inside, Rgba edge, double width) {
  use_colour(cr, inside);
  cairo_fill_preserve(cr);
  stroke_with(cr, edge, width);
}

static void draw_dart(const Sitter *sitter) {
  path_line(sitter->cr, (Vec){0, 1.2}, (Vec){0.75, -0.9});
  cairo_line_to(sitter->cr, 0, -0.4);
  cairo_line_to(sitter->cr, -0.75, -0.9);
  fill_with(sitter->cr, sitter->colour);
}

static void draw_dot(const Sitter *sitter) {
  path_circle(sitter->cr, (Vec){0, 0}, 1);
  fill_with(sitter->cr, sitter->colour);
}

static void draw_turtle(const Sitter *sitter) {
  cairo_t *cr = sitter->cr;
  Rgba dark = rgba_mix(sitter->colour, black, 0.4), light = rgba_mix(sitter->colour, white, 0.5);
  path_oval(cr, (Vec){0, 1.04}, (Vec){0.28, 0.38}, 0);
  path_oval(cr, (Vec){0, -0.9}, (Vec){0.08, 0.26}, 0);
  for (int side = -1; side <= 1; side += 2) {
    path_oval(cr, (Vec){0.72 * side, 0.5}, (Vec){0.4, 0.18}, 30 * side);
    path_oval(cr, (Vec){0.58 * side, -0.66}, (Vec){0.3, 0.17}, -48 * side);
  }
  fill_and_edge(cr, light, dark, 0.07);
  path_oval(cr, (Vec){0, 0}, (Vec){0.7, 0.85}, 0);
  fill_and_edge(cr, sitter->colour, dark, 0.08);
  for (int plate = 0; plate < 6; plate++) {
    Vec out = heading_direction(60 * plate), next = heading_direction(60 * plate + 60);
    path_line(cr, (Vec){0.62 * out.x, 0.76 * out.y}, (Vec){0.32 * out.x, 0.4 * out.y});
    cairo_line_to(cr, 0.32 * next.x, 0.4 * next.y);
  }
  stroke_with(cr, light, 0.06);
  for (int side = -1; side <= 1; side += 2) path_circle(cr, (Vec){0.12 * side, 1.18}, 0.055);
  fill_with(cr, black);
}

// A swallow, from above.
static void draw_bird(const Sitter *sitter) {
  cairo_t *cr = sitter->cr;
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, 0, 1.05);
    cairo_curve_to(cr, 0.12 * side, 0.85, 0.2 * side, 0.75, 0.2 * side, 0.55);
    cairo_curve_to(cr, 0.7 * side, 0.75, 1.1 * side, 0.3, 1.35 * side, -0.45);
    cairo_curve_to(cr, 0.9 * side, -0.05, 0.55 * side, 0.05, 0.2 * side, -0.05);
    cairo_curve_to(cr, 0.1 * side, -0.45, 0.25 * side, -0.8, 0.38 * side, -1.15);
    cairo_line_to(cr, 0, -0.72);
  }
  fill_with(cr, sitter->colour);
}

static void draw_food(const Sitter *sitter) {
  cairo_t *cr = sitter->cr;
  path_line(cr, (Vec){0, 0.6}, (Vec){-0.12, 1.12});
  stroke_with(cr, (Rgba){0.45, 0.3, 0.15, 1}, 0.14);
  for (int side = -1; side <= 1; side += 2)
    path_oval(cr, (Vec){0.3 * side, -0.05}, (Vec){0.66, 0.88}, -14 * side);
  fill_with(cr, sitter->colour);
  path_oval(cr, (Vec){0.38, 1.05}, (Vec){0.38, 0.18}, 25);
  fill_with(cr, leaf);
  path_oval(cr, (Vec){-0.52, 0.25}, (Vec){0.12, 0.26}, -15);
  fill_with(cr, with_alpha(white, 0.55));
}

// A stronger light glows further.
static void draw_glow(const Sitter *sitter) {
  double strength = fabs(sitter->figure->strength) / USUAL_STRENGTH;
  double reach = clamp(4 * sqrt(sqrt(strength)), 2, 8);
  Rgba colour = sitter->colour;
  cairo_pattern_t *glow = cairo_pattern_create_radial(0, 0, 0, 0, 0, reach);
  for (int stop = 0; stop <= 8; stop++) {
    double left = 1 - stop / 8.0;
    cairo_pattern_add_color_stop_rgba(glow, 1 - left, colour.red, colour.green, colour.blue,
                                      0.8 * left * left);
  }
  cairo_set_source(sitter->cr, glow);
  path_circle(sitter->cr, (Vec){0, 0}, reach);
  cairo_fill(sitter->cr);
  cairo_pattern_destroy(glow);
}

static void draw_light(const Sitter *sitter) {
  draw_glow(sitter);
  for (int ray = 0; ray < 12; ray++) {
    Vec out = heading_direction(30 * ray);
    path_line(sitter->cr, vec_scale(out, 1.2), vec_scale(out, ray % 2 ? 1.5 : 1.8));
  }
  stroke_with(sitter->cr, sitter->colour, 0.16);
  path_circle(sitter->cr, (Vec){0, 0}, 0.8);
  fill_and_edge(sitter->cr, rgba_mix(sitter->colour, white, 0.75), sitter->colour, 0.2);
}

// A wire that excites is solid, and one that inhibits is dashed.
static void draw_wires(const Sitter *sitter, double front, bool crossed) {
  unsigned excite = crossed ? WIRES_CROSSED_EXCITE : WIRES_SAME_EXCITE;
  unsigned inhibit = crossed ? WIRES_CROSSED_INHIBIT : WIRES_SAME_INHIBIT;
  if (!(sitter->figure->wires & (excite | inhibit))) return;
  for (int side = -1; side <= 1; side += 2) {
    double end = crossed ? -side : side;
    cairo_move_to(sitter->cr, side, front);
    cairo_curve_to(sitter->cr, 0.45 * side, front * 0.6, 0.3 * end, front * 0.1, 1.2 * end, 0);
  }
  cairo_set_dash(sitter->cr, (double[]){0.25, 0.42}, sitter->figure->wires & excite ? 0 : 2, 0);
  stroke_with(sitter->cr, rgba_mix(sitter->colour, black, 0.55), 0.22);
  cairo_set_dash(sitter->cr, NULL, 0, 0);
}

// Its unit is half its axle, so its eyes are drawn where they see from.
static void draw_vehicle(const Sitter *sitter) {
  cairo_t *cr = sitter->cr;
  double front = clamp(2 * sitter->figure->ahead / greater(sitter->figure->axle, 1e-9), 1.5, 8);
  for (int side = -1; side <= 1; side += 2)
    path_rounded(cr, (Box){{1.7 * side - 0.36, -0.95}, {1.7 * side + 0.36, 0.95}}, 0.25);
  fill_with(cr, scheme_shade(sitter->scheme, 0.82));
  path_rounded(cr, (Box){{-1.3, -1.15}, {1.3, front}}, 0.5);
  fill_and_edge(cr, rgba_mix(sitter->colour, white, 0.72), sitter->colour, 0.22);
  draw_wires(sitter, front, false);
  draw_wires(sitter, front, true);
  for (int side = -1; side <= 1; side += 2) path_circle(cr, (Vec){0.9 * side, front}, 0.58);
  fill_and_edge(cr, white, sitter->colour, 0.2);
  for (int side = -1; side <= 1; side += 2) path_circle(cr, (Vec){0.9 * side, front + 0.16}, 0.27);
  fill_with(cr, black);
}

static const struct {
  void (*detailed)(const Sitter *), (*plain)(const Sitter *);
  double least;       // its smallest size, against a turtle's
  bool still;         // it stays upright, and lies under those that move
  const Rgba *colour; // when its pen was never set; or else the ink
} shapes[FIGURE_SHAPES] = {
    [FIGURE_TURTLE] = {draw_turtle, draw_dart, 1, false, &leaf},
    [FIGURE_VEHICLE] = {draw_vehicle, draw_dart, 0.55, false, &steel},
    [FIGURE_BIRD] = {draw_bird, draw_dart, 0.85, false, NULL},
    [FIGURE_DOT] = {draw_dot, draw_dot, 0.25, true, NULL},
    [FIGURE_LIGHT] = {draw_light, draw_dot, 0.8, true, &amber},
    [FIGURE_FOOD] = {draw_food, draw_dot, 0.8, true, &apple},
};

Rgba figure_colour(const Figure *figure, const Scheme *scheme, const Colouring *colouring) {
  const Rgba *own = shapes[figure->shape].colour;
  if (own && figure->colour.form == COLOUR_UNSET) return *own;
  return with_alpha(scheme_colour(scheme, colouring_look_up(colouring, figure->colour)), 1);
}

// In pixels. A few of a shape are enlarged until they can be recognised; a crowd needs the room.
static double least_size(const View *view, FigureShape shape, size_t count) {
  double side = lesser(view->size.width, view->size.height);
  double few = greater(side / 62, lesser(side / 30, 7.5)), many = side / 3.5 / sqrt((double)count);
  return greater(lesser(few, many) * shapes[shape].least, 0.7);
}

// `count` is how many figures have its shape.
static void paint_figure(const Painter *painter, const Sitter *sitter, size_t count) {
  const Figure *figure = sitter->figure;
  const View *view = painter->view;
  double size = figure->shape == FIGURE_VEHICLE ? figure->axle / 2 : figure->radius;
  size *= figure->lone ? view->pen_zoom : view->zoom;
  size = clamp(size, least_size(view, figure->shape, count), 1e5);
  Vec at = view_pixel(view, figure->at);
  if (!box_holds(box_grown((Box){{0, 0}, {view->size.width, view->size.height}}, 9 * size), at))
    return;
  Vec up = shapes[figure->shape].still ? (Vec){0, 1} : heading_direction(figure->heading);
  up = vec_scale(up, size);
  cairo_set_matrix(painter->cr, &(cairo_matrix_t){up.y, up.x, up.x, -up.y, at.x, at.y});
  if (count > MOST_DETAILED || size < PLAIN_BELOW)
    shapes[figure->shape].plain(sitter);
  else
    shapes[figure->shape].detailed(sitter);
}

void paint_figures(const Painter *painter, const Figures *figures, const Colouring *colouring) {
  size_t counts[FIGURE_SHAPES] = {0};
  ARRAY_EACH (const Figure, figure, figures) counts[figure->shape]++;
  cairo_save(painter->cr);
  for (int layer = 0; layer < 2; layer++) {
    ARRAY_EACH (const Figure, figure, figures) {
      if (shapes[figure->shape].still == (layer == 1) || is_cancelled(painter->cancel)) continue;
      Sitter sitter = {painter->cr, figure, painter->scheme,
                       figure_colour(figure, painter->scheme, colouring)};
      paint_figure(painter, &sitter, counts[figure->shape]);
    }
  }
  cairo_restore(painter->cr);
}
