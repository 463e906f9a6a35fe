// What turtles look like. Each shape is drawn facing up the y axis, about one unit in radius.
#include "base/hash.h"
#include "render/paint/scenery.h"

#define USUAL_STRENGTH 10000
#define PLAIN_BELOW 4.0 // pixels of radius; a smaller figure has no room for detail
enum { MOST_DETAILED = 5000 };

enum { FEWEST_FOR_SPRITES = 8, BIGGEST_SPRITE = 256 }; // figures of a shape; pixels across
#define SPRITE_DETAIL \
  1.5 // its least pixels to each of the picture's, so that it stays sharp when turned

static const Rgba black = {0, 0, 0, 1}, white = {1, 1, 1, 1};
static const Rgba amber = {1, 0.72, 0.08, 1}, leaf = {0.24, 0.62, 0.28, 1};
static const Rgba apple = {0.86, 0.2, 0.18, 1}, steel = {0.14, 0.45, 0.77, 1};

typedef struct {
  Surface *surface;
  const Figure *figure;
  const Scheme *scheme;
  Rgba colour;
} Model;

// `turn` is in degrees anticlockwise.
static void path_oval(Surface *surface, Vec centre, Vec radii, double turn) {
  Vec y_axis = heading_direction(-turn), x_axis = {y_axis.y, -y_axis.x};
  surface_save(surface);
  surface_transform(surface,
                    (Transform){vec_scale(x_axis, radii.x), vec_scale(y_axis, radii.y), centre});
  path_circle(surface, (Vec){0, 0}, 1);
  surface_restore(surface);
}

static void fill_and_edge(Surface *surface, Rgba inside, Rgba edge, double width) {
  surface_fill(surface, inside, FILL_NONZERO);
  stroke_with(surface, edge, width);
}

static void draw_dart(const Model *model) {
  path_line(model->surface, (Vec){0, 1.2}, (Vec){0.75, -0.9});
  surface_line_to(model->surface, (Vec){0, -0.4});
  surface_line_to(model->surface, (Vec){-0.75, -0.9});
  fill_with(model->surface, model->colour);
}

static void draw_dot(const Model *model) {
  path_circle(model->surface, (Vec){0, 0}, 1);
  fill_with(model->surface, model->colour);
}

static void draw_turtle(const Model *model) {
  Surface *surface = model->surface;
  Rgba dark = rgba_mix(model->colour, black, 0.4), light = rgba_mix(model->colour, white, 0.5);
  path_oval(surface, (Vec){0, 1.04}, (Vec){0.28, 0.38}, 0);
  path_oval(surface, (Vec){0, -0.9}, (Vec){0.08, 0.26}, 0);
  for (int side = -1; side <= 1; side += 2) {
    path_oval(surface, (Vec){0.72 * side, 0.5}, (Vec){0.4, 0.18}, 30 * side);
    path_oval(surface, (Vec){0.58 * side, -0.66}, (Vec){0.3, 0.17}, -48 * side);
  }
  fill_and_edge(surface, light, dark, 0.07);
  path_oval(surface, (Vec){0, 0}, (Vec){0.7, 0.85}, 0);
  fill_and_edge(surface, model->colour, dark, 0.08);
  for (int plate = 0; plate < 6; plate++) {
    Vec out = heading_direction(60 * plate), next = heading_direction(60 * plate + 60);
    path_line(surface, (Vec){0.62 * out.x, 0.76 * out.y}, (Vec){0.32 * out.x, 0.4 * out.y});
    surface_line_to(surface, (Vec){0.32 * next.x, 0.4 * next.y});
  }
  stroke_with(surface, light, 0.06);
  for (int side = -1; side <= 1; side += 2) path_circle(surface, (Vec){0.12 * side, 1.18}, 0.055);
  fill_with(surface, black);
}

// A swallow, from above.
static void draw_bird(const Model *model) {
  Surface *surface = model->surface;
  for (int side = -1; side <= 1; side += 2) {
    surface_move_to(surface, (Vec){0, 1.05});
    surface_curve_to(surface, (Vec){0.12 * side, 0.85}, (Vec){0.2 * side, 0.75},
                     (Vec){0.2 * side, 0.55});
    surface_curve_to(surface, (Vec){0.7 * side, 0.75}, (Vec){1.1 * side, 0.3},
                     (Vec){1.35 * side, -0.45});
    surface_curve_to(surface, (Vec){0.9 * side, -0.05}, (Vec){0.55 * side, 0.05},
                     (Vec){0.2 * side, -0.05});
    surface_curve_to(surface, (Vec){0.1 * side, -0.45}, (Vec){0.25 * side, -0.8},
                     (Vec){0.38 * side, -1.15});
    surface_line_to(surface, (Vec){0, -0.72});
  }
  fill_with(surface, model->colour);
}

