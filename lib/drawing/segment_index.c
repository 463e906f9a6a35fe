#include "drawing/segment_index.h"

#include <string.h>

enum { LEAF_THREADS = 4, TWIN_RANGE = 4 };
#define SLIVER 1e-9

static const Span no_span = {INFINITY, -INFINITY};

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
static uint64_t key_of(const Threads *threads, const Thread *thread) {
  Vec middle = vec_scale(vec_add(thread->from, thread->to), 0.5), size = box_size(threads->bounds);
  Vec at = vec_scale(vec_sub(middle, threads->bounds.low), 1 / greater(size.x, size.y));
  return spread_bits(at.x) << 1 | spread_bits(at.y);
}

static int by_key(const void *first, const void *second) {
  const Thread *a = first, *b = second;
  return (a->key > b->key) - (a->key < b->key);
}

static Box thread_box(const Thread *thread) {
  return box_grown(box_with((Box){thread->from, thread->from}, thread->to), thread->reach);
}

bool threads_index(Threads *threads) {
  size_t count = threads->all.count;
  threads->bounds = box_empty();
  ARRAY_EACH (const Thread, thread, &threads->all)
    threads->bounds = box_join(threads->bounds, thread_box(thread));
  ARRAY_EACH (Thread, thread, &threads->all) thread->key = key_of(threads, thread);
  if (count) qsort(threads->all.items, count, sizeof(Thread), by_key);

  for (threads->leaves = 1; threads->leaves * LEAF_THREADS < count;) threads->leaves *= 2;
  Box *tree = threads->tree = malloc(2 * threads->leaves * sizeof *tree);
  if (!tree) return false;
  Box *leaves = tree + threads->leaves;
  for (size_t i = 0; i < threads->leaves; i++) leaves[i] = box_empty();
  for (size_t i = 0; i < count; i++)
    leaves[i / LEAF_THREADS] =
        box_join(leaves[i / LEAF_THREADS], thread_box(&threads->all.items[i]));
  for (size_t i = threads->leaves - 1; i > 0; i--) tree[i] = box_join(tree[2 * i], tree[2 * i + 1]);
  return true;
}

static Span span_join(Span a, Span b) {
  if (!(b.start <= b.end)) return a;
  return (Span){lesser(a.start, b.start), greater(a.end, b.end)};
}

// Narrows a span to where `value + rate * t` lies from `low` to `high`.
static Span span_within(Span span, double value, double rate, double low, double high) {
  if (rate == 0) return value >= low && value <= high ? span : no_span;
  double a = (low - value) / rate, b = (high - value) / rate;
  return (Span){greater(span.start, lesser(a, b)), lesser(span.end, greater(a, b))};
}

static Span span_in_disc(Vec from, Vec along, Vec centre, double radius) {
  Vec offset = vec_sub(centre, from);
  double square = vec_square(along);
  if (square < SLIVER * SLIVER) return vec_length(offset) <= radius ? (Span){0, 1} : no_span;
  double aside = vec_cross(along, offset), room = radius * radius * square - aside * aside;
  if (!(room >= 0)) return no_span;
  double middle = vec_dot(along, offset);
  return (Span){(middle - sqrt(room)) / square, (middle + sqrt(room)) / square};
}

// What is near a thread is a strip with a disc at each end. That is convex, so a line has one span
// in it.
static Span span_near(const Thread *line, const Thread *thread) {
  if (line->text != thread->text &&
      !(line->text && thread->text && !strcmp(line->text, thread->text)))
    return no_span;
  if (vec_equal(line->from, thread->from) && vec_equal(line->to, thread->to)) return (Span){0, 1};
  Vec along = vec_sub(line->to, line->from), offset = vec_sub(line->from, thread->from);
  Span span = span_join(no_span, span_in_disc(line->from, along, thread->from, thread->reach));
  span = span_join(span, span_in_disc(line->from, along, thread->to, thread->reach));
  double length = vec_distance(thread->from, thread->to);
  if (!(length > 0 && isfinite(length))) return span;
  Vec way = vec_unit(vec_sub(thread->to, thread->from));
  Span strip = span_within((Span){0, 1}, vec_dot(way, offset), vec_dot(way, along), 0, length);
  return span_join(span, span_within(strip, vec_cross(way, offset), vec_cross(way, along),
                                     -thread->reach, thread->reach));
}

// Notes what these threads are near; true as soon as one is near all of the line.
static bool try_threads(Threads *threads, size_t first, size_t end, const Thread *line,
                        uint32_t since) {
  for (size_t i = first; i < end && i < threads->all.count; i++) {
    if (threads->all.items[i].order < since) continue;
    Span span = span_near(line, &threads->all.items[i]);
    if (span.start <= 0 && span.end >= 1) return true;
    if (span.start <= span.end && span.start <= 1 && span.end >= 0)
      array_push(&threads->near, span);
  }
  return false;
}

// Most lines of two like drawings have a twin, which lies at the same key.
static bool try_twins(Threads *threads, const Thread *line, uint32_t since) {
  uint64_t key = key_of(threads, line);
  size_t low = 0;
  for (size_t high = threads->all.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (threads->all.items[middle].key < key)
      low = middle + 1;
    else
      high = middle;
  }
  return try_threads(threads, low, low + TWIN_RANGE, line, since) ||
         try_threads(threads, low > TWIN_RANGE ? low - TWIN_RANGE : 0, low, line, since);
}

static bool try_branch(Threads *threads, size_t node, const Thread *line, uint32_t since) {
  Vec from = line->from, to = line->to;
  if (box_is_empty(threads->tree[node]) || !segment_clip(&from, &to, threads->tree[node]))
    return false;
  if (node < threads->leaves)
    return try_branch(threads, 2 * node, line, since) ||
           try_branch(threads, 2 * node + 1, line, since);
  size_t first = (node - threads->leaves) * LEAF_THREADS;
  return try_threads(threads, first, first + LEAF_THREADS, line, since);
}

static int by_start(const void *first, const void *second) {
  const Span *a = first, *b = second;
  return (a->start > b->start) - (a->start < b->start);
}

void threads_find_gaps(Threads *threads, const Thread *line, uint32_t since) {
  threads->near.count = threads->gaps.count = 0;
  if (try_twins(threads, line, since) || try_branch(threads, 1, line, since)) return;
  array_push(&threads->near, (Span){1, 1});
  qsort(threads->near.items, threads->near.count, sizeof(Span), by_start);
  double reached = 0;
  ARRAY_EACH (const Span, span, &threads->near) {
    if (span->start > reached + SLIVER) array_push(&threads->gaps, (Span){reached, span->start});
    reached = greater(reached, span->end);
  }
}

void threads_free(Threads *threads) {
  array_free(&threads->all);
  array_free(&threads->near);
  array_free(&threads->gaps);
  free(threads->tree);
  *threads = (Threads){0};
}
