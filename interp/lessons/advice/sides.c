// Finding the first mistake in a figure. Her sides are followed in order along the model's, which
// may have been drawn in any order or direction. The first side that does not lie on the model
// shows one of four mistakes, according to where it leaves:
//
//   it sets off along the model, and runs past the end    this side is too long
//   it sets off from the middle of one of the model's     the side before is too short
//   it sets off from a corner, the wrong way              the turn before it is wrong
//   it sets off from somewhere else, after `penup`        it starts in the wrong place
#include "lessons/advice/sides.h"

#include "base/maths.h"
#include "drawing/ink.h"

#define NEAR (INK_REACH + 0.1)
enum { MOST_SIDES = 1500 }; // the search is quadratic
enum { FEW_SIDES = 12 };    // in a figure with more, we cannot tell which side she meant

static double tenths(double x) { return round(x * 10) / 10 + 0.0; }

double turn_between(double from_heading, double to_heading) {
  double turn = tenths(angle_normal(to_heading - from_heading));
  return turn > 180 ? tenths(turn - 360) : turn;
}

void describe_offset(Vec offset, double heading, Text *phrase) {
  double ahead = tenths(vec_dot(offset, heading_direction(heading)));
  double right = tenths(vec_dot(offset, heading_direction(heading + 90)));
  if (ahead != 0) text_format(phrase, "%g too far %s", fabs(ahead), ahead > 0 ? "ahead" : "back");
  if (ahead != 0 && right != 0) text_add(phrase, " and ");
  if (right != 0)
    text_format(phrase, "%g too far to the %s", fabs(right), right > 0 ? "right" : "left");
}

static double length_of(const FigureSide *side) { return vec_distance(side->from, side->to); }
static double bearing_of(const FigureSide *side) {
  return direction_heading(vec_sub(side->to, side->from));
}
static bool is_near(Vec a, Vec b) { return vec_distance(a, b) < NEAR; }
static bool is_on(Vec point, const FigureSide *side) {
  return is_near(point, nearest_on_segment(point, side->from, side->to));
}

Sides sides_of(const Drawing *drawing) {
  Sides sides = {0};
  Item item = {0};
  ListCursor cursor = {0};
  while (display_list_read(drawing->display_list, &cursor, drawing_count(drawing), &item)) {
    if (item.type != ITEM_STROKE || item.pen.mode != PEN_PAINT || sides.count > MOST_SIDES) {
      array_free(&sides);
      break;
    }
    FigureSide side = {item.stroke.from, item.stroke.to, item.stroke.heading, item.stroke.to};
    FigureSide *last = sides.count ? &array_last(&sides) : NULL;
    if (vec_equal(side.from, side.to)) continue;
    if (last && vec_distance(last->to, side.from) < 1e-6 &&
        turn_between(bearing_of(last), bearing_of(&side)) == 0)
      last->to = side.to;
    else
      array_push(&sides, side);
  }
  return sides;
}

bool sides_are_curve(const Sides *sides) {
  enum { FEWEST = 20, LONGEST = 5 };
  double length = 0;
  ARRAY_EACH (const FigureSide, side, sides) length += length_of(side);
  return sides->count >= FEWEST && length < (double)(LONGEST * sides->count);
}

// How far one can walk from a point, on a bearing, without leaving the sides.
static double run_along(const Sides *sides, Vec from, double bearing) {
  Vec direction = heading_direction(bearing);
  double run = 0;
  for (double before = -1; run > before;) {
    before = run;
    Vec at = vec_add(from, vec_scale(direction, run));
    ARRAY_EACH (const FigureSide, side, sides) {
      if (fabs(vec_cross(direction, vec_unit(vec_sub(side->to, side->from)))) > 0.002 ||
          !is_on(at, side))
        continue;
      run = greater(run, greater(vec_dot(vec_sub(side->from, from), direction),
                                 vec_dot(vec_sub(side->to, from), direction)));
    }
  }
  return run;
}

static bool lies_on(const FigureSide *side, const Sides *sides) {
  return run_along(sides, side->from, bearing_of(side)) > length_of(side) - NEAR;
}

static bool is_complete(const Sides *model, const Sides *drawn) {
  ARRAY_EACH (const FigureSide, side, model)
    if (!lies_on(side, drawn)) return false;
  return true;
}

// Does that side only walk back over earlier ones?
static bool retraces(const Sides *sides, size_t index) {
  return lies_on(&sides->items[index], &(Sides){sides->items, index, index});
}

static const char *const ORDINALS[] = {"first", "second", "third", "fourth", "fifth", "sixth"};

