// The points near a segment form a capsule: a strip with a disc at each end. A capsule is convex,
// so a line passes through it in one interval. The gaps are what those intervals leave of the line.
#include "drawing/segment_index.h"

#include <float.h>
#include <string.h>

#include "base/hash.h"

#define SLIVER 1e-9

static const Interval no_interval = {INFINITY, -INFINITY};

// To an eighth of a step, on a grid that is offset so that round numbers do not fall on its lines.
static uint64_t hash_place(Vec point) {
  Vec cell = {floor(point.x * 8 + 0.37), floor(point.y * 8 + 0.37)};
  uint64_t hash = hash_block(HASH_START, &cell, sizeof cell);
  return hash * (hash | 1);
}

static uint64_t hash_ends(const InkSegment *segment) {
  return hash_place(segment->from) + hash_place(segment->to);
}

bool segment_index_build(SegmentIndex *segments) {
  segments->bounds = box_empty();
  for (uint32_t id = (uint32_t)segments->all.count; id-- > 0;) {
    const InkSegment *segment = &segments->all.items[id];
    segments->reach = greater(segments->reach, segment->reach);
    Box box = box_with((Box){segment->from, segment->from}, segment->to);
    segments->bounds = box_join(segments->bounds, box_grown(box, segment->reach));
    uint64_t key = hash_ends(segment);
    if (table_get(&segments->by_ends, key) == NO_INDEX && !table_put(&segments->by_ends, key, id))
      return false;
  }
  return true;
}

static Interval interval_join(Interval a, Interval b) {
  if (!(b.start <= b.end)) return a;
  return (Interval){lesser(a.start, b.start), greater(a.end, b.end)};
}

// Narrows a interval to where `value + rate * t` lies from `low` to `high`.
static Interval interval_within(Interval interval, double value, double rate, double low,
                                double high) {
  if (rate == 0) return value >= low && value <= high ? interval : no_interval;
  double a = (low - value) / rate, b = (high - value) / rate;
  return (Interval){greater(interval.start, lesser(a, b)), lesser(interval.end, greater(a, b))};
}

static Interval interval_in_disc(Vec from, Vec along, Vec centre, double radius) {
  Vec offset = vec_sub(centre, from);
  double square = vec_length_squared(along);
  if (square < SLIVER * SLIVER)
    return vec_length(offset) <= radius ? (Interval){0, 1} : no_interval;
  double aside = vec_cross(along, offset), room = radius * radius * square - aside * aside;
  if (!(room >= 0)) return no_interval;
  double middle = vec_dot(along, offset);
  return (Interval){(middle - sqrt(room)) / square, (middle + sqrt(room)) / square};
}

static Interval interval_near(const InkSegment *line, const InkSegment *segment) {
  if (line->text != segment->text &&
      !(line->text && segment->text && !strcmp(line->text, segment->text)))
    return no_interval;
  if (vec_equal(line->from, segment->from) && vec_equal(line->to, segment->to))
    return (Interval){0, 1};
  Vec along = vec_sub(line->to, line->from), offset = vec_sub(line->from, segment->from);
  Interval interval = interval_join(
      no_interval, interval_in_disc(line->from, along, segment->from, segment->reach));
  interval =
      interval_join(interval, interval_in_disc(line->from, along, segment->to, segment->reach));
  double length = vec_distance(segment->from, segment->to);
  if (!(length > 0 && isfinite(length))) return interval;
  Vec way = vec_unit(vec_sub(segment->to, segment->from));
  Interval strip =
      interval_within((Interval){0, 1}, vec_dot(way, offset), vec_dot(way, along), 0, length);
  return interval_join(interval,
                       interval_within(strip, vec_cross(way, offset), vec_cross(way, along),
                                       -segment->reach, segment->reach));
}

typedef struct {
  SegmentQuery query;
  SegmentIndex *segments;
  const InkSegment *line;
  uint32_t since;
} GapQuery;

static bool is_all_near(const SegmentQuery *query) { return query->limit < 0; }

// The separating axis test: a line misses a box if they are apart in x, in y, or across the line.
// It errs towards a hit if the numbers overflow.
static bool may_be_near(const GapQuery *query, Box box) {
  Vec from = query->line->from, to = query->line->to, along = vec_sub(to, from);
  box = box_grown(box, query->segments->reach);
  if (greater(from.x, to.x) < box.low.x || lesser(from.x, to.x) > box.high.x ||
      greater(from.y, to.y) < box.low.y || lesser(from.y, to.y) > box.high.y)
    return false;
  Vec size = box_size(box);
  return !(2 * fabs(vec_cross(along, vec_sub(box_centre(box), from))) >
           fabs(along.x) * size.y + fabs(along.y) * size.x);
}

// Boxes nearer the line's middle come first, as they are likelier to end the query.
static double distance_if_near(const SegmentQuery *query, Box box) {
  if (!may_be_near((const GapQuery *)query, box)) return INFINITY;
  return lesser(vec_length_squared(vec_sub(box_centre(box), query->from)), DBL_MAX);
}

// Notes the part of the line that is near a segment, and ends the query if that is all of it.
static void meet_segment(SegmentQuery *base, Segment ends, uint32_t id) {
  GapQuery *query = (GapQuery *)base;
  const InkSegment *segment = &query->segments->all.items[id];
  if (is_all_near(base) || segment->order < query->since ||
      !may_be_near(query, box_with((Box){ends.from, ends.from}, ends.to)))
    return;
  Interval interval = interval_near(query->line, segment);
  if (interval.start <= 0 && interval.end >= 1)
    base->limit = -1;
  else if (interval.start <= interval.end && interval.start <= 1 && interval.end >= 0)
    array_push(&query->segments->near, interval);
}

static int by_start(const void *first, const void *second) {
  const Interval *a = first, *b = second;
  return (a->start > b->start) - (a->start < b->start);
}

void segment_index_find_gaps(SegmentIndex *segments, const InkSegment *line, uint32_t since) {
  segments->near.count = segments->gaps.count = 0;
  GapQuery query = {{vec_lerp(line->from, line->to, 0.5), DBL_MAX, distance_if_near, meet_segment},
                    segments,
                    line,
                    since};
  // When two drawings are alike, most lines have a twin in the other, and no search is needed.
  uint32_t twin = table_get(&segments->by_ends, hash_ends(line));
  if (twin != NO_INDEX) meet_segment(&query.query, (Segment){line->from, line->to}, twin);
  if (!is_all_near(&query.query))
    segment_tree_query(&segments->tree, SEGMENT_LIST(&segments->all), &query.query);
  if (is_all_near(&query.query)) return;
  array_push(&segments->near, (Interval){1, 1});
  qsort(segments->near.items, segments->near.count, sizeof(Interval), by_start);
  double reached = 0;
  ARRAY_EACH (const Interval, interval, &segments->near) {
    if (interval->start > reached + SLIVER)
      array_push(&segments->gaps, (Interval){reached, interval->start});
    reached = greater(reached, interval->end);
  }
}

void segment_index_free(SegmentIndex *segments) {
  array_free(&segments->all);
  array_free(&segments->near);
  array_free(&segments->gaps);
  segment_tree_free(&segments->tree);
  table_free(&segments->by_ends);
  *segments = (SegmentIndex){0};
}
