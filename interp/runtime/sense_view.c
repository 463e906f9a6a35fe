// Works out afresh what a turtle senses, for the senses that it has used: see sense_log.h. So the
// picture follows a light that is dragged, even while the turtle is still.
#include <inttypes.h>
#include <stdio.h>

#include "data/name.h"
#include "runtime/sense_log.h"
#include "world/behaviour/senses.h"
#include "world/behaviour/steering.h"
#include "world/behaviour/vehicle.h"
#include "world/pen.h"

enum { LEAST_ROOM = 50, MOST_ROOM = 300 }; // in steps, round the turtle

typedef struct {
  SenseView *view;
  World *world;
  Turtle *turtle;
  const SenseUse *use;
} Describing;

// Text that is too long is cut between two characters.
static void copy_text(char *to, size_t size, const char *from) {
  size_t length = strlen(from);
  bool is_cut = length >= size;
  if (is_cut) length = size - sizeof "…";
  while (is_cut && (from[length] & 0xc0) == 0x80) length--;
  snprintf(to, size, "%.*s%s", (int)length, from, is_cut ? "…" : "");
}

static void add_text_row(SenseView *view, SenseHue hue, const char *label, const char *value,
                         double bar) {
  if (view->row_count == MOST_SENSE_ROWS) return;
  SenseRow *row = &view->rows[view->row_count++];
  *row = (SenseRow){.bar = bar, .hue = hue};
  copy_text(row->label, sizeof row->label, label);
  copy_text(row->value, sizeof row->value, value);
}

static void add_row(SenseView *view, SenseHue hue, const char *label, double value, double bar) {
  char digits[32];
  bool is_whole = fabs(value) >= 100 && fabs(value) < 1e6;
  snprintf(digits, sizeof digits,
           is_whole             ? "%.0f"
           : fabs(value) < 0.01 ? "%.1g"
                                : "%.3g",
           value + 0.0);
  add_text_row(view, hue, label, digits, bar);
}

static void add_line(const Describing *d, SenseLineKind kind, SenseHue hue, Vec offset) {
  if (d->view->line_count < MOST_SENSE_LINES)
    d->view->lines[d->view->line_count++] = (SenseLine){kind, hue, ink_point(d->world, offset)};
}

// Two amounts as bars. They keep their true ratio, and both lengthen as they grow, though light
// varies a millionfold.
static Vec levels_of(Vec pair) {
  return vec_scale(pair, 1 / (greater(fabs(pair.x), fabs(pair.y)) + 0.2));
}

static Vec add_pair(SenseView *view, const char *thing, Vec pair) {
  Vec levels = levels_of(pair);
  char label[sizeof view->rows[0].label];
  snprintf(label, sizeof label, "left %s", thing);
  add_row(view, HUE_LEFT, label, pair.x, levels.x);
  snprintf(label, sizeof label, "right %s", thing);
  add_row(view, HUE_RIGHT, label, pair.y, levels.y);
  return levels;
}

// After `undo`, a target may be of a kind that the world no longer has.
static bool has_used(const Describing *d, SenseKind kind) {
  Target target = d->use->targets[kind];
  return d->use->used[kind] &&
         (target.form == TARGET_POINT || target.kind < d->world->kinds.count) &&
         target_check(d->world, target);
}

// Outputs the intensity.
static double add_wedge(const Describing *d, Eye eye, Target target, SenseHue hue) {
  Wedge *wedge = &d->view->wedges[d->view->wedge_count++];
  double sweep = angle_normal(eye.to - eye.from);
  *wedge = (Wedge){.heading = d->view->heading - angle_normal(eye.to),
                   .sweep = sweep == 0 && eye.from != eye.to ? 360 : sweep,
                   .hue = hue};
  for (int ray = 0; ray < WEDGE_RAYS; ray++) {
    double wall = sense_feel(d->world, d->turtle,
                             angle_normal(eye.to) - wedge->sweep * ray / (WEDGE_RAYS - 1));
    double reach = lesser(wall, d->turtle->vision);
    wedge->reach[ray] = reach < FEEL_NOTHING ? (float)reach : INFINITY;
    Vec way = heading_direction(wedge->heading + wedge->sweep * ray / (WEDGE_RAYS - 1));
    if (d->turtle->vision <= MOST_ROOM)
      d->view->room = box_with(d->view->room, vec_add(d->view->at, vec_scale(way, reach)));
  }
  const Stimuli *sources = sense_visible(d->world, d->turtle, target);
  for (size_t i = 0; sources && i < sources->count && wedge->seen_count < MOST_SEEN; i++)
    if (eye_covers(eye, sense_bearing(d->turtle, sources->items[i].offset)))
      wedge->seen[wedge->seen_count++] = ink_point(d->world, sources->items[i].offset);
  Sight sight = {0};
  sense_sight(d->world, d->turtle, target, eye, &sight);
  return sight.intensity;
}