// A side that retraces others is not counted, as she cannot see it.
static void name_side(const Sides *hers, size_t index, Text *phrase) {
  size_t seen = 0;
  for (size_t i = 1; i <= index && seen < COUNT_OF(ORDINALS); i++) seen += !retraces(hers, i);
  if (hers->count == 1)
    text_add(phrase, "that side");
  else if (seen < COUNT_OF(ORDINALS))
    text_format(phrase, "the %s side", ORDINALS[seen]);
  else if (!is_near(hers->items[index - 1].to, hers->items[index].from))
    text_add(phrase, "the side that comes after a move with the pen up");
  else
    text_add(phrase, index + 1 == hers->count ? "the last side" : "one of the later sides");
}

static void describe_length(const Sides *hers, size_t index, double excess, Text *phrase) {
  if (index && retraces(hers, index)) text_add(phrase, "the move over old ink that comes after ");
  name_side(hers, index, phrase);
  text_format(phrase, " is %g too %s", tenths(fabs(excess)), excess > 0 ? "long" : "short");
}

// Does the model carry straight on, beyond a gap that the side crosses?
static bool crosses_gap(const Sides *model, const FigureSide *side, double run) {
  Vec gap = vec_lerp(side->from, side->to, lesser((run + 2 * NEAR) / length_of(side), 1));
  const FigureSide beyond = {.from = gap, .to = side->to};
  ARRAY_EACH (const FigureSide, other, model)
    if ((is_on(other->from, &beyond) || is_on(other->to, &beyond)) &&
        fabs(vec_cross(heading_direction(bearing_of(side)), vec_sub(other->to, other->from))) <
            NEAR)
      return true;
  return false;
}

// The bearing of the first side of the model that leaves this corner and is not yet drawn, or NAN.
// One that the model draws inwards to the corner comes second, and only if her ink has led there.
static double way_on(const Sides *model, const Sides *drawn, Vec corner) {
  ARRAY_EACH (const FigureSide, side, model)
    if (is_near(side->from, corner) && !lies_on(side, drawn)) return bearing_of(side);
  if (drawn->count && !is_near(array_last(drawn).to, corner)) return NAN;
  ARRAY_EACH (const FigureSide, side, model)
    if (is_near(side->to, corner) && !lies_on(side, drawn)) return bearing_of(side) + 180;
  return NAN;
}

static void describe_direction(double error, Text *phrase) {
  if (fabs(error) == 180)
    text_add(phrase, "points the opposite way");
  else
    text_format(phrase, "points %g degrees too far to the %s", fabs(error),
                error > 0 ? "right" : "left");
}

// After a move with the pen up, she may be anywhere.
static void advise_on_place(const Sides *model, const Sides *hers, Vec at, double heading,
                            Text *advice) {
  const FigureSide *next = model->items, *end = next + model->count;
  while (next < end && lies_on(next, hers)) next++;
  if (next == end || run_along(hers, next->from, bearing_of(next)) > NEAR) return;
  text_add(advice, " To start the next side, the turtle is ");
  describe_offset(vec_sub(at, next->from), heading, advice);
  text_add(advice, ".");
}

void sides_advise_on_next(const Sides *model, const Sides *hers, Vec at, double heading,
                          Text *advice) {
  double way = way_on(model, hers, at);
  if (isnan(way)) {
    if (!is_near(array_last(hers).to, at)) advise_on_place(model, hers, at, heading, advice);
  } else if (run_along(model, at, heading) - run_along(hers, at, heading) < NEAR) {
    text_add(advice, " The turtle is not facing along the next side");
    // How far to turn is for her to find out, unless she has already tried.
    bool has_turned = turn_between(array_last(hers).heading, heading) != 0;
    text_add(advice, has_turned ? ": it " : ", so turn it first");
    if (has_turned) describe_direction(turn_between(way, heading), advice);
    text_add(advice, ".");
  }
}

// Did she stop at a corner of the model, and then carry straight on?
static bool skips_turn(const Sides *model, const FigureSide *side, double run) {
  if (fabs(vec_distance(side->from, side->first_stop) - run) >= NEAR) return false;
  ARRAY_EACH (const FigureSide, other, model)
    if (is_on(side->first_stop, other) && fabs(vec_cross(heading_direction(bearing_of(side)),
                                                         vec_sub(other->to, other->from))) > NEAR)
      return true;
  return false;
}

