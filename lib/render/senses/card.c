// A turtle's card: its name, a diagram if it is a vehicle, and a row for each reading. A card is
// laid out in units of its text's height, from its top left corner.
#include "render/paint/label.h"
#include "render/senses/senses.h"

enum { CORNERS = MOST_CARDS };
static const double MARGIN = 0.7, ROW = 1.4, BAR = 4.6, NUMBER = 3.2, DIAGRAM = 8.4;

typedef struct {
  const Painter *painter;
  const SenseView *view;
  Surface *surface;
  double labels; // the width of their column
  Vec size;
} Card;

static void put_text(const Card *card, const char *text, Vec at, Rgba colour) {
  paint_text(card->painter->typesetter, card->surface, (Label){.at = at, .height = 1, .text = text},
             colour);
}

static double width_of(const Card *card, const char *text) {
  return label_size(card->painter->typesetter, text, 1).x;
}

static Card measure_card(const Painter *painter, const SenseView *view) {
  Card card = {.painter = painter, .view = view, .surface = painter->surface};
  double values = 0;
  for (const SenseRow *row = view->rows; row < view->rows + view->row_count; row++) {
    card.labels = greater(card.labels, width_of(&card, row->label) + MARGIN);
    values = greater(values, isnan(row->bar)
                                 ? greater(width_of(&card, row->value), NUMBER)
                                 : BAR + MARGIN / 2 + greater(width_of(&card, row->value), NUMBER));
  }
  card.size = (Vec){greater(card.labels + values, width_of(&card, view->name)) + 2 * MARGIN,
                    (view->row_count + 1) * ROW + view->has_wheels * DIAGRAM + 1.5 * MARGIN};
  return card;
}

// The bar of an amount below zero is hollow.
static void paint_row(const Card *card, const SenseRow *row, double baseline) {
  const Scheme *scheme = card->painter->scheme;
  Rgba colour = sense_colour(scheme, row->hue);
  Vec at = {MARGIN + card->labels, baseline};
  put_text(card, row->label, (Vec){MARGIN, baseline}, scheme_shade(scheme, 0.68));
  if (!isnan(row->bar)) {
    Vec top = {at.x, baseline - 0.72};
    path_rectangle(card->surface, top, (Vec){at.x + BAR, baseline + 0.04});
    fill_with(card->surface, with_alpha(colour, 0.15));
    path_rectangle(card->surface, top, (Vec){at.x + BAR * fabs(row->bar), baseline + 0.04});
    if (row->bar < 0)
      stroke_with(card->surface, colour, 0.1);
    else
      fill_with(card->surface, colour);
    at.x += BAR + MARGIN / 2;
  }
  put_text(card, row->value, at, isnan(row->bar) && row->hue != HUE_PLAIN ? colour : scheme->ink);
}

// The diagram is a vehicle seen from above, facing up, with its middle at (0, 0).
static const Vec EYE = {1.3, -2.5}, MOTOR = {1.75, 1.9};

static Vec on_side(Vec point, int side) { return (Vec){side ? point.x : -point.x, point.y}; }

// A cubic Bézier curve from an eye to a motor. `bow` keeps the wires of one vehicle apart.
static Vec wire_point(int from, int to, double bow, double t) {
  Vec eye = on_side(EYE, from), motor = on_side(MOTOR, to);
  Vec first = {eye.x * (1 - bow), -0.4 - bow}, second = {motor.x * (0.55 - bow), 0.2 + bow};
  Vec a = vec_lerp(eye, first, t), b = vec_lerp(first, second, t), c = vec_lerp(second, motor, t);
  return vec_lerp(vec_lerp(a, b, t), vec_lerp(b, c, t), t);
}

