// Selection is stream compaction without branches: every point is written to the end of the output,
// and the end moves on only if the point is wanted. A branch there would often be mispredicted.
#include "world/spatial/points.h"

#include "base/array.h"
#include "world/spatial/simd.h"

enum { OVERRUN = 3 };

// The three arrays share one block.
bool points_grow(Points *points, size_t capacity) {
  if (capacity < 2 * (size_t)points->capacity) capacity = 2 * (size_t)points->capacity;
  size_t places = capacity + OVERRUN;
  double *block = calloc(places, 2 * sizeof(double) + sizeof(uint32_t));
  if (!block) return false;
  Points larger = {block, block + places, (uint32_t *)(block + 2 * places), points->count,
                   (uint32_t)capacity};
  for (size_t i = 0; i < points->count; i++)
    points_set(&larger, i, points_at(points, i), points->ids[i]);
  points_free(points);
  *points = larger;
  return true;
}

void points_free(Points *points) {
  free(points->xs);
  *points = (Points){0};
}

static void select_plainly(const Points *points, uint32_t first, uint32_t end, const Circle *circle,
                           Labelling labelling, Points *found) {
  Circle near = *circle;
  Points in = *points, out = *found;
  for (uint32_t i = first; i < end; i++) {
    Vec offset = near.wrap ? space_offset(near.wrap, near.centre, points_at(&in, i))
                           : vec_sub(points_at(&in, i), near.centre);
    uint32_t id = in.ids[i];
    points_set(&out, out.count, offset, labelling == LABEL_WITH_ID ? id : i);
    out.count += (vec_length_squared(offset) <= near.limit) & (id != near.except);
  }
  found->count = out.count;
}

#ifdef WITH_AVX2
// For each mask of four bits, the permutation that brings the chosen lanes to the front. A double
// is moved as two halves.
#define HALVES(lane) 2 * (lane), 2 * (lane) + 1
#define LANES(a, b, c, d)                                        \
  {                                                              \
    {HALVES(a), HALVES(b), HALVES(c), HALVES(d)}, { a, b, c, d } \
  }
static const struct {
  __v8si doubles;
  __v4si labels;
} PACKINGS[16] = {LANES(0, 0, 0, 0), LANES(0, 0, 0, 0), LANES(1, 0, 0, 0), LANES(0, 1, 0, 0),
                  LANES(2, 0, 0, 0), LANES(0, 2, 0, 0), LANES(1, 2, 0, 0), LANES(0, 1, 2, 0),
                  LANES(3, 0, 0, 0), LANES(0, 3, 0, 0), LANES(1, 3, 0, 0), LANES(0, 1, 3, 0),
                  LANES(2, 3, 0, 0), LANES(0, 2, 3, 0), LANES(1, 2, 3, 0), LANES(0, 1, 2, 3)};

WITH_AVX2 __attribute__((always_inline)) static inline void
select_fours(const Points *points, uint32_t first, uint32_t end, const Circle *circle,
             const Space *wrap, Labelling labelling, Points *found) {
  Circle near = *circle;
  Points in = *points, out = *found;
  size_t count = out.count;
  __v4si indices = (__v4si){0, 1, 2, 3} + (int)first;
  for (size_t i = first; i < end; i += 4, indices += 4) {
    __m256d x = _mm256_loadu_pd(in.xs + i) - near.centre.x;
    __m256d y = _mm256_loadu_pd(in.ys + i) - near.centre.y;
    if (wrap) {
      x = fold_four(x, wrap->period.x);
      y = fold_four(y, wrap->period.y);
    }
    __v4si ids = (__v4si)_mm_loadu_si128((const void *)(in.ids + i));
    __m128 is_other =
        _mm_andnot_ps((__m128)(ids == (int)near.except), (__m128)(indices < (int)end));
    size_t mask = (unsigned)(_mm256_movemask_pd((__m256d)(x * x + y * y <= near.limit)) &
                             _mm_movemask_ps(is_other));
    __m256i packing = (__m256i)PACKINGS[mask].doubles;
    __m128 labels = _mm_permutevar_ps((__m128)(labelling == LABEL_WITH_ID ? ids : indices),
                                      (__m128i)PACKINGS[mask].labels);
    _mm256_storeu_pd(out.xs + count, (__m256d)_mm256_permutevar8x32_ps((__m256)x, packing));
    _mm256_storeu_pd(out.ys + count, (__m256d)_mm256_permutevar8x32_ps((__m256)y, packing));
    _mm_storeu_ps((float *)(out.ids + count), labels);
    count += (size_t)__builtin_popcountll(mask);
  }
  found->count = (uint32_t)count;
}

// The two usual cases get copies of the loop that have no branches in them.
WITH_AVX2 static void select_by_fours(const Points *points, uint32_t first, uint32_t end,
                                      const Circle *circle, Labelling labelling, Points *found) {
  if (circle->wrap)
    select_fours(points, first, end, circle, circle->wrap, labelling, found);
  else if (labelling == LABEL_WITH_ID)
    select_fours(points, first, end, circle, NULL, LABEL_WITH_ID, found);
  else
    select_fours(points, first, end, circle, NULL, LABEL_WITH_INDEX, found);
}
#endif

void points_select(const Points *points, uint32_t first, uint32_t end, const Circle *circle,
                   Labelling labelling, Points *found) {
  assert(end <= points->count && found->count + (end - first) <= found->capacity);
  SIMD_CALL(select_by_fours, select_plainly, points, first, end, circle, labelling, found);
}
