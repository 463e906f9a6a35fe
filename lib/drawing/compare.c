#include "drawing/compare.h"

#include <string.h>

#include "base/maths.h"
#include "drawing/hull.h"

enum { PROBES = 64, MOST_TURNS = 1000, MOST_GAPS = 200 };
#define SMALLEST_SHAPE 2.0 // in radius; anything smaller would fit any shape that was shrunk enough

// A way to lay one drawing on another: about the point `from`, it is mirrored left to right, turned
// and scaled by `spin` (as complex numbers multiply), and put at `to`.
typedef struct {
  Vec from, to, spin;
  bool mirrored;
} Overlay;

typedef struct {
  SegmentIndex model, attempt;
  Cancel cancel;
  unsigned ignored;
} Comparison;

static Vec spun(Vec a, Vec by) { return (Vec){a.x * by.x - a.y * by.y, a.x * by.y + a.y * by.x}; }
static Vec unspin(Vec spin) {
  return vec_scale((Vec){spin.x, -spin.y}, 1 / vec_length_squared(spin));
}
static Vec mirrored_if(bool mirrored, Vec a) { return mirrored ? (Vec){-a.x, a.y} : a; }

static Vec overlaid(Overlay overlay, Vec point) {
  Vec way = mirrored_if(overlay.mirrored, vec_sub(point, overlay.from));
  return vec_add(overlay.to, spun(way, overlay.spin));
}

static Overlay reversed(Overlay overlay) {
  Vec spin = unspin(overlay.spin);
  if (overlay.mirrored) spin.y = -spin.y;
  return (Overlay){overlay.to, overlay.from, spin, overlay.mirrored};
}

static bool lies_on(const SegmentIndex *ink, SegmentIndex *other, Overlay overlay, size_t stride,
                    Cancel cancel) {
  for (size_t i = 0; i < ink->all.count; i += stride) {
    InkSegment line = ink->all.items[i];
    line.from = overlaid(overlay, line.from);
    line.to = overlaid(overlay, line.to);
    if (is_cancelled(cancel) || !vec_is_finite(line.from) || !vec_is_finite(line.to)) return false;
    segment_index_find_gaps(other, &line, 0);
    if (other->gaps.count) return false;
  }
  return true;
}

// Does the model, laid this way, match the attempt? A few probes turn most ways down at once.
static bool matches(Comparison *both, Overlay overlay) {
  size_t strides[] = {both->model.all.count / PROBES + 1, 1};
  for (size_t i = 0; i < COUNT_OF(strides); i++)
    if (!lies_on(&both->model, &both->attempt, overlay, strides[i], both->cancel) ||
        !lies_on(&both->attempt, &both->model, reversed(overlay), strides[i], both->cancel))
      return false;
  return true;
}

static double turn_right(Overlay overlay) { return -atan2_degrees(overlay.spin.y, overlay.spin.x); }

// Tries the model's furthest corner on each of the attempt's, and keeps the least turn that fits.
static bool find_turn(Comparison *both, const Hull *model, const Hull *attempt, Overlay *overlay) {
  Overlay trial = *overlay;
  if (matches(both, trial)) return true;
  double scale = trial.spin.x;
  bool found = false;
  size_t tries = 0;
  ARRAY_EACH (const Vec, corner, &attempt->corners) {
    Vec way = vec_sub(*corner, attempt->centre);
    if (vec_length(way) < attempt->radius - INK_REACH || tries++ >= MOST_TURNS) continue;
    Vec spin = spun(way, unspin(mirrored_if(trial.mirrored, model->furthest)));
    trial.spin = vec_scale(vec_unit(spin), scale);
    if (found && fabs(turn_right(trial)) >= fabs(turn_right(*overlay))) continue;
    if (!matches(both, trial)) continue;
    *overlay = trial;
    found = true;
  }
  return found;
}

static double tenths(double x) { return fabs(x) < 1e9 ? round(x * 10) / 10 + 0.0 : x; }

static void describe_move(Vec move, Text *how) {
  Vec size = {tenths(fabs(move.x)), tenths(fabs(move.y))};
  text_add(how, "moved");
  if (size.x > 0) text_format(how, " %g to the %s", size.x, move.x > 0 ? "right" : "left");
  if (size.x > 0 && size.y > 0) text_add(how, " and");
  if (size.y > 0) text_format(how, " %g %s", size.y, move.y > 0 ? "up" : "down");
}