// A stronger signal has a thicker wire, and more beads on it, which move on at each step.
static void paint_wire(const Card *card, size_t index, int from, int to) {
  enum { PIECES = 20, MOST_BEADS = 5 };
  const SenseWire *wire = &card->view->wires[index];
  double level = fabs(from ? wire->levels.y : wire->levels.x), bow = 0.45 * (double)index;
  Rgba colour = sense_colour(card->painter->scheme, from ? HUE_RIGHT : HUE_LEFT);
  for (int i = 0; i <= PIECES; i++)
    surface_line_to(card->surface, wire_point(from, to, bow, (double)i / PIECES));
  stroke_with(card->surface, with_alpha(colour, 0.35 + 0.3 * level), 0.09 + 0.16 * level);
  int beads = (int)ceil(level * MOST_BEADS);
  double phase = (double)((card->view->step + 15) % 30) / 30;
  for (int i = 0; i < beads; i++) {
    path_circle(card->surface, wire_point(from, to, bow, (i + phase) / beads), 0.24);
    surface_fill(card->surface, wire->inhibits ? card->painter->scheme->paper : colour,
                 FILL_NONZERO);
    stroke_with(card->surface, colour, 0.09);
  }
}

// Its sign is + if the wires into it excite, and − if they inhibit.
static void paint_motor(const Card *card, int side) {
  const Scheme *scheme = card->painter->scheme;
  bool excited = false, inhibited = false;
  for (const SenseWire *wire = card->view->wires; wire < card->view->wires + card->view->wire_count;
       wire++)
    if (wire->to_same || wire->to_other) *(wire->inhibits ? &inhibited : &excited) = true;
  Vec at = on_side(MOTOR, side);
  path_circle(card->surface, at, 0.55);
  surface_fill(card->surface, scheme->paper, FILL_NONZERO);
  stroke_with(card->surface, scheme_shade(scheme, 0.6), 0.09);
  const char *sign = excited && inhibited ? "±" : excited ? "+" : inhibited ? "−" : "";
  put_text(card, sign, (Vec){at.x - width_of(card, sign) / 2, at.y + 0.32}, scheme->ink);
}

static void paint_side(const Card *card, int side) {
  const Scheme *scheme = card->painter->scheme;
  const SenseView *view = card->view;
  Rgba colour = sense_colour(scheme, side ? HUE_RIGHT : HUE_LEFT);
  Vec wheel = on_side((Vec){2.85, MOTOR.y}, side), foot = on_side((Vec){4, MOTOR.y}, side);
  path_rounded(card->surface, (Box){{wheel.x - 0.4, wheel.y - 1.1}, {wheel.x + 0.4, wheel.y + 1.1}},
               0.3);
  fill_with(card->surface, scheme_shade(scheme, 0.78));
  double speed = side ? view->wheel_levels.y : view->wheel_levels.x, light = 0;
  if (speed < 0) foot.y -= 3;
  paint_arrow(card->surface, foot, (Vec){foot.x, foot.y - 4.5 * speed}, 0.26, colour);
  paint_motor(card, side);
  for (size_t i = 0; i < view->wire_count; i++)
    light = greater(light, side ? view->wires[i].levels.y : view->wires[i].levels.x);
  path_circle(card->surface, on_side(EYE, side), 0.7);
  surface_fill(card->surface, rgba_mix(scheme->paper, colour, light), FILL_NONZERO);
  stroke_with(card->surface, colour, 0.14);
}

static void paint_diagram(const Card *card) {
  const Scheme *scheme = card->painter->scheme;
  surface_save(card->surface);
  surface_transform(card->surface,
                    (Transform){{1, 0}, {0, 1}, {card->size.x / 2, ROW + MARGIN + DIAGRAM / 2}});
  path_rounded(card->surface, (Box){{-2.35, EYE.y}, {2.35, 3.3}}, 0.8);
  surface_fill(card->surface, scheme_shade(scheme, 0.05), FILL_NONZERO);
  stroke_with(card->surface, scheme_shade(scheme, 0.45), 0.1);
  for (size_t i = 0; i < card->view->wire_count; i++)
    for (int side = 0; side < 2; side++) {
      if (card->view->wires[i].to_same) paint_wire(card, i, side, side);
      if (card->view->wires[i].to_other) paint_wire(card, i, side, !side);
    }
  for (int side = 0; side < 2; side++) paint_side(card, side);
  surface_restore(card->surface);
}