static void describe_eyes(const Describing *d) {
  Wedge *wedges = d->view->wedges;
  if (has_used(d, USE_EYES)) {
    Target target = d->use->targets[USE_EYES];
    double left = add_wedge(d, turtle_eye(d->turtle, SIDE_LEFT), target, HUE_LEFT);
    double right = add_wedge(d, turtle_eye(d->turtle, SIDE_RIGHT), target, HUE_RIGHT);
    Vec levels = add_pair(d->view, "eye", (Vec){left, right});
    wedges[0].level = levels.x;
    wedges[1].level = levels.y;
  }
  if (has_used(d, USE_FORWARD_EYE)) {
    double intensity = add_wedge(d, FORWARD_EYE, d->use->targets[USE_FORWARD_EYE], HUE_FEEL);
    double level = wedges[d->view->wedge_count - 1].level = levels_of((Vec){intensity, 0}).x;
    add_row(d->view, HUE_FEEL, "intensity", intensity, level);
  }
}

static void describe_smell(const Describing *d) {
  double scent;
  if (!has_used(d, USE_SMELL) ||
      !sense_scent(d->world, d->turtle, d->use->targets[USE_SMELL], &scent))
    return;
  add_row(d->view, HUE_PLAIN, "scent", scent, NAN);
  if (!d->use->has_compared) return;
  d->view->smell = d->use->was_weaker ? HUE_BAD : HUE_GOOD;
  add_text_row(d->view, d->view->smell, "smell", d->use->was_weaker ? "weaker" : "stronger", NAN);
}

static void describe_bearing(const Describing *d) {
  Stimulus found;
  if (!has_used(d, USE_BEARING) ||
      !target_find(d->world, d->turtle, d->use->targets[USE_BEARING], &found))
    return;
  add_line(d, LINE_BEARING, HUE_PLAIN, found.offset);
  add_row(d->view, HUE_PLAIN, "distance", vec_length(found.offset), NAN);
  add_row(d->view, HUE_PLAIN, "bearing", fmod(round(sense_bearing(d->turtle, found.offset)), 360),
          NAN);
}

static void describe_feelers(const Describing *d) {
  for (size_t i = 0; i < d->use->feeler_count; i++) {
    double bearing = d->use->feelers[i], distance = sense_feel(d->world, d->turtle, bearing);
    Vec way = heading_direction(d->view->heading - bearing);
    char label[24];
    snprintf(label, sizeof label, "feel %.4g", bearing);
    bool meets = distance < FEEL_NOTHING;
    add_line(d, meets ? LINE_FEELER : LINE_MISS, HUE_FEEL, vec_scale(way, meets ? distance : 1));
    if (meets)
      add_row(d->view, HUE_FEEL, label, distance, NAN);
    else
      add_text_row(d->view, HUE_FEEL, label, "no wall", NAN);
  }
}

static bool has_one_sense(const Turtle *turtle, const Behaviour *wire) {
  ARRAY_EACH (const Behaviour, other, &turtle->behaviours)
    if (other->drive == DRIVE_WIRE && !target_equal(other->target, wire->target)) return false;
  return true;
}

// Outputs what the wire adds to the two wheels, unless it has a curve.
static Vec describe_wire(const Describing *d, const Behaviour *wire) {
  Vec signals = {0, 0};
  vehicle_signals(d->world, d->turtle, wire->target, &signals);
  SenseView *view = d->view;
  bool is_repeat = wire > d->turtle->behaviours.items && wire[-1].drive == DRIVE_WIRE &&
                   target_equal(wire[-1].target, wire->target);
  if (view->wire_count < MOST_SENSE_WIRES) {
    if (!is_repeat)
      add_pair(view,
               has_one_sense(d->turtle, wire) ? "eye"
                                              : world_kind(d->world, wire->target.kind)->name,
               signals);
    view->wires[view->wire_count++] =
        (SenseWire){wire->style != ROUTE_CROSSED, wire->style != ROUTE_SAME, wire->weight < 0,
                    levels_of(signals)};
  }
  double mean = (signals.x + signals.y) / 2;
  Vec sent = wire->style == ROUTE_SAME      ? signals
             : wire->style == ROUTE_CROSSED ? (Vec){signals.y, signals.x}
                                            : (Vec){mean, mean};
  return vec_scale(sent, wire->weight);
}

