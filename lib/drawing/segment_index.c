#include "drawing/segment_index.h"

#include <string.h>

enum { LEAF_THREADS = 4, TWIN_RANGE = 4 };
#define SLIVER 1e-9

static const Interval no_span = {INFINITY, -INFINITY};

// Spreads 32 bits out to every other place.
static uint64_t spread_bits(double fraction) {
  uint64_t bits = (uint32_t)(clamp(fraction, 0, 1) * UINT32_MAX);
  bits = (bits | bits << 16) & 0x0000ffff0000ffff;
  bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
  bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
  bits = (bits | bits << 2) & 0x3333333333333333;
  return (bits | bits << 1) & 0x5555555555555555;
}

// The Morton code of its middle.
static uint64_t key_of(const SegmentIndex *segments, const InkSegment *segment) {
  Vec middle = vec_scale(vec_add(segment->from, segment->to), 0.5),
      size = box_size(segments->bounds);
  Vec at = vec_scale(vec_sub(middle, segments->bounds.low), 1 / greater(size.x, size.y));
  return spread_bits(at.x) << 1 | spread_bits(at.y);
}

static int by_key(const void *first, const void *second) {
  const InkSegment *a = first, *b = second;
  return (a->key > b->key) - (a->key < b->key);
}

static Box thread_box(const InkSegment *segment) {
  return box_grown(box_with((Box){segment->from, segment->from}, segment->to), segment->reach);
}

bool segment_index_build(SegmentIndex *segments) {
  size_t count = segments->all.count;
  segments->bounds = box_empty();
  ARRAY_EACH (const InkSegment, segment, &segments->all)
    segments->bounds = box_join(segments->bounds, thread_box(segment));
  ARRAY_EACH (InkSegment, segment, &segments->all) segment->key = key_of(segments, segment);
  if (count) qsort(segments->all.items, count, sizeof(InkSegment), by_key);

  for (segments->leaves = 1; segments->leaves * LEAF_THREADS < count;) segments->leaves *= 2;
  Box *tree = segments->tree = malloc(2 * segments->leaves * sizeof *tree);
  if (!tree) return false;
  Box *leaves = tree + segments->leaves;
  for (size_t i = 0; i < segments->leaves; i++) leaves[i] = box_empty();
  for (size_t i = 0; i < count; i++)
    leaves[i / LEAF_THREADS] =
        box_join(leaves[i / LEAF_THREADS], thread_box(&segments->all.items[i]));
  for (size_t i = segments->leaves - 1; i > 0; i--)
    tree[i] = box_join(tree[2 * i], tree[2 * i + 1]);
  return true;
}

static Interval span_join(Interval a, Interval b) {
  if (!(b.start <= b.end)) return a;
  return (Interval){lesser(a.start, b.start), greater(a.end, b.end)};
}

// Narrows a span to where `value + rate * t` lies from `low` to `high`.
static Interval span_within(Interval span, double value, double rate, double low, double high) {
  if (rate == 0) return value >= low && value <= high ? span : no_span;
  double a = (low - value) / rate, b = (high - value) / rate;
  return (Interval){greater(span.start, lesser(a, b)), lesser(span.end, greater(a, b))};
}

static Interval span_in_disc(Vec from, Vec along, Vec centre, double radius) {
  Vec offset = vec_sub(centre, from);
  double square = vec_length_squared(along);
  if (square < SLIVER * SLIVER) return vec_length(offset) <= radius ? (Interval){0, 1} : no_span;
  double aside = vec_cross(along, offset), room = radius * radius * square - aside * aside;
  if (!(room >= 0)) return no_span;
  double middle = vec_dot(along, offset);
  return (Interval){(middle - sqrt(room)) / square, (middle + sqrt(room)) / square};
}

// What is near a segment is a strip with a disc at each end. That is convex, so a line has one span
// in it.
static Interval span_near(const InkSegment *line, const InkSegment *segment) {
  if (line->text != segment->text &&
      !(line->text && segment->text && !strcmp(line->text, segment->text)))
    return no_span;
  if (vec_equal(line->from, segment->from) && vec_equal(line->to, segment->to))
    return (Interval){0, 1};
  Vec along = vec_sub(line->to, line->from), offset = vec_sub(line->from, segment->from);
  Interval span =
      span_join(no_span, span_in_disc(line->from, along, segment->from, segment->reach));
  span = span_join(span, span_in_disc(line->from, along, segment->to, segment->reach));
  double length = vec_distance(segment->from, segment->to);
  if (!(length > 0 && isfinite(length))) return span;
  Vec way = vec_unit(vec_sub(segment->to, segment->from));
  Interval strip =
      span_within((Interval){0, 1}, vec_dot(way, offset), vec_dot(way, along), 0, length);
  return span_join(span, span_within(strip, vec_cross(way, offset), vec_cross(way, along),
                                     -segment->reach, segment->reach));
}

// Notes what these segments are near; true as soon as one is near all of the line.
static bool try_threads(SegmentIndex *segments, size_t first, size_t end, const InkSegment *line,
                        uint32_t since) {
  for (size_t i = first; i < end && i < segments->all.count; i++) {
    if (segments->all.items[i].order < since) continue;
    Interval span = span_near(line, &segments->all.items[i]);
    if (span.start <= 0 && span.end >= 1) return true;
    if (span.start <= span.end && span.start <= 1 && span.end >= 0)
      array_push(&segments->near, span);
  }
  return false;
}

// Most lines of two like drawings have a twin, which lies at the same key.
static bool try_twins(SegmentIndex *segments, const InkSegment *line, uint32_t since) {
  uint64_t key = key_of(segments, line);
  size_t low = 0;
  for (size_t high = segments->all.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (segments->all.items[middle].key < key)
      low = middle + 1;
    else
      high = middle;
  }
  return try_threads(segments, low, low + TWIN_RANGE, line, since) ||
         try_threads(segments, low > TWIN_RANGE ? low - TWIN_RANGE : 0, low, line, since);
}

static bool try_branch(SegmentIndex *segments, size_t node, const InkSegment *line,
                       uint32_t since) {
  Vec from = line->from, to = line->to;
  if (box_is_empty(segments->tree[node]) || !segment_clip(&from, &to, segments->tree[node]))
    return false;
  if (node < segments->leaves)
    return try_branch(segments, 2 * node, line, since) ||
           try_branch(segments, 2 * node + 1, line, since);
  size_t first = (node - segments->leaves) * LEAF_THREADS;
  return try_threads(segments, first, first + LEAF_THREADS, line, since);
}

static int by_start(const void *first, const void *second) {
  const Interval *a = first, *b = second;
  return (a->start > b->start) - (a->start < b->start);
}

void segment_index_find_gaps(SegmentIndex *segments, const InkSegment *line, uint32_t since) {
  segments->near.count = segments->gaps.count = 0;
  if (try_twins(segments, line, since) || try_branch(segments, 1, line, since)) return;
  array_push(&segments->near, (Interval){1, 1});
  qsort(segments->near.items, segments->near.count, sizeof(Interval), by_start);
  double reached = 0;
  ARRAY_EACH (const Interval, span, &segments->near) {
    if (span->start > reached + SLIVER)
      array_push(&segments->gaps, (Interval){reached, span->start});
    reached = greater(reached, span->end);
  }
}

void segment_index_free(SegmentIndex *segments) {
  array_free(&segments->all);
  array_free(&segments->near);
  array_free(&segments->gaps);
  free(segments->tree);
  *segments = (SegmentIndex){0};
}