static void paint_card(const Card *card, Vec corner, double unit) {
  const Scheme *scheme = card->painter->scheme;
  surface_save(card->surface);
  surface_transform(card->surface, (Transform){{unit, 0}, {0, unit}, corner});
  path_rounded(card->surface, (Box){{0, 0}, card->size}, 0.5);
  surface_fill(card->surface, with_alpha(scheme->paper, 0.93), FILL_NONZERO);
  stroke_with(card->surface, scheme_shade(scheme, 0.28), 0.07);
  double baseline = MARGIN + 0.8;
  put_text(card, card->view->name, (Vec){MARGIN, baseline}, scheme->ink);
  if (card->view->has_wheels) paint_diagram(card);
  baseline += card->view->has_wheels * DIAGRAM;
  for (size_t i = 0; i < card->view->row_count; i++)
    paint_row(card, &card->view->rows[i], baseline += ROW);
  surface_restore(card->surface);
}

// How bad it would be to cover this part of the picture. Other moving turtles do not count, or the
// card would jump about among a flock.
static int cost_of_covering(const Painter *painter, Box box, double unit) {
  int cost = 0;
  ARRAY_EACH (const SenseView, view, &painter->scene->senses)
    cost += 4 * box_holds(box_grown(box, 3 * unit), view_pixel(painter->view, view->at));
  ARRAY_EACH (const Figure, figure, &painter->scene->figures)
    if ((figure->shape == FIGURE_LIGHT || figure->shape == FIGURE_FOOD) &&
        box_holds(box_grown(box, unit), view_pixel(painter->view, figure->at)))
      return cost + 1;
  return cost;
}

// Takes the first free corner that covers the least.
static Box place_card(const Painter *painter, Vec size, double unit, bool taken[CORNERS]) {
  Vec far = {painter->view->size.width - size.x - unit / 2,
             painter->view->size.height - size.y - unit / 2};
  Box best = {{0, 0}, {0, 0}};
  int chosen = 0, least = INT32_MAX;
  for (int corner = 0; corner < CORNERS; corner++) {
    Vec low = {corner & 1 ? far.x : unit / 2, corner & 2 ? far.y : unit / 2};
    Box box = {low, vec_add(low, size)};
    int cost = cost_of_covering(painter, box, unit);
    if (taken[corner] || cost >= least) continue;
    best = box, chosen = corner, least = cost;
  }
  taken[chosen] = true;
  return best;
}

// Joins the card to a ring round its turtle.
static void paint_leader(const Painter *painter, const SenseView *view, Box card, double unit) {
  Vec centre = view_pixel(painter->view, view->at);
  Vec start = {clamp(centre.x, card.low.x, card.high.x), clamp(centre.y, card.low.y, card.high.y)};
  double radius = sense_ring_radius(painter, view) + 0.5 * unit;
  path_line(painter->surface, start, vec_add(centre, vec_limit(vec_sub(start, centre), radius)));
  path_circle(painter->surface, centre, radius);
  stroke_with(painter->surface, with_alpha(painter->scheme->ink, 0.3), unit / 16);
}

static bool has_company(const Scene *scene) {
  size_t moving = 0;
  ARRAY_EACH (const Figure, figure, &scene->figures)
    moving += figure->shape != FIGURE_LIGHT && figure->shape != FIGURE_FOOD;
  return moving > 1;
}

void paint_sense_cards(const Painter *painter) {
  const SenseViews *senses = &painter->scene->senses;
  if (!senses->count || !painter->typesetter || !typesetter_can_start(painter->typesetter)) return;
  size_t count = sense_card_count(senses);
  bool taken[CORNERS] = {false};
  PictureSize size = painter->view->size;
  for (const SenseView *view = senses->items; view < senses->items + count; view++) {
    Card card = measure_card(painter, view);
    // Under half of one side, so that some corner leaves its turtle in sight.
    Vec fit = {size.width / card.size.x, size.height / card.size.y};
    double most =
        lesser(0.44 * greater(fit.x, fit.y), (count > 1 ? 0.46 : 0.7) * lesser(fit.x, fit.y));
    double unit = lesser(sense_unit(painter->view), most);
    Box box = place_card(painter, vec_scale(card.size, unit), unit, taken);
    if (has_company(painter->scene)) paint_leader(painter, view, box, unit);
    paint_card(&card, box.low, unit);
  }
}
