#include "lessons/advice/figure.h"

#include "base/maths.h"
#include "data/procedure.h"
#include "drawing/compare.h"
#include "drawing/ink.h"
#include "lessons/advice/sides.h"

#define CROSSING 3.0 // in steps: the most that a line shares with another that it merely crosses

enum { DASHES_ACROSS = 14, MOST_DASHES = 100000 };

// Comparing cannot pause, so it is not begun on a drawing far larger than the model.
static bool is_too_large(const Drawing *model, const Drawing *attempt) {
  enum { LEAST_ALLOWED = 100000, TIMES_THE_MODEL = 4 };
  return drawing_count(attempt) > LEAST_ALLOWED + TIMES_THE_MODEL * drawing_count(model);
}

// Half of a straight line has the shape of the whole, and yet it is only begun.
static FigureMatch match_of(Likeness likeness, const Drawing *model, const Drawing *attempt,
                            Cancel cancel) {
  switch (likeness) {
  case LIKENESS_SAME: return FIGURE_SAME;
  case LIKENESS_MISSING: return FIGURE_BEGUN;
  case LIKENESS_DIFFERENT:
  case LIKENESS_UNKNOWN: return FIGURE_OTHER;
  default: return drawing_is_within(model, attempt, cancel) ? FIGURE_BEGUN : FIGURE_MISPLACED;
  }
}

// `rt 1 fd 1` goes round the same curve as `fd 1 rt 1`, but for the first tiny turn.
static bool only_turns_first(const Sides *model, const Sides *hers) {
  const double tiny = 2;
  if (!sides_are_curve(model) || hers->count != model->count) return false;
  double turn = turn_between(model->items[0].heading, model->items[1].heading);
  return fabs(turn) <= tiny && vec_equal(model->items[0].from, hers->items[0].from) &&
         turn_between(model->items[0].heading, hers->items[0].heading) == turn;
}

// Are her first and last sides both off by the same turn? If not, turning before she starts is no
// cure, even if her figure looks like the model turned round, as stairs begun sideways do.
static bool turn_would_mend(const Sides *model, const Sides *hers) {
  if (!model->count || !hers->count) return true;
  double first = turn_between(model->items[0].heading, hers->items[0].heading);
  return first == turn_between(array_last(model).heading, array_last(hers).heading);
}

// `whole` is what `drawing_compare` said. It is kept where it is about the whole shape.
static void describe(const Sides *model, const Sides *hers, Likeness likeness, const char *whole,
                     Text *phrase) {
  bool starts_right = model->count && hers->count &&
                      vec_distance(model->items[0].from, hers->items[0].from) < INK_REACH;
  bool is_about_shape = (likeness == LIKENESS_TURNED && turn_would_mend(model, hers)) ||
                        likeness == LIKENESS_MIRRORED || likeness == LIKENESS_UNKNOWN ||
                        (likeness == LIKENESS_MOVED && (!starts_right || sides_are_curve(model))) ||
                        (likeness == LIKENESS_RESIZED && sides_are_curve(model));
  // A triangle that is turned 60 one way also looks turned 60 the other. Her first side tells
  // which.
  double turn = starts_right ? turn_between(model->items[0].heading, hers->items[0].heading) : 0;
  Text fault = {0};
  if (is_about_shape && likeness == LIKENESS_RESIZED && !starts_right)
    text_add(phrase, "the right shape, but it starts in another place, and is another size");
  else if (likeness == LIKENESS_MOVED && starts_right && sides_are_curve(model) &&
           !sides_are_curve(hers))
    text_add(phrase, "it is close, but its steps and turns are too big to follow the curve");
  else if (is_about_shape && likeness == LIKENESS_TURNED && fabs(turn) > 0 && fabs(turn) < 180)
    text_format(phrase, "the right shape, but turned %g degrees to the %s", fabs(turn),
                turn > 0 ? "right" : "left");
  else if (is_about_shape)
    text_add(phrase, whole);
  else if (!sides_describe_first_fault(model, hers, &fault))
    text_add(phrase, "some of the ink is not in the figure");
  else if (likeness == LIKENESS_RESIZED && model->count > 1)
    text_add(phrase, "the right shape, but ");
  text_add(phrase, text_string(&fault));
  text_free(&fault);
}

FigureMatch figure_compare(const Drawing *model, const Drawing *attempt, Cancel cancel,
                           Text *phrase) {
  if (is_too_large(model, attempt)) {
    text_add(phrase, "there is far more ink than the figure needs");
    return FIGURE_OTHER;
  }
  Text whole = {0};
  Likeness likeness = drawing_compare(model, attempt, cancel, &whole);
  FigureMatch match = match_of(likeness, model, attempt, cancel);
  Sides wanted = sides_of(model), hers = sides_of(attempt);
  if ((likeness == LIKENESS_MOVED || likeness == LIKENESS_TURNED) &&
      only_turns_first(&wanted, &hers))
    match = FIGURE_SAME;
  if (match == FIGURE_BEGUN && drawing_count(attempt) == 0)
    text_add(phrase, "nothing was drawn");
  else if (match == FIGURE_BEGUN && sides_describe_repetition(&wanted, &hers, phrase))
    match = FIGURE_OTHER;
  else if (match == FIGURE_BEGUN)
    sides_describe_missing(&wanted, &hers, phrase);
  else if (match != FIGURE_SAME && drawing_count(model) == 0)
    text_add(phrase, "it draws, and it should not");
  else if (match != FIGURE_SAME)
    describe(&wanted, &hers, likeness, text_string(&whole), phrase);
  array_free(&wanted);
  array_free(&hers);
  text_free(&whole);
  return match;
}