static void draw_food(const Model *model) {
  Surface *surface = model->surface;
  path_line(surface, (Vec){0, 0.6}, (Vec){-0.12, 1.12});
  stroke_with(surface, (Rgba){0.45, 0.3, 0.15, 1}, 0.14);
  for (int side = -1; side <= 1; side += 2)
    path_oval(surface, (Vec){0.3 * side, -0.05}, (Vec){0.66, 0.88}, -14 * side);
  fill_with(surface, model->colour);
  path_oval(surface, (Vec){0.38, 1.05}, (Vec){0.38, 0.18}, 25);
  fill_with(surface, leaf);
  path_oval(surface, (Vec){-0.52, 0.25}, (Vec){0.12, 0.26}, -15);
  fill_with(surface, with_alpha(white, 0.55));
}

// A stronger light glows further.
static double glow_reach(const Figure *figure) {
  return round(10 * clamp(4 * sqrt(sqrt(fabs(figure->strength) / USUAL_STRENGTH)), 2, 8)) / 10;
}

static void draw_glow(const Model *model) {
  double reach = glow_reach(model->figure);
  Rgba stops[9];
  for (int stop = 0; stop <= 8; stop++) {
    double left = 1 - stop / 8.0;
    stops[stop] = with_alpha(model->colour, 0.8 * left * left);
  }
  path_circle(model->surface, (Vec){0, 0}, reach);
  surface_fill_radial(model->surface, reach, stops, COUNT_OF(stops));
  surface_begin_path(model->surface);
}

static void draw_light(const Model *model) {
  draw_glow(model);
  for (int ray = 0; ray < 12; ray++) {
    Vec out = heading_direction(30 * ray);
    path_line(model->surface, vec_scale(out, 1.2), vec_scale(out, ray % 2 ? 1.5 : 1.8));
  }
  stroke_with(model->surface, model->colour, 0.16);
  path_circle(model->surface, (Vec){0, 0}, 0.8);
  fill_and_edge(model->surface, rgba_mix(model->colour, white, 0.75), model->colour, 0.2);
}

// A wire that excites is solid, and one that inhibits is dashed.
static void draw_wires(const Model *model, double front, bool crossed) {
  unsigned excite = crossed ? WIRES_CROSSED_EXCITE : WIRES_SAME_EXCITE;
  unsigned inhibit = crossed ? WIRES_CROSSED_INHIBIT : WIRES_SAME_INHIBIT;
  if (!(model->figure->wires & (excite | inhibit))) return;
  for (int side = -1; side <= 1; side += 2) {
    double end = crossed ? -side : side;
    surface_move_to(model->surface, (Vec){side, front});
    surface_curve_to(model->surface, (Vec){0.45 * side, front * 0.6}, (Vec){0.3 * end, front * 0.1},
                     (Vec){1.2 * end, 0});
  }
  surface_set_dashes(model->surface, model->figure->wires & excite ? 0 : 0.25, 0.42);
  stroke_with(model->surface, rgba_mix(model->colour, black, 0.55), 0.22);
  surface_set_dashes(model->surface, 0, 0);
}

// Its unit is half its axle, so its eyes are drawn where they see from.
static double vehicle_front(const Figure *figure) {
  return clamp(2 * figure->ahead / greater(figure->axle, 1e-9), 1.5, 8);
}

static void draw_vehicle(const Model *model) {
  Surface *surface = model->surface;
  double front = vehicle_front(model->figure);
  for (int side = -1; side <= 1; side += 2)
    path_rounded(surface, (Box){{1.7 * side - 0.36, -0.95}, {1.7 * side + 0.36, 0.95}}, 0.25);
  fill_with(surface, scheme_shade(model->scheme, 0.82));
  path_rounded(surface, (Box){{-1.3, -1.15}, {1.3, front}}, 0.5);
  fill_and_edge(surface, rgba_mix(model->colour, white, 0.72), model->colour, 0.22);
  draw_wires(model, front, false);
  draw_wires(model, front, true);
  for (int side = -1; side <= 1; side += 2) path_circle(surface, (Vec){0.9 * side, front}, 0.58);
  fill_and_edge(surface, white, model->colour, 0.2);
  for (int side = -1; side <= 1; side += 2)
    path_circle(surface, (Vec){0.9 * side, front + 0.16}, 0.27);
  fill_with(surface, black);
}