// `error` is how far to the right of the model's the side points.
static void describe_turn(const Sides *hers, size_t index, double error, Text *phrase) {
  double turn =
      index ? turn_between(hers->items[index - 1].heading, hers->items[index].heading) : 0;
  double wanted = turn_between(error, turn);
  bool is_reversed = (turn > 0) != (wanted > 0);
  // A sharp turn the other way may be one that went too far: `rt 190` is `lt 170`.
  if (turn == 0 || wanted == 0 || fabs(wanted) == 180 || fabs(turn) == 180 ||
      (is_reversed && fabs(turn) > 150)) {
    name_side(hers, index, phrase);
    text_add(phrase, " ");
    describe_direction(error, phrase);
    return;
  }
  // So late in a figure, the wrong turn may be an earlier one that led her along another side.
  if (is_reversed && index > COUNT_OF(ORDINALS)) {
    text_add(phrase, "one of the later sides points the wrong way: is a turn missing, or wrong?");
    return;
  }
  bool follows_unseen_move = index > 1 && retraces(hers, index - 1);
  text_add(phrase, follows_unseen_move ? "the turn just before " : "the turn after ");
  name_side(hers, follows_unseen_move ? index : index - 1, phrase);
  if (is_reversed)
    text_add(phrase, turn > 0 ? " goes right, and the figure goes left"
                              : " goes left, and the figure goes right");
  else
    text_format(phrase, " is %g degrees too %s", fabs(error),
                fabs(turn) > fabs(wanted) ? "big" : "small");
}

// The nearest side of the model that goes the same way and is not yet drawn, or NULL.
static const FigureSide *side_meant(const Sides *model, const Sides *drawn,
                                    const FigureSide *hers) {
  const FigureSide *meant = NULL;
  ARRAY_EACH (const FigureSide, side, model)
    if (turn_between(bearing_of(side), bearing_of(hers)) == 0 &&
        (!meant || vec_distance(side->from, hers->from) < vec_distance(meant->from, hers->from)) &&
        !lies_on(side, drawn))
      meant = side;
  return meant;
}

// Do her next few sides have the shape of those that start with `meant`?
static bool goes_on_alike(const Sides *model, const FigureSide *meant, const Sides *hers,
                          size_t index) {
  enum { ENOUGH = 3 };
  if (meant + ENOUGH > model->items + model->count || index + ENOUGH > hers->count) return false;
  Vec offset = vec_sub(hers->items[index].from, meant->from);
  for (size_t i = 0; i < ENOUGH; i++)
    if (!is_near(hers->items[index + i].to, vec_add(meant[i].to, offset))) return false;
  return true;
}

// The side follows the model for `run` steps, and then goes too far.
static void describe_overshoot(const Sides *model, const Sides *hers, size_t index, double run,
                               Text *phrase) {
  const FigureSide *side = &hers->items[index];
  const Sides drawn = {hers->items, index, index};
  double excess = length_of(side) - run;
  if (skips_turn(model, side, run))
    text_format(phrase, "the turtle %s for %g steps where it should turn first",
                turn_between(side->heading, bearing_of(side)) == 0 ? "keeps straight on"
                                                                   : "goes on backwards",
                tenths(excess));
  else if (run_along(&drawn, side->from, bearing_of(side)) > run - NEAR)
    text_format(phrase,
                "the turtle walks along a line that it has drawn, and on for %g steps that are not "
                "in the figure",
                tenths(excess));
  else
    describe_length(hers, index, excess, phrase);
}

// Just before this side, did she go out and back twice along the same line?
static bool follows_doubled_spur(const Sides *model, const Sides *hers, size_t index) {
  const FigureSide *side = &hers->items[index];
  return index >= 4 && model->count <= FEW_SIDES && is_near(side[-1].from, side[-3].from) &&
         is_near(side[-2].from, side->from) && is_near(side[-4].from, side->from);
}