void figure_advise_on_next(const Drawing *model, const Drawing *attempt, Pose pose, Text *advice) {
  Sides wanted = sides_of(model), hers = sides_of(attempt);
  if (hers.count && !sides_are_curve(&wanted))
    sides_advise_on_next(&wanted, &hers, pose.at, pose.heading, advice);
  array_free(&wanted);
  array_free(&hers);
}

bool figure_is_symmetrical(const Drawing *figure, Pose axis) {
  Sides sides = sides_of(figure);
  Vec across = heading_direction(axis.heading + 90);
  bool is = sides.count > 0 && !sides_are_curve(&sides);
  ARRAY_EACH (const FigureSide, side, &sides) {
    Vec middle = vec_lerp(side->from, side->to, 0.5);
    double offset = vec_dot(vec_sub(middle, axis.at), across);
    is = is && sides_touch(&sides, vec_sub(middle, vec_scale(across, 2 * offset)));
  }
  array_free(&sides);
  return is;
}

bool pose_matches(Pose wanted, Pose hers, const char *aspects, Text *phrase) {
  const char *lead = ENDS_WRONGLY;
  size_t start = phrase->length;
  double turn = turn_between(wanted.heading, hers.heading);
  if (is_among(aspects, span_of("place")) && vec_distance(wanted.at, hers.at) > INK_REACH) {
    text_add(phrase, lead);
    describe_offset(vec_sub(hers.at, wanted.at), wanted.heading, phrase);
  }
  if (is_among(aspects, span_of("heading")) && turn != 0) {
    text_add(phrase, phrase->length > start ? ", and " : lead);
    if (fabs(turn) == 180)
      text_add(phrase, "facing the opposite way");
    else
      text_format(phrase, "turned %g to the %s", fabs(turn), turn > 0 ? "right" : "left");
  }
  if (is_among(aspects, span_of("pen")) && wanted.pen_down != hers.pen_down)
    text_format(phrase, "%swith its pen %s", phrase->length > start ? ", " : lead,
                hers.pen_down ? "down" : "up");
  return phrase->length == start;
}

void add_sentence(Text *text, const char *lead, const Text *phrase) {
  bool asks = phrase->length && phrase->bytes[phrase->length - 1] == '?';
  text_format(text, "%s%s%s", lead, text_string(phrase), asks ? "" : ".");
}

// Marking.

typedef struct {
  Drawing *drawing;
  double dash, dashed; // the length of a dash, and of all the missing ink so far
  bool has_extra;
} DifferenceMarker;

static void add_part(DifferenceMarker *marking, const InkSegment *line, Interval part, Pen pen) {
  Stroke stroke = {.from = vec_lerp(line->from, line->to, part.start),
                   .to = vec_lerp(line->from, line->to, part.end),
                   .kind = ""};
  if (part.end > part.start) drawing_stroke(marking->drawing, &pen, &stroke);
}

static void add_hers(DifferenceMarker *marking, const InkSegment *line, SegmentIndex *model) {
  const Pen right = {.width = 1.5}, extra = {.colour = colour_from_hex(0xe5383b), .width = 3};
  double done = 0;
  segment_index_find_gaps(model, line, 0);
  ARRAY_EACH (const Interval, gap, &model->gaps) {
    bool only_crosses = (gap->start - done) * vec_distance(line->from, line->to) < CROSSING;
    add_part(marking, line, (Interval){done, gap->start}, only_crosses ? extra : right);
    add_part(marking, line, *gap, extra);
    done = gap->end;
    marking->has_extra = true;
  }
  add_part(marking, line, (Interval){done, 1}, right);
}

// The pattern runs on from one segment to the next, so that a curve is dashed too.
static void add_dashes(DifferenceMarker *marking, const InkSegment *line, Interval gap) {
  const Pen missing = {.colour = colour_from_hex(0x2b7fff), .width = 2};
  double length = vec_distance(line->from, line->to), period = 2 * marking->dash;
  double from = gap.start * length, to = gap.end * length;
  double first = from - fmod(marking->dashed, period);
  for (size_t i = 0; i < MOST_DASHES && first + (double)i * period < to; i++) {
    double at = first + (double)i * period;
    add_part(marking, line,
             (Interval){greater(at, from) / length, lesser(at + marking->dash, to) / length},
             missing);
  }
  marking->dashed += to - from;
}

Drawing *figure_mark(const Drawing *model, const Drawing *attempt, Text *legend) {
  SegmentIndex wanted = {0}, hers = {0};
  DifferenceMarker marking = {0};
  if (!is_too_large(model, attempt) && ink_gather(&wanted, model, NULL) &&
      ink_gather(&hers, attempt, NULL)) {
    Vec size = wanted.all.count ? box_size(wanted.bounds) : (Vec){0, 0};
    marking = (DifferenceMarker){.drawing = drawing_new(),
                                 .dash = greater(greater(size.x, size.y) / DASHES_ACROSS, 1)};
    ARRAY_EACH (const InkSegment, line, &wanted.all) {
      segment_index_find_gaps(&hers, line, 0);
      ARRAY_EACH (const Interval, gap, &hers.gaps) add_dashes(&marking, line, *gap);
    }
    ARRAY_EACH (const InkSegment, line, &hers.all) add_hers(&marking, line, &wanted);
  }
  if (marking.has_extra) text_add(legend, "\nRed ink is extra");
  if (marking.dashed > 0)
    text_add(legend, marking.has_extra ? "; blue dashes show what is missing"
                                       : "\nBlue dashes show what is missing");
  if (marking.has_extra || marking.dashed > 0) text_add(legend, ".");
  segment_index_free(&wanted);
  segment_index_free(&hers);
  return marking.drawing;
}
