// Level scheduling, as used to solve sparse triangular systems in parallel.
//
// The order of two pairs matters only if they share a body that can move. So each pair is given a
// level, one more than that of the last earlier pair with which it shares one. The pairs of a level
// can then be parted all at once. Invariant: each body meets its pairs in the order of the list, so
// the result is the same, to the last bit, as taking the list one by one.
//
// For example, the list AB, CD, BC, EF has the levels 1, 1, 2, 1. AB, CD and EF go together, then
// BC.
#include "world/spatial/contact_batches.h"

#include <string.h>

void contact_batches_free(ContactBatches *batches) {
  array_free(&batches->all);
  array_free(&batches->work);
}

#ifdef WITH_AVX2
static void set_lane(ContactBatch *batch, size_t lane, const Body *bodies, BodyPair pair) {
  const Body *a = &bodies[pair.a], *b = &bodies[pair.b];
  double share = a->mobile && b->mobile ? 0.5 : 1;
  batch->pairs[lane] = pair;
  batch->touching[lane] = a->radius + b->radius;
  batch->tolerance[lane] = TOLERANCE * b->radius;
  batch->shares_a[lane] = -share * a->mobile;
  batch->shares_b[lane] = share * b->mobile;
}

// The pairs are put in order of level by a counting sort, with each level starting a new batch.
void contact_batches_make(ContactBatches *batches, Bodies *bodies, const Contacts *pairs) {
  size_t size = bodies->count + 2 * pairs->count + 1;
  if (!array_reserve(&batches->work, size)) return;
  uint32_t *body_levels = memset(batches->work.items, 0, size * sizeof(uint32_t));
  uint32_t *levels = body_levels + bodies->count, *starts = levels + pairs->count, lanes = 0;
  for (size_t i = 0; i < pairs->count; i++) {
    uint32_t a = pairs->items[i].a, b = pairs->items[i].b;
    levels[i] = 1 + (body_levels[a] > body_levels[b] ? body_levels[a] : body_levels[b]);
    body_levels[a] = levels[i] * bodies->items[a].mobile;
    body_levels[b] = levels[i] * bodies->items[b].mobile;
    starts[levels[i]]++;
  }
  for (size_t level = 1; level <= pairs->count && starts[level]; level++) {
    uint32_t count = starts[level];
    starts[level] = lanes;
    lanes += (count + LANES - 1) / LANES * LANES;
  }
  if (!array_reserve(&batches->all, lanes / LANES)) return;
  uint32_t spare = (uint32_t)bodies->count;
  bodies->items[spare] = (Body){0};
  ContactBatch empty = {.pairs = {{spare, spare}, {spare, spare}, {spare, spare}, {spare, spare}}};
  while (batches->all.count < lanes / LANES) array_push(&batches->all, empty);
  for (size_t i = 0; i < pairs->count; i++) {
    uint32_t place = starts[levels[i]]++;
    set_lane(&batches->all.items[place / LANES], place % LANES, bodies->items, pairs->items[i]);
  }
}

// A Vec for each lane.
typedef struct {
  __m256d x, y;
} Vecs;

#define LOAD(bodies, field) \
  load(&(bodies)[0]->field, &(bodies)[1]->field, &(bodies)[2]->field, &(bodies)[3]->field)
#define STORE(bodies, field, vecs) \
  store(&(bodies)[0]->field, &(bodies)[1]->field, &(bodies)[2]->field, &(bodies)[3]->field, vecs)

WITH_AVX2 static inline Vecs load(const Vec *a, const Vec *b, const Vec *c, const Vec *d) {
  __m256d even = _mm256_loadu2_m128d(&c->x, &a->x), odd = _mm256_loadu2_m128d(&d->x, &b->x);
  return (Vecs){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

WITH_AVX2 static inline void store(Vec *a, Vec *b, Vec *c, Vec *d, Vecs vecs) {
  _mm256_storeu2_m128d(&c->x, &a->x, _mm256_unpacklo_pd(vecs.x, vecs.y));
  _mm256_storeu2_m128d(&d->x, &b->x, _mm256_unpackhi_pd(vecs.x, vecs.y));
}

// One body of each pair.
typedef struct {
  Body *bodies[LANES];
  Vecs at, drift;
} Ends;

// Moves them, though not yet in memory. Outputs the lanes in which that is not as simple as adding.
WITH_AVX2 static inline __v4di push_four(Ends *ends, Vecs direction, __m256d distance,
                                         const Space *space) {
  Body **bodies = ends->bodies;
  Vecs step = {direction.x * distance, direction.y * distance}, drift = LOAD(bodies, drift);
  ends->at = (Vecs){ends->at.x + step.x, ends->at.y + step.y};
  ends->drift = drift = (Vecs){drift.x + step.x, drift.y + step.y};
  __m256d free_drift = {bodies[0]->free_drift, bodies[1]->free_drift, bodies[2]->free_drift,
                        bodies[3]->free_drift};
  __v4di needs_care = drift.x * drift.x + drift.y * drift.y >= free_drift;
  if (space->edges != EDGES_WRAP) return needs_care;
  __m256d sign = _mm256_set1_pd(-0.0);
  return needs_care | (_mm256_andnot_pd(sign, ends->at.x) >= space->period.x / 2) |
         (_mm256_andnot_pd(sign, ends->at.y) >= space->period.y / 2);
}

// The twin of `part_pair`. A pair that does not overlap is moved by 0.
WITH_AVX2 size_t contact_batches_solve(const ContactBatches *batches, size_t first, Bodies *bodies,
                                       const Space *space, bool *overlapping) {
  __v4di matters = {0};
  Body *all = bodies->items;
  for (; first < batches->all.count; first++) {
    const ContactBatch *batch = &batches->all.items[first];
    const BodyPair *pairs = batch->pairs;
    Ends a, b;
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++)
      a.bodies[lane] = &all[pairs[lane].a], b.bodies[lane] = &all[pairs[lane].b];
    a.at = LOAD(a.bodies, at);
    b.at = LOAD(b.bodies, at);
    Vecs offset = {b.at.x - a.at.x, b.at.y - a.at.y};
    if (space->edges == EDGES_WRAP)
      offset = (Vecs){fold_four(offset.x, space->period.x), fold_four(offset.y, space->period.y)};
    __m256d touching = _mm256_loadu_pd(batch->touching),
            square = offset.x * offset.x + offset.y * offset.y;
    __v4di overlaps = square < touching * touching;
    __m256d distance = _mm256_sqrt_pd(square),
            overlap = _mm256_and_pd(touching - distance, (__m256d)overlaps);
    __m256d inverse = _mm256_and_pd(1 / distance, (__m256d)overlaps);
    Vecs apart = {offset.x * inverse, offset.y * inverse};
    __v4di needs_care = (distance <= 1e-100) |
                        push_four(&a, apart, overlap * _mm256_loadu_pd(batch->shares_a), space) |
                        push_four(&b, apart, overlap * _mm256_loadu_pd(batch->shares_b), space);
    if (_mm256_movemask_pd((__m256d)(needs_care & overlaps))) break;
    STORE(a.bodies, at, a.at);
    STORE(a.bodies, drift, a.drift);
    STORE(b.bodies, at, b.at);
    STORE(b.bodies, drift, b.drift);
    matters |= overlap > _mm256_loadu_pd(batch->tolerance);
  }
  *overlapping |= _mm256_movemask_pd((__m256d)matters) != 0;
  return first;
}
#endif