static void describe_fault(const Sides *model, const Sides *hers, size_t index, Text *phrase) {
  const FigureSide *side = &hers->items[index];
  const Sides drawn = {hers->items, index, index};
  bool is_joined = index > 0 && is_near(side[-1].to, side->from);
  double run = run_along(model, side->from, bearing_of(side));
  double way = way_on(model, &drawn, side->from);
  // In a busy figure, a side that walks back over old ink tells nothing of how far she meant to go.
  bool can_fall_short = is_joined && (model->count <= FEW_SIDES || !retraces(hers, index - 1));
  double shortfall = can_fall_short ? run_along(model, side->from, bearing_of(side - 1)) : 0;
  double first_error = turn_between(bearing_of(model->items), bearing_of(hers->items));
  const FigureSide *meant = side_meant(model, &drawn, side);
  bool starts_right = index == 0 && is_near(side->from, model->items->from) && run <= NEAR;
  bool is_displaced = meant && !starts_right && !is_near(meant->from, side->from) &&
                      (is_joined ? isnan(way) && run <= NEAR && shortfall <= NEAR
                                 : isnan(way) || fabs(turn_between(way, bearing_of(side))) == 180);
  if (run > NEAR && crosses_gap(model, side, run)) {
    name_side(hers, index, phrase);
    text_add(phrase, " draws across a gap: should the pen be up there?");
  } else if (is_displaced) {
    name_side(hers, index, phrase);
    text_add(phrase, " starts ");
    if (is_joined && model->count <= FEW_SIDES)
      text_format(phrase, "%g steps from where it should: are the moves and turns before it right?",
                  tenths(vec_distance(side->from, meant->from)));
    else if (is_joined && !goes_on_alike(model, meant, hers, index))
      text_add(phrase, "in the wrong place");
    else
      describe_offset(vec_sub(side->from, meant->from), side->heading, phrase);
  } else if (run > NEAR) {
    describe_overshoot(model, hers, index, run, phrase);
  } else if (index == 1 && first_error != 0 && is_near(hers->items->from, model->items->from) &&
             fabs(turn_between(way, bearing_of(side))) == 180) {
    describe_turn(hers, 0, first_error, phrase); // she turned before she moved
  } else if (!isnan(way)) {
    describe_turn(hers, index, turn_between(way, bearing_of(side)), phrase);
  } else if (shortfall > NEAR) {
    describe_length(hers, index - 1, -shortfall, phrase);
  } else {
    if (is_complete(model, &drawn)) text_add(phrase, "the whole figure is there, but ");
    name_side(hers, index, phrase);
    text_add(phrase, " is extra");
  }
}

bool sides_touch(const Sides *sides, Vec point) {
  ARRAY_EACH (const FigureSide, side, sides)
    if (is_on(point, side)) return true;
  return false;
}

static bool describe_curve(const Sides *model, const Sides *hers, Text *phrase) {
  double walked = 0;
  ARRAY_EACH (const FigureSide, side, hers) {
    if (sides_touch(model, side->to) && sides_touch(model, vec_lerp(side->from, side->to, 0.5))) {
      walked += length_of(side);
      continue;
    }
    text_add(phrase, "the turtle leaves the curve");
    if (walked >= 2) text_format(phrase, " after about %.0f steps", walked);
    return true;
  }
  return false;
}

bool sides_describe_first_fault(const Sides *model, const Sides *hers, Text *phrase) {
  if (sides_are_curve(model)) return describe_curve(model, hers, phrase);
  for (size_t i = 0; i < hers->count && model->count; i++) {
    if (lies_on(&hers->items[i], model)) continue;
    // A first side that stops short puts the next one out, even if there is a gap between them.
    bool follows_gap = i == 1 && !is_near(hers->items[0].to, hers->items[1].from);
    double shortfall = follows_gap ? run_along(model, hers->items->to, bearing_of(hers->items)) : 0;
    if (follows_doubled_spur(model, hers, i)) {
      name_side(hers, i - 4, phrase);
      text_add(phrase, " is drawn twice: is a turn missing in between?");
    } else if (shortfall > NEAR) {
      describe_length(hers, i - 1, -shortfall, phrase);
    } else {
      describe_fault(model, hers, i, phrase);
    }
    return true;
  }
  return false;
}

static size_t times_first_is_drawn(const Sides *sides) {
  size_t times = 0;
  ARRAY_EACH (const FigureSide, side, sides)
    times += is_near(side->from, sides->items->from) && is_near(side->to, sides->items->to);
  return times;
}

bool sides_describe_repetition(const Sides *model, const Sides *hers, Text *phrase) {
  // With few sides, she may be walking by hand, and go over one twice.
  size_t fewest = hers->count > FEW_SIDES ? 2 : 3;
  size_t times = sides_are_curve(hers) ? 0 : times_first_is_drawn(hers);
  if (times < fewest || times <= times_first_is_drawn(model)) return false;
  text_add(phrase, "the same lines are drawn over and over: check the turn or move between one "
                   "time and the next, and the number after any `repeat`");
  return true;
}

void sides_describe_missing(const Sides *model, const Sides *hers, Text *phrase) {
  size_t missing = 0;
  for (size_t i = 0; i < model->count && hers->count && !sides_are_curve(model); i++)
    missing += !lies_on(&model->items[i], hers) && !retraces(model, i);
  for (size_t i = 0; missing && i < hers->count; i++) {
    const FigureSide *side = &hers->items[i];
    double shortfall = run_along(model, side->to, bearing_of(side));
    if (shortfall > NEAR && run_along(hers, side->to, bearing_of(side)) < NEAR &&
        isnan(way_on(model, hers, side->to))) {
      describe_length(hers, i, -shortfall, phrase);
      return;
    }
  }
  if (missing)
    text_format(phrase, "there %s %zu more side%s to draw", missing == 1 ? "is" : "are", missing,
                missing == 1 ? "" : "s");
  else
    text_add(phrase, "there is more to draw");
}