// Logo cannot be run here, so where it drives the wheels they are shown as they last rolled.
static void describe_vehicle(const Describing *d) {
  Turtle *turtle = d->turtle;
  Vec speeds = {0, 0}, signals;
  if (!turtle->behaviours.count && !turtle->has_wheeled && !has_used(d, USE_SIGNALS)) return;
  bool is_known = turtle->behaviours.count > 0;
  ARRAY_EACH (const Behaviour, behaviour, &turtle->behaviours) {
    if (behaviour->drive == DRIVE_WIRE) speeds = vec_add(speeds, describe_wire(d, behaviour));
    if (behaviour->drive == DRIVE_CRUISE) speeds = vec_add(speeds, behaviour->numbers);
    is_known &= !behaviour->has_code && behaviour->drive != DRIVE_CUSTOM;
  }
  if (!d->view->wire_count && has_used(d, USE_SIGNALS) &&
      vehicle_signals(d->world, turtle, d->use->targets[USE_SIGNALS], &signals)) {
    Vec levels = add_pair(d->view, "signal", signals);
    d->view->wires[d->view->wire_count++] = (SenseWire){.levels = levels};
  }
  double most = turtle->max_speed;
  speeds =
      is_known ? (Vec){clamp(speeds.x, -most, most), clamp(speeds.y, -most, most)} : turtle->wheels;
  if (vec_length(speeds) < 1e-3) speeds = (Vec){0, 0}; // a brake never quite stops it
  d->view->has_wheels = true;
  d->view->wheel_levels = add_pair(d->view, "wheel", speeds);
}

static void describe_steering(const Describing *d) {
  Turtle *turtle = d->turtle;
  Vec desired[MOST_BEHAVIOURS];
  steering_start(d->world);
  steering_desires(d->world, turtle, desired);
  double longest = greater(turtle->max_speed, 1e-9);
  for (size_t i = 0; i < turtle->behaviours.count; i++)
    longest = greater(longest, vec_length(desired[i]));
  for (size_t i = 0; i < turtle->behaviours.count; i++) {
    SenseHue hue = HUE_STEERING + i % (HUE_COUNT - HUE_STEERING);
    add_line(d, LINE_ARROW, hue, vec_scale(desired[i], 1 / longest));
    add_row(d->view, hue, steering_name(turtle->behaviours.items[i].style), vec_length(desired[i]),
            vec_length(desired[i]) / longest);
  }
  add_line(d, LINE_ARROW, HUE_PLAIN, vec_scale(turtle->velocity, 1 / longest));
  add_row(d->view, HUE_PLAIN, "speed", vec_length(turtle->velocity),
          vec_length(turtle->velocity) / longest);
}

static void add_literals(SenseView *view, const char *label, const RuleSet *rules,
                         const Literals *literals) {
  Text text = {0};
  ARRAY_EACH (const Literal, literal, literals)
    text_format(&text, "%s%s%s", text.length ? ", " : "", literal->value ? "" : "not ",
                as_name((Value){rules->symbols.items[literal->symbol].name})->key);
  add_text_row(view, HUE_PLAIN, label, text.length ? text_string(&text) : "(nothing)", NAN);
  text_free(&text);
}

static void describe_rule(SenseView *view, const RuleSet *rules) {
  if (!rules || !rules->has_thought) return;
  if (rules->fired == 0 || rules->fired > rules->rules.count) {
    add_text_row(view, HUE_BAD, "rule", "none fired", NAN);
    return;
  }
  char number[32];
  snprintf(number, sizeof number, "%zu fired", rules->fired);
  add_text_row(view, HUE_GOOD, "rule", number, NAN);
  add_literals(view, "if", rules, &rules->rules.items[rules->fired - 1].conditions);
  add_literals(view, "then", rules, &rules->rules.items[rules->fired - 1].conclusions);
}

void sense_view_describe(SenseView *view, World *world, const Turtle *turtle, const SenseUse *use) {
  Turtle copy = *turtle; // asking for its direction would change how its heading is kept
  const Fault fault = world->fault;
  *view = (SenseView){.at = ink_point(world, turtle->at),
                      .heading = turtle_heading(turtle),
                      .radius = turtle->radius,
                      .step = world->steps};
  view->room = box_grown((Box){view->at, view->at}, LEAST_ROOM);
  Text name = {0};
  text_format(&name, "%s.%" PRIu64, world_kind(world, turtle->kind)->name, turtle->number);
  copy_text(view->name, sizeof view->name, text_string(&name));
  text_free(&name);
  Describing describing = {view, world, &copy, use};
  describe_rule(view, turtle->rule_set);
  describe_eyes(&describing);
  describe_smell(&describing);
  (turtle_is_steered(turtle) ? describe_steering : describe_vehicle)(&describing);
  if (!view->wedge_count && !view->smell) describe_bearing(&describing);
  describe_feelers(&describing);
  if (view->row_count == 0) add_text_row(view, HUE_PLAIN, "senses", "none used yet", NAN);
  world->fault = fault;
}
