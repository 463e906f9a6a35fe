#include "lessons/advice/leftovers.h"

#include "base/maths.h"
#include "drawing/compare.h"
#include "lessons/advice/sides.h"

enum { MOST_ITEMS = 5000 }; // in a drawing that is looked into

void checkpoints_add(Checkpoints *checkpoints, Checkpoint checkpoint) {
  while (checkpoints->count > 1 && array_last(checkpoints).items_drawn > checkpoint.items_drawn)
    checkpoints->count--;
  if (checkpoints->count && array_last(checkpoints).items_drawn == checkpoint.items_drawn)
    checkpoint.follows_error |= array_last(checkpoints).follows_error;
  array_push(checkpoints, checkpoint);
}

// Where a point would be, if the turtle that drew it had started at `to` and not at `from`.
static Vec carried(Vec point, Pose from, Pose to) {
  Vec way = vec_sub(point, from.at);
  return vec_add(to.at,
                 vec_scale(heading_direction(direction_heading(way) + to.heading - from.heading),
                           vec_length(way)));
}

// Copies the strokes and arcs from number `first` up to `end`.
static Drawing *copy_part(const Drawing *drawing, size_t first, size_t end, Pose from, Pose to) {
  Drawing *part = drawing_new();
  Item item = {0};
  for (ListCursor cursor = {0}; display_list_read(drawing->display_list, &cursor, end, &item);) {
    Item moved = item;
    if (cursor.count <= first) continue;
    if (item.type == ITEM_STROKE) {
      moved.stroke.from = carried(item.stroke.from, from, to);
      moved.stroke.to = carried(item.stroke.to, from, to);
      if (vec_is_finite(moved.stroke.from) && vec_is_finite(moved.stroke.to))
        drawing_stroke(part, &item.pen, &moved.stroke);
    } else if (item.type == ITEM_ARC) {
      moved.arc.centre = carried(item.arc.centre, from, to);
      moved.arc.heading += to.heading - from.heading;
      if (vec_is_finite(moved.arc.centre)) drawing_add(part, moved);
    }
  }
  return part;
}

Drawing *drawing_beginning(const Drawing *drawing, size_t count) {
  count = count < drawing_count(drawing) ? count : drawing_count(drawing);
  return copy_part(drawing, 0, count, (Pose){0}, (Pose){0});
}

static size_t count_sides(const Drawing *drawing) {
  Sides sides = sides_of(drawing);
  size_t count = sides.count;
  array_free(&sides);
  return count;
}

static bool set_off_alike(const Drawing *one, const Drawing *other) {
  Sides a = sides_of(one), b = sides_of(other);
  bool are_alike = a.count && b.count &&
                   vec_distance(vec_unit(vec_sub(a.items->to, a.items->from)),
                                vec_unit(vec_sub(b.items->to, b.items->from))) < 1e-6;
  array_free(&a);
  array_free(&b);
  return are_alike;
}

static bool had_strayed(const Drawing *model, const Drawing *hers, Checkpoint checkpoint) {
  Drawing *before = drawing_beginning(hers, checkpoint.items_drawn);
  bool had = !drawing_is_within(model, before, NULL);
  drawing_free(before);
  return had;
}

bool strayed_before_last_line(const Drawing *model, const Drawing *hers,
                              const Checkpoints *checkpoints) {
  return checkpoints->count > 1 && drawing_count(hers) <= MOST_ITEMS &&
         had_strayed(model, hers, checkpoints->items[checkpoints->count - 2]);
}

// If the ink so far was a good start, then what follows is an overshoot, not a fresh attempt. But a
// line that failed part of the way through is often typed again, whole.
static bool may_have_begun_again(const Drawing *model, const Drawing *hers, const Drawing *since,
                                 Checkpoint checkpoint) {
  if (checkpoint.follows_error && checkpoint.items_drawn && set_off_alike(hers, since)) return true;
  return had_strayed(model, hers, checkpoint);
}

// The best evidence comes last.
typedef enum { NOT_FRESH, AFTER_SUGGESTION, ALL_IN_ONE_LINE, WHOLE_FIGURE } Freshness;

static Freshness freshness(const Drawing *model, const Drawing *since, Checkpoint checkpoint,
                           bool is_one_line) {
  enum { MOVES_OF_AN_ATTEMPT = 3 };
  if (drawing_is_within(model, since, NULL) && drawing_is_within(since, model, NULL))
    return WHOLE_FIGURE;
  if (is_one_line && drawing_count(since) >= MOVES_OF_AN_ATTEMPT) return ALL_IN_ONE_LINE;
  return checkpoint.follows_suggestion ? AFTER_SUGGESTION : NOT_FRESH;
}

Drawing *latest_attempt(const Drawing *model, Pose start, const Drawing *hers,
                        const Checkpoints *checkpoints) {
  enum { MOST_LINES_BACK = 40 };
  // Any walk of the right length would match a figure that is one straight line.
  if (count_sides(model) == 1 || drawing_count(hers) > MOST_ITEMS) return NULL;
  Drawing *best = NULL;
  Freshness freshest = NOT_FRESH;
  bool is_one_line = true;
  for (size_t back = 1; back <= checkpoints->count && back <= MOST_LINES_BACK; back++) {
    Checkpoint checkpoint = checkpoints->items[checkpoints->count - back];
    if (checkpoint.items_drawn >= drawing_count(hers)) continue;
    Drawing *since =
        copy_part(hers, checkpoint.items_drawn, drawing_count(hers), checkpoint.pose, start);
    if (!may_have_begun_again(model, hers, since, checkpoint)) {
      drawing_free(since);
      break;
    }
    Freshness found = freshness(model, since, checkpoint, is_one_line);
    Drawing *loser = found > freshest ? best : since;
    if (found > freshest) {
      best = since;
      freshest = found;
    }
    if (loser) drawing_free(loser);
    is_one_line = false;
  }
  return best;
}