static const struct {
  void (*detailed)(const Model *), (*plain)(const Model *);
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

typedef void ShapeDrawer(const Model *model);

// A box that holds the whole shape, in its own units.
static Box shape_box(const Figure *figure, bool is_plain) {
  Box centre = {{0, 0}, {0, 0}};
  if (is_plain || figure->shape == FIGURE_DOT) return (Box){{-1, -1}, {1, 1.2}};
  if (figure->shape == FIGURE_LIGHT) return box_grown(centre, glow_reach(figure));
  if (figure->shape == FIGURE_VEHICLE)
    return (Box){{-2.1, -1.3}, {2.1, vehicle_front(figure) + 0.7}};
  return figure->shape == FIGURE_BIRD ? (Box){{-1.35, -1.15}, {1.35, 1.05}}
                                      : (Box){{-1.15, -1.2}, {1.15, 1.47}};
}

// Stamps the figure from a sprite, on a surface that is in the figure's units. False if it has
// none.
static bool stamp(Sprites *sprites, const Model *model, ShapeDrawer *draw, double size) {
  const Figure *figure = model->figure;
  Box box = shape_box(figure, draw == shapes[figure->shape].plain);
  double scale = 1; // the sprite's pixels to a unit, in steps so that similar sizes share a sprite
  while (scale < size * SPRITE_DETAIL) scale *= 1.25;
  Vec pixels = vec_scale(box_size(box), scale);
  if (greater(pixels.x, pixels.y) > BIGGEST_SPRITE) return false;
  Rgba wheels = scheme_shade(model->scheme, figure->shape == FIGURE_VEHICLE ? 0.82 : 1);
  double looks[] = {
      figure->shape,          figure->wires, scale, box.high.y, pixel_from_rgba(model->colour),
      pixel_from_rgba(wheels)};
  bool is_blank = false;
  Surface *sprite = sprites_find(sprites, hash_block(HASH_START, looks, sizeof looks),
                                 (PictureSize){(int)pixels.x + 3, (int)pixels.y + 3}, &is_blank);
  if (!sprite) return false;
  Vec corner = box_grown(box, 1 / scale).low;
  if (is_blank) {
    surface_transform(sprite, (Transform){{scale, 0}, {0, scale}, vec_scale(corner, -scale)});
    draw(&(Model){sprite, figure, model->scheme, model->colour});
  }
  surface_transform(model->surface, (Transform){{1 / scale, 0}, {0, 1 / scale}, corner});
  surface_draw_image(model->surface, sprite);
  return true;
}

// `count` is how many figures have its shape.
static void paint_figure(const Painter *painter, const Model *model, size_t count) {
  const Figure *figure = model->figure;
  const View *view = painter->view;
  double size = figure->shape == FIGURE_VEHICLE ? figure->axle / 2 : figure->radius;
  size *= figure->lone ? view->pen_zoom : view->zoom;
  size = clamp(size, least_size(view, figure->shape, count), 1e5);
  Vec at = view_pixel(view, figure->at);
  if (!box_holds(box_grown((Box){{0, 0}, {view->size.width, view->size.height}}, 9 * size), at))
    return;
  Vec up = shapes[figure->shape].still ? (Vec){0, 1} : heading_direction(figure->heading);
  up = vec_scale(up, size);
  surface_save(painter->surface);
  surface_transform(painter->surface, (Transform){{up.y, up.x}, {up.x, -up.y}, at});
  ShapeDrawer *draw = count > MOST_DETAILED || size < PLAIN_BELOW ? shapes[figure->shape].plain
                                                                  : shapes[figure->shape].detailed;
  if (!painter->sprites || count < FEWEST_FOR_SPRITES ||
      !stamp(painter->sprites, model, draw, size))
    draw(model);
  surface_restore(painter->surface);
}

void paint_figures(const Painter *painter, const Figures *figures, const Colouring *colouring) {
  if (painter->sprites) sprites_trim(painter->sprites);
  size_t counts[FIGURE_SHAPES] = {0};
  ARRAY_EACH (const Figure, figure, figures) counts[figure->shape]++;
  for (int layer = 0; layer < 2; layer++) {
    ARRAY_EACH (const Figure, figure, figures) {
      if (shapes[figure->shape].still == (layer == 1) || is_cancelled(painter->cancel)) continue;
      Model model = {painter->surface, figure, painter->scheme,
                     figure_colour(figure, painter->scheme, colouring)};
      paint_figure(painter, &model, counts[figure->shape]);
    }
  }
}