static void describe_turn(double turn, Text *how) {
  text_format(how, "turned %g degrees", fabs(turn));
  if (fabs(turn) < 180) text_format(how, " to the %s", turn > 0 ? "right" : "left");
}

// A square drawn with `left` for `right` has only moved, but that is not the news that helps.
static void describe_slip(Comparison *both, Text *how) {
  static const Vec right_angles[] = {{0, -1}, {0, 1}, {-1, 0}};
  if (matches(both, (Overlay){.spin = {1, 0}, .mirrored = true})) {
    text_add(how, ", as if mirrored: are left and right swapped?");
    return;
  }
  for (size_t i = 0; i < COUNT_OF(right_angles); i++) {
    Overlay about_home = {.spin = right_angles[i]};
    if (!matches(both, about_home)) continue;
    text_add(how, ", as if ");
    describe_turn(turn_right(about_home), how);
    return;
  }
}

static Likeness describe_overlay(Comparison *both, Overlay overlay, double scale, Text *how) {
  double turn = tenths(turn_right(overlay));
  text_add(how, "the right shape, but ");
  if (scale != 1) text_format(how, "another size: %.4g times as big", scale);
  if (scale != 1 && (overlay.mirrored || turn != 0)) text_add(how, ", and ");
  if (overlay.mirrored) {
    text_add(how, turn == 0           ? "mirrored: are left and right swapped?"
                  : fabs(turn) == 180 ? "mirrored, top to bottom"
                                      : "mirrored and turned");
  } else if (turn != 0) {
    describe_turn(turn, how);
  } else if (scale == 1) {
    describe_move(vec_sub(overlay.to, overlay.from), how);
    describe_slip(both, how);
  }
  if (scale != 1) return LIKENESS_RESIZED;
  return overlay.mirrored ? LIKENESS_MIRRORED : turn != 0 ? LIKENESS_TURNED : LIKENESS_MOVED;
}

// The simplest ways come first: a move, then a mirror, then a turn, then both.
static bool find_overlay(Comparison *both, const Hull *model, const Hull *attempt,
                         Overlay *overlay) {
  if (matches(both, *overlay)) return true;
  overlay->mirrored = true;
  if (matches(both, *overlay) && fabs(overlay->from.x + overlay->to.x) < INK_REACH) return true;
  overlay->mirrored = false;
  if (find_turn(both, model, attempt, overlay)) return true;
  overlay->mirrored = true;
  return find_turn(both, model, attempt, overlay);
}

// Do the two differ only in ways that are ignored? A figure that has been resized or turned is in
// its place if either its middle or the turtle's home has stayed where it was.
static bool differs_harmlessly(Comparison *both, const Hull *model, const Hull *attempt,
                               Overlay overlay) {
  bool may_turn = both->ignored & IGNORE_TURN;
  if (!both->ignored || (overlay.spin.x != 1 && !(both->ignored & IGNORE_SIZE))) return false;
  Overlay about_home = {.spin = overlay.spin};
  if (may_turn && !vec_is_zero(model->centre))
    about_home.spin =
        vec_scale(vec_unit(spun(attempt->centre, unspin(model->centre))), overlay.spin.x);
  if (!vec_is_zero(about_home.spin) && matches(both, about_home)) return true;
  if (!(both->ignored & IGNORE_PLACE) && vec_distance(overlay.from, overlay.to) > INK_REACH)
    return false;
  return may_turn ? find_turn(both, model, attempt, &overlay) : matches(both, overlay);
}

// Gives LIKENESS_DIFFERENT if the two are not of one shape.
static Likeness compare_shapes(Comparison *both, Text *how) {
  Hull model = {0}, attempt = {0};
  Likeness likeness = LIKENESS_DIFFERENT;
  if (both->model.all.count && both->attempt.all.count && hull_around(&model, &both->model) &&
      hull_around(&attempt, &both->attempt)) {
    double scale =
        fabs(model.radius - attempt.radius) < INK_REACH / 2 ? 1 : attempt.radius / model.radius;
    Overlay overlay = {model.centre, attempt.centre, {scale, 0}, false};
    bool may_match = scale == 1 || lesser(model.radius, attempt.radius) >= SMALLEST_SHAPE;
    if (may_match && differs_harmlessly(both, &model, &attempt, overlay))
      likeness = LIKENESS_SAME;
    else if (may_match && find_overlay(both, &model, &attempt, &overlay))
      likeness = describe_overlay(both, overlay, scale, how);
  }
  array_free(&model.corners);
  array_free(&attempt.corners);
  return likeness;
}

// Finds the longest of the first stretches of ink that the other lacks.
static bool find_lack(const SegmentIndex *ink, SegmentIndex *other, Cancel cancel,
                      InkSegment *lack) {
  size_t found = 0;
  for (size_t i = 0; i < ink->all.count && found < MOST_GAPS && !is_cancelled(cancel); i++) {
    const InkSegment *line = &ink->all.items[i];
    segment_index_find_gaps(other, line, 0);
    ARRAY_EACH (const Interval, gap, &other->gaps) {
      InkSegment part = {.from = vec_lerp(line->from, line->to, gap->start),
                         .to = vec_lerp(line->from, line->to, gap->end),
                         .text = line->text};
      if (!found++ || vec_distance(part.from, part.to) > vec_distance(lack->from, lack->to))
        *lack = part;
    }
  }
  return found > 0;
}

static void describe_lack(const char *fault, const InkSegment *lack, Text *how) {
  Vec middle = vec_lerp(lack->from, lack->to, 0.5);
  if (lack->text) {
    text_add(how, "the label ");
    text_add_printable(how, lack->text, strnlen(lack->text, 60));
  } else {
    text_add(how, "ink");
  }
  text_format(how, " %s near [%g %g]", fault, round(middle.x) + 0.0, round(middle.y) + 0.0);
}

static Likeness compare_inks(Comparison *both, Text *how) {
  InkSegment missing = {0}, extra = {0};
  bool lacks = find_lack(&both->model, &both->attempt, both->cancel, &missing);
  bool adds = find_lack(&both->attempt, &both->model, both->cancel, &extra);
  if (!lacks && !adds) {
    text_add(how, "the same");
    return LIKENESS_SAME;
  }
  if (both->attempt.all.count == 0) {
    text_add(how, "all the ink is missing: nothing was drawn");
    return LIKENESS_MISSING;
  }
  Likeness likeness = compare_shapes(both, how);
  if (likeness != LIKENESS_DIFFERENT) return likeness;
  if (lacks) describe_lack("is missing", &missing, how);
  if (lacks && adds) text_add(how, ", and ");
  if (adds) describe_lack("is extra", &extra, how);
  return !adds ? LIKENESS_MISSING : !lacks ? LIKENESS_EXTRA : LIKENESS_DIFFERENT;
}

Likeness drawing_compare_ignoring(const Drawing *model, const Drawing *attempt, unsigned ignored,
                                  Cancel cancel, Text *how) {
  Comparison both = {.cancel = cancel, .ignored = ignored};
  size_t start = how->length;
  Likeness likeness = LIKENESS_UNKNOWN;
  if (ink_gather_some(&both.model, model, ignored, cancel) &&
      ink_gather_some(&both.attempt, attempt, ignored, cancel))
    likeness = compare_inks(&both, how);
  segment_index_free(&both.model);
  segment_index_free(&both.attempt);
  if (likeness != LIKENESS_UNKNOWN && !is_cancelled(cancel)) return likeness;
  text_truncate(how, start);
  text_add(how,
           is_cancelled(cancel) ? "stopped before it could be compared" : "too big to compare");
  return LIKENESS_UNKNOWN;
}

bool drawing_is_within(const Drawing *model, const Drawing *attempt, Cancel cancel) {
  SegmentIndex all = {0}, part = {0};
  bool is_within = ink_gather(&all, model, cancel) && ink_gather(&part, attempt, cancel) &&
                   !find_lack(&part, &all, cancel, &(InkSegment){0}) && !is_cancelled(cancel);
  segment_index_free(&all);
  segment_index_free(&part);
  return is_within;
}
